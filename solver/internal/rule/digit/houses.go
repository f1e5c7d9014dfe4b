package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

// Houser is a rule that makes houses: sets of cells in which no number repeats. Other rules' lemmas rest on them.
type Houser interface {
	Houses(b *board.Board) [][]int
}

// Houses are the houses of all the rules in force. Without lemmas there are none.
type Houses struct {
	all [][]int
	of  [][]int // by cell, indices of all
}

// HousesOf returns a model's houses.
func HousesOf(m *model.Model) *Houses {
	return m.Shared("houses", func() any {
		h := &Houses{of: make([][]int, m.Size)}
		for _, sibling := range m.Siblings {
			switch r := sibling.(type) {
			case *basic.Distinct:
				h.all = append(h.all, basic.Units(m.Board, r.In)...)
			case Houser:
				h.all = append(h.all, r.Houses(m.Board)...)
			}
		}
		const usual = 4
		store := make([]int, usual*m.Size)
		for cell := range h.of {
			h.of[cell] = store[usual*cell : usual*cell : usual*(cell+1)]
		}
		for house, cells := range h.all {
			for _, cell := range cells {
				h.of[cell] = append(h.of[cell], house)
			}
		}
		return h
	}).(*Houses)
}

// Around returns the houses that hold all of some cells.
func (h *Houses) Around(cells []int) (houses [][]int) {
	if len(cells) == 0 {
		return nil
	}
	for _, house := range h.of[cells[0]] {
		if !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(h.of[cell], house) }) {
			houses = append(houses, h.all[house])
		}
	}
	return houses
}

// Share reports whether two different cells are in one house.
func (h *Houses) Share(a, b int) bool {
	return a != b && slices.ContainsFunc(h.of[a], func(house int) bool { return slices.Contains(h.of[b], house) })
}

func (h *Houses) within(house int, cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !slices.Contains(h.of[cell], house) })
}

// largestGroup returns as many of the cells as one house holds, or else the first alone.
func (h *Houses) largestGroup(cells []int) []int {
	best, most := board.None, 1
	for _, cell := range cells {
		for _, house := range h.of[cell] {
			count := 0
			for _, other := range cells {
				if slices.Contains(h.of[other], house) {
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
	return h.within(best, cells)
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
