package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// whatIf makes each supposition in turn, and keeps the one that breaks a rule soonest.
// It goes on to the next way of supposing only if the last gave nothing short.
func (t *tagged) whatIf(known knowledge, suppositions []model.Lit, bestCost int, ways ...func(...model.Lit) bool) (best *argument) {
	e := t.Engine
	level, start := e.Level(), e.Work
	if t.isSafe == nil {
		t.isSafe = make([]bool, len(t.meaning))
	}
	for _, suppose := range ways {
		// What follows from a supposition that holds cannot fail either.
		clear(t.isSafe)
		for i, improved := 0, 0; i < len(suppositions) && (best == nil || !isEnough(bestCost, i-improved, e.Work-start)); i++ {
			t.breathe()
			var a *argument
			switch before := len(e.Trail()); {
			case t.isSafe[suppositions[i]]:
			case suppose(suppositions[i]):
				for _, lit := range e.Trail()[before:] {
					t.isSafe[lit] = true
				}
			default:
				a = t.follow(e.Conflict(), known, limit{cost: bestCost})
			}
			if e.Backtrack(level); a == nil {
				continue
			}
			a.conclusion, a.whatIf = suppositions[i].Not(), true
			if cost := a.cost() + t.surcharge(a); cost < bestCost {
				best, bestCost, improved = a.kept(), cost, i
			}
		}
		if isEnough(bestCost, 0, e.Work-start) || bestCost <= tolerableCost && e.Work-start > thorough {
			break
		}
	}
	return best
}

// thorough is the work within which every supposition, or every choice of ways, is tried.
const thorough = 100_000

// isEnough reports whether to settle for a what-if of some cost, after some work and some tries that found no shorter.
func isEnough(cost, tries int, work int64) bool {
	const patience = 96
	return cost <= 2*glanceCost || work > thorough && (cost <= smallCost || tries > 3*patience || cost <= tolerableCost && tries > patience)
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

// mostSupposed is the most candidates that a player would rule out one by one.
const mostSupposed = 32

// suppositions lists the open values that no fitting solution has, those next to decided slots first.
func (t *tagged) suppositions(fitting []*board.Answer) []model.Lit {
	e := t.Engine
	settled := make([]int, t.Size)
	for slot := range t.SlotCount {
		if t.countOpen(slot) == 0 {
			cell := t.cellOf(slot)
			for _, near := range t.Around(cell) {
				settled[near]++
			}
			settled[cell]++
		}
	}
	var keyed []int64
	for slot := range t.SlotCount {
		if t.Choices(slot) > mostSupposed && t.countOpen(slot) > mostSupposed {
			continue
		}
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

// nearerThan returns a what-if among local instances that is simpler than tracing far across the board, if there is one.
func (t *tagged) nearerThan(far *argument, known knowledge, fitting []*board.Answer) *argument {
	t.Engine.Backtrack(t.Engine.Level() - 1)
	if near := t.whatIf(known, t.suppositions(fitting), min(far.cost(), smallCost), t.Engine.Glance); near != nil {
		return near
	}
	mustHold(t.Engine.Assume(t.wide...))
	return far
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
	return t.trace(struck, known, limit{cost: glanceCost + 1, noDecision: true})
}
