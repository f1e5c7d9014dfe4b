package explain

import (
	"math"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// markOf returns what a literal says of its slot.
func (t *tagged) markOf(lit model.Lit) board.Mark {
	meant := t.meaning[lit]
	mark := board.Mark{Slot: int(meant.slot)}
	for value := range t.Choices(mark.Slot) {
		if value == int(meant.value) != meant.rulesOut {
			mark.Values = append(mark.Values, value)
		}
	}
	return mark
}

func (v *voice) says(lit model.Lit) string { return v.facts([]board.Mark{v.markOf(lit)}, nil) }

// wordWhatIf tells the supposition, each consequence that matters, and the rule that breaks.
func (v *voice) wordWhatIf(hint *Hint, a *argument, known knowledge) {
	e, supposed := v.Engine, a.conclusion.Not()
	level := e.Level()
	supposition := strings.Replace(v.says(supposed), " cannot be ", " is not ", 1)
	hint.Chain = []Link{{Marks: []board.Mark{v.markOf(supposed)}, Text: "Suppose " + supposition + "."}}
	if e.Assume(supposed) {
		hint.Chain = append(hint.Chain, v.cases(a, known)...)
	} else {
		conflict := slices.Clone(e.Conflict())
		consequences := v.consequences(v.needed(conflict, supposed, known))
		hint.Chain = append(append(hint.Chain, consequences...), v.breach(conflict, len(consequences) > 0))
		hint.Pattern = v.whatIfPattern(a, len(consequences))
	}
	e.Backtrack(level)

	for _, link := range hint.Chain {
		hint.Text += link.Text + " "
	}
	if more := a.settledBy; more != nil {
		e.Assume(v.premises(known, more.slots, more.tags)...)
		for _, statement := range v.statements(v.spoken(more.tags, board.None)) {
			hint.Text += "Also, " + statement + ". "
		}
		a.slots, a.tags = union(a.slots, more.slots), union(a.tags, more.tags)
	}
	e.Assume(a.conclusion)
	hint.Marks = v.marksOf(v.bind(a, []model.Lit{a.conclusion}, known), known)
	if len(hint.Marks) == 1 && len(hint.Marks[0].Values) > 1 {
		// The chain speaks only of the value that was supposed.
		hint.Marks[0] = v.markOf(a.conclusion)
		hint.Marks[0].Values = slices.DeleteFunc(hint.Marks[0].Values, func(value int) bool { return !known.allows(hint.Marks[0].Slot, value) })
	}
	v.citeNarrowed(a, hint.Marks, known)
	hint.Text = headed(hint.Pattern, hint.Text+"So "+v.facts(hint.Marks, known)+".")

	slot := int(v.meaning[a.conclusion].slot)
	hint.Look, hint.Nudge = []int{slot}, "Try a what-if around "+v.cellAt(slot)
	if clues := v.clues(a.tags); len(clues) > 0 && len(clues) <= mostClues {
		hint.Look, hint.Nudge = include(v.cellsOf(clues), slot), hint.Nudge+", and watch "+v.x.clueList(clues)
	}
	hint.Nudge += "."
}

// needed lists in order the slots decided since a supposition that some true literals rest on.
func (t *tagged) needed(lits []model.Lit, supposed model.Lit, known knowledge) (decided []model.Lit) {
	e, through := t.Engine, t.trace(lits, known, limit{cost: math.MaxInt}).through
	for _, lit := range e.Trail()[e.Position(supposed)+1:] {
		if t.decides(lit) && slices.Contains(through, lit) {
			decided = append(decided, lit)
		}
	}
	return decided
}

// consequences tells decided slots in order, with those that one instance gives in one sentence.
func (v *voice) consequences(decided []model.Lit) (chain []Link) {
	for len(decided) > 0 {
		in := v.inferred(decided[0])
		var link Link
		first := decided[0]
		for ; len(decided) > 0 && (decided[0] == first || v.goesWith(in, decided[0])); decided = decided[1:] {
			link.Marks = append(link.Marks, v.markOf(decided[0]))
		}
		reasons, acting := v.statements(v.spoken(in.tags, in.main)), ""
		if in.main != board.None {
			link.Rule, acting = v.x.Rules[v.Tags[in.main].Rule], v.acting(in)
			_, acting = v.phrase(in, acting, [...]string{"it", "them"}[min(len(link.Marks)-1, 1)])
		}
		switch {
		case acting != "":
			reasons = append(reasons, acting)
		case in.main != board.None:
			reasons = include(reasons, v.statement(in.main))
		case len(reasons) == 0:
			reasons = []string{"nothing else is left there"}
		}
		link.Text = [...]string{"Then ", "Next, ", "Now "}[len(chain)%3] + v.facts(link.Marks, nil) + ", because " + strings.Join(reasons, ", and ") + "."
		chain = append(chain, link)
	}
	return chain
}

// goesWith reports whether a literal can be told in one breath with the first that an inference gave.
func (v *voice) goesWith(in inference, lit model.Lit) bool {
	next := v.inferred(lit)
	return next.main != board.None && (v.Tags[next.main].Weight == model.Binding || next.main == in.main && !v.isWide(in.main) && v.acting(next) == v.acting(in))
}

// breach tells the rule that fails.
func (v *voice) breach(conflict []model.Lit, afterOthers bool) (link Link) {
	in := v.failed(conflict)
	failure, others := v.failure(in, conflict), v.statements(v.spoken(in.tags, in.main))
	switch statement, plain := strings.CutPrefix(failure, breaksRule); {
	case plain && len(include(others, statement)) > 1:
		link.Text = "But then these cannot all hold: " + strings.Join(include(others, statement), "; ") + "."
	case plain:
		link.Text = "But " + failure + "."
	case len(others) > 0:
		link.Text = "But then, given that " + strings.Join(others, ", and that ") + ", " + failure + "."
	case afterOthers:
		link.Text = "But then " + failure + "."
	default:
		link.Text = "Then " + failure + "."
	}
	if len(in.tags) > 0 {
		link.Rule = v.x.Rules[v.Tags[in.tags[0]].Rule]
	}
	if in.main != board.None {
		link.Rule = v.x.Rules[v.Tags[in.main].Rule]
	}
	return link
}

const breaksRule = "that breaks a rule: "

func (v *voice) failure(in inference, conflict []model.Lit) string {
	if in.main != board.None {
		if _, clause := v.phrase(in, v.Tags[in.main].Breaks, ""); clause != "" {
			return clause
		}
		return breaksRule + v.statement(in.main)
	}
	// With no rule at hand, the conflict is among one slot's own values.
	if len(conflict) == 2 && v.decides(conflict[0]) && v.decides(conflict[1]) {
		return v.x.slotName(int(v.meaning[conflict[0]].slot)) + " would have to be two things at once"
	}
	for _, lit := range slices.Concat(conflict, in.grounds) {
		if slot := int(v.meaning[lit].slot); slot != board.None {
			return "nothing is left for " + v.x.slotName(slot)
		}
	}
	return breaksRule + list(v.statements(in.tags))
}

// whatIfPattern names the short what-ifs that players know as patterns.
func (t *tagged) whatIfPattern(a *argument, consequences int) string {
	clues := t.clues(a.tags)
	if len(clues) == 0 && t.HasNumbers && consequences <= 1 && !slices.ContainsFunc(a.tags, t.isBeyondHouses) {
		return t.candidatePattern(a, consequences)
	}
	for _, tag := range a.tags {
		if r, knows := t.x.Rules[t.Tags[tag].Rule].Rule.(rule.Recogniser); knows && len(t.Tags[tag].Clues) > 0 && a.level() == ShortWhatIf &&
			(len(a.slots) == 0 || a.wide && len(clues) == 2) {
			cited := make([]*board.Clue, len(clues))
			for i, clue := range clues {
				cited[i] = &t.Clues[clue]
			}
			return r.Pattern(t.Board, cited)
		}
	}
	return ""
}

// isBeyondHouses reports whether an instance is about something other than where one number goes.
func (t *tagged) isBeyondHouses(tag int) bool {
	return t.Tags[tag].Pattern != model.HiddenSingle && (!t.isTacit(tag) || t.x.Rules[t.Tags[tag].Rule].Of != "" || slices.ContainsFunc(t.Tags[tag].Slots, func(slot int) bool { return slot >= t.Size }))
}

func (t *tagged) candidatePattern(a *argument, consequences int) string {
	var needs []*model.Tag
	for _, tag := range t.spoken(a.tags, board.None) {
		if needs = append(needs, &t.Tags[tag]); t.Tags[tag].Pattern != model.HiddenSingle {
			return ""
		}
	}
	switch {
	case len(needs) == 0 && consequences == 1:
		return "naked pair"
	case len(needs) == 1 && consequences == 0 && !slices.ContainsFunc(a.tags, func(tag int) bool { return t.Tags[tag].Number != needs[0].Number }):
		if strings.HasPrefix(t.x.unitName(needs[0].Slots), "box") {
			return "pointing"
		}
		return "locked candidates"
	case len(needs) == 2 && slices.Equal(needs[0].Slots, needs[1].Slots):
		return "hidden pair"
	}
	return ""
}

// cases tells a supposition that fails only after further ones, each of which fails in its turn.
func (v *voice) cases(a *argument, known knowledge) (chain []Link) {
	e := v.Engine
	level := e.Level()
	trials := v.trials(known)
	if trials == nil {
		return v.exhaustion(a)
	}
	// The first pass finds which consequences are used, and the second tells them.
	var used []model.Lit
	use := func() {
		used = append(used, v.trace(slices.Clone(e.Conflict()), known, limit{cost: math.MaxInt}).through...)
	}
	v.refutes(trials, use)
	use()
	e.Backtrack(level)
	told := e.Position(a.conclusion) + 1
	tell := func() {
		chain = append(chain, v.consequences(slices.DeleteFunc(slices.Clone(e.Trail()[told:]), func(lit model.Lit) bool {
			return !v.decides(lit) || !slices.Contains(used, lit)
		}))...)
	}
	for _, trial := range trials {
		tell()
		told = len(e.Trail()) + 1
		chain = append(chain, v.trial(trial, known))
		e.Assume(trial.Not())
	}
	conflict := slices.Clone(e.Conflict())
	tell()
	return append(chain, v.breach(conflict, true))
}

// exhaustion tells a supposition with too many cases to list: what follows at once, and what then cannot hold.
func (v *voice) exhaustion(a *argument) []Link {
	const mostTold = 6
	decided := slices.DeleteFunc(slices.Clone(v.Engine.Trail()[v.Engine.Position(a.conclusion)+1:]), func(lit model.Lit) bool { return !v.decides(lit) })
	outcome, rules := "each breaks one of these rules: ", []string(nil)
	if len(a.clues) > 0 {
		outcome = "none satisfies " + v.x.clueList(v.clues(a.tags)) + " under these rules: "
	}
	for _, tag := range a.tags {
		rules = include(rules, wording.Clause(v.x.Rules[v.Tags[tag].Rule].Text))
	}
	last := Link{Text: "From there the cases are too many to list, but " + outcome + strings.Join(rules, "; ") + "."}
	return append(v.consequences(decided[:min(len(decided), mostTold)]), last)
}

// trial tells a supposition inside another, in one sentence.
func (v *voice) trial(supposed model.Lit, known knowledge) Link {
	e := v.Engine
	defer e.Backtrack(e.Level())
	e.Assume(supposed)
	conflict := slices.Clone(e.Conflict())
	link := v.breach(conflict, false)
	link.Marks, link.Text = []board.Mark{v.markOf(supposed.Not())}, "If "+v.says(supposed)+" as well, then "
	for _, consequence := range v.consequences(v.needed(conflict, supposed, known)) {
		link.Text += v.facts(consequence.Marks, nil) + "; then "
	}
	link.Text += v.failure(v.failed(conflict), conflict) + ". So " + v.facts(link.Marks, nil) + "."
	return link
}
