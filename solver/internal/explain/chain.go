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

// marksSaid returns what some literals say of their slots.
func (t *tagged) marksSaid(lits []model.Lit) (marks []board.Mark) {
	for _, lit := range lits {
		meant := t.meaning[lit]
		if meant.slot == board.None {
			continue
		}
		i := slices.IndexFunc(marks, func(mark board.Mark) bool { return mark.Slot == int(meant.slot) })
		if i < 0 || !meant.rulesOut || len(marks[i].Values) == 1 {
			i, marks = len(marks), append(marks, board.Mark{Slot: int(meant.slot)})
			for value := range t.Choices(int(meant.slot)) {
				marks[i].Values = append(marks[i].Values, value)
			}
		}
		marks[i].Values = slices.DeleteFunc(marks[i].Values, func(value int) bool { return value == int(meant.value) == meant.rulesOut })
	}
	return marks
}

// refutation tells the opposite of a conclusion as a supposition, each consequence that matters, and the rule that breaks.
func (v *voice) refutation(a *argument, known knowledge) []Link {
	e, supposed := v.Engine, a.conclusion.Not()
	defer e.Backtrack(e.Level())
	supposition := strings.Replace(v.says(supposed), " cannot be ", " is not ", 1)
	chain := []Link{{Marks: v.marksSaid([]model.Lit{supposed}), Text: "Suppose " + supposition + "."}}
	if e.IsTrue(a.conclusion) {
		return append(chain, Link{Text: "But " + v.because(v.inferred(a.conclusion), []model.Lit{a.conclusion}) + "."})
	}
	if e.Assume(supposed) {
		return append(chain, v.cases(a, known)...)
	}
	conflict := slices.Clone(e.Conflict())
	already, _ := v.derive(slices.DeleteFunc(v.trace(conflict, known, limit{cost: math.MaxInt}).through, func(lit model.Lit) bool {
		return !v.isHidden(lit) || !v.settles(lit) || e.Position(lit) >= e.Position(supposed)
	}))
	if already != nil {
		chain[0].Text += " Note that " + strings.Join(already, "; and that ") + "."
	}
	chain = append(chain, v.consequences(v.needed(conflict, supposed, known))...)
	return append(chain, v.breach(conflict, len(chain) > 1))
}

func (v *voice) wordWhatIf(hint *Hint, a *argument, known knowledge) {
	e := v.Engine
	hint.Chain = v.refutation(a, known)
	if !v.hasCases && a.lemmas == nil {
		hint.Pattern = v.whatIfPattern(a, len(hint.Chain)-2)
	}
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
		hint.Marks[0] = v.marksSaid([]model.Lit{a.conclusion})[0]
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

// needed lists in order the slots and quantities decided since a supposition that some true literals rest on.
func (t *tagged) needed(lits []model.Lit, supposed model.Lit, known knowledge) (decided []model.Lit) {
	e, through := t.Engine, t.trace(lits, known, limit{cost: math.MaxInt}).through
	for _, lit := range e.Trail()[e.Position(supposed)+1:] {
		if t.settles(lit) && slices.Contains(through, lit) {
			decided = append(decided, lit)
		}
	}
	return decided
}

// breaths sorts decided literals, in order, into those that one instance gives together.
func (v *voice) breaths(decided []model.Lit) (breaths [][]model.Lit) {
	for len(decided) > 0 {
		in, count := v.inferred(decided[0]), 1
		for count < len(decided) && v.goesWith(in, decided[count]) {
			count++
		}
		if !v.isPassedOn(in) {
			breaths = append(breaths, decided[:count])
		}
		decided = decided[count:]
	}
	return breaths
}

// consequences tells decided slots and quantities in order.
func (v *voice) consequences(decided []model.Lit) (chain []Link) {
	for i, lits := range v.breaths(decided) {
		in := v.inferred(lits[0])
		link := Link{Marks: v.marksSaid(lits), Text: [...]string{"Then ", "Next, ", "Now "}[i%3] + v.because(in, lits) + "."}
		if in.main != board.None {
			link.Rule = v.x.Rules[v.Tags[in.main].Rule]
		}
		chain = append(chain, link)
	}
	return chain
}

// goesWith reports whether a literal can be told in one breath with the first that an inference gave.
func (v *voice) goesWith(in inference, lit model.Lit) bool {
	next := v.inferred(lit)
	if in.isHidden != next.isHidden || in.hidden != nil || next.hidden != nil {
		return in.isHidden == next.isHidden && next.main == in.main && slices.Equal(in.hidden, next.hidden)
	}
	return next.main != board.None && (v.Tags[next.main].Weight == model.Binding || next.main == in.main && !v.isWide(in.main) && v.acting(next) == v.acting(in))
}

// breach tells the rule that fails.
func (v *voice) breach(conflict []model.Lit, afterOthers bool) (link Link) {
	in := v.failed(conflict)
	all := v.spoken(in.tags, board.None)
	isFamiliar := in.main != board.None && v.areFamiliar(all...)
	others, _ := v.premisesOf(in)
	if in.main == board.None && in.hidden != nil {
		others = nil
	}
	failure := v.failure(in, conflict)
	statement, plain := strings.CutPrefix(failure, breaksRule)
	broken := include(v.statements(v.spoken(in.tags, in.main)), statement)
	if v.x.isInvented() && len(all) > 1 {
		broken = v.statements(all)
	}
	switch {
	case plain && isFamiliar:
		link.Text = "But then " + cannotHold(v.subjects(all...)) + "."
	case plain && len(broken) > 1:
		link.Text = "But then these cannot all hold: " + strings.Join(broken, "; ") + "."
	case plain:
		link.Text = "But " + breaksRule + broken[0] + "."
	case len(others) > 0 && in.struck != nil:
		link.Text = "But " + strings.Join(others, ", and ") + ". Then " + failure + "."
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

func cannotHold(names []string) string {
	return shortList(names) + [...]string{" cannot hold", " cannot both hold", " cannot all hold"}[min(len(names), 3)-1]
}

const breaksRule = "that breaks a rule: "

func (v *voice) failure(in inference, conflict []model.Lit) string {
	if in.main != board.None {
		if _, clause := v.phrase(in, v.Tags[in.main].Breaks, ""); clause != "" {
			return clause
		}
		return breaksRule + v.statement(in.main)
	}
	if in.hidden != nil {
		return v.clash(in)
	}
	// With no rule at hand, the conflict is among one slot's or quantity's own values.
	if len(conflict) == 2 && v.decides(conflict[0]) && v.decides(conflict[1]) {
		return v.x.slotName(int(v.meaning[conflict[0]].slot)) + " would have to be two things at once"
	}
	for _, lit := range slices.Concat(conflict, in.grounds) {
		if slot := int(v.meaning[lit].slot); slot != board.None {
			return "nothing is left for " + v.x.slotName(slot)
		} else if v.isHidden(lit) {
			return "nothing is left for " + v.quantityName(v.meaning[lit].quantity)
		}
	}
	return breaksRule + list(v.statements(in.tags))
}

// clash tells a quantity whose value does not go with other facts.
func (v *voice) clash(in inference) string {
	claim, others := strings.Replace(v.says(in.hidden[0]), " is ", " cannot be ", 1), slices.Concat(in.hidden[1:], in.grounds)
	if len(others) == 0 || len(others) > mostTold {
		return claim + " with what is marked"
	}
	return claim + ", as " + v.says(others...)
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
	v.hasCases = true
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
			return !v.settles(lit) || !slices.Contains(used, lit)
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
	decided := slices.DeleteFunc(slices.Clone(v.Engine.Trail()[v.Engine.Position(a.conclusion)+1:]), func(lit model.Lit) bool { return !v.settles(lit) })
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
	link.Marks, link.Text = v.marksSaid([]model.Lit{supposed.Not()}), "If "+v.says(supposed)+" as well, then "
	for _, lits := range v.breaths(v.needed(conflict, supposed, known)) {
		link.Text += v.says(lits...) + "; then "
	}
	link.Text += v.failure(v.failed(conflict), conflict) + ". So " + v.says(supposed.Not()) + "."
	return link
}
