package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Innies and outies take the sums from the total of full houses. What is left over is the total of the cells
// that lie in none of the sums within, or else of the cells by which sums stick out.

// mostStrays is how many open innies or outies a player adds up, and mostHouses how many houses.
const mostStrays, mostHouses = 4, 4

func (p *position) loneInnie() *deduction { return p.strays(1, 1) }
func (p *position) innies() *deduction    { return p.strays(mostStrays, mostHouses) }

// area is full houses that do not overlap.
type area struct {
	houses []house
	cells  []int
}

// strays finds the innies or outies that are easiest to add up, within bounds on them and on their houses.
func (p *position) strays(cells, houses int) *deduction {
	sums := p.plainSums()
	if len(sums) == 0 || p.rival != nil {
		return nil
	}
	if p.areas == nil {
		p.areas = p.listAreas()
	}
	var all []*leftover
	for _, a := range p.areas {
		for _, sticksOut := range [...]bool{false, true} {
			if len(a.houses) > houses {
				continue
			}
			p.breathe()
			if l := p.leftoverOf(a, sums, sticksOut); l != nil && len(l.cells) <= cells {
				all = append(all, l)
			}
		}
	}
	for size := 2; size <= cells+houses; size++ {
		for _, l := range all {
			if len(l.cells)+len(l.houses) != size || !l.list() {
				continue
			}
			if d := p.proposeLeftover(l); d != nil {
				d.extra = max(0, size-3) / 2
				return d
			}
		}
	}
	return nil
}

// listAreas lists each full house, runs of rows and of columns, and up to three rooms that lie side by side.
func (p *position) listAreas() []area {
	areas := []area{}
	for _, h := range p.houses {
		if len(h.needs) == len(p.States) && len(h.limits) == len(h.needs) && len(h.slots) == len(h.needs) && h.slots[0] < p.Size {
			areas = append(areas, area{[]house{h}, slices.Sorted(slices.Values(h.slots))})
		}
	}
	singles := areas
	for i := 0; i < len(areas); i++ { // The list grows.
		a := areas[i]
		shape := p.shapeOf(a.houses[0].slots)
		if shape == otherShape || len(a.houses) == mostHouses || shape == roomShape && len(a.houses) == mostHouses-1 {
			continue
		}
		adjoins := func(cell int) bool { return countShared(p.Neighbours(cell), a.cells) > 0 }
		for _, next := range singles {
			if p.shapeOf(next.houses[0].slots) != shape || slices.Contains(a.cells, next.cells[0]) || !slices.ContainsFunc(next.cells, adjoins) {
				continue
			}
			cells := slices.Sorted(slices.Values(slices.Concat(a.cells, next.cells)))
			if !slices.ContainsFunc(areas, func(other area) bool { return slices.Equal(other.cells, cells) }) {
				areas = append(areas, area{slices.Concat(a.houses, next.houses), cells})
			}
		}
	}
	return areas
}

// leftover is the total of an area's open innies, or of its outies.
type leftover struct {
	*total
	houses    []house
	sticksOut bool
	// tags are the sums that were taken, and placed the other innies and outies, whose numbers are known.
	tags, placed []int
	whole, taken int
}

// leftoverOf takes from an area the sums whose open cells all lie within it, or if asked, all that have an open cell there.
func (p *position) leftoverOf(a area, sums []model.Sum, sticksOut bool) *leftover {
	l := &leftover{houses: a.houses, sticksOut: sticksOut, whole: len(a.cells) * (p.Least + p.Most) / 2}
	isInside, isCovered := make([]bool, p.Size), make([]bool, p.Size)
	for _, cell := range a.cells {
		isInside[cell] = true
	}
	isOpen := func(cell int) bool { return len(p.cells[cell].open) > 0 }
	var innies, outies []int
	for _, sum := range sums {
		has := func(test func(cell int) bool) bool { return slices.ContainsFunc(sum.Cells, test) }
		isWithin := !has(func(cell int) bool { return !isInside[cell] })
		reachesIn, reachesOut := has(func(cell int) bool { return isInside[cell] && isOpen(cell) }), has(func(cell int) bool { return !isInside[cell] && isOpen(cell) })
		if has(func(cell int) bool { return isCovered[cell] }) || !isWithin && (!reachesIn || reachesOut && !sticksOut) {
			continue
		}
		l.tags, l.taken = append(l.tags, sum.Tag), l.taken+sum.Total
		for _, cell := range sum.Cells {
			if isCovered[cell] = true; !isInside[cell] {
				outies = append(outies, cell)
			}
		}
	}
	innies = except(a.cells, func(cell int) bool { return isCovered[cell] })
	own, others, sum := innies, outies, l.whole-l.taken
	if sticksOut {
		own, others, sum = outies, innies, -sum
	}
	open := except(own, func(cell int) bool { return !isOpen(cell) })
	if l.tags == nil || slices.ContainsFunc(others, isOpen) || len(open) == 0 || len(open) > mostStrays {
		return nil
	}
	slices.Sort(own)
	l.total, l.placed = p.newTotal(own, sum-p.newTotal(others, 0).sum), append(apart(own, open), others...)
	return l
}

func (p *position) proposeLeftover(l *leftover) *deduction {
	d := &deduction{tags: l.tags, needsNoSearch: true}
	var names []*count
	for _, h := range l.houses {
		names, d.look = append(names, h.needs[0]), append(d.look, h.slots...)
		for _, c := range slices.Concat(h.needs, h.limits) {
			d.tags = append(d.tags, c.tags...)
		}
	}
	for _, cell := range l.placed {
		d.premises = append(d.premises, p.Values(cell)[slices.IndexFunc(p.Values(cell), p.Engine.IsTrue)])
	}
	text, isNew := p.combine(d, l.total, l.cells)
	if !isNew {
		return nil
	}
	slices.SortFunc(names, func(a, b *count) int { return a.slots[0] - b.slots[0] })
	where, houses := p.whereAll(names), len(l.houses)
	d.name, d.nudge = wording.Say("innies.name"), wording.Say("look.total", where)
	d.text = wording.Say("innies.area", wording.N(l.whole/houses), where, wording.N(houses), wording.N(l.whole)) +
		wording.Say("innies.cages", wording.N(len(l.tags)), wording.If(l.sticksOut || countShared(l.placed, d.look) < len(l.placed)), wording.N(houses), wording.N(l.taken)) +
		wording.Say("innies.rest", wording.If(len(l.placed) > 0), p.x.placeList(l.placed), wording.N(l.sum), wording.If(l.sticksOut), p.x.placeList(l.cells), wording.N(len(l.cells)), text)
	return d
}
