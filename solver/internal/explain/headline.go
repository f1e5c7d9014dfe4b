package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// wordWhatIf tells an argument, and others like it, as a headline and a chain. The engine holds its premises.
func (v *voice) wordWhatIf(hint *Hint, a *argument, known knowledge) {
	e, first := v.Engine, len(v.chain)
	headline := v.refutation(a, known)
	failure, isAtOnce := v.lastFailure, v.failsAtOnce(a, v.chain[first:])
	concluded := []model.Lit{a.conclusion}
	for _, like := range v.likes(a, known) {
		v.conclude(concluded[len(concluded)-1])
		v.replay(like, known)
		v.refutation(like, known)
		concluded, a.slots, a.tags = append(concluded, like.conclusion), union(a.slots, like.slots), union(a.tags, like.tags)
	}
	if v.isExhausted && len(a.also) > 0 {
		concluded = append(a.also, a.conclusion)
	}
	if len(concluded) > 2 || v.isExhausted && len(concluded) > 1 {
		headline = wording.Say("headline.more", headline, wording.N(len(concluded)-1))
	} else if len(concluded) > 1 {
		others, _ := v.subject(v.slotsOf(concluded[1:]), false)
		headline = wording.Say("headline.likewise", headline, others)
	}
	v.replay(a, known)
	if more := a.settledBy; more != nil {
		e.Assume(v.premises(known, more.slots, more.tags)...)
		for _, statement := range v.statements(v.spoken(more.tags, board.None)) {
			headline = wording.Say("headline.also", headline, statement)
		}
		a.slots, a.tags = union(a.slots, more.slots), union(a.tags, more.tags)
	}
	e.Assume(concluded...)
	hint.Marks = v.marksOf(v.bind(a, concluded, known), known)
	for i, mark := range hint.Marks {
		// The chain speaks only of the values that were supposed.
		if struck := except(concluded, func(lit model.Lit) bool { return int(v.meaning[lit].slot) != mark.Slot }); len(mark.Values) > 1 && len(struck) > 0 {
			hint.Marks[i].Values = slices.DeleteFunc(v.marksSaid(struck)[0].Values, func(value int) bool { return !known.allows(mark.Slot, value) })
		}
	}
	v.citeNarrowed(a, hint.Marks, known)
	conclusion := v.facts(hint.Marks, known)
	if isAtOnce && failure != "" && len(concluded) == 1 && a.settledBy == nil && first == 0 {
		hint.Level, hint.Text, v.chain = Combined, wording.Say("step.otherwise", conclusion, failure), nil
		hint.Look, hint.Nudge = v.nudge(v.spoken(a.tags, board.None)[0], hint.Marks[0].Slot)
		return
	}
	v.conclude(concluded[len(concluded)-1])
	last := &v.chain[len(v.chain)-1]
	last.Marks, last.Text = hint.Marks, wording.Say("so", conclusion)
	hint.Text = headline + " " + last.Text

	slot, clues := int(v.meaning[a.conclusion].slot), v.clues(a.tags)
	if len(clues) > mostClues {
		clues = nil
	}
	hint.Look = include(v.cellsOf(clues), slot)
	hint.Nudge = wording.Say("nudge.what-if", v.cellAt(slot), wording.If(len(clues) > 0), v.x.clueList(clues))
}

// failsAtOnce reports whether a supposition itself breaks one instance, which has words for how. It is then seen at
// a glance, as is what an instance decides. Slots that are one thing to a player count as one supposition.
func (v *voice) failsAtOnce(a *argument, links []Link) bool {
	spoken := v.spoken(a.tags, board.None)
	if a.byCases || len(spoken) != 1 || v.Tags[spoken[0]].Breaks == "" || links[0].Kind != Suppose || !slices.Contains(links[len(links)-1].Tags, spoken[0]) {
		return false
	}
	return !slices.ContainsFunc(links[1:len(links)-1], func(link Link) bool {
		return slices.ContainsFunc(link.Tags, func(tag int) bool { return v.Tags[tag].Weight != model.Binding })
	})
}

// likes finds the what-ifs nearby that go the same way as an argument: by the same clues and rules, and no more of them.
// It passes over what follows anyway from those before.
func (t *tagged) likes(a *argument, known knowledge) (likes []*argument) {
	const mostLikes = 11
	if a.byCases || len(a.lemmas) > 0 || !t.decides(a.conclusion) {
		return nil
	}
	e, near := t.Engine, t.cellsNear(a)
	t.assume(known, t.local)
	e.Assume(t.wide...)
	level := e.Level()
	e.Assume(a.conclusion)
	open := slices.DeleteFunc(t.suppositions(nil), func(lit model.Lit) bool {
		slot := int(t.meaning[lit].slot)
		return !near[t.cellOf(slot)] || t.meaning[lit].value != t.meaning[a.conclusion.Not()].value || !t.AreAlike(slot, int(t.meaning[a.conclusion].slot))
	})
	e.Backtrack(level)
	for _, lit := range open {
		if !e.IsOpen(lit) || len(likes) == mostLikes {
			continue
		}
		t.breathe()
		var like *argument
		if !e.Assume(lit) {
			like = t.trace(e.Conflict(), known, limit{cost: a.cost() + glanceCost})
		}
		if e.Backtrack(level); like != nil && len(t.lemmasOf(like)) == 0 && t.areAlike(a, like) {
			like.conclusion, like.whatIf = lit.Not(), true
			likes = append(likes, like)
		}
	}
	for _, like := range likes {
		t.trim(like, known)
	}
	return likes
}

func (t *tagged) areAlike(a, other *argument) bool {
	clues := t.clues(a.tags)
	isShared := len(clues) > 0 || slices.ContainsFunc(t.spoken(a.tags, board.None), func(tag int) bool { return !t.isWide(tag) && slices.Contains(other.tags, tag) })
	return isShared && other.size() <= a.size() && slices.Equal(clues, t.clues(other.tags)) &&
		slices.Equal(t.groundsOf(a.tags, nil).Rules, t.groundsOf(other.tags, nil).Rules)
}

// longestText is the most characters that a step's text may have.
const longestText = 600

// shortened moves the sentences of a text that is too long into the step's chain, unless that tells them already.
func (x *Explainer) shortened(step Hint, known knowledge) Hint {
	if utf8.RuneCountInString(step.Text) <= longestText || step.Kind != Step {
		return step
	}
	if step.Chain == nil {
		for _, sentence := range strings.SplitAfter(step.Text, ". ") {
			step.Chain = append(step.Chain, Link{Kind: Follows, Look: step.Look, Text: strings.TrimSpace(sentence)})
		}
		step.Chain[len(step.Chain)-1].Marks = step.Marks
	}
	step.Text = headed(step.Pattern, wording.Say("headline.too-long", x.plainVoice().facts(step.Marks, known)))
	return step
}
