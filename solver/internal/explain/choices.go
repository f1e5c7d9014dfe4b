package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/slab"
)

// choice is some ways, of which one must be taken.
type choice struct {
	// tag is the instance that says so, or None for the values of one slot.
	tag  int
	ways [][]model.Lit
	// scope is the slots that each way fills, if these are all the ways to meet a clue or a room.
	scope []int
	// among are the literals whose values narrow any other choice to its ways, which are one literal each.
	among []model.Lit
}

const (
	mostWays  = 64 // to go through
	mostNamed = 4  // to tell one by one
)

// listChoices finds the clues and rooms that have few ways left.
func (p *position) listChoices() {
	p.choices = []choice{}
	for _, tag := range p.listable {
		if !p.bearsOn(tag) {
			continue
		}
		c := choice{tag: tag, scope: p.scopeOf(tag)}
		if p.breathe(); c.scope != nil && p.listWays(&c) {
			p.choices = append(p.choices, c)
		}
	}
}

// looseChoices are those with no scope. Each step lists them afresh, in the same memory.
type looseChoices struct {
	// bounds are those that could ever give one.
	bounds  []*model.Bound
	choices []choice
	ways    [][]model.Lit
	lits    []model.Lit
}

// listLoose finds the instances that need one of a few things, then the open slots.
func (t *tagged) listLoose() {
	e, l := t.Engine, &t.loose
	l.choices, l.ways, l.lits = l.choices[:0], l.ways[:0], l.lits[:0]
	if l.bounds == nil {
		l.bounds = t.boundsOnSlots()
	}
	var open []model.Lit
	for _, bound := range l.bounds {
		spare := bound.Most
		open = open[:0]
		for _, lit := range bound.Lits {
			if e.IsFalse(lit) {
				continue
			}
			if spare--; spare < -1 {
				break
			}
			if e.IsOpen(lit) {
				open = append(open, lit.Not())
			}
		}
		if spare == -1 {
			t.addLoose(bound.Tag, open, bound.Lits)
		}
	}
	for slot := range t.SlotCount {
		open = t.appendOpen(open[:0], slot)
		t.addLoose(board.None, open, t.Values(slot))
	}
}

// boundsOnSlots returns the bounds that deciding either of two slots would help to meet. Most of a large model's are about helpers.
func (t *tagged) boundsOnSlots() []*model.Bound {
	bounds := []*model.Bound{}
	for i := range t.Facts.Bounds {
		bound, ways := &t.Facts.Bounds[i], 0
		for _, lit := range bound.Lits {
			if t.decides(lit.Not()) {
				ways++
			}
		}
		if ways >= 2 && t.Tags[bound.Tag].Weight != model.Binding {
			bounds = append(bounds, bound)
		}
	}
	return bounds
}

// listWays fills in the ways of a choice with a scope, and reports whether they are worth going through.
func (p *position) listWays(c *choice) bool {
	all, open := 1, 0
	for _, slot := range c.scope {
		all, open = min(all*p.countOpen(slot), 2*mostWays), open+p.countOpen(slot)
	}
	if p.x.remembers && p.tooMany[c.tag] == open {
		return false
	}
	e, tries := p.Engine, 8*mostWays
	defer e.Backtrack(e.Level())
	if !e.Glance(p.Tags[c.tag].Lit) || !p.fillScope(c, 0, &tries, nil) {
		p.tooMany[c.tag] = open
		return false
	}
	// Two places that only must not clash are no choice to list: the bounds have them.
	return len(c.ways) < all && (all != 4 || len(c.ways) != 3)
}

func (t *tagged) addLoose(tag int, lits, among []model.Lit) {
	if len(lits) < 2 || len(lits) > mostNamed {
		return
	}
	var ways [mostNamed][]model.Lit
	for i, lit := range lits {
		if !t.decides(lit) {
			return
		}
		ways[i] = slab.Carve(&t.loose.lits, lit)
	}
	t.loose.choices = append(t.loose.choices, choice{tag: tag, ways: slab.Carve(&t.loose.ways, ways[:len(lits)]...), among: among})
}

func (t *tagged) appendOpen(lits []model.Lit, slot int) []model.Lit {
	for _, lit := range t.Values(slot) {
		if t.Engine.IsOpen(lit) {
			lits = append(lits, lit)
		}
	}
	return lits
}

func (t *tagged) countOpen(slot int) (count int) {
	for _, lit := range t.Values(slot) {
		if t.Engine.IsOpen(lit) {
			count++
		}
	}
	return count
}

// scopeOf returns the open slots of a listable instance.
func (p *position) scopeOf(index int) (scope []int) {
	tag := &p.Tags[index]
	slots := tag.Slots
	// A clue that points only at its own cell is about what is next to it.
	if cell := slots[0]; len(slots) == 1 && cell < p.Size && p.Layout.Lines != "" {
		slots = p.Lines.Meeting[cell]
	} else if len(slots) == 1 && cell < p.Size && p.Choices(cell) <= 2 {
		slots = p.Neighbours(cell)
	}
	for _, slot := range slots {
		if p.countOpen(slot) > 0 {
			scope = include(slices.Grow(scope, len(slots)-len(scope)), slot)
		}
	}
	return scope
}

// fillScope adds to a choice each way to fill its slots from an index on, unless they are too many.
// If there is an argument, it gathers there why there are no others.
func (p *position) fillScope(c *choice, from int, tries *int, why *argument) bool {
	e := p.Engine
	if from == len(c.scope) {
		var few [16]model.Lit
		way := few[:0]
		for _, slot := range c.scope {
			for _, lit := range p.Values(slot) {
				if e.IsTrue(lit) {
					way = append(way, lit)
					break
				}
			}
		}
		c.ways = append(c.ways, slab.Carve(&p.filled, way...))
		return len(c.ways) <= mostWays
	}
	for _, lit := range p.Values(c.scope[from]) {
		if e.IsFalse(lit) && why == nil {
			continue
		}
		level := e.Level()
		if !e.IsTrue(lit) {
			*tries--
		}
		fits := e.Glance(lit)
		if !fits && why != nil {
			p.absorb(why, p.follow(e.Conflict(), p.known, unlimited))
		}
		isFew := *tries > 0 && (!fits || p.fillScope(c, from+1, tries, why))
		if e.Backtrack(level); !isFew {
			return false
		}
	}
	return true
}
