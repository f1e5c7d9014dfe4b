package explain

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// byCases is the last resort: it asks the search what is forced, and proves one such thing by a few suppositions
// within another, or else cuts down the core that forces it.
func (x *Explainer) byCases(marks []board.Mark, known knowledge) (Hint, error) {
	if _, err := x.forced(nil); err != nil {
		return Hint{}, err
	}
	forced, err := x.forced(marks)
	if err != nil {
		return Hint{}, err
	}
	t := x.plain
	var conclusions []model.Lit
	var open []int
	for slot, value := range forced.Values {
		switch {
		case known.value(slot) != board.None || x.Choices(slot) == 0 || x.Closed(slot):
		case value == board.None:
			open = append(open, slot)
		default:
			conclusions = append(conclusions, t.Is(slot, value))
		}
	}
	switch {
	case len(conclusions) == 0 && len(open) == 0:
		return solvedHint(), nil
	case len(conclusions) == 0:
		return Hint{Kind: Ambiguous, Text: wording.Say("ambiguous", x.markList(open))}, nil
	case x.avoidsCases:
		return Hint{Kind: Unknown, isLastResort: true}, nil
	}
	a := t.fewestCases(conclusions, known)
	if a == nil {
		deep, err := x.tagged(&x.deep)
		if err != nil {
			return Hint{}, err
		}
		if a = deep.smallestCore(conclusions, known); a == nil {
			return Hint{}, errOutOfTime
		}
		deep.trimCore(a, known)
		deep.widen(a, conclusions, known)
	}
	hint := t.word(a, known)
	hint.isLastResort = true
	return hint, nil
}

// fewestCases tries a few conclusions, those next to decided slots first, for the one that the fewest further
// suppositions prove. It returns nil if each takes many.
func (t *tagged) fewestCases(conclusions []model.Lit, known knowledge) (best *argument) {
	const mostTried, few, effort = 16, 10, 3_000_000
	e := t.Engine
	t.lemmas = nil
	t.assume(known, t.local)
	mustHold(e.Assume(t.wide...))
	defer e.Backtrack(0)
	level, before, end, least := e.Level(), len(e.Trail()), e.Work+effort, math.MaxInt
	tried := among(t.suppositions(nil), conclusions)
	for i := 0; i < min(len(tried), mostTried) && e.Work < end; i++ {
		t.breathe()
		a, budget := &argument{conclusion: tried[i], whatIf: true, byCases: true}, few
		if e.Assume(a.conclusion.Not()) {
			a.cases = t.cases(known, t.trialsOf(&argument{slots: t.slotsOf(except(e.Trail()[before:], t.isAboutNoSlot))}), &budget)
		}
		if e.Backtrack(level); a.cases == nil {
			continue
		}
		t.gather(a, proof{a.conclusion.Not(), a.cases}, known)
		if cost := a.cost() + smallCost*(few-budget); cost < least {
			best, least = a, cost
		}
	}
	return best
}

func (t *tagged) isAboutNoSlot(lit model.Lit) bool { return t.meaning[lit].slot == board.None }

// gather adds to an argument the marks and instances by which a proof goes through.
func (t *tagged) gather(a *argument, p proof, known knowledge) {
	e := t.Engine
	defer e.Backtrack(e.Level())
	isOpen := e.Assume(p.supposed)
	for i := 0; i < len(p.inner) && isOpen; i++ {
		t.gather(a, p.inner[i], known)
		isOpen = e.Assume(p.inner[i].supposed.Not())
	}
	t.absorb(a, t.follow(e.Conflict(), known, unlimited))
}

// widen finds, while a bounded effort lasts, the other conclusions that the premises of an argument give.
func (t *tagged) widen(a *argument, conclusions []model.Lit, known knowledge) {
	const effort = 40 * coreBudget
	e, premises, end := t.Engine, t.premises(known, a.slots, a.tags), t.Engine.Work+effort
	for left := apart(conclusions, []model.Lit{a.conclusion}); len(left) > 0 && e.Work < end; {
		lit := left[0]
		left = left[1:]
		e.Backtrack(0)
		for _, other := range left {
			e.Prefer(other.Not())
		}
		switch t.solveUnder(append(slices.Clip(premises), lit.Not()), coreBudget) {
		case engine.Refuted:
			a.also = append(a.also, lit)
		case engine.Satisfied:
			left = slices.DeleteFunc(left, e.IsFalse) // One way round them serves for many.
		case engine.Paused:
		}
	}
}

// solveUnder searches under some premises. It leans to leave the other instances off, since it would otherwise
// keep those of the last search on, and try to meet them too.
func (t *tagged) solveUnder(premises []model.Lit, budget int64) engine.Status {
	t.Engine.Backtrack(0)
	for i := range t.Tags {
		t.Engine.Prefer(t.Tags[i].Lit.Not())
	}
	return t.Engine.SolveWithin(budget, premises)
}

// coreBudget is the work for one try at a core; it grows until some conclusion yields.
const coreBudget = 60_000

func (t *tagged) smallestCore(conclusions []model.Lit, known knowledge) (best *argument) {
	const mostTried = 12
	premises := slices.Concat(t.premises(known, known.marked(), nil), t.local, t.wide)
	stride := max(1, len(conclusions)/mostTried)
	for budget := int64(coreBudget); best == nil && t.x.meter.Poll(); budget *= 2 {
		for i := 0; i < len(conclusions); i += stride {
			a := t.refute(conclusions[i], premises, budget)
			if a != nil && (best == nil || a.cost() < best.cost()) {
				best = a
			}
		}
	}
	return best
}

// refute returns the premises that rule out the opposite of a conclusion, or nil if they were not found to.
func (t *tagged) refute(conclusion model.Lit, premises []model.Lit, budget int64) *argument {
	if t.solveUnder(append(slices.Clip(premises), conclusion.Not()), budget) != engine.Refuted {
		return nil
	}
	a := &argument{conclusion: conclusion, whatIf: true, byCases: true}
	for _, lit := range t.Engine.Core() {
		if meant := t.meaning[lit]; meant.tag != board.None {
			t.cite(a, int(meant.tag))
		} else if lit != conclusion.Not() {
			a.slots = include(a.slots, int(meant.slot))
		}
	}
	slices.Sort(a.tags)
	slices.Sort(a.slots)
	return a
}

// trimCore drops, while a bounded effort lasts, each clue and then each mark that the argument can do without.
func (t *tagged) trimCore(a *argument, known knowledge) {
	const effort = 40 * coreBudget
	end := t.Engine.Work + effort
	try := func(slots, tags []int) {
		if t.Engine.Work > end {
			return
		}
		if smaller := t.refute(a.conclusion, t.premises(known, slots, tags), coreBudget); smaller != nil {
			*a = *smaller
		}
	}
	for _, clue := range t.clues(a.tags) {
		if fewer := except(a.tags, func(tag int) bool { return slices.Contains(t.Tags[tag].Clues, clue) }); len(fewer) < len(a.tags) {
			try(a.slots, fewer)
		}
	}
	for _, slot := range a.slots {
		if i := slices.Index(a.slots, slot); i >= 0 {
			try(without(a.slots, i), a.tags)
		}
	}
}

// mostCases is how many further suppositions a what-if may tell.
const mostCases = 40

// trialsOf lists the suppositions that bear on an argument: the values of quantities, and of the slots near its instances.
func (t *tagged) trialsOf(a *argument) []model.Lit {
	near := t.cellsNear(a)
	return append(t.guesses(), slices.DeleteFunc(t.suppositions(nil), func(lit model.Lit) bool {
		return !near[t.cellOf(int(t.meaning[lit].slot))] && !a.wide
	})...)
}

// cellsNear marks the cells of an argument's marks and instances, and those around them.
func (t *tagged) cellsNear(a *argument) []bool {
	near, slots := make([]bool, t.Size), slices.Clip(a.slots)
	for _, tag := range a.tags {
		slots = append(slots, t.Tags[tag].Slots...)
	}
	for _, slot := range slots {
		t.markAround(near, slot)
	}
	return near
}

// markAround marks a slot's cell and those around it.
func (t *tagged) markAround(cells []bool, slot int) {
	cells[t.cellOf(slot)] = true
	for _, cell := range t.Around(t.cellOf(slot)) {
		cells[cell] = true
	}
}

// cases finds suppositions that each fail, and whose opposites together bring the engine to a conflict. Where none
// fails at once, it goes a level deeper. It returns nil if that takes more than a budget of them.
func (t *tagged) cases(known knowledge, trials []model.Lit, budget *int) (found []proof) {
	e := t.Engine
	level := e.Level()
	defer e.Backtrack(level)
	for isOpen := true; isOpen; isOpen = e.Assume(found[len(found)-1].supposed.Not()) {
		if *budget--; *budget < 0 {
			return nil
		}
		open := except(trials, func(lit model.Lit) bool { return !e.IsOpen(lit) })
		if a := t.whatIf(known, open, math.MaxInt, e.Assume); a != nil {
			found = append(found, proof{supposed: a.conclusion.Not()})
			continue
		}
		p, before := proof{supposed: t.mostTelling(open)}, e.Level()
		if p.supposed != model.False && e.Assume(p.supposed) {
			p.inner = t.cases(known, open, budget)
		}
		if e.Backtrack(before); p.inner == nil {
			return nil
		}
		found = append(found, p)
	}
	for i := len(found) - 1; i >= 0; i-- {
		if e.Backtrack(level); t.refutes(without(found, i)) {
			found = without(found, i)
			*budget++
		}
	}
	return found
}

// mostTelling returns the open literal from which most follows, whether it is true or false; or False if there is none.
func (t *tagged) mostTelling(open []model.Lit) model.Lit {
	e, best, most := t.Engine, model.False, 0
	level, before := e.Level(), len(e.Trail())
	for i, lit := range open {
		if slices.Contains(open[:i], lit.Not()) {
			continue
		}
		product := 1
		for _, way := range [...]model.Lit{lit, lit.Not()} {
			e.Assume(way)
			product *= len(e.Trail()) - before
			e.Backtrack(level)
		}
		if t.breathe(); product > most {
			best, most = lit, product
		}
	}
	return best
}

// refutes reports whether some proofs each hold, and the opposite of the last supposition then brings a conflict.
func (t *tagged) refutes(proofs []proof) bool {
	e := t.Engine
	for i, p := range proofs {
		level := e.Level()
		if !e.IsOpen(p.supposed) || e.Assume(p.supposed) && !t.refutes(p.inner) {
			return false
		}
		if e.Backtrack(level); !e.Assume(p.supposed.Not()) {
			return i == len(proofs)-1
		}
	}
	return false
}
