package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// count says that from least to most of some cells hold a value. With no tags, it says that one cell holds one of its values.
type count struct {
	tags        []int
	lits        []model.Lit
	slots       []int
	value       int
	least, most int

	// In the present position, these literals are open. So many more of them must be true, and there is room for so many.
	open       []model.Lit
	need, room int
}

// ledger is all that the instances of a puzzle count.
type ledger struct {
	counts []*count
	// cells are the counts of the cells' own values, by slot, and having are the others, by literal.
	cells  []*count
	having [][]*count
	// houses are the places in which no number repeats, and pairings what Hall sets are sought in.
	houses   []house
	pairings []pairing
	// isSight tells, by tag, the instances by which a number strikes out candidates beyond its houses, as with a knight's move.
	// seen switches on those and the tacit ones, which together give the candidates that a player sees.
	isSight []bool
	seen    []model.Lit
	// repeats keeps, by tag, the instances that stop its own cells from repeating a number.
	repeats map[int][]int
	// barren keeps the fits that struck nothing out. They cannot until their own cells change.
	barren map[fitKey]*fit
	// tooMany keeps, by tag, how many values were open in its slots when its ways were too many to list.
	tooMany map[int]int
	// fruitless keeps, for each sort of instances that ways are tried against, the openCounts at which that gave nothing.
	fruitless [byAll + 1][]int
	// areas are what innies are sought in, once they are.
	areas []area
}

// house is some cells, with a count for each number that may not repeat there, and for each that must be there.
type house struct {
	slots         []int
	limits, needs []*count
}

// counted returns the ledger, which it draws up when first asked.
func (t *tagged) counted() *ledger {
	if t.ledger == nil {
		t.ledger = t.readLedger()
	}
	return t.ledger
}

func (t *tagged) readLedger() *ledger {
	l := &ledger{
		cells: make([]*count, t.SlotCount), having: make([][]*count, len(t.meaning)),
		isSight: make([]bool, len(t.Tags)), seen: slices.Clip(t.tacit), repeats: map[int][]int{},
		barren: map[fitKey]*fit{}, tooMany: map[int]int{},
	}
	for _, bound := range t.Facts.Bounds {
		if !l.isSight[bound.Tag] && t.isExclusion(bound) {
			l.isSight[bound.Tag], l.seen = true, append(l.seen, t.Tags[bound.Tag].Lit)
		}
		c := t.countOf(bound)
		if c == nil {
			continue
		}
		// An exact count is posted as two bounds.
		if last := len(l.counts) - 1; last >= 0 && l.counts[last].tags[0] == bound.Tag && slices.Equal(l.counts[last].lits, c.lits) {
			l.counts[last].least, l.counts[last].most = max(l.counts[last].least, c.least), min(l.counts[last].most, c.most)
		} else {
			l.add(c)
		}
	}
	l.addBlocks(t)
	for _, c := range l.counts {
		if t.isNumber(c) && len(t.Tags[c.tags[0]].Slots) > 1 && !l.isSight[c.tags[0]] {
			l.addToHouse(c, t.Tags[c.tags[0]].Slots)
		}
	}
	for slot := range t.SlotCount {
		if layer, _ := t.LayerOf(slot); layer != nil && layer.HasNumbers {
			l.cells[slot] = &count{lits: t.Values(slot), slots: []int{slot}, least: 1, most: 1}
			l.counts = append(l.counts, l.cells[slot])
		}
	}
	l.pair(t)
	return l
}

// isExclusion reports whether a bound keeps numbers in two cells from standing together, with no clue or house involved.
func (t *tagged) isExclusion(bound model.Bound) bool {
	tag, lits := &t.Tags[bound.Tag], bound.Lits
	isNumber := func(lit model.Lit) bool {
		return t.decides(lit) && t.holdsNumbers(lit) && t.Choices(int(t.meaning[lit].slot)) > 2
	}
	isHouse := tag.Weight != model.Spoken && len(tag.Slots) == 2
	return len(lits) == 2 && isNumber(lits[0]) && isNumber(lits[1]) && len(tag.Clues) == 0 && !isHouse && !t.isWide(bound.Tag)
}

// countOf reads a bound as a count, or returns nil if it is not about one value of cells.
func (t *tagged) countOf(bound model.Bound) *count {
	// Most bounds are no count, so nothing is allocated until this one proves to be.
	e, counted, least, most, isNegated := t.Engine, 0, 0, bound.Most, false
	lits, slots := make([]model.Lit, 0, 32), make([]int, 0, 32)
	for _, lit := range bound.Lits {
		if !e.IsOpen(lit) && e.LevelOf(lit) == 0 {
			if e.IsTrue(lit) {
				most--
			}
			continue
		}
		meant := t.meaning[lit]
		slot := int(meant.slot)
		if slot == board.None || t.IsEdge(slot) {
			return nil
		}
		negated := meant.rulesOut || t.Choices(slot) == 2 && int(meant.value) == t.Blank(slot)
		lit = lit.Is(!negated)
		value := int(t.meaning[lit].value)
		if len(lits) > 0 && (value != counted || negated != isNegated || !t.AreAlike(slot, slots[0]) || slices.Contains(slots, slot)) {
			return nil
		}
		lits, slots, counted, isNegated = append(lits, lit), append(slots, slot), value, negated
	}
	if len(lits) < 2 {
		return nil
	}
	if isNegated {
		least, most = len(lits)-most, len(lits)
	}
	return &count{tags: []int{bound.Tag}, lits: slices.Clone(lits), slots: slices.Clone(slots), value: counted, least: least, most: most}
}

func (l *ledger) add(c *count) {
	l.counts = append(l.counts, c)
	for _, lit := range c.lits {
		l.having[lit] = append(l.having[lit], c)
	}
}

// addBlocks counts at most one in each 2×2 block whose cells all exclude each other.
func (l *ledger) addBlocks(t *tagged) {
	for cell := range t.Size {
		block, fits := t.Block(cell)
		if !fits || t.Choices(cell) != 2 || l.excluder(t.Is(block[0], 1-t.Blank(cell)), t.Is(block[3], 1-t.Blank(cell))) == nil {
			continue
		}
		c, pairs := &count{slots: block[:], value: 1 - t.Blank(cell), most: 1}, 0
		for _, slot := range block {
			lit := t.Is(slot, c.value)
			for _, earlier := range c.lits {
				if pair := l.excluder(lit, earlier); pair != nil {
					c.tags, pairs = union(c.tags, pair.tags), pairs+1
				}
			}
			c.lits = append(c.lits, lit)
		}
		if pairs == 6 {
			l.add(c)
		}
	}
}

func (l *ledger) addToHouse(c *count, slots []int) {
	i := slices.IndexFunc(l.houses, func(h house) bool { return slices.Equal(h.slots, slots) })
	if i < 0 {
		i, l.houses = len(l.houses), append(l.houses, house{slots: slots})
	}
	if c.most == 1 {
		l.houses[i].limits = append(l.houses[i].limits, c)
	}
	if c.least == 1 {
		l.houses[i].needs = append(l.houses[i].needs, c)
	}
}

// excluder returns a count that keeps two literals from both being true, or nil.
func (l *ledger) excluder(a, b model.Lit) *count {
	for _, c := range l.having[a] {
		if c.most == 1 && a != b && slices.Contains(c.lits, b) {
			return c
		}
	}
	return nil
}

// excludedByAll lists the open literals that cannot be true beside any of some others, and the instances that say so.
func (p *position) excludedByAll(lits ...model.Lit) (excluded []model.Lit, tags []int) {
	for _, c := range p.having[lits[0]] {
		for _, lit := range c.open {
			var used []int
			reached := 0
			for ; reached < len(lits); reached++ {
				by := p.excluder(lit, lits[reached])
				if by == nil {
					break
				}
				used = union(used, by.tags)
			}
			if reached == len(lits) {
				excluded, tags = include(excluded, lit), union(tags, used)
			}
		}
	}
	return excluded, tags
}

// tally brings the counts up to date with the engine.
func (p *position) tally() {
	for _, c := range p.counts {
		c.open, c.need, c.room = c.open[:0], c.least, c.most
		for _, lit := range c.lits {
			if p.Engine.IsOpen(lit) {
				c.open = append(c.open, lit)
			} else if p.Engine.IsTrue(lit) {
				c.need, c.room = c.need-1, c.room-1
			}
		}
	}
}

// confirmBy rests a deduction on some needs and limits, and reports whether it then follows.
func (p *position) confirmBy(d *deduction, needs, limits []*count) bool {
	for _, need := range needs {
		p.useNeed(d, need)
	}
	for _, limit := range limits {
		p.useLimit(d, limit)
	}
	return p.confirm(d)
}

// useNeed has a deduction state that a count's open literals must meet its need.
func (p *position) useNeed(d *deduction, c *count) {
	d.tags, d.premises = union(d.tags, c.tags), append(d.premises, p.settled(c.lits)...)
	d.claims = append(d.claims, p.claimOf(c.open, c.need, len(c.open)))
}

// useLimit has a deduction state that a count's open literals cannot exceed its room.
func (p *position) useLimit(d *deduction, c *count) {
	d.tags = union(d.tags, c.tags)
	for _, lit := range c.lits {
		if p.Engine.IsTrue(lit) {
			d.premises = append(d.premises, lit)
		}
	}
	d.claims = append(d.claims, p.claimOf(c.open, 0, c.room))
}

// settled returns those of some literals that are true, and the opposites of those that are false.
func (t *tagged) settled(lits []model.Lit) (true []model.Lit) {
	for _, lit := range lits {
		if !t.Engine.IsOpen(lit) {
			true = append(true, lit.Is(t.Engine.IsTrue(lit)))
		}
	}
	return true
}

func (t *tagged) isNumber(c *count) bool {
	layer, _ := t.LayerOf(c.slots[0])
	return layer.NumberOfState(c.value) != board.None
}

// where names what a count is of: a row, column or room, a clue, or else the cells themselves.
func (p *position) where(c *count) string {
	if len(c.tags) > 1 {
		return wording.Say("where.block", p.Place(c.slots[0]).String())
	}
	return p.whereIs(&p.Tags[c.tags[0]], c.slots)
}

func (p *position) whereIs(tag *model.Tag, slots []int) string {
	unit, from, to := p.x.unitName(tag.Slots), p.Place(slices.Min(slots)).From, p.Place(slices.Max(slots)).From
	isRun := (from.Row == to.Row || from.Col == to.Col) && to.Row-from.Row+to.Col-from.Col == len(slots)-1
	switch {
	case len(tag.Clues) == 1 && !p.Clues[tag.Clues[0]].Value.IsList() && (unit == "" || p.Layout.Numbers != nil):
		return p.x.clueName(&p.Clues[tag.Clues[0]])
	case unit != "" && len(tag.Slots) > 1:
		return unit
	case len(tag.Slots) == 0 && 2*len(slots) > p.CellCount():
		return wording.Say("unit.board")
	case isRun:
		return wording.Say("where.run", from.String(), to.String(), wording.N(len(slots)))
	}
	return wording.Say("where.group", p.x.placeList(slots))
}

// things says so many of what a count counts: "one star", "two shaded cells".
func (p *position) things(c *count, n int) string {
	name := p.valueName(c.slots[0], c.value)
	if p.isNumber(c) {
		return wording.Say("things.numbers", wording.N(n), name)
	}
	return wording.Agree(wording.Fill(wording.Say("things.cells", wording.N(n), "{of}"), "{of}", name), n)
}
