package explain

import (
	"math"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
)

// word replays an argument from its own premises alone, and tells it.
func (t *tagged) word(a *argument, known knowledge) Hint {
	slices.Sort(a.slots)
	hint := Hint{Kind: Step, Because: Grounds{Clues: t.clues(a.tags), Marks: a.slots}, effort: a.effort(), Level: a.level()}
	for i, r := range t.x.Rules {
		if slices.ContainsFunc(a.tags, func(tag int) bool { return t.Tags[tag].Rule == i }) {
			hint.Because.Rules = append(hint.Because.Rules, r)
		}
	}
	e := t.Engine
	e.Backtrack(0)
	e.Assume(t.premises(known, a.slots, nil)...)
	e.Assume(t.premises(known, nil, a.tags)...)
	if e.IsTrue(a.conclusion) {
		t.wordDirect(&hint, a, known)
	} else {
		t.wordWhatIf(&hint, a, known)
	}
	e.Backtrack(0)
	if hint.Pattern != "" {
		hint.Text = hint.Pattern + ": " + hint.Text
	}
	hint.Text = capital(hint.Text)
	return hint
}

func (a *argument) level() int {
	const few = 6
	switch {
	case a.byCases:
		return Cases
	case a.whatIf && len(a.tags) > few:
		return LongWhatIf
	case a.whatIf:
		return ShortWhatIf
	case len(a.tags) > few:
		return Long
	case len(a.tags) > 1:
		return Combined
	}
	return AtAGlance
}

// news returns what the engine now knows beyond the marks: each slot decided and, if asked, each narrowed.
func (t *tagged) news(known knowledge, narrowed bool) (marks []board.Mark) {
	var slots []int
	for _, lit := range t.Engine.Trail() {
		meant := t.meaning[lit]
		if slot := int(meant.slot); slot != board.None && known.value(slot) == board.None &&
			(!meant.rulesOut || narrowed && known.allows(slot, int(meant.value))) {
			slots = append(slots, slot)
		}
	}
	slices.Sort(slots)
	for _, slot := range slices.Compact(slots) {
		mark := board.Mark{Slot: slot}
		for value, lit := range t.Values(slot) {
			if !t.Engine.IsFalse(lit) && known.allows(slot, value) {
				mark.Values = append(mark.Values, value)
			}
		}
		marks = append(marks, mark)
	}
	return marks
}

// citeNarrowed adds to a hint's grounds the pencil marks that its new marks narrow, and so rest on.
func (t *tagged) citeNarrowed(hint *Hint, known knowledge) {
	for _, mark := range hint.Marks {
		for value, lit := range t.Values(mark.Slot) {
			if !t.Engine.IsFalse(lit) && !slices.Contains(mark.Values, value) && known[mark.Slot] != nil {
				hint.Because.Marks = include(slices.Clip(hint.Because.Marks), mark.Slot)
			}
		}
	}
}

func (t *tagged) wordDirect(hint *Hint, a *argument, known knowledge) {
	slot := int(t.meaning[a.conclusion].slot)
	main := t.nearestTag(t.Engine.Causes(a.conclusion, nil))
	hint.Marks = t.news(known, !t.decides(a.conclusion))
	t.citeNarrowed(hint, known)
	var sentences []string
	others, focus := a.tags, t.cellOf(slot)
	if main == board.None {
		sentences = append(sentences, t.Place(slot).String()+" has only one possibility left")
		if t.Layout.Numbers != nil {
			hint.Pattern = "naked single"
		}
	} else {
		others = slices.DeleteFunc(slices.Clone(a.tags), func(tag int) bool { return tag == main })
		sentences, hint.Pattern = append(sentences, t.statement(main)), t.Tags[main].Pattern
		if clues := t.Tags[main].Clues; len(clues) > 0 {
			focus = t.Clues[clues[0]].Cell
		}
	}
	if len(others) > 0 {
		sentences = append(sentences, "Also, "+list(t.statements(others)))
	}
	conclusion := t.x.changes(hint.Marks, known, focus)
	if len(a.slots) == 0 {
		sentences = append(sentences, "So "+conclusion)
	} else {
		sentences = append(sentences, "Since "+t.x.facts(known.marks(a.slots), focus)+", "+conclusion)
	}
	hint.Text = strings.Join(sentences, ". ") + "."
	t.nudge(hint, main, slot)
}

func (t *tagged) wordWhatIf(hint *Hint, a *argument, known knowledge) {
	e, supposed := t.Engine, a.conclusion.Not()
	slot, value := int(t.meaning[a.conclusion].slot), int(t.meaning[a.conclusion].value)
	mark, opposite := board.Mark{Slot: slot}, board.Mark{Slot: slot}
	for v := range t.Choices(slot) {
		if v == value == t.decides(a.conclusion) {
			if known.allows(slot, v) {
				mark.Values = append(mark.Values, v)
			}
		} else {
			opposite.Values = append(opposite.Values, v)
		}
	}
	hint.Marks = []board.Mark{mark}
	if !t.decides(a.conclusion) {
		t.citeNarrowed(hint, known)
	}
	supposition := "Suppose " + t.x.facts([]board.Mark{opposite}, board.None)
	if len(a.slots) > 0 {
		supposition = "Given that " + t.x.facts(known.marks(a.slots), board.None) + ", s" + supposition[1:]
	}
	hint.Chain = []Link{{Marks: []board.Mark{opposite}, Text: supposition + "."}}
	if e.Assume(supposed) {
		hint.Chain = append(hint.Chain, t.consequences(t.decidedAfter(supposed, e.Trail()))...)
		hint.Chain = append(hint.Chain, Link{Text: "However the cells around are then filled in, one of these breaks: " + strings.Join(t.statements(a.tags), "; ") + "."})
	} else {
		conflict := slices.Clone(e.Conflict())
		through := t.trace(conflict, known, limit{cost: math.MaxInt}).through
		slices.SortFunc(through, func(x, y model.Lit) int { return e.Position(x) - e.Position(y) })
		decided := t.decidedAfter(supposed, through)
		hint.Chain = append(append(hint.Chain, t.consequences(decided)...), t.breach(conflict))
		hint.Pattern = t.candidatePattern(a, len(decided))
	}
	for _, link := range hint.Chain {
		hint.Text += link.Text + " "
	}
	hint.Text += "So " + t.x.changes(hint.Marks, known, board.None) + "."
	hint.Look, hint.Nudge = []int{slot}, "Try each possibility at "+t.Place(slot).String()+", and follow it."
}

func (t *tagged) decidedAfter(supposed model.Lit, lits []model.Lit) (decided []model.Lit) {
	for _, lit := range lits {
		if t.decides(lit) && t.Engine.Position(lit) > t.Engine.Position(supposed) {
			decided = append(decided, lit)
		}
	}
	return decided
}

// consequences tells decided slots in order, with those that one instance gives in one sentence.
func (t *tagged) consequences(decided []model.Lit) (chain []Link) {
	var tags []int
	for _, lit := range decided {
		tag := t.nearestTag(t.Engine.Causes(lit, nil))
		if len(tags) == 0 || tags[len(tags)-1] != tag {
			tags, chain = append(tags, tag), append(chain, Link{})
		}
		link := &chain[len(chain)-1]
		link.Marks = append(link.Marks, board.Mark{Slot: int(t.meaning[lit].slot), Values: []int{int(t.meaning[lit].value)}})
	}
	for i, tag := range tags {
		reason := "nothing else is left there"
		if tag != board.None {
			reason, chain[i].Rule = t.statement(tag), t.x.Rules[t.Tags[tag].Rule]
		}
		chain[i].Text = "Then " + t.x.facts(chain[i].Marks, board.None) + ", as " + reason + "."
	}
	return chain
}

func (t *tagged) breach(conflict []model.Lit) Link {
	tag := t.nearestTag(conflict)
	if tag != board.None {
		return Link{Rule: t.x.Rules[t.Tags[tag].Rule], Text: "But " + t.statement(tag) + ", and that now fails."}
	}
	// With no rule at hand, the conflict is among one slot's own values.
	for _, lit := range conflict {
		if slot := int(t.meaning[lit].slot); slot != board.None {
			return Link{Text: "But then nothing fits at " + t.Place(slot).String() + "."}
		}
	}
	return Link{Text: "But then the board cannot be finished."}
}

// candidatePattern names the short what-ifs about numbers that players know as patterns.
func (t *tagged) candidatePattern(a *argument, consequences int) string {
	if t.Layout.Numbers == nil || len(t.clues(a.tags)) > 0 || consequences > 1 {
		return ""
	}
	var needs []*model.Tag
	for _, tag := range a.tags {
		if t.Tags[tag].Pattern == "hidden single" {
			needs = append(needs, &t.Tags[tag])
		}
	}
	switch {
	case len(needs) == 1 && !slices.ContainsFunc(a.tags, func(tag int) bool { return t.Tags[tag].Number != needs[0].Number }):
		return "pointing"
	case len(needs) == 2 && slices.Equal(needs[0].Slots, needs[1].Slots):
		return "hidden pair"
	case len(needs) == 0 && consequences == 1:
		return "naked pair"
	}
	return ""
}

// nudge points at the main instance, by its clue or its unit, and otherwise at the slot.
func (t *tagged) nudge(hint *Hint, main, slot int) {
	hint.Look, hint.Nudge = []int{slot}, "Look around "+t.Name(t.cellOf(slot)).String()+"."
	if main == board.None {
		return
	}
	tag := &t.Tags[main]
	switch unit := t.x.unitName(tag.Slots); {
	case len(tag.Clues) > 0:
		hint.Look, hint.Nudge = t.Clues[tag.Clues[0]].Cells, "Look at "+t.x.clueName(&t.Clues[tag.Clues[0]])+"."
	case unit != "":
		hint.Look, hint.Nudge = tag.Slots, "Look at "+unit+"."
	case len(tag.Slots) > 0:
		hint.Look, hint.Nudge = tag.Slots, "Look around "+t.Name(t.cellOf(tag.Slots[0])).String()+"."
	}
}
