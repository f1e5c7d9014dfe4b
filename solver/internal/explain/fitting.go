package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// isFitting reports whether a what-if only tries a value against one instance, as a player would try them all.
// Among numbers, it may lean on there being no repeat in the rows, columns and boxes at hand.
func (t *tagged) isFitting(a *argument) bool {
	spoken := t.spoken(a.tags, board.None)
	if a.byCases || len(spoken) != 1 || len(a.clues) > 1 || len(a.lemmas) > 0 || t.isWide(spoken[0]) {
		return false
	}
	slot, main := int(t.meaning[a.conclusion].slot), &t.Tags[spoken[0]]
	if len(a.tags) == 1 {
		return t.Choices(slot) > 2 && slices.Contains(main.Slots, slot)
	}
	isUnnamed := func(tag int) bool { return tag != spoken[0] && t.x.unitName(t.Tags[tag].Slots) == "" }
	return t.Choices(slot) > 3 && len(main.Clues) == 1 && (slot < t.Size || slices.Contains(main.Slots, slot)) && !slices.ContainsFunc(a.tags, isUnnamed)
}

// wholeHouses adds to an argument, for each house in which it allows a number only once, the same for the other numbers.
// It returns their names and their cells.
func (v *voice) wholeHouses(a *argument) (names []string, cells []int) {
	for _, cited := range a.tags {
		house := &v.Tags[cited]
		if house.Weight != model.Tacit {
			continue
		}
		names, cells = include(names, v.x.unitName(house.Slots)), union(cells, house.Slots)
		for i := range v.Tags {
			if tag := &v.Tags[i]; tag.Rule == house.Rule && tag.Weight == model.Tacit && slices.Equal(tag.Slots, house.Slots) {
				a.tags = include(slices.Clip(a.tags), i)
			}
		}
	}
	return names, cells
}

// wordFitting tells in one step all the candidates that do not fit an instance. If the argument is about a cell
// outside it, the instance needs a number in a house, and the step clears the rest of that house.
func (v *voice) wordFitting(hint *Hint, a *argument, known knowledge) {
	e, cited, main := v.Engine, a.slots, v.spoken(a.tags, board.None)[0]
	houses, cells := v.wholeHouses(a)
	tried, concluded := v.Tags[main].Slots, int(v.meaning[a.conclusion].slot)
	hint.Pattern = v.Tags[main].Pattern
	if slices.Contains(cells, concluded) && !slices.Contains(tried, concluded) {
		hint.Pattern, tried = "pointing", apart(cells, tried)
	} else {
		// A formula's instance may read cells that it does not point at.
		tried = include(slices.Clip(tried), concluded)
	}
	e.Assume(v.premises(known, nil, a.tags)...)
	e.Assume(a.conclusion)
	for _, slot := range tried {
		for _, lit := range v.Values(slot) {
			if level := e.Level(); e.IsOpen(lit) && v.isNews(lit, known) {
				v.breathe()
				fits := e.Assume(lit)
				if e.Backtrack(level); !fits {
					e.Assume(lit.Not())
				}
			}
		}
	}
	news := v.news(known, true)
	if houses != nil {
		news = slices.DeleteFunc(news, func(lit model.Lit) bool { return !slices.Contains(tried, int(v.meaning[lit].slot)) })
	}
	hint.Level, hint.Marks = Combined, v.marksOf(news, known)
	v.citeNarrowed(a, hint.Marks, known)
	given := wording.Say("fitting.given", wording.If(len(cited) > 0), wording.If(houses != nil), list(houses))
	hint.Text = headed(hint.Pattern, wording.Say("fitting", v.statement(main), given, v.facts(hint.Marks, known)))
	hint.Look, hint.Nudge = v.nudge(main, hint.Marks[0].Slot)
}
