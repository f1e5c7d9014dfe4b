package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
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

// listChoices finds the clues and rooms that have few ways left, then the instances that need one of a few things, then the open slots.
func (p *position) listChoices() {
	e := p.Engine
	p.choices = []choice{}
	for _, lit := range p.local {
		c := choice{tag: int(p.meaning[lit].tag)}
		if c.scope = p.scopeOf(c.tag); c.scope == nil || !e.Breathe() {
			continue
		}
		if p.listWays(&c) {
			p.choices = append(p.choices, c)
		}
	}
	if p.rival != nil {
		return
	}
	for _, bound := range p.Facts.Bounds {
		var ways []model.Lit
		spare := bound.Most
		for _, lit := range bound.Lits {
			if e.IsFalse(lit) {
				continue
			}
			if spare--; e.IsOpen(lit) && spare >= -1 {
				ways = append(ways, lit.Not())
			}
		}
		if spare == -1 && p.Tags[bound.Tag].Weight != model.Binding {
			p.addChoice(bound.Tag, ways, bound.Lits)
		}
	}
	for slot := range p.SlotCount {
		p.addChoice(board.None, p.openValues(slot), p.Values(slot))
	}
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

func (p *position) addChoice(tag int, ways, among []model.Lit) {
	if len(ways) < 2 || len(ways) > mostNamed || slices.ContainsFunc(ways, func(lit model.Lit) bool { return !p.decides(lit) }) {
		return
	}
	c := choice{tag: tag, among: among}
	for i := range ways {
		c.ways = append(c.ways, ways[i:i+1])
	}
	p.choices = append(p.choices, c)
}

func (t *tagged) openValues(slot int) (open []model.Lit) {
	for _, lit := range t.Values(slot) {
		if t.Engine.IsOpen(lit) {
			open = append(open, lit)
		}
	}
	return open
}

func (t *tagged) countOpen(slot int) (count int) {
	for _, lit := range t.Values(slot) {
		if t.Engine.IsOpen(lit) {
			count++
		}
	}
	return count
}

// scopeOf returns the open slots of an instance that a player would list the ways of: one clue's, or a room's.
func (p *position) scopeOf(index int) (scope []int) {
	tag := &p.Tags[index]
	if p.isTacit(index) || p.isSight[index] || p.isAboutNumbers(index) || !p.bearsOn(index) || len(tag.Clues) > 1 || len(tag.Clues) == 0 && p.shapeOf(tag.Slots) != roomShape || tag.Pattern == model.HiddenSingle {
		return nil
	}
	slots := tag.Slots
	// A clue that points only at its own cell is about what is next to it.
	if cell := slots[0]; len(slots) == 1 && cell < p.Size && p.Layout.Lines != "" {
		slots = p.Lines.Meeting[cell]
	} else if len(slots) == 1 && cell < p.Size && p.Choices(cell) <= 2 {
		slots = p.Neighbours(cell)
	}
	for _, slot := range slots {
		if slices.ContainsFunc(p.Values(slot), p.Engine.IsOpen) {
			scope = include(scope, slot)
		}
	}
	return scope
}

// fillScope adds to a choice each way to fill its slots from an index on, unless they are too many.
// If there is an argument, it gathers there why there are no others.
func (p *position) fillScope(c *choice, from int, tries *int, why *argument) bool {
	e := p.Engine
	if from == len(c.scope) {
		way := make([]model.Lit, from)
		for i, slot := range c.scope {
			way[i] = p.Values(slot)[slices.IndexFunc(p.Values(slot), e.IsTrue)]
		}
		c.ways = append(c.ways, way)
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
