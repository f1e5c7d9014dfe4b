package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

func within(facts *model.Facts, house int, cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !slices.Contains(facts.HousesOf(cell), house) })
}

// largestGroup returns as many of the cells as one house holds, or else the first alone.
func largestGroup(facts *model.Facts, cells []int) []int {
	best, most := board.None, 1
	for _, cell := range cells {
		for _, house := range facts.HousesOf(cell) {
			count := 0
			for _, other := range cells {
				if slices.Contains(facts.HousesOf(other), house) {
					count++
				}
			}
			if count > most {
				best, most = house, count
			}
		}
	}
	if best == board.None {
		return []int{cells[0]}
	}
	return within(facts, best, cells)
}

// AllNumbered reports whether each of the cells is sure to hold a number.
func AllNumbered(b *board.Board, cells []int) bool {
	return len(b.Layout.Cells) == 0 && !slices.ContainsFunc(cells, b.Blocked)
}

// IsFull reports whether a house must hold every number.
func IsFull(b *board.Board, house []int) bool {
	return len(house) == len(b.States) && AllNumbered(b, house)
}

// Holders fills lits with the literals that say that each of the cells holds a number.
func Holders(m *model.Model, cells []int, n int, lits []model.Lit) []model.Lit {
	lits = lits[:0]
	for _, cell := range cells {
		lits = append(lits, m.Holds(cell, n))
	}
	return lits
}
