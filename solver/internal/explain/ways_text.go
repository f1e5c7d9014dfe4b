package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// longestCases is the most characters for the sentences on single ways. A longer story is better shown as a what-if.
const longestCases = 150

// narrate tells the ways that need a sentence of their own, and reports whether that is soon done.
// The engine holds the instances that they were tried against.
func (o *outcome) narrate() bool {
	e, tags := o.Engine, o.failures.tags
	for i := range o.follows {
		tags = union(tags, o.follows[i].tags)
	}
	if o.tag != board.None {
		tags = include(slices.Clip(tags), o.tag)
	}
	o.voice = o.tagged.voice(o.clues(tags))
	level, before, names := e.Level(), len(e.Trail()), o.wayNames(slices.Concat(o.dead, o.live))
	defer e.Backtrack(level)
	for i := 0; i < len(o.dead) && o.listsDead(); i++ {
		o.take(level, o.dead[i])
		conflict := slices.Clone(e.Conflict())
		steps := o.tellBetween(o.dead[i], o.decidedAmong(o.trace(conflict, o.known, unlimited).through, e.Trail()[before:]))
		o.deadCases += wording.Say("ways.fails", names[i], wording.If(steps != ""), steps, o.breach(conflict))
	}
	for i, way := range o.live {
		o.take(level, way)
		if between := o.decidedAmong(o.between(&o.follows[i], way, o.concludes), e.Trail()[before:]); len(between) > 0 {
			o.liveCases += wording.Say("ways.case", names[len(o.dead)+i], o.tellBetween(way, between))
		}
		for _, lit := range o.concludes {
			if !slices.Contains(way, lit) {
				o.last = union(o.last, among(o.inferred(lit).tags, o.follows[i].tags))
			}
		}
	}
	return len(o.deadCases)+len(o.liveCases) <= longestCases
}

// listsDead reports whether the ways that fail are told one by one, and not by the rules that they clash with.
func (o *outcome) listsDead() bool {
	return o.isRoundabout || len(o.dead) == 1 && len(o.ways) <= mostNamed
}

// tellBetween says some facts that follow from a way.
func (o *outcome) tellBetween(way, facts []model.Lit) (told string) {
	for len(facts) > 0 {
		in, count := o.inferred(facts[0]), 1
		for count < len(facts) && o.goesWith(in, facts[count]) {
			count++
		}
		// What a rule with no clue does next to a mark is plain to anyone who knows the genre.
		step := o.says(facts[:count]...)
		if o.x.isInvented() || len(o.clues(in.tags)) > 0 || slices.ContainsFunc(in.tags, o.isWide) || in.main != board.None && o.x.unitName(o.Tags[in.main].Slots) != "" {
			step = o.because(in, facts[:count])
		}
		told = wording.Say("ways.then", wording.If(told != ""), told, step)
		for _, fact := range facts[:count] {
			o.claims = append(o.claims, o.claimThat(way, fact))
		}
		facts = facts[count:]
	}
	return told
}

// tell words an outcome: the choice, what rules ways out, the ways that are left, and what they agree on.
func (o *outcome) tell(d *deduction) {
	count, slot, all := wording.N(len(o.live)), d.marks[0].Slot, slices.Concat(o.dead, o.live)
	switch {
	case o.tag == board.None:
		slot, d.text = int(o.meaning[o.live[0][0]].slot), wording.Say("ways.values", o.listWays(o.live))
	case len(o.dead) == 0 && len(all) <= mostNamed && len(all) > 1 || o.listsDead():
		d.text = wording.Say("ways.one-of", o.statement(o.tag), o.listWays(all)) + o.deadCases
	default:
		d.text = wording.Say("sentence", o.statement(o.tag))
		if reasons := o.tellReasons(o.failures.tags); reasons != "" {
			d.text += wording.Say("ways.but", reasons)
		}
		listed := o.listWays(o.live)
		d.text += wording.Say("ways.left", count, wording.If(listed != "" && (len(o.live) > 1 || len(o.last) > 0)), listed)
	}
	d.text += o.liveCases + wording.Say("ways.so", count, wording.If(o.deadCases != ""), o.so(d), wording.If(len(o.last) > 0), o.tellReasons(o.last))
	for _, tag := range slices.Concat(o.last, o.failures.tags) {
		d.stated = append(d.stated, o.Tags[tag].Rule)
	}
	d.technique = wording.Say("ways.name")
	d.look, d.nudge = o.nudge(o.tag, slot)
}

// tellReasons states some instances. Those that go without saying are stated only if there are no others.
func (p *position) tellReasons(tags []int) (told string) {
	if spoken := p.spoken(tags, board.None); len(spoken) > 0 {
		tags = spoken
	}
	for i, reason := range p.statements(tags) {
		if i > 0 {
			reason = wording.Say("ways.also", told, reason)
		}
		told = reason
	}
	return told
}

func alternatives(ways []string) string {
	told := ways[0]
	for _, way := range ways[1:] {
		told = wording.Say("ways.or", told, way)
	}
	return told
}

func (o *outcome) wayNames(ways [][]model.Lit) (names []string) {
	for _, way := range ways {
		if o.scope != nil {
			way = o.telling(way, ways)
		}
		names = append(names, o.says(way...))
	}
	return names
}

// listWays names some ways, as briefly as they can be told apart. It returns "" if they are too many.
func (o *outcome) listWays(ways [][]model.Lit) string {
	if len(ways) > mostNamed {
		return ""
	}
	if len(o.scope) > 1 && len(o.scope) <= longestList && o.holdsNumbers(ways[0][0]) && o.AreAlike(slices.Min(o.scope), slices.Max(o.scope)) {
		var lists [][]int
		for _, way := range ways {
			lists = append(lists, o.valuesOf(way))
		}
		return wording.Say("ways.numbers", wording.And(ListMarks(o.Board, o.scope)), o.sequences(o.scope[0], lists))
	}
	told := slices.Clone(ways)
	for i := 0; i < len(ways) && o.scope != nil; i++ {
		told[i] = o.telling(ways[i], ways)
	}
	lits := slices.Concat(told...)
	first, slots := o.meaning[lits[0]], o.slotsOf(lits)
	isOneValue := !slices.ContainsFunc(lits, func(lit model.Lit) bool { return o.meaning[lit].value != first.value }) && o.AreAlike(slots[0], slots[len(slots)-1])
	isPlainCell := slots[len(slots)-1] < o.Size
	switch {
	case len(lits) > len(ways) && isOneValue && isPlainCell:
		names := []string{o.says(told[0]...)}
		for _, way := range told[1:] {
			names = append(names, o.x.placeList(o.slotsOf(way)))
		}
		return alternatives(names)
	case len(lits) > len(ways):
		return alternatives(o.wayNames(ways))
	case isOneValue && isPlainCell:
		return o.sayFact(fact{verb: is, complement: o.valueName(slots[0], int(first.value))}, wording.Or(ListMarks(o.Board, slots)), false)
	case len(slots) == 1:
		var names []string
		for _, value := range o.valuesOf(lits) {
			names = append(names, o.valueName(slots[0], value))
		}
		subject, _ := o.subject(slots, true)
		if !o.IsEdge(slots[0]) {
			subject = o.x.slotName(slots[0])
		}
		return o.sayFact(fact{verb: is, complement: wording.Or(names)}, subject, false)
	}
	return wording.Or(o.wayNames(ways))
}

// telling returns the slots that a way fills or those that it leaves blank, whichever are fewer in all the ways.
func (t *tagged) telling(way []model.Lit, all [][]model.Lit) []model.Lit {
	filled, neverEmpty := 0, [2]bool{true, true}
	for _, other := range all {
		own := countIf(other, t.fills)
		filled, neverEmpty = filled+own, [2]bool{neverEmpty[0] && own > 0, neverEmpty[1] && own < len(other)}
	}
	byBlanks := neverEmpty[1] && (!neverEmpty[0] || 3*filled > 2*len(all)*len(way))
	told := func(way []model.Lit) []model.Lit {
		return except(way, func(lit model.Lit) bool { return t.fills(lit) == byBlanks })
	}
	// A way that is part of another is told apart only by what it lacks.
	isPart := slices.ContainsFunc(all, func(other []model.Lit) bool {
		return len(told(other)) > len(told(way)) && countShared(told(way), other) == len(told(way))
	})
	if isPart || !byBlanks && !neverEmpty[0] {
		return way
	}
	return told(way)
}
