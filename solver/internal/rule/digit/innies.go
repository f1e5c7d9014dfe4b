package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/model"
)

// innies finds the lemmas that players call innies and outies: full houses have a known sum, so taking the
// cages away from some leaves an equation over the few cells that stick in or out.
type innies struct {
	*model.Model
	areas, known, posted []Equation
	// factors holds the equation that is being worked out, by cell.
	factors []int
	total   int
	listed  Equation
}

// PostInnies posts innies and outies, once for a model. The short ones come early, and the long ones only in a hard puzzle.
func PostInnies(m *model.Model) {
	const largestBoard = 25 * 25
	if !m.Lemmas || m.Size > largestBoard {
		return
	}
	m.Shared("innies", func() any {
		x := &innies{Model: m, factors: make([]int, m.Size)}
		m.Later(20_000, func() { x.postAreas(func(e Equation) bool { return len(e.Cells) <= 4 }) })
		m.Later(300_000, x.postCovered)
		m.Later(2_000_000, func() {
			x.postAreas(func(e Equation) bool { return len(e.Cells) <= 5 || len(e.Cells) <= 2*m.Width && e.slack(m) <= 6 })
		})
		return nil
	})
}

func (x *innies) post(e Equation) {
	if !slices.ContainsFunc(x.posted, e.sameCells) {
		x.posted = append(x.posted, Equation{Cells: slices.Clone(e.Cells)})
		e.Post(x.Model)
	}
}

// postAreas takes the known equations away from each full area.
func (x *innies) postAreas(isWorthIt func(Equation) bool) {
	if x.areas == nil {
		x.areas = fullAreas(x.Model)
		for _, e := range x.Facts.Equations {
			x.known = append(x.known, Equation(e))
		}
	}
	for _, area := range x.areas {
		x.start(area)
		// First go the equations that lie within the area, and then those that stick out less than they take away.
		for _, overhang := range [...]bool{false, true} {
			shortened := false
			for _, e := range x.known {
				if gain := x.gain(e); gain == len(e.Cells) || overhang && gain > 0 {
					x.add(e, -1)
					shortened = true
				}
			}
			if shortened && isWorthIt(x.equation()) {
				x.post(x.listed)
			}
		}
		x.Spend(len(x.known))
	}
}

// postCovered goes the other way round: it adds up the sums that span houses, as little killers do, and takes
// away the houses that they mostly cover.
func (x *innies) postCovered() {
	x.start(Equation{})
	for _, e := range x.known {
		if !slices.Contains(e.Factors, -1) && len(e.Cells) > x.Width/2 && x.Facts.HousesAround(e.Cells) == nil {
			x.add(e, 1)
		}
	}
	shortened := false
	for gain := x.Width; gain > 0; gain-- {
		for _, area := range x.areas {
			if len(area.Cells) == x.Width && x.gain(area) >= gain {
				x.add(area, -1)
				shortened = true
			}
		}
	}
	if shortened && slices.Max(x.factors) <= 2 && len(x.equation().Cells) <= 3*x.Width {
		x.post(x.listed)
	}
}

func (e Equation) sameCells(other Equation) bool { return slices.Equal(e.Cells, other.Cells) }

// slack is how far an equation's total is from the nearer of the bounds of its sum.
func (e Equation) slack(m *model.Model) int {
	least, most := reachOf(e.groups(m))
	return min(e.Total-least, most-e.Total)
}

func (x *innies) start(e Equation) {
	clear(x.factors)
	x.total = 0
	x.add(e, 1)
}

func (x *innies) add(e Equation, times int) {
	for i, cell := range e.Cells {
		x.factors[cell] += times * e.Factors[i]
	}
	x.total += times * e.Total
}

// gain is how much shorter the present equation would be without another.
func (x *innies) gain(e Equation) (gain int) {
	for i, cell := range e.Cells {
		left := x.factors[cell] - e.Factors[i]
		gain += max(x.factors[cell], -x.factors[cell]) - max(left, -left)
	}
	return gain
}

// equation returns the present equation, with its first factor positive. The next call overwrites it.
func (x *innies) equation() Equation {
	e, sign := Equation{Cells: x.listed.Cells[:0], Factors: x.listed.Factors[:0]}, 1
	for cell, factor := range x.factors {
		if factor != 0 {
			if len(e.Cells) == 0 && factor < 0 {
				sign = -1
			}
			e.Cells, e.Factors = append(e.Cells, cell), append(e.Factors, sign*factor)
		}
	}
	e.Total = sign * x.total
	x.listed = e
	return e
}

// fullAreas gives the sum of each full house, each band of neighbouring full rows or columns, and each two full rooms that touch.
func fullAreas(m *model.Model) (areas []Equation) {
	ones := slices.Repeat([]int{1}, m.Size)
	add := func(cells []int) {
		areas = append(areas, Equation{cells, ones[:len(cells)], len(cells) * (m.Least + m.Most) / 2})
	}
	isFull := func(cells []int) bool { return IsFull(m.Board, cells) && m.Facts.HousesAround(cells) != nil }
	for _, house := range m.Facts.Houses {
		if IsFull(m.Board, house) {
			add(house)
		}
	}
	for _, lines := range [...][][]int{m.Rows, m.Columns} {
		all, first, length := slices.Concat(lines...), 0, len(lines[0])
		for last, line := range lines {
			if !isFull(line) {
				first = last + 1
			}
			for from := first; from < last; from++ {
				add(all[from*length : (last+1)*length])
			}
		}
	}
	for room, cells := range m.Rooms {
		for other := range room {
			touches := func(cell int) bool {
				return slices.ContainsFunc(m.Neighbours(cell), func(next int) bool { return m.RoomOf[next] == other })
			}
			if slices.ContainsFunc(cells, touches) && isFull(cells) && isFull(m.Rooms[other]) {
				add(slices.Concat(cells, m.Rooms[other]))
			}
		}
	}
	return areas
}
