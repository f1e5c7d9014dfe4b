package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// LinkKind is the sort of a Link.
type LinkKind string

// The sorts of link.
const (
	Suppose   LinkKind = "suppose"
	Follows   LinkKind = "follows"
	Breaks    LinkKind = "breaks"
	Concludes LinkKind = "concludes" // the opposite of the last supposition that is still open
)

// Link is one part of a what-if.
type Link struct {
	Kind LinkKind
	// Depth counts the suppositions in force.
	Depth int
	Marks []board.Mark
	Look  []int
	Rule  *genre.Rule
	Text  string
	// Facts are what it states, and Tags the instances by which they follow from the links before it.
	// Both are those of the puzzle's tagged model.
	Facts []model.Lit
	Tags  []int
}

// proof is a supposition that fails once each of some further ones has.
type proof struct {
	supposed model.Lit
	inner    []proof
}

// addLink points at the main instance, or else at the facts that an inference rests on and gives.
func (v *voice) addLink(kind LinkKind, facts []model.Lit, in inference, text string) {
	link := Link{Kind: kind, Depth: v.depth, Marks: v.marksSaid(facts), Text: text, Facts: slices.Clone(facts), Tags: in.tags}
	if len(in.tags) > 0 {
		tag := &v.Tags[in.tags[0]]
		if in.main != board.None {
			tag = &v.Tags[in.main]
		}
		link.Rule, link.Look = v.x.Rules[tag.Rule], union(v.cellsOf(tag.Clues), tag.Slots)
	}
	if len(link.Look) <= 1 {
		for _, mark := range v.marksSaid(slices.Concat(in.grounds, facts)) {
			link.Look = include(link.Look, mark.Slot)
		}
	}
	v.chain = append(v.chain, link)
}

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

// refutation adds the links that rule out the opposite of an argument's conclusion, and returns them in short.
// The engine holds the argument's premises. The other marks join them, so that no link goes against the board.
func (v *voice) refutation(a *argument, known knowledge) (headline string) {
	e, p := v.Engine, proof{a.conclusion.Not(), a.cases}
	defer e.Backtrack(e.Level())
	mustHold(e.Assume(v.premises(known, known.marked(), nil)...))
	if level := e.Level(); a.cases == nil && (a.byCases || v.isHidden(a.conclusion)) {
		if e.IsOpen(p.supposed) && e.Assume(p.supposed) {
			budget := mostCases
			p.inner = v.cases(known, v.trialsOf(a), &budget)
		}
		e.Backtrack(level)
	}
	headline, _ = v.tellProof(p, a, known)
	return headline
}

// tellProof adds the links of a proof. It returns them in short, and the literals that they pass through.
func (v *voice) tellProof(p proof, a *argument, known knowledge) (headline string, used []model.Lit) {
	e, before := v.Engine, v.chain
	defer e.Backtrack(e.Level())
	v.depth++
	// What follows between the cases is told last, when it is known how much of it they need.
	starts, cases := []int{len(e.Trail())}, [][]Link(nil)
	isBarred := e.IsFalse(p.supposed)
	isOpen := !isBarred && e.Assume(p.supposed)
	for _, inner := range p.inner {
		if isOpen && e.IsOpen(inner.supposed) {
			v.chain = nil
			_, own := v.tellProof(inner, a, known)
			v.conclude(inner.supposed.Not())
			used, starts, cases = append(used, own...), append(starts, len(e.Trail())), append(cases, v.chain)
			isOpen = e.Assume(inner.supposed.Not())
		}
	}
	conflict, trail := slices.Clone(e.Conflict()), e.Trail()
	if isBarred {
		conflict = e.Causes(p.supposed.Not(), nil)
	}
	if isOpen {
		conflict = v.decidedAmong(trail, trail[starts[0]:])
		conflict = conflict[:min(len(conflict), mostTold)]
	}
	traced := v.trace(append(slices.Clip(used), conflict...), known, unlimited)
	used, a.slots = append(used, traced.through...), union(a.slots, traced.slots)

	if v.chain = before; v.depth == 1 {
		v.depth = 0
		v.tellDecided(v.decidedAmong(used, trail[:starts[0]]))
		v.depth = 1
	}
	headline = wording.Say("chain.suppose", v.supposition(p.supposed), wording.If(v.depth > 1))
	v.addLink(Suppose, []model.Lit{p.supposed}, inference{}, headline)
	first := len(v.chain)
	for i, links := range cases {
		v.tellDecided(v.decidedAmong(used, trail[starts[i]:starts[i+1]]))
		v.chain = append(v.chain, links...)
	}
	v.tellDecided(v.decidedAmong(used, trail[starts[len(cases)]:]))
	var ending string
	switch links := v.chain[first:]; {
	case isBarred:
		in := v.inferred(p.supposed.Not())
		ending = wording.Say("chain.but", v.because(in, []model.Lit{p.supposed.Not()}))
		v.addLink(Breaks, nil, in, ending)
	case isOpen:
		ending = v.exhaustion(a)
	default:
		v.lastFailure = v.breach(conflict)
		ending = v.inShort(links, len(cases), v.lastFailure)
	}
	v.depth--
	return headline + " " + ending, slices.DeleteFunc(used, func(lit model.Lit) bool { return !e.IsTrue(lit) || e.Position(lit) >= starts[0] })
}

// inShort tells how some links lead to a failure.
func (v *voice) inShort(links []Link, cases int, failure string) string {
	switch {
	case cases > 0:
		return wording.Say("headline.cases", wording.N(cases), failure)
	case len(links) == 1:
		return wording.Say("headline.one", v.says(links[0].Facts...), failure)
	case len(links) > 1:
		return wording.Say("headline.many", wording.N(len(links)), failure)
	}
	return wording.Say("headline.none", failure)
}

// decidedAmong returns those literals of a part of the trail that are used, settle something, and were not assumed.
func (t *tagged) decidedAmong(used, trail []model.Lit) []model.Lit {
	return except(trail, func(lit model.Lit) bool {
		return !t.settles(lit) || !slices.Contains(used, lit) || len(t.Engine.Causes(lit, nil)) == 0
	})
}

// tellDecided adds a link for each run of literals that one reason gives.
func (v *voice) tellDecided(decided []model.Lit) {
	for told := 0; len(decided) > 0; {
		in, count := v.inferred(decided[0]), 1
		var tags []int
		for ; count < len(decided) && v.goesWith(in, decided[count]); count++ {
			tags = union(tags, v.inferred(decided[count]).tags)
		}
		if lits := decided[:count]; !v.isPassedOn(in) {
			text := wording.Say("chain.then", wording.N(1+told%3), v.because(in, lits))
			if v.depth == 0 {
				text = wording.Say("chain.note", v.because(in, lits))
			}
			in.tags = union(in.tags, tags)
			v.addLink(Follows, lits, in, text)
			told++
		}
		decided = decided[count:]
	}
}

// goesWith reports whether a literal can be told in one sentence with the first that an inference gave.
func (v *voice) goesWith(in inference, lit model.Lit) bool {
	next := v.inferred(lit)
	if in.isHidden != next.isHidden || in.hidden != nil || next.hidden != nil {
		return in.isHidden == next.isHidden && next.main == in.main && slices.Equal(in.hidden, next.hidden)
	}
	if next.main == board.None || in.main == board.None {
		return next.main != board.None && v.Tags[next.main].Weight == model.Binding
	}
	tag, other := &v.Tags[in.main], &v.Tags[next.main]
	// Instances that only quote their rule are one reason, if they act on the same facts.
	isSameReason := tag.Rule == other.Rule && tag.Text+tag.About+other.Text+other.About+v.acting(in) == "" && slices.Equal(in.grounds, next.grounds)
	return other.Weight == model.Binding || (next.main == in.main || isSameReason) && !v.isWide(in.main) && v.acting(next) == v.acting(in)
}

func (v *voice) conclude(lits ...model.Lit) {
	v.addLink(Concludes, lits, inference{}, wording.Say("so", v.says(lits...)))
}

// breach adds the link for the rule that fails, and returns the failure as a clause.
func (v *voice) breach(conflict []model.Lit) string {
	in := v.failed(conflict)
	all := v.spoken(in.tags, board.None)
	isFamiliar := in.main != board.None && v.areFamiliar(all...)
	others, _ := v.premisesOf(in)
	if in.main == board.None && in.hidden != nil {
		others = nil
	}
	failure := v.failure(in, conflict)
	text := wording.Say("chain.but-then", failure)
	switch {
	case failure == "" && isFamiliar:
		names := v.subjects(all...)
		failure = wording.Say("cannot-hold", shortList(names), wording.N(len(names)))
		text = wording.Say("chain.but-then", failure)
	case failure == "":
		broken := v.statements(in.tags)
		if in.main != board.None && (!v.x.isInvented() || len(all) <= 1) {
			broken = include(v.statements(v.spoken(in.tags, in.main)), v.statement(in.main))
		} else if in.main != board.None {
			broken = v.statements(all)
		}
		failure = wording.Say("failure.rule", wording.Semicolons(broken[max(0, len(broken)-1):]))
		text = wording.Say("chain.but-rules", wording.N(len(broken)), wording.Semicolons(broken))
	case len(others) > 0:
		text = wording.Say("chain.but-given", sentences(others), failure)
	}
	v.addLink(Breaks, nil, in, text)
	return failure
}

// failure says what has gone wrong, or returns "" if there are no words for it but the rule's.
func (v *voice) failure(in inference, conflict []model.Lit) string {
	if _, clause := v.diagonalChain(in, nil); clause != "" {
		return clause
	}
	if in.main != board.None {
		_, clause := v.phrase(in, v.Tags[in.main].Breaks, "")
		return clause
	}
	if in.hidden != nil {
		others := slices.Concat(in.hidden[1:], in.grounds)
		if len(others) == 0 || len(others) > mostTold {
			return wording.Say("failure.marked", v.denial(in.hidden[0]))
		}
		return wording.Say("failure.clash", v.denial(in.hidden[0]), v.says(others...))
	}
	// With no rule at hand, the conflict is among one slot's or quantity's own values.
	if len(conflict) == 2 && v.decides(conflict[0]) && v.decides(conflict[1]) {
		one, other := v.meaning[conflict[0]], v.meaning[conflict[1]]
		slot := int(one.slot)
		return wording.Say("failure.both", v.x.slotName(slot), v.valueName(slot, int(one.value)), v.valueName(slot, int(other.value)))
	}
	for _, lit := range slices.Concat(conflict, in.grounds) {
		if slot := int(v.meaning[lit].slot); slot != board.None {
			return wording.Say("failure.nothing-left", v.x.slotName(slot))
		} else if v.isHidden(lit) {
			return wording.Say("failure.nothing-left", v.quantityName(v.meaning[lit].quantity))
		}
	}
	return ""
}

// exhaustion ends a supposition that has too many cases to list, with what cannot hold.
func (v *voice) exhaustion(a *argument) (headline string) {
	var rules []string
	for _, tag := range a.tags {
		rules = include(rules, wording.Clause(v.x.Rules[v.Tags[tag].Rule].Text))
	}
	clues := v.clues(a.tags)
	v.isExhausted = true
	headline = wording.Say("headline.exhausted", wording.If(len(clues) > 0), v.x.clueList(clues))
	v.addLink(Breaks, nil, inference{main: board.None, tags: a.tags}, wording.Say("chain.exhausted", headline, wording.Semicolons(rules)))
	return headline
}
