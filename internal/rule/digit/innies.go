package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
)

// Adder is a rule that makes equations, from which PostInnies draws more.
type Adder interface {
	Equations(b *board.Board) []Equation
}

// PostInnies is the lemma that players call innies and outies: full houses have a known sum, so taking the
// cages away from some leaves an equation over the few cells that stick in or out. It posts once for a model.
func PostInnies(m *model.Model) {
	if !m.Lemmas {
		return
	}
	m.Shared("innies", func() any {
		var known []Equation
		for _, sibling := range m.Siblings {
			if adder, adds := sibling.(Adder); adds {
				known = append(known, adder.Equations(m.Board)...)
			}
		}
		var posted []Equation
		for _, area := range fullAreas(m) {
			for _, overhang := range [...]bool{false, true} {
				e, shortened := remainder(m, area, known, overhang)
				if shortened && isWorthPosting(m, e) && !slices.ContainsFunc(posted, e.sameCells) {
					posted = append(posted, e)
					e.Post(m)
				}
			}
		}
		return nil
	})
}

func (e Equation) sameCells(other Equation) bool { return slices.Equal(e.Cells, other.Cells) }

// isWorthPosting leaves out the long equations, which cost more than they find.
func isWorthPosting(m *model.Model, e Equation) bool {
	const mostCells = 6
	return len(e.Cells) <= mostCells || len(e.Cells) < len(m.States) && slices.Min(e.Factors) == 1 && HousesOf(m).Around(e.Cells) != nil
}

// fullAreas lists each full house, each band of neighbouring full rows or columns, and each two full rooms that touch.
func fullAreas(m *model.Model) (areas [][]int) {
	houses := HousesOf(m)
	isFull := func(cells []int) bool { return IsFull(m.Board, cells) && houses.Around(cells) != nil }
	for _, house := range houses.all {
		if IsFull(m.Board, house) {
			areas = append(areas, house)
		}
	}
	for _, lines := range [...][][]int{m.Rows, m.Columns} {
		for first := range lines {
			for last := first; last < len(lines) && isFull(lines[last]); last++ {
				if m.Spend(m.Size); last > first {
					areas = append(areas, slices.Concat(lines[first:last+1]...))
				}
			}
		}
	}
	for room, cells := range m.Rooms {
		for other := 0; other < room && isFull(cells); other++ {
			touches := func(cell int) bool {
				return slices.ContainsFunc(m.Neighbours(cell), func(next int) bool { return m.RoomOf[next] == other })
			}
			if slices.ContainsFunc(cells, touches) && isFull(m.Rooms[other]) {
				areas = append(areas, slices.Concat(cells, m.Rooms[other]))
			}
		}
	}
	return areas
}

// remainder takes from an area's sum each known equation that lies in it, or with overhang each that shortens it.
func remainder(m *model.Model, area []int, known []Equation, overhang bool) (e Equation, shortened bool) {
	factors := make([]int, m.Size)
	for _, cell := range area {
		factors[cell] = 1
	}
	e.Total = len(area) * (m.Least + m.Most) / 2
	for _, k := range known {
		m.Spend(len(k.Cells))
		gain := 0
		for i, cell := range k.Cells {
			left := factors[cell] - k.Factors[i]
			gain += max(factors[cell], -factors[cell]) - max(left, -left)
		}
		if gain == len(k.Cells) || overhang && gain > 0 {
			for i, cell := range k.Cells {
				factors[cell] -= k.Factors[i]
			}
			e.Total, shortened = e.Total-k.Total, true
		}
	}
	sign := 0
	for cell, factor := range factors {
		if factor != 0 {
			if sign == 0 {
				sign = factor / max(factor, -factor)
				e.Total *= sign
			}
			e.Cells, e.Factors = append(e.Cells, cell), append(e.Factors, sign*factor)
		}
	}
	return e, shortened
}
