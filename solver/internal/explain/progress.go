package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// The sorts of mark. Every player makes the first, and many do without some of the others.
const (
	filling    = iota // a number, a shaded cell, a line
	cross             // on a line or border
	dot               // in a cell that stays blank
	pencilMark        // a list of values
	markSorts
)

// habits say which sorts of mark a player counts as progress.
type habits [markSorts]bool

var everySort = habits{true, true, true, true}

func (x *Explainer) sortOf(slot int, values ...int) int {
	switch blank := x.Blank(slot); {
	case x.IsEdge(slot) && values[0] != blank, len(values) == 1 && values[0] != blank:
		return filling
	case len(values) > 1:
		return pencilMark
	case x.IsEdge(slot):
		return cross
	}
	return dot
}

// habitsOf reads from the marks which sorts a player keeps, and whether there are none to go by. A stray few do not make a habit.
func (x *Explainer) habitsOf(marks []board.Mark) (keeps habits, isUnmarked bool) {
	var counts [markSorts]int
	for _, mark := range marks {
		if !x.givenSlots()[mark.Slot] && !x.Closed(mark.Slot) && len(mark.Values) > 0 {
			counts[x.sortOf(mark.Slot, mark.Values...)]++
		}
	}
	return habits{true, 4*counts[cross] > counts[filling], 4*counts[dot] > counts[filling], counts[pencilMark] > 0}, counts == [markSorts]int{}
}

func (x *Explainer) isProgress(mark board.Mark) bool {
	return x.keeps[x.sortOf(mark.Slot, mark.Values...)]
}

// mostAhead is the most effort that is spent looking for progress, beyond what is obvious.
const mostAhead = 400

// stuck is the effort beyond which a solver has run out of the usual techniques.
const stuck = 5

// plan returns the steps that lead to progress, without those that it turns out not to need.
// If there is none ahead, it returns the first dot or else the first step alone, or the hint that says why there is no step.
func (x *Explainer) plan(known knowledge, fitting []*board.Answer) ([]Hint, error) {
	var steps []Hint
	ahead, start := slices.Clone(known), x.plain.Engine.Work
	for effort := 0; ; {
		// A player who has shown no habits may well keep dots, and would rather have one than a long search for more.
		dotted := slices.IndexFunc(steps, func(step Hint) bool {
			return x.isUnmarked && !step.isObvious && x.sortOf(step.Marks[0].Slot, step.Marks[0].Values...) == dot
		})
		step, err := x.next(ahead, fitting, dotted >= 0)
		if err != nil {
			return nil, err
		}
		if x.remembers && step.isLastResort {
			return append(steps, step), nil // It may only say that the walk stops here.
		}
		if len(steps) > 0 && (step.Kind != Step || effort > mostAhead) {
			return neededFor(steps[:max(dotted, 0)+1]), nil
		}
		if step.Kind != Step {
			return []Hint{step}, nil
		}
		steps, effort = append(steps, step), effort+step.effort-1
		// To find a what-if or a long run of steps again would cost more than to tell them all.
		if x.remembers && (step.Level >= ShortWhatIf || len(x.plain.lemmas) > 0 || x.plain.Engine.Work-start > 10*thorough) {
			return steps, nil
		}
		if slices.ContainsFunc(step.Marks, x.isProgress) {
			// A solver who is stuck notes all the easier things first.
			if x.remembers && slices.ContainsFunc(steps, func(step Hint) bool { return step.effort > stuck }) {
				return steps, nil
			}
			return neededFor(steps), nil
		}
		ahead.add(step.Marks)
		if step.isObvious {
			steps = append(steps, x.plain.obvious(ahead)...)
		}
	}
}

// neededFor drops the steps that the last does not rest on.
func neededFor(steps []Hint) []Hint {
	last := len(steps) - 1
	needed, cited := []Hint{steps[last]}, steps[last].Because.Marks
	for _, step := range slices.Backward(steps[:last]) {
		if slices.ContainsFunc(step.Marks, func(mark board.Mark) bool { return slices.Contains(cited, mark.Slot) }) {
			if step.isObvious {
				step.Marks = slices.DeleteFunc(step.Marks, func(mark board.Mark) bool { return !slices.Contains(cited, mark.Slot) })
			}
			needed, cited = append(needed, step), union(cited, step.Because.Marks)
		}
	}
	slices.Reverse(needed)
	return needed
}

// obvious marks each cross and dot that the player does not keep and that one instance gives at a glance. Its steps have no words.
func (t *tagged) obvious(known knowledge) (steps []Hint) {
	t.assume(known, t.local)
	for _, lit := range t.Engine.Trail() {
		slot, value := int(t.meaning[lit].slot), int(t.meaning[lit].value)
		if !t.decides(lit) || known.value(slot) != board.None || t.x.keeps[t.x.sortOf(slot, value)] {
			continue
		}
		if a := t.follow([]model.Lit{lit}, known, limit{cost: smallCost, noDecision: true}); a != nil && a.size() == 1 && len(t.lemmasOf(a)) == 0 {
			steps = append(steps, Hint{Kind: Step, Marks: []board.Mark{{Slot: slot, Values: []int{value}}}, Because: t.groundsOf(a.tags, slices.Clone(a.slots)), Level: AtAGlance, isObvious: true})
		}
	}
	for _, step := range steps {
		known.add(step.Marks)
	}
	return steps
}

// pencilIn narrows a step's pencil marks to the candidates that the player sees, and adds its marks to those known.
func (t *tagged) pencilIn(step *Hint, known knowledge) {
	var struck []model.Lit
	for i, mark := range step.Marks {
		if len(mark.Values) == 1 {
			continue
		}
		if struck == nil {
			struck = []model.Lit{}
			t.assume(known, t.unsaid())
		}
		var reasons []model.Lit
		left := except(mark.Values, func(value int) bool {
			lit := t.Is(mark.Slot, value)
			isStruck := !known.allows(mark.Slot, value) || t.Engine.IsFalse(lit) && len(t.lemmas) == 0
			if isStruck {
				reasons = append(reasons, lit.Not())
			}
			return isStruck
		})
		// A cell with one candidate left is decided by a step of its own.
		if len(left) < 2 {
			left = except(mark.Values, func(value int) bool { return !known.allows(mark.Slot, value) })
			reasons = slices.DeleteFunc(reasons, func(lit model.Lit) bool { return known.allows(mark.Slot, int(t.meaning[lit].value)) })
		}
		step.Marks[i].Values, struck = left, append(struck, reasons...)
	}
	if len(struck) > 0 {
		a := t.trace(struck, known, unlimited)
		step.Because = t.x.joinGrounds(step.Because, t.groundsOf(a.tags, a.slots))
	}
	// An earlier step's pencil marks may have been narrowed to just these.
	step.Marks = slices.DeleteFunc(step.Marks, func(mark board.Mark) bool { return slices.Equal(mark.Values, known[mark.Slot]) })
	known.add(step.Marks)
}

func (x *Explainer) joinGrounds(some, others Grounds) Grounds {
	joined := Grounds{Clues: union(some.Clues, others.Clues), Marks: union(some.Marks, others.Marks)}
	slices.Sort(joined.Clues)
	slices.Sort(joined.Marks)
	for _, r := range x.Rules {
		if slices.Contains(some.Rules, r) || slices.Contains(others.Rules, r) {
			joined.Rules = append(joined.Rules, r)
		}
	}
	return joined
}
