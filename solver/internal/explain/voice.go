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
}

func (t *tagged) voice(clues []int) *voice {
	v := &voice{tagged: t}
	for _, clue := range clues {
		v.focus = append(v.focus, t.Clues[clue].Cell)
	}
	return v
}

// inference is the last link in the derivation of some literals.
type inference struct {
	// main is the instance that acted, or None if a slot just ran out of other values.
	main int
	// tags are all the instances of the link, and grounds the facts about slots that they acted on.
	tags    []int
	grounds []model.Lit
}

// infer follows true literals back as far as the last slots that were decided or marked.
func (t *tagged) infer(causes []model.Lit) inference {
	in := inference{main: board.None}
	t.walk++
	t.queue = t.queue[:0]
	t.enqueue(causes)
	var struck []model.Lit
	for i, direct := 0, true; i < len(t.queue) || len(struck) > 0; i++ {
		if i == len(t.queue) {
			t.queue, struck, direct = append(t.queue, struck...), nil, false
		}
		lit := t.queue[i]
		switch meant := t.meaning[lit]; {
		case meant.tag != board.None:
			tag := int(meant.tag)
			if in.tags = append(in.tags, tag); direct && (in.main == board.None || t.isTacit(in.main) && !t.isTacit(tag)) {
				in.main = tag
			}
		case t.decides(lit):
			in.grounds = append(in.grounds, lit)
		case meant.slot != board.None && direct:
			struck = append(struck, lit)
		default:
			if t.causes = t.Engine.Causes(lit, t.causes[:0]); len(t.causes) == 0 && meant.slot != board.None {
				in.grounds = append(in.grounds, lit)
			}
			t.enqueue(t.causes)
		}
	}
	return in
}

// sets reports whether a literal about a slot puts it in the class of an instance's rule, or else draws or fills it.
func (t *tagged) sets(tag int, lit model.Lit) bool {
	meant := t.meaning[lit]
	class, negated := t.x.Rules[t.Tags[tag].Rule].Of.Negated()
	switch {
	case int(meant.slot) >= t.Size:
		return meant.value > 0 != meant.rulesOut != negated
	case meant.rulesOut:
		return false
	case class == "":
		return int(meant.value) != t.BlankState()
	}
	layer, in := t.StatesIn(class)
	own, _ := t.LayerOf(int(meant.slot))
	return (layer == own && in[meant.value]) != negated
}

// held returns the slots that an inference's main instance acted on and that are set, and counts those that are not.
func (t *tagged) held(in inference) (set []int, unset int) {
	onEdges := t.x.Rules[t.Tags[in.main].Rule].Of == "" && t.SlotCount > t.Size
	for _, lit := range in.grounds {
		switch slot := int(t.meaning[lit].slot); {
		case onEdges && slot < t.Size:
		case t.sets(in.main, lit):
			set = append(set, slot)
		default:
			unset++
		}
	}
	return set, unset
}

// phrase fills in one of the main instance's clauses about the board as it stands, and splits off its pattern's
// name. It returns "" if the clause does not suit the inference.
func (v *voice) phrase(in inference, text, fresh string) (pattern, clause string) {
	if text == "" {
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
	if strings.HasPrefix(text, "no ") {
		fresh = strings.ReplaceAll(fresh, " and ", " or ")
	}
	held, many := v.subject(set, true)
	if !many {
		text = strings.Replace(text, "cells at {held}", "cell at {held}", 1)
	}
	text = wording.Fill(wording.Fill(text, "{held}", held), "{new}", fresh)
	return pattern, v.fill(in.main, wording.Fill(text, "{clues}", v.x.clueList(clues)))
}

// acting returns the clause of an instance for when it gives a literal.
func (t *tagged) acting(tag int, lit model.Lit) string {
	if t.sets(tag, lit) {
		return t.Tags[tag].Sets
	}
	return t.Tags[tag].Clears
}

// statement says one instance of a rule, with no capital or full stop.
func (v *voice) statement(tag int) string {
	if v.Tags[tag].Text == "" {
		return wording.Clause(v.x.Rules[v.Tags[tag].Rule].Text)
	}
	return v.fill(tag, v.Tags[tag].Text)
}

func (v *voice) fill(index int, text string) string {
	tag := &v.Tags[index]
	fill := func(name string, words func() string) {
		if strings.Contains(text, name) {
			text = wording.Fill(text, name, words())
		}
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
			return "the group " + v.x.placeList(tag.Slots)
		})
	}
	fill("{n}", func() string { return v.x.numberName(tag.Number) })
	fill("{count}", func() string { return wording.Count(tag.Number) })
	fill("{drawn}", v.drawn)
	fill("{undrawn}", v.undrawn)
	text = wording.Agree(v.x.Rules[tag.Rule].Fill(text), tag.Number)
	return strings.ReplaceAll(strings.ReplaceAll(text, "exactly no ", "no "), "more than no ", "some ")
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
		} else {
			said = include(said, v.statement(tag))
		}
	}
	return said
}

// spoken leaves out of some instances one that is told elsewhere, and those that go without saying.
func (t *tagged) spoken(tags []int, told int) []int {
	return slices.DeleteFunc(slices.Clone(tags), func(tag int) bool { return tag == told || t.isTacit(tag) })
}

// sentences ends each clause with a full stop and a space.
func sentences(clauses []string) (text string) {
	for _, clause := range clauses {
		text += wording.Capital(clause) + ". "
	}
	return text
}
