package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/slab"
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
	// cells are the counts of the cells' own values, by slot, and having are the others that set a limit, by literal.
	cells  []*count
	having [][]*count
	// houses are the places in which no number repeats, and pairings what Hall sets are sought in.
	houses   []house
	pairings []pairing
	// repeats keeps, by tag, the instances that stop its own cells from repeating a number.
	repeats map[int][]int
	// barren keeps the fits that struck nothing out. They cannot until their own cells change.
	barren map[fitKey]*fit
	// tooMany keeps, by tag, how many values were open in its slots when its ways were too many to list.
	tooMany map[int]int
	// fruitless keeps, for each sort of instances that ways are tried against, the openCounts at which that gave nothing.
	fruitless [byAll + 1][]int
	// fittable are the instances about numbers that fitBest tries. listable are the others that a player would list the ways of: one clue's, or a room's.
	fittable, listable []int
	// areas are what innies are sought in, once they are.
	areas []area
}

// house is some cells, with a count for each number that may not repeat there, and for each that must be there.
type house struct {
	slots         []int
	limits, needs []*count
}

// unsaid switches on the tacit instances and those of isSight, which together give the candidates that a player sees.
func (t *tagged) unsaid() []model.Lit {
	if t.isSight == nil {
		t.isSight, t.seen = make([]bool, len(t.Tags)), slices.Clip(t.tacit)
		for _, bound := range t.Facts.Bounds {
			if len(bound.Lits) == 2 && !t.isSight[bound.Tag] && t.isExclusion(bound) {
				t.isSight[bound.Tag], t.seen = true, append(t.seen, t.Tags[bound.Tag].Lit)
			}
		}
	}
	return t.seen
}

func (t *tagged) readLedger() *ledger {
	l := &ledger{cells: make([]*count, t.SlotCount), repeats: map[int][]int{}, barren: map[fitKey]*fit{}, tooMany: map[int]int{}}
	l.readCounts(t)
	l.addBlocks(t)
	for _, c := range l.counts {
		if t.isNumber(c) && len(t.Tags[c.tags[0]].Slots) > 1 && !t.isSight[c.tags[0]] {
			l.addToHouse(c, t.Tags[c.tags[0]].Slots)
		}
	}
	for slot := range t.SlotCount {
		if layer, _ := t.LayerOf(slot); layer != nil && layer.HasNumbers {
			l.cells[slot] = &count{lits: t.Values(slot), slots: []int{slot}, least: 1, most: 1}
			l.counts = append(l.counts, l.cells[slot])
		}
	}
	var pool []model.Lit
	for _, c := range l.counts {
		c.open = slab.Carve(&pool, c.lits...)
	}
	l.pair(t)
	l.sortInstances(t)
	return l
}

func (l *ledger) sortInstances(t *tagged) {
	for _, lit := range t.local {
		index := int(t.meaning[lit].tag)
		switch tag := &t.Tags[index]; {
		case tag.Weight != model.Spoken || t.isSight[index] || tag.Pattern == model.HiddenSingle:
		case t.isAboutNumbers(tag):
			l.fittable = append(l.fittable, index)
		case len(tag.Clues) == 1 || len(tag.Clues) == 0 && t.shapeOf(tag.Slots) == roomShape:
			l.listable = append(l.listable, index)
		}
	}
}

func (l *ledger) readCounts(t *tagged) {
	var read count
	var counts []count
	var lits []model.Lit
	var numbers []int
	limits := make([]int32, t.slotLits)
	for _, bound := range t.Facts.Bounds {
		if !t.readCount(bound, &read) {
			continue
		}
		// An exact count is posted as two bounds.
		if last := len(l.counts) - 1; last >= 0 && l.counts[last].tags[0] == bound.Tag && slices.Equal(l.counts[last].lits, read.lits) {
			l.counts[last].least, l.counts[last].most = max(l.counts[last].least, read.least), min(l.counts[last].most, read.most)
			continue
		}
		c := &slab.Carve(&counts, read)[0]
		c.tags, c.lits, c.slots = slab.Carve(&numbers, bound.Tag), slab.Carve(&lits, read.lits...), slab.Carve(&numbers, read.slots...)
		l.counts = append(l.counts, c)
	}
	total := 0
	for _, c := range l.counts {
		for i := 0; i < len(c.lits) && c.most < len(c.lits); i++ {
			limits[c.lits[i]]++
			total++
		}
	}
	pool := make([]*count, total)
	l.having = make([][]*count, t.slotLits)
	for lit, n := range limits {
		l.having[lit], pool = pool[:0:n], pool[n:]
	}
	for _, c := range l.counts {
		l.index(c)
	}
}

// isExclusion reports whether a bound of two literals keeps numbers in two cells from standing together, with no clue or house involved.
func (t *tagged) isExclusion(bound model.Bound) bool {
	tag, lits := &t.Tags[bound.Tag], bound.Lits
	isNumber := func(lit model.Lit) bool {
		return t.decides(lit) && t.holdsNumbers(lit) && t.Choices(int(t.meaning[lit].slot)) > 2
	}
	isHouse := tag.Weight != model.Spoken && len(tag.Slots) == 2
	return isNumber(lits[0]) && isNumber(lits[1]) && len(tag.Clues) == 0 && !isHouse && !t.isWide(bound.Tag)
}

// readCount reads a bound into a count, and reports whether it is about one value of cells.
func (t *tagged) readCount(bound model.Bound, c *count) bool {
	e, isNegated := t.Engine, false
	*c = count{lits: c.lits[:0], slots: c.slots[:0], most: bound.Most}
	for _, lit := range bound.Lits {
		if !e.IsOpen(lit) && e.LevelOf(lit) == 0 {
			if e.IsTrue(lit) {
				c.most--
			}
			continue
		}
		meant := &t.meaning[lit]
		slot := int(meant.slot)
		if slot == board.None || t.IsEdge(slot) {
			return false
		}
		negated := meant.rulesOut || t.Choices(slot) == 2 && int(meant.value) == t.Blank(slot)
		lit = lit.Is(!negated)
		value := int(t.meaning[lit].value)
		if len(c.lits) > 0 && (value != c.value || negated != isNegated || !t.AreAlike(slot, c.slots[0]) || slices.Contains(c.slots, slot)) {
			return false
		}
		c.lits, c.slots, c.value, isNegated = append(c.lits, lit), append(c.slots, slot), value, negated
	}
	if isNegated {
		c.least, c.most = len(c.lits)-c.most, len(c.lits)
	}
	return len(c.lits) >= 2
}

func (l *ledger) index(c *count) {
	for i := 0; i < len(c.lits) && c.most < len(c.lits); i++ {
		l.having[c.lits[i]] = append(l.having[c.lits[i]], c)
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
			l.counts = append(l.counts, c)
			l.index(c)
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

// tally brings the counts up to date with the engine. The first step that needs them draws up the ledger.
func (p *position) tally() {
	if p.ledger == nil {
		p.ledger = p.readLedger()
	}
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
	d.tags, d.premises = union(d.tags, c.tags), p.appendSettled(d.premises, c.lits)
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

// appendSettled appends those of some literals that are true, and the opposites of those that are false.
func (t *tagged) appendSettled(settled, lits []model.Lit) []model.Lit {
	for _, lit := range lits {
		if !t.Engine.IsOpen(lit) {
			settled = append(settled, lit.Is(t.Engine.IsTrue(lit)))
		}
	}
	return settled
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
