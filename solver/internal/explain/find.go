package explain

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// Costs of arguments, as argument.cost counts them.
const (
	glanceCost    = 8 + 4  // one instance and a few marks: nothing is simpler
	smallCost     = 8 * 5  // a what-if this short ends the search for a shorter
	tolerableCost = 8 * 12 // beyond this, look further or break the step up
)

// mostClues is how many clues a player can be asked to hold in mind at once.
const mostClues = 3

// simplest returns the smallest argument that propagation can make, directly or from one supposition.
// The fitting solutions only save time: a supposition that one of them bears out cannot fail.
func (t *tagged) simplest(known knowledge, fitting []*board.Answer) *argument {
	e := t.Engine
	e.Backtrack(0)
	t.lemmas = slices.DeleteFunc(t.lemmas, func(lemma *argument) bool { return !lemma.isTold || !t.x.remembers })
	// The marks go first, so that what they imply by definition is not put down to some rule.
	mustHold(e.Glance(append(t.premises(known, known.marked(), nil), conclusions(t.lemmas)...)...) && e.Glance(t.local...))
	best := t.direct(known, nil)
	if best == nil || best.cost() > 2*glanceCost {
		stuck := best == nil
		mustHold(e.Assume(t.wide...))
		best = t.direct(known, best)
		if stuck && best != nil && best.wide && best.cost() > 3*glanceCost {
			best = t.nearerThan(best, known, fitting)
		}
	}
	if best == nil {
		best = t.whatIf(known, t.suppositions(fitting), math.MaxInt, e.Glance, e.Assume)
	}
	if best == nil {
		best = t.byLemmas(known, fitting)
	}
	if best != nil {
		best = t.firstPart(best, known)
		lesser := t.lastRivals(best, known)
		best.lemmas = t.lemmasOf(best)
		t.trim(best, known)
		best.settledBy, best.lemmas = lesser, append(best.lemmas, t.lemmasOf(lesser)...)
	}
	return best
}

// lastRivals returns why a slot has only one value left once a what-if has ruled one out, if that is soon said.
func (t *tagged) lastRivals(a *argument, known knowledge) *argument {
	if !a.whatIf || t.decides(a.conclusion) {
		return nil
	}
	values := t.Values(int(t.meaning[a.conclusion].slot))
	var struck []model.Lit
	for _, lit := range values {
		if t.Engine.IsFalse(lit) {
			struck = append(struck, lit.Not())
		}
	}
	if len(struck) != len(values)-2 {
		return nil
	}
	return t.trace(struck, known, limit{glanceCost + 1, true})
}

func mustHold(consistent bool) {
	if !consistent {
		panic("the tagged model refutes a solution")
	}
}

// nearerThan returns a what-if among local instances that is simpler than tracing far across the board, if there is one.
func (t *tagged) nearerThan(far *argument, known knowledge, fitting []*board.Answer) *argument {
	t.Engine.Backtrack(t.Engine.Level() - 1)
	if near := t.whatIf(known, t.suppositions(fitting), min(far.cost(), smallCost), t.Engine.Glance); near != nil {
		return near
	}
	mustHold(t.Engine.Assume(t.wide...))
	return far
}

// direct picks among the slots that propagation has decided.
func (t *tagged) direct(known knowledge, best *argument) *argument {
	within, trail := limit{math.MaxInt, true}, t.Engine.Trail()
	if best != nil {
		within.cost = best.cost()
	}
	// Explaining is dear, and the simplest facts come first.
	const mostTried = 40
	for i, tried := 0, 0; i < len(trail) && within.cost > glanceCost && tried < mostTried; i++ {
		if lit := trail[i]; t.decides(lit) && known.value(int(t.meaning[lit].slot)) == board.None {
			tried++
			if a := t.trace(trail[i:i+1], known, within); a != nil {
				best, a.conclusion, within.cost = a, lit, a.cost()
			}
		}
	}
	return best
}

// whatIf makes each supposition in turn, and keeps the one that breaks a rule soonest.
// It goes on to the next way of supposing only if the last gave nothing short.
func (t *tagged) whatIf(known knowledge, suppositions []model.Lit, bestCost int, ways ...func(...model.Lit) bool) (best *argument) {
	e := t.Engine
	level := e.Level()
	for _, suppose := range ways {
		const patience = 96 // suppositions to try after the last improvement, once one will do
		for i, improved := 0, 0; i < len(suppositions) && (best == nil || bestCost > smallCost) && e.Breathe(); i++ {
			if best != nil && (i-improved > 3*patience || bestCost <= tolerableCost && i-improved > patience) {
				break
			}
			var a *argument
			if !suppose(suppositions[i]) {
				a = t.trace(slices.Clone(e.Conflict()), known, limit{cost: bestCost})
			}
			if e.Backtrack(level); a == nil {
				continue
			}
			a.conclusion, a.whatIf = suppositions[i].Not(), true
			if cost := a.cost() + t.surcharge(a); cost < bestCost {
				best, bestCost, improved = a, cost, i
			}
		}
		if bestCost <= tolerableCost {
			break
		}
	}
	return best
}

// surcharge counts against a what-if that cites many clues, or strikes out a value and decides nothing.
func (t *tagged) surcharge(a *argument) (cost int) {
	if len(a.clues) > mostClues {
		cost += glanceCost
	}
	if !t.settles(a.conclusion) {
		e := t.Engine
		level, before := e.Level(), len(e.Trail())
		if e.Glance(a.conclusion) && !slices.ContainsFunc(e.Trail()[before:], t.decides) {
			cost += smallCost
		}
		e.Backtrack(level)
	}
	return cost
}

// suppositions lists the open values that no fitting solution has, those next to decided slots first.
func (t *tagged) suppositions(fitting []*board.Answer) []model.Lit {
	e := t.Engine
	settled := make([]int, t.Size)
	for slot := range t.SlotCount {
		if !slices.ContainsFunc(t.Values(slot), e.IsOpen) {
			cell := t.cellOf(slot)
			for _, near := range t.Around(cell) {
				settled[near]++
			}
			settled[cell]++
		}
	}
	var keyed []int64
	for slot := range t.SlotCount {
		for value, lit := range t.Values(slot) {
			if e.IsOpen(lit) && !slices.ContainsFunc(fitting, func(a *board.Answer) bool { return a.Values[slot] == value }) {
				cell := t.cellOf(slot)
				keyed = append(keyed, int64(-settled[cell]-2*(8-len(t.Around(cell))))<<32|int64(lit))
			}
		}
	}
	slices.Sort(keyed)
	lits := make([]model.Lit, len(keyed))
	for i, key := range keyed {
		lits[i] = model.Lit(int32(key))
	}
	return lits
}

// firstPart breaks up a large argument that leans on values already ruled out, by returning the argument
// for one of those. The player then has it as a pencil mark.
func (t *tagged) firstPart(a *argument, known knowledge) *argument {
	if len(a.clues) <= mostClues && a.cost() <= tolerableCost+24 {
		return a
	}
	best := a
	for _, lit := range a.through {
		if lit == a.conclusion || !t.meaning[lit].rulesOut || t.isHidden(lit) || !t.Engine.IsTrue(lit) {
			continue
		}
		// A value that one rule strikes out at a glance is not worth a step, unless a clue does it.
		part := t.trace([]model.Lit{lit}, known, limit{tolerableCost, true})
		if part == nil || len(part.clues) > mostClues || len(part.tags) < 2 && len(part.clues) == 0 {
			continue
		}
		if part.conclusion = lit; best == a || part.cost() > best.cost() {
			best = part
		}
	}
	return best
}

func (t *tagged) clues(tags []int) (clues []int) {
	for _, tag := range tags {
		for _, clue := range t.Tags[tag].Clues {
			clues = include(clues, clue)
		}
	}
	slices.Sort(clues)
	return clues
}

// cellOf returns a slot's cell, or for a line or border the first of its cells that is on the board.
func (t *tagged) cellOf(slot int) int {
	first, second := t.CellsOf(slot)
	if first == board.None {
		return second
	}
	return first
}
