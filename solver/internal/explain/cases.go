package explain

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// byCases is the last resort: it asks the search what is forced, and cuts down the core that forces it.
func (x *Explainer) byCases(marks []board.Mark, known knowledge) (Hint, error) {
	if _, err := x.forced(nil); err != nil {
		return Hint{}, err
	}
	forced, err := x.forced(marks)
	if err != nil {
		return Hint{}, err
	}
	t, err := x.tagged(&x.deep)
	if err != nil {
		return Hint{}, err
	}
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
		return solvedHint, nil
	case len(conclusions) == 0:
		return Hint{Kind: Ambiguous, Text: "Nothing more is forced: the puzzle has several solutions, which differ at " + x.markList(open) + "."}, nil
	}
	a := t.smallestCore(conclusions, known)
	if a == nil {
		return Hint{}, errOutOfTime
	}
	t.trimCore(a, known)
	return x.plain.word(a, known), nil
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
	if t.Engine.SolveWithin(budget, append(slices.Clip(premises), conclusion.Not())) != engine.Refuted {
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
		if fewer := slices.DeleteFunc(slices.Clone(a.tags), func(tag int) bool { return slices.Contains(t.Tags[tag].Clues, clue) }); len(fewer) < len(a.tags) {
			try(a.slots, fewer)
		}
	}
	for _, slot := range a.slots {
		if i := slices.Index(a.slots, slot); i >= 0 {
			try(without(a.slots, i), a.tags)
		}
	}
}

// trials finds a few suppositions that each fail, and whose opposites together bring the engine to a conflict.
// It returns nil if there are no such few.
func (t *tagged) trials(known knowledge) (trials []model.Lit) {
	const mostTried, mostKept = 24, 12
	e := t.Engine
	level := e.Level()
	defer e.Backtrack(level)
	for open := true; open; {
		a := t.whatIf(known, append(t.guesses(), t.suppositions(nil)...), math.MaxInt, e.Assume)
		if a == nil || len(trials) == mostTried {
			return nil
		}
		trials, open = append(trials, a.conclusion.Not()), e.Assume(a.conclusion)
	}
	for i := len(trials) - 1; i >= 0; i-- {
		if e.Backtrack(level); t.refutes(slices.Concat(trials[:i], trials[i+1:]), func() {}) {
			trials = slices.Delete(trials, i, i+1)
		}
	}
	if len(trials) > mostKept {
		return nil
	}
	return trials
}

// refutes reports whether some suppositions each fail, and the opposite of the last then brings a conflict.
func (t *tagged) refutes(trials []model.Lit, onFailure func()) bool {
	e := t.Engine
	for i, trial := range trials {
		level := e.Level()
		if !e.IsOpen(trial) || e.Assume(trial) {
			return false
		}
		onFailure()
		if e.Backtrack(level); !e.Assume(trial.Not()) {
			return i == len(trials)-1
		}
	}
	return false
}
