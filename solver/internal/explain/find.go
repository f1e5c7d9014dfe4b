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

// step finds the easiest step that needs no search: one rule at a glance, a technique, a few rules together, or a what-if.
// By sight, the only techniques are the pictured patterns, and nothing is supposed.
// The fitting solutions only save time: a supposition that one of them bears out cannot fail.
func (t *tagged) step(known knowledge, fitting []*board.Answer, bySight bool) (_ Hint, found bool) {
	t.lemmas = slices.DeleteFunc(t.lemmas, func(lemma *argument) bool { return !lemma.isTold || !t.x.remembers })
	if d := t.opening(known); d != nil {
		d.effort = 1
		return t.tell(d), true
	}
	if single := t.inRooms(known); single != nil {
		return t.finish(single, known), true
	}
	t.assume(known, t.local)
	best := t.atAGlance(known)
	if best == nil {
		best = t.direct(known, nil)
	}
	stuck := best == nil
	if stuck || best.cost() > 2*glanceCost {
		mustHold(t.Engine.Assume(t.wide...))
		best = t.direct(known, best)
	}
	// What one rule shows from a few marks, such as a small loop, is seen without any technique.
	if best == nil || t.effortOf(best) > 2 || t.effortOf(best) == 2 && !best.wide {
		level := t.Engine.Level()
		if d := t.byTechnique(known, fitting, best, bySight); d != nil {
			return t.tell(d), true
		}
		if best == nil && bySight {
			return Hint{}, false
		}
		if t.assume(known, t.local); t.Engine.Level() < level {
			mustHold(t.Engine.Assume(t.wide...))
		}
	}
	if stuck && best != nil && best.wide && best.size() > 1 && best.cost() > 3*glanceCost {
		best = t.nearerThan(best, known, fitting)
	}
	if best == nil {
		best = t.whatIf(known, t.suppositions(fitting), math.MaxInt, t.Engine.Glance, t.Engine.Assume)
	}
	if best == nil {
		best = t.byLemmas(known, fitting)
	}
	if best == nil {
		return Hint{}, false
	}
	return t.finish(best, known), true
}

// finish cuts an argument down to what it needs, and tells it.
func (t *tagged) finish(best *argument, known knowledge) Hint {
	best = t.firstPart(best, known)
	lesser := t.lastRivals(best, known)
	best.lemmas = t.lemmasOf(best)
	t.trim(best, known)
	best.settledBy, best.lemmas = lesser, append(best.lemmas, t.lemmasOf(lesser)...)
	effort, isPlain := t.effortOf(best), !best.whatIf && !best.wide && best.size() == 1 && len(best.lemmas) == 0
	if t.isHardToSpot(best, known) {
		effort++
	}
	hint := t.wordWithSiblings(best, known)
	if hint.Level < ShortWhatIf {
		hint.effort = effort
	}
	if hint.Level == Combined && hint.Pattern == model.HiddenSingle && effort == 1 {
		hint.Level = AtAGlance
	}
	hint.isObvious = isPlain && !slices.ContainsFunc(hint.Marks, func(mark board.Mark) bool { return t.x.isProgress(mark) || len(mark.Values) > 1 })
	return hint
}

// assume starts afresh from the marks, and switches on some instances.
func (t *tagged) assume(known knowledge, instances []model.Lit) {
	e := t.Engine
	e.Backtrack(0)
	// The marks go first, so that what they imply by definition is not put down to some rule.
	mustHold(e.Glance(append(t.premises(known, known.marked(), nil), conclusions(t.lemmas)...)...) && e.Glance(instances...))
}

func mustHold(consistent bool) {
	if !consistent {
		panic("the tagged model refutes a solution")
	}
}

// inRooms returns a single that a scan of the boxes shows, since that is where players look first.
func (t *tagged) inRooms(known knowledge) *argument {
	if t.scanning == nil || len(t.lemmas) > 0 {
		return nil
	}
	t.assume(known, t.scanning)
	if a := t.direct(known, nil); a != nil && (len(a.tags) > a.tacit || known[t.meaning[a.conclusion].slot] != nil) {
		return a
	}
	return nil
}

// atAGlance returns a small argument for a mark that the player keeps, if there is one and there are others that the player does not.
func (t *tagged) atAGlance(known knowledge) *argument {
	if t.x.keeps[cross] && t.x.keeps[dot] {
		return nil
	}
	if a := t.pick(known, nil, limit{cost: 2*glanceCost + 1, noDecision: true}, t.x.keeps); a != nil && a.size() == 1 {
		return a
	}
	return nil
}

// direct picks among the slots that propagation has decided.
func (t *tagged) direct(known knowledge, best *argument) *argument {
	within := limit{cost: math.MaxInt, noDecision: true}
	if best != nil {
		within.cost = t.costToFind(best, known)
	}
	return t.pick(known, best, within, everySort)
}

func (t *tagged) pick(known knowledge, best *argument, within limit, wanted habits) *argument {
	trail := t.Engine.Trail()
	// Explaining is dear, and the simplest facts come first.
	const mostTried = 40
	for i, tried := 0, 0; i < len(trail) && within.cost > glanceCost && tried < mostTried; i++ {
		meant := &t.meaning[trail[i]]
		if !t.decides(trail[i]) || len(known[meant.slot]) == 1 || !wanted[t.x.sortOf(int(meant.slot), int(meant.value))] {
			continue
		}
		tried++
		if a := t.follow(trail[i:i+1], known, within); a != nil {
			if a.conclusion = trail[i]; t.costToFind(a, known) < within.cost {
				best, within.cost = a.kept(), t.costToFind(a, known)
			}
		}
	}
	return best
}

func (t *tagged) costToFind(a *argument, known knowledge) int {
	if t.isHardToSpot(a, known) {
		return a.cost() + 2*glanceCost
	}
	return a.cost()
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
		part := t.trace([]model.Lit{lit}, known, limit{cost: tolerableCost, noDecision: true})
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
		clues = union(clues, t.Tags[tag].Clues)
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
