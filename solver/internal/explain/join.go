package explain

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// longestJoined is the most characters in which several steps are told in full. Beyond it, the chain tells the lesser ones.
const longestJoined = 500

// join makes one hint of the steps of a plan. The obvious ones are taken as read.
// A player who has marked nothing yet has shown no habits, and gets a first step in the cells alone if the rest would be long.
func (x *Explainer) join(steps []Hint, known knowledge) Hint {
	steps = x.foldObvious(steps)
	var texts []string
	for _, step := range steps {
		texts = append(texts, step.Text)
	}
	text := strings.Join(texts, " ")
	isLong := len(text) > longestJoined
	first := slices.IndexFunc(steps, func(step Hint) bool { return !step.isObvious })
	if isLong && x.isUnmarked && !x.IsEdge(steps[first].Marks[0].Slot) {
		steps, text, isLong = steps[:first+1], strings.Join(texts[:first+1], " "), false
	}
	if len(steps) == 1 {
		return steps[0]
	}
	hint, all, hardest, hasChain := Hint{Kind: Step, Text: text, Level: Combined}, make(knowledge, len(known)), len(steps)-1, false
	for i, step := range steps {
		all.add(step.Marks)
		hint.Because, hint.Claims, hint.Level = x.joinGrounds(hint.Because, step.Because), append(hint.Claims, step.Claims...), max(hint.Level, step.Level)
		if step.effort > steps[hardest].effort {
			hardest = i
		}
		if step.Chain != nil {
			hasChain, hint.Chain = true, append(hint.Chain, step.Chain...)
		} else {
			hint.Chain = append(hint.Chain, Link{Kind: Follows, Marks: step.Marks, Look: step.Look, Text: step.Text})
		}
	}
	hint.Pattern, hint.Nudge, hint.Look, hint.Marks = steps[hardest].Pattern, steps[hardest].Nudge, steps[hardest].Look, all.marks(all.marked())
	hint.Because.Marks = slices.DeleteFunc(hint.Because.Marks, func(slot int) bool { return known[slot] == nil })
	if isLong {
		hint.Level, hint.Text = max(hint.Level, Long), x.leadUpTo(steps[:hardest+1])
		if hardest < len(steps)-1 {
			hint.Text += " " + x.leadUpTo(steps[hardest+1:])
		}
	} else if !hasChain {
		hint.Chain = nil
	}
	return hint
}

// foldObvious makes one step of each run of obvious ones before the last, which only says their marks.
func (x *Explainer) foldObvious(steps []Hint) (folded []Hint) {
	for i, step := range steps {
		last := len(folded) - 1
		switch step.isObvious = step.isObvious && i < len(steps)-1; {
		case step.isObvious && last >= 0 && folded[last].isObvious:
			step.Marks, step.Because, folded = slices.Concat(folded[last].Marks, step.Marks), x.joinGrounds(folded[last].Because, step.Because), folded[:last]
			fallthrough
		case step.isObvious:
			step.Text, step.Pattern, step.Chain = wording.Say("plan.read", x.plainVoice().facts(step.Marks, nil)), "", nil
			step.Look = nil
			for _, mark := range step.Marks {
				step.Look = append(step.Look, mark.Slot)
			}
		}
		folded = append(folded, step)
	}
	return folded
}

// leadUpTo tells the last of some steps in full, and of those before it the techniques and what it takes from them.
func (x *Explainer) leadUpTo(steps []Hint) string {
	last, before := steps[len(steps)-1], steps[:len(steps)-1]
	if len(before) == 0 {
		return last.Text
	}
	if len(before) == 1 && (before[0].isObvious || len(before[0].Text)+len(last.Text) < longestJoined/2) {
		return before[0].Text + " " + last.Text
	}
	var names []string
	found := make(knowledge, x.SlotCount)
	for _, step := range before {
		found.add(step.Marks)
		for _, name := range step.Techniques() {
			names = include(names, name)
		}
	}
	used := slices.DeleteFunc(found.marks(found.marked()), func(mark board.Mark) bool { return !slices.Contains(last.Because.Marks, mark.Slot) })
	facts := x.plainVoice().facts(used, nil)
	return wording.Say("plan.before", wording.N(len(before)), wording.If(names != nil), strings.Join(names, ", "),
		wording.If(len(used) > 0 && len(facts) < longestJoined/4), facts, last.Text)
}
