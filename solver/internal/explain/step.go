package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// word replays an argument from its own premises alone, and tells it.
func (t *tagged) word(a *argument, known knowledge) Hint {
	v, recalled := t.voice(t.clues(a.tags)), except(a.lemmas, func(lemma *argument) bool { return !lemma.isTold })
	lemmas := v.tellLemmas(a, known)
	t.citeAllThatBears(a, known)
	// A propagator may find more or less with the premises alone than it did with all the marks.
	t.replay(a, known)
	a.whatIf = !t.Engine.IsTrue(a.conclusion)
	a.byCases = a.byCases && a.whatIf
	hint := Hint{Kind: Step, effort: a.effort(), Level: a.level()}
	told := len(v.chain)
	if !a.whatIf {
		v.wordDirect(&hint, a, known)
	} else if v.isFitting(a) {
		v.wordFitting(&hint, a, known)
	} else {
		v.wordWhatIf(&hint, a, known)
	}
	if lemmas != nil {
		v.addLemmas(&hint, a, lemmas, told)
	}
	if len(recalled) > 0 {
		hint.Text = wording.Say("lemmas.earlier", v.says(conclusions(recalled)...), hint.Text)
	}
	a.citeLemmas()
	t.Engine.Backtrack(0)
	hint.Chain, hint.Because = v.chain, t.groundsOf(a.tags, a.slots)
	return hint
}

// citeAllThatBears adds marks to an argument of one instance, so that its step has all that the instance now decides,
// and to a what-if that they would make needless.
func (t *tagged) citeAllThatBears(a *argument, known knowledge) {
	if isAlone := len(a.tags) == 1 && !a.wide; a.byCases || len(a.lemmas) > 0 || !isAlone && !a.whatIf {
		return
	}
	t.replay(a, known)
	had := t.news(known, false)
	mustHold(t.Engine.Assume(t.premises(known, known.marked(), nil)...))
	lits := slices.DeleteFunc(t.news(known, false), func(lit model.Lit) bool { return slices.Contains(had, lit) || a.whatIf && lit != a.conclusion })
	for _, lit := range lits {
		if more := t.follow([]model.Lit{lit}, known, limit{cost: math.MaxInt, noDecision: !a.whatIf}); more != nil {
			a.slots = union(a.slots, more.slots)
		}
	}
}

// addLemmas makes a step the end of a chain whose first links prove some lemmas.
func (v *voice) addLemmas(hint *Hint, a *argument, lemmas []*argument, links int) {
	if len(v.chain) == links {
		v.chain = append(v.chain, Link{Kind: Follows, Marks: hint.Marks, Look: hint.Look, Text: hint.Text, Facts: []model.Lit{a.conclusion}, Tags: a.tags})
	}
	for _, lemma := range lemmas {
		hint.effort += lemma.effort()
	}
	used := among(lemmas, a.lemmas)
	hint.Level = max(hint.Level, LongWhatIf)
	hint.Text = wording.Say("lemmas.shown", wording.N(len(lemmas)), v.says(conclusions(used)...), hint.Text)
}

// headed puts a pattern's name, if there is one, before some sentences.
func headed(pattern, text string) string {
	if pattern == "" {
		return text
	}
	return wording.Say("headed", wording.Quote(pattern), wording.Small(text))
}

func (t *tagged) replay(a *argument, known knowledge) {
	t.Engine.Backtrack(0)
	t.Engine.Assume(append(t.premises(known, a.slots, nil), conclusions(a.lemmas)...)...)
	t.Engine.Assume(t.premises(known, nil, a.tags)...)
}

func (a *argument) level() int {
	const few = 6
	switch size := a.size(); {
	case a.byCases:
		return Cases
	case a.whatIf && size > few:
		return LongWhatIf
	case a.whatIf:
		return ShortWhatIf
	case size > few:
		return Long
	case size > 1:
		return Combined
	}
	return AtAGlance
}

// news returns the literals that the engine now has beyond the marks: those that decide a slot and, if asked,
// those that narrow one.
func (t *tagged) news(known knowledge, narrowed bool) (lits []model.Lit) {
	for _, lit := range t.Engine.Trail() {
		if t.isNews(lit, known) && (narrowed || t.decides(lit)) {
			lits = append(lits, lit)
		}
	}
	return lits
}

func (t *tagged) isNews(lit model.Lit, known knowledge) bool {
	meant := &t.meaning[lit]
	return meant.slot != board.None && len(known[meant.slot]) != 1 && known.allows(int(meant.slot), int(meant.value))
}

// marksOf returns what the engine and the player together now know of the slots of some literals.
func (t *tagged) marksOf(lits []model.Lit, known knowledge) (marks []board.Mark) {
	for _, slot := range t.slotsOf(lits) {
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

func (t *tagged) slotsOf(lits []model.Lit) (slots []int) {
	for _, lit := range lits {
		slots = append(slots, int(t.meaning[lit].slot))
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// citeNarrowed adds to an argument the pencil marks that its new marks narrow, and so rest on.
func (t *tagged) citeNarrowed(a *argument, marks []board.Mark, known knowledge) {
	for _, mark := range marks {
		for value, lit := range t.Values(mark.Slot) {
			if !t.Engine.IsFalse(lit) && !slices.Contains(mark.Values, value) && known[mark.Slot] != nil {
				a.slots = include(slices.Clip(a.slots), mark.Slot)
			}
		}
	}
}

// bind adds to an argument the binding instances at some of its literals, and returns those with what they bind.
func (t *tagged) bind(a *argument, lits []model.Lit, known knowledge) []model.Lit {
	e, slots := t.Engine, t.slotsOf(lits)
	before := len(e.Trail())
	for _, tag := range t.binding {
		if !slices.Contains(a.tags, tag) && slices.ContainsFunc(t.Tags[tag].Slots, func(slot int) bool { return slices.Contains(slots, slot) }) {
			a.tags = append(a.tags, tag)
			e.Assume(t.Tags[tag].Lit)
		}
	}
	for _, lit := range e.Trail()[before:] {
		if t.isNews(lit, known) {
			lits = append(lits, lit)
		}
	}
	return lits
}

func (v *voice) wordDirect(hint *Hint, a *argument, known knowledge) {
	in, news := v.inferred(a.conclusion), v.news(known, !v.decides(a.conclusion))
	slot, acting, cited := int(v.meaning[a.conclusion].slot), "", a.slots
	v.inHand = a.conclusion
	// A clause about the board as it stands cannot speak for what this same step has only just found.
	if in.main != board.None && !slices.ContainsFunc(in.grounds, func(lit model.Lit) bool { return known[v.meaning[lit].slot] == nil }) {
		acting = v.acting(in)
	}
	if _, clause := v.phrase(in, acting, ""); clause == "" {
		acting = ""
	} else {
		news = slices.DeleteFunc(news, func(lit model.Lit) bool {
			other := v.inferred(lit)
			return other.main != in.main || v.acting(other) != acting
		})
	}
	hint.Marks = v.marksOf(v.bind(a, news, known), known)
	v.citeNarrowed(a, hint.Marks, known)

	if spoken := v.spoken(a.tags, board.None); in.main == board.None && in.hidden == nil && len(spoken) > 0 {
		in.main = spoken[0]
	}
	others := v.groundwork(in, v.spoken(a.tags, in.main))
	switch {
	case in.hidden != nil:
		hint.Text = v.byQuantity(in, hint.Marks, known)
	case in.main == board.None:
		hint.Pattern, hint.Text = v.lastPossibility(slot, a.tags, hint.Marks, known)
	case acting != "":
		hint.Pattern, hint.Text = v.asItStands(in, acting, cited, hint.Marks, known)
	default:
		hint.Text = v.byStatement(in.main, others == "", cited, hint.Marks, known)
	}
	if in.main != board.None {
		hint.Pattern = cmp.Or(hint.Pattern, v.Tags[in.main].Pattern)
	}
	if others != "" && acting == "" {
		hint.Pattern = ""
	}
	hint.Text = headed(hint.Pattern, others+hint.Text)
	hint.Look, hint.Nudge = v.nudge(in.main, slot)
}

// lastPossibility tells a slot whose other values are all ruled out by instances that go without saying.
func (v *voice) lastPossibility(slot int, tags []int, marks []board.Mark, known knowledge) (pattern, text string) {
	conclusion, place := v.facts(marks, known), v.x.slotName(slot)
	if layer, _ := v.LayerOf(slot); layer == nil || !layer.HasNumbers {
		return "", sentences(v.statements(tags)) + wording.Say("last.state", place, conclusion)
	}
	var units []string
	for _, tag := range tags {
		units = include(units, v.x.unitName(v.Tags[tag].Slots))
	}
	if len(units) == 0 || slices.Contains(units, "") {
		return "naked single", sentences(v.statements(tags)) + wording.Say("last.candidate", wording.N(len(v.Layers)), place, conclusion)
	}
	return "naked single", wording.Say("last.in-units", place, list(units), conclusion)
}

// mostTold is how many marks a sentence spells out. A player sees the rest on the board.
const mostTold = 5

// asItStands tells a step by a clause of its main instance, which speaks for the marks in its own slots.
func (v *voice) asItStands(in inference, acting string, cited []int, marks []board.Mark, known knowledge) (pattern, text string) {
	tag, subject := &v.Tags[in.main], v.subject
	slots := make([]int, len(marks))
	for i, mark := range marks {
		slots[i] = mark.Slot
	}
	fresh, many := v.subject(slots, marks[0].Values[0] > 0)
	switch echoes := strings.Contains(acting, "{new}") && len(v.grouped(marks, known)) == 1; {
	case echoes && many && v.asPiece(marks) != "":
		fresh = wording.Say("sides.these")
	case echoes && many:
		subject = func([]int, bool) (string, bool) { return wording.Say("they"), true }
	case echoes && v.IsEdge(slots[0]) && strings.HasPrefix(acting, "{new}"):
		subject = func([]int, bool) (string, bool) { return wording.Say("it"), false }
	case strings.HasPrefix(acting, "{clue}") && v.areSidesOf(&v.Clues[tag.Clues[0]], slots):
		subject = func(slots []int, _ bool) (string, bool) {
			if len(slots) > 1 && len(cited) > 0 && len(slots)+len(cited) == len(board.Sides) {
				return wording.Say("sides.other", wording.N(len(slots))), true
			}
			return wording.Say("sides.own", v.sidesOf(v.Clues[tag.Clues[0]].Cell, slots)), len(slots) > 1
		}
	}
	if pattern, text = v.diagonalChain(in, slots); text != "" {
		return pattern, wording.Say("pictured", text, v.facts(marks, known))
	}
	pattern, text = v.phrase(in, acting, fresh)
	plain, _ := v.x.Rules[tag.Rule].Of.Negated()
	base := v.Layers[v.Layout.LayerOfClass(plain)].Base
	beyond := except(cited, func(slot int) bool {
		return slices.ContainsFunc(tag.Slots, func(own int) bool {
			return own == slot && (own >= v.Size || base == 0) || own < v.Size && (slot == base+own || v.IsEdge(slot) && v.touches(slot, own))
		})
	})
	conclusion := v.factsOf(marks, known, subject)
	if len(beyond) == 0 || len(beyond) > mostTold || v.isWide(in.main) || strings.Contains(acting, "{held}") {
		return pattern, wording.Say("step.so", text, conclusion)
	}
	return pattern, wording.Say("step.since-so", v.facts(known.marks(beyond), nil), text, conclusion)
}

// areSidesOf reports whether slots are all borders of the one cell that a clue stands in.
func (v *voice) areSidesOf(clue *board.Clue, slots []int) bool {
	return clue.Type.At == board.InCell && !slices.ContainsFunc(slots, func(slot int) bool { return !v.IsBorder(slot) || !v.touches(slot, clue.Cell) })
}

// byStatement tells a step by what its main instance always demands, and the marks that it meets.
func (v *voice) byStatement(main int, alone bool, cited []int, marks []board.Mark, known knowledge) string {
	statement, conclusion := v.statement(main), v.facts(marks, known)
	then := wording.Say("so", conclusion)
	switch {
	case len(cited) > mostTold:
		then = wording.Say("step.marked", conclusion)
	case len(cited) > 0:
		then = since(v.facts(known.marks(cited), nil), conclusion)
	case !alone:
		then = wording.Say("step.together", conclusion)
	case !strings.ContainsAny(statement, ",;:"):
		return wording.Say("step.so", statement, conclusion)
	}
	return sentences([]string{statement}) + then
}

// byQuantity tells a step that rests on the value of a quantity.
func (v *voice) byQuantity(in inference, marks []board.Mark, known knowledge) (text string) {
	if in.main != board.None {
		text = sentences([]string{v.statement(in.main)})
	}
	if len(in.grounds) > mostTold {
		return text + wording.Say("step.since-marked", v.says(in.hidden...), v.facts(marks, known))
	}
	return text + since(v.says(slices.Concat(in.hidden, in.grounds)...), v.facts(marks, known))
}

// since joins facts to a conclusion, so that it is plain where the one list ends and the other starts.
func since(facts, conclusion string) string {
	return wording.Say("step.since", facts, wording.If(strings.Contains(facts+conclusion, ", ")), conclusion)
}

// nudge points at the main instance, by its unit or its clue, and otherwise at the slot.
func (v *voice) nudge(main, slot int) (look []int, text string) {
	if main == board.None {
		return []int{slot}, wording.Say("nudge.around", v.cellAt(slot))
	}
	tag := &v.Tags[main]
	switch unit := v.x.unitName(tag.Slots); {
	case unit != "" && len(tag.Slots) > 1:
		return tag.Slots, wording.Say("nudge.at", unit)
	case len(tag.Clues) > 0 && len(tag.Clues) <= 2:
		if look = v.cellsOf(tag.Clues); look == nil {
			look = []int{slot}
		}
		return look, wording.Say("nudge.at", v.x.clueList(tag.Clues))
	case len(tag.Slots) > 0:
		return tag.Slots, wording.Say("nudge.around", v.cellAt(tag.Slots[0]))
	}
	return []int{slot}, wording.Say("nudge.wide", v.cellAt(slot))
}

// cellAt names a cell of a slot, which is one in focus if it can be.
func (v *voice) cellAt(slot int) string {
	first, second := v.CellsOf(slot)
	if v.Lacks(first) && second != board.None || !v.Lacks(second) && slices.Contains(v.focus, second) {
		first = second
	}
	return v.Name(first).String()
}

func (t *tagged) cellsOf(clues []int) (cells []int) {
	for _, clue := range clues {
		cells = union(cells, t.Clues[clue].Cells)
	}
	return cells
}
