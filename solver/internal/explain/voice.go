package explain

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// voice words one step or conflict. It names places by the cells in focus, so that each keeps one name throughout.
type voice struct {
	*tagged
	focus []int
	// quoted are the rules whose sentences have been said.
	quoted []int
	// derived are the values of quantities that have been accounted for.
	derived []model.Lit
	// chain is the links told so far, and depth counts the suppositions in force after them.
	chain []Link
	depth int
	// inHand is the literal whose reason is being told, or True.
	inHand model.Lit
	// lastFailure is how the last supposition broke a rule.
	lastFailure string
	// isExhausted says that a supposition had too many cases to list.
	isExhausted bool
	// isSupposing words facts for a supposition: "is not", where a conclusion has "cannot be".
	isSupposing bool
}

func (t *tagged) voice(clues []int) *voice {
	v := &voice{tagged: t, inHand: model.True}
	for _, clue := range clues {
		v.focus = append(v.focus, t.Clues[clue].Cell)
	}
	return v
}

// phrase fills in one of the main instance's clauses about the board as it stands, and splits off its pattern's
// name. It returns "" if the clause does not suit the inference.
func (v *voice) phrase(in inference, text, fresh string) (pattern, clause string) {
	if text == "" || in.isHidden || in.hidden != nil {
		return "", ""
	}
	set, unset := v.held(in)
	clues := v.clues(in.tags)
	if len(set) == 0 && strings.Contains(text, "{held}") || len(clues) == 0 && strings.Contains(text, "{clues}") {
		return "", ""
	}
	if before, rest, chooses := strings.Cut(text, "<"); chooses {
		choices, after, _ := strings.Cut(rest, ">")
		ways, way := strings.Split(choices, "|"), min(unset, 1)
		if len(set) == 0 {
			way = len(ways) - 1
		}
		text = before + ways[way] + after
	}
	if name, rest, named := strings.Cut(text, ": "); named {
		pattern, text = name, rest
	}
	held, many := v.subject(v.shutIn(in, set), true)
	text = wording.FillPlaces(wording.FillPlaces(text, "{held}", held, many), "{new}", fresh, true)
	return pattern, v.fill(in.main, wording.Fill(text, "{clues}", v.x.clueList(clues)))
}

// isEarlier reports whether a literal is true, and became so before the one that is being told.
func (v *voice) isEarlier(lit model.Lit) bool {
	e := v.Engine
	return e.IsTrue(lit) && (v.inHand == model.True || !e.IsTrue(v.inHand) || e.Position(lit) < e.Position(v.inHand))
}

// statement says one instance of a rule, with no capital or full stop.
func (v *voice) statement(tag int) string {
	if v.Tags[tag].Text == "" {
		return v.ruleAt([]int{tag})
	}
	return v.fill(tag, v.Tags[tag].Text)
}

// ruleAt says a rule in its own sentence, and where some of its instances are.
func (v *voice) ruleAt(tags []int) string {
	var subjects []string
	for _, tag := range tags {
		if about := v.Tags[tag].About; about != "" {
			subjects = include(subjects, v.fill(tag, about))
		}
	}
	v.quoted = include(v.quoted, v.Tags[tags[0]].Rule)
	sentence := wording.Clause(v.x.Rules[v.Tags[tags[0]].Rule].Text)
	if subjects == nil {
		return sentence
	}
	return wording.Say("rule.here", sentence, list(subjects))
}

func (v *voice) fill(index int, text string) string {
	tag := &v.Tags[index]
	fill := func(name string, words func() string) {
		if strings.Contains(text, name) {
			text = wording.Fill(text, name, words())
		}
	}
	if tag.Now != nil {
		fill("{now}", func() string { return tag.Now(v.isEarlier) })
	}
	if len(tag.Clues) > 0 {
		first, second := &v.Clues[tag.Clues[0]], &v.Clues[tag.Clues[min(1, len(tag.Clues)-1)]]
		fill("{clue}", func() string { return v.x.clueName(first) })
		fill("{other}", func() string { return v.x.clueName(second) })
		fill("{value}", func() string { return list(strings.Split(valueWords(first.Value), ", ")) })
	}
	if len(tag.Slots) > 0 {
		fill("{at}", v.Place(tag.Slots[0]).String)
		fill("{places}", func() string { return v.x.placeList(tag.Slots) })
		fill("{corner}", func() string { return v.x.cornerAmong(tag.Slots, v.focus) })
		fill("{unit}", func() string {
			if unit := v.x.unitName(tag.Slots); unit != "" {
				return unit
			}
			if first := tag.Slots[0]; slices.Equal(slices.Sorted(slices.Values(tag.Slots)), []int{first, first + 1, first + v.Width, first + v.Width + 1}) && first < v.Size && v.Next(first, board.Right) == first+1 {
				return wording.Say("unit.block", v.Place(first).String())
			}
			return wording.Say("unit.group", v.x.placeList(tag.Slots))
		})
	}
	fill("{n}", func() string { return v.x.numberName(tag.Number) })
	fill("{count}", func() string { return wording.Count(tag.Number) })
	first := board.None
	if len(tag.Slots) > 0 {
		first = tag.Slots[0]
	}
	fill("{drawn}", func() string { return v.drawn(first) })
	fill("{undrawn}", func() string { return v.undrawn(first) })
	return wording.Agree(v.x.Rules[tag.Rule].Fill(text), tag.Number)
}

// statements says several instances. Where a rule has many, its own sentence stands for them.
func (v *voice) statements(tags []int) (said []string) {
	const mostAlike, mostSaid = 2, 4
	all, clueless := make([]int, len(v.x.Rules)), make([]int, len(v.x.Rules))
	for _, tag := range tags {
		if all[v.Tags[tag].Rule]++; len(v.Tags[tag].Clues) == 0 {
			clueless[v.Tags[tag].Rule]++
		}
	}
	for _, tag := range tags {
		rule, hasClue := v.Tags[tag].Rule, len(v.Tags[tag].Clues) > 0
		if all[rule] > mostSaid || all[rule] > mostAlike && len(tags) > mostSaid || !hasClue && (clueless[rule] > mostAlike || len(tags) > mostSaid) {
			said = include(said, wording.Clause(v.x.Rules[rule].Text))
		} else if v.Tags[tag].Text == "" {
			said = include(said, v.ruleAt(except(tags, func(other int) bool { return v.Tags[other].Rule != rule || v.Tags[other].Text != "" })))
		} else {
			said = include(said, v.statementAt(tag, tags))
		}
	}
	return said
}

// statementAt says an instance, and with it those of some others that differ from it only in the place that it ends with.
func (v *voice) statementAt(index int, others []int) string {
	tag := &v.Tags[index]
	for _, place := range [...]string{"{at}", "{corner}", "{places}"} {
		if rest, endsSo := strings.CutSuffix(tag.Text, place); endsSo && len(tag.Clues) == 0 && !strings.Contains(rest, "{") {
			var places []string
			for _, other := range others {
				if v.Tags[other].Text == tag.Text && v.Tags[other].Rule == tag.Rule {
					places = include(places, v.fill(other, place))
				}
			}
			return v.fill(index, rest) + wording.Alternatives(places)
		}
	}
	return v.statement(index)
}

// spoken leaves out of some instances one that is told elsewhere, and those that go without saying.
func (t *tagged) spoken(tags []int, told int) []int {
	return except(tags, func(tag int) bool { return tag == told || t.isTacit(tag) })
}

// sentences ends each clause with a full stop and a space.
func sentences(clauses []string) (text string) {
	for _, clause := range clauses {
		text += wording.Say("sentence", clause) + " "
	}
	return text
}
