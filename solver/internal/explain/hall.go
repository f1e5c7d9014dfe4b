package explain

import (
	"math/bits"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// A Hall set is some needs that can be met only within limits that have just room for them. So those limits hold nothing else.

// pairing is two lists of counts. No two in one list share a literal.
type pairing struct {
	needs, limits []*count
	sort          hallSort
}

type hallSort int

const (
	naked  hallSort = iota // the cells of a house, within its numbers
	hidden                 // the numbers of a house, within its cells
	locked                 // one number's houses, within others
	bands                  // the same for cells that hold no number, such as stars
)

// mostPaired is how many limits a bit mask can hold.
const mostPaired = 64

func (l *ledger) pair(t *tagged) {
	for _, h := range l.houses {
		var cells []*count
		for _, slot := range h.slots {
			if slot < len(l.cells) && l.cells[slot] != nil {
				cells = append(cells, l.cells[slot])
			}
		}
		l.pairings = append(l.pairings, pairing{cells, h.limits, naked}, pairing{h.needs, cells, hidden})
	}
	var needs, limits [][]*count
	for _, c := range l.counts {
		if len(c.tags) != 1 || t.isSight[c.tags[0]] || len(c.lits) < 3 && t.isNumber(c) || !t.isNumber(c) && t.x.unitName(t.Tags[c.tags[0]].Slots) == "" {
			continue
		}
		if c.least > 0 {
			needs = t.joinFamily(needs, c)
		}
		if c.most < len(c.lits) {
			limits = t.joinFamily(limits, c)
		}
	}
	// Rooms come last in most definitions, and players look at them first.
	slices.Reverse(needs)
	for _, some := range needs {
		for _, others := range limits {
			if some[0].value != others[0].value || slices.Equal(some[0].lits, others[0].lits) {
				continue
			}
			sort := bands
			if t.isNumber(some[0]) {
				sort = locked
			}
			l.pairings = append(l.pairings, pairing{some, others, sort})
		}
	}
}

// joinFamily adds a count to the first list of its rule and value that it shares no cell with.
func (t *tagged) joinFamily(families [][]*count, c *count) [][]*count {
	for i, family := range families {
		if family[0].value == c.value && t.Tags[family[0].tags[0]].Rule == t.Tags[c.tags[0]].Rule && len(family) < mostPaired &&
			!slices.ContainsFunc(family, func(other *count) bool { return countShared(c.lits, other.lits) > 0 }) {
			families[i] = append(family, c)
			return families
		}
	}
	return append(families, []*count{c})
}

func (p *position) band() *deduction             { return p.hallSet(1, 1, bands) }
func (p *position) lockedCandidates() *deduction { return p.hallSet(1, 1, locked) }
func (p *position) pairs() *deduction            { return p.hallSet(2, 2, naked, hidden, bands) }
func (p *position) largerSubsets() *deduction    { return p.hallSet(3, 4, naked, hidden, bands) }
func (p *position) fish() *deduction             { return p.hallSet(2, 4, locked) }

// hallSet finds the smallest of some sorts, within bounds on its size.
func (p *position) hallSet(fewest, most int, sorts ...hallSort) *deduction {
	if len(p.pairings) == 0 {
		return nil
	}
	owner := make([]uint8, p.slotLits) // by literal: one more than the index of its limit
	for size := fewest; size <= most; size++ {
		for _, sort := range sorts {
			for i := range p.pairings {
				pair := &p.pairings[i]
				if pair.sort != sort || len(pair.limits) > mostPaired {
					continue
				}
				p.breathe()
				s := hallSearch{position: p, pairing: pair, size: size}
				s.measure(owner)
				if d := s.extend(0, nil, 0); d != nil {
					d.extra = size - fewest
					return d
				}
			}
		}
	}
	return nil
}

type hallSearch struct {
	*position
	*pairing
	size int
	// confined are the needs that lie within few enough limits, and within has a bit for each of those.
	confined []*count
	within   []uint64
}

func (s *hallSearch) measure(owner []uint8) {
	for i, limit := range s.limits {
		for _, lit := range limit.open {
			owner[lit] = uint8(i + 1)
		}
	}
	for _, need := range s.needs {
		within, isCovered := uint64(0), need.need > 0 && len(need.open) > need.need
		for _, lit := range need.open {
			within, isCovered = within|1<<(owner[lit]-1), isCovered && owner[lit] > 0
		}
		if isCovered && bits.OnesCount64(within) <= s.size {
			s.confined, s.within = append(s.confined, need), append(s.within, within)
		}
	}
	for _, limit := range s.limits {
		for _, lit := range limit.open {
			owner[lit] = 0
		}
	}
}

// extend tries each way to complete some needs, which lie within some limits, with those from an index on.
func (s *hallSearch) extend(from int, needs []*count, within uint64) *deduction {
	if len(needs) == s.size {
		return s.propose(needs, within)
	}
	for i := from; i < len(s.confined); i++ {
		if wider := within | s.within[i]; bits.OnesCount64(wider) <= s.size {
			if d := s.extend(i+1, append(needs, s.confined[i]), wider); d != nil {
				return d
			}
		}
	}
	return nil
}

func (s *hallSearch) propose(needs []*count, within uint64) *deduction {
	var limits []*count
	var needed, others []model.Lit
	total, room := 0, 0
	for _, need := range needs {
		total, needed = total+need.need, append(needed, need.open...)
	}
	for ; within != 0; within &= within - 1 {
		limit := s.limits[bits.TrailingZeros64(within)]
		limits, room = append(limits, limit), room+limit.room
		for _, lit := range limit.open {
			if !slices.Contains(needed, lit) {
				others = append(others, lit.Not())
			}
		}
	}
	if total != room || others == nil {
		return nil
	}
	d := &deduction{concludes: others}
	for i := 0; i < len(limits) && s.sort == naked; i++ {
		var places []model.Lit
		for _, cell := range needs {
			places = append(places, s.Is(cell.slots[0], limits[i].value))
		}
		excluded, tags := s.excludedByAll(places...)
		for _, lit := range excluded {
			d.concludes, d.tags = include(d.concludes, lit.Not()), union(d.tags, tags)
		}
	}
	if !s.confirmBy(d, needs, limits) {
		return nil
	}
	if s.sort == naked || s.sort == hidden {
		s.wordSubset(d, needs, limits)
	} else {
		s.wordCover(d, needs, limits, s.slotsOf(needed), total)
	}
	return d
}

func (s *hallSearch) wordSubset(d *deduction, cells, numbers []*count) {
	if s.sort == hidden {
		cells, numbers = numbers, cells
	}
	var slots []int
	var names []string
	for _, cell := range cells {
		slots = append(slots, cell.slots[0])
	}
	for _, number := range numbers {
		names = append(names, s.valueName(slots[0], number.value))
	}
	size, house := wording.N(s.size), s.where(numbers[0])
	if s.sort == hidden {
		d.name = wording.Say("hidden-subset.name", size)
		d.text = wording.Say("hidden-subset", house, wording.And(names), s.x.placeList(slots), size)
	} else {
		d.name = wording.Say("naked-subset.name", size)
		so := s.so(d)
		if houses := s.housesAround(slots, s.slotsOf(d.concludes)); houses != nil {
			so = wording.Say("naked-subset.houses", wording.Or(houses), wording.Or(names))
		}
		d.text = wording.Say("naked-subset", house, wording.Or(names), s.x.placeList(slots), size, so)
	}
	d.look, d.nudge = numbers[0].slots, wording.Say("look.at", house)
}

func (s *hallSearch) wordCover(d *deduction, needs, limits []*count, places []int, total int) {
	some, others, size, first := s.whereAll(needs), s.whereAll(limits), wording.N(s.size), needs[0]
	number, need, limit := s.valueName(first.slots[0], first.value), s.shapeOfCount(first), s.shapeOfCount(limits[0])
	switch {
	case s.sort == locked && s.size == 1 && total == 1:
		d.name = wording.Say("locked.name", wording.If(need == roomShape), wording.If(limit == roomShape))
		d.text = wording.Say("locked", some, number, s.x.placeList(places), wording.N(len(places)), others, s.so(d))
	case s.sort == locked && total == s.size && need+limit == rowShape+columnShape:
		d.name, d.text = wording.Say("fish.name", size), wording.Say("fish", some, number, others, size, s.so(d))
	default:
		d.name = wording.Say("band.name")
		d.text = wording.Say("band", some, size, s.things(first, total), others, wording.N(len(limits)), s.so(d))
	}
	for _, need := range needs {
		d.look = append(d.look, need.slots...)
	}
	d.nudge = wording.Say("look.at", some)
	if s.sort == locked {
		d.nudge = wording.Say("look.number", number, some)
	}
}

// The shapes of a count's cells. Only a row and a column add up to rowShape+columnShape.
const (
	otherShape = iota
	rowShape
	columnShape
	roomShape = 4
)

func (t *tagged) shapeOfCount(c *count) int { return t.shapeOf(t.Tags[c.tags[0]].Slots) }

func (t *tagged) shapeOf(slots []int) int {
	if len(slots) < 2 || slices.Max(slots) >= t.Size {
		return otherShape
	}
	row, col := t.RowCol(slots[0])
	switch room := t.RoomOf[slots[0]]; {
	case slices.Equal(slots, t.WithoutHoles(t.Rows[row])):
		return rowShape
	case slices.Equal(slots, t.WithoutHoles(t.Columns[col])):
		return columnShape
	case room != board.None && slices.Equal(slots, t.Rooms[room]):
		return roomShape
	}
	return otherShape
}

// whereAll names several counts, as "rows 2 and 6" if they are all rows or all columns.
func (p *position) whereAll(counts []*count) string {
	var names, numbers []string
	shape := p.shapeOfCount(counts[0])
	for _, c := range counts {
		row, col := p.RowCol(c.slots[0])
		if shape == columnShape {
			row = col
		}
		if names = append(names, p.where(c)); p.shapeOfCount(c) == shape {
			numbers = append(numbers, wording.N(row+1))
		}
	}
	if len(numbers) == len(counts) && len(counts) > 1 && (shape == rowShape || shape == columnShape) {
		return wording.Say("where.lines", wording.If(shape == rowShape), wording.And(numbers))
	}
	if len(numbers) == len(counts) && len(counts) > 1 && shape == roomShape && len(p.clues(counts[0].tags)) == 0 {
		isBox := p.Layout.Regions == "boxes" && p.IsWhole()
		for i, c := range counts {
			room := p.RoomOf[c.slots[0]]
			if numbers[i] = p.Name(p.Rooms[room][0]).String(); isBox {
				numbers[i] = wording.N(room + 1)
			}
		}
		return wording.Say("where.rooms", wording.If(isBox), wording.And(numbers))
	}
	return wording.And(names)
}
