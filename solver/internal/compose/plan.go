package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

func positiveOr(n, fallback int) int {
	if n > 0 {
		return n
	}
	return fallback
}

// advisedTries is how many attempts follow a definition's advice to the letter before others are mixed in.
const advisedTries = 6

// planFor returns the advice for one attempt. Where the definition does not say which comes first, the answer
// or the clues, attempts take turns: the answer first, under the rules that name no clue; the clues first,
// scattered; and the answer first with one more rule ignored. Every other round of those three is wary.
func (g *generator) planFor(attempt int) board.Advice {
	plan := g.genre.Layout.Generate
	g.wary = false
	if len(plan.Wish) == 0 && g.genre.Layout.Lines == "sides" && plan.Drawn == 0 {
		plan.Wish = []board.Wish{{Of: board.OnLine, Percent: 85}}
	}
	if g.isFinishing() {
		return g.planToFinish(plan, attempt)
	}
	if len(g.start.Clues) > 0 && plan.Derive != nil {
		plan.Without, plan.With, plan.Derive = []string{}, nil, nil // A list that the setter gave cannot follow the answer.
	}
	if len(plan.Scatter) == 1 && attempt > 0 && plan.Scatter[0].Percent > 0 && g.evensOut(g.genre.Layout.ClueKind(plan.Scatter[0].Clue)) {
		// Some counts of blocked cells allow no answer, for reasons of parity.
		plan.Scatter = []board.Scatter{plan.Scatter[0]}
		plan.Scatter[0].Percent += g.random.IntN(7) - 3
	}
	if plan.Scatter != nil || plan.Without != nil || plan.With != nil || plan.Derive != nil {
		if g.isAdvised = attempt < advisedTries || attempt%2 == 0; g.isAdvised {
			return plan
		}
		attempt /= 2
	}
	plan.Scatter, plan.Without, plan.With, plan.Derive = nil, nil, nil, nil
	cluesFirst := attempt%3 == 1
	g.wary = attempt/3%2 == 1
	for _, kind := range g.kinds {
		if kind.Blocks && len(g.start.States)+len(g.start.Layout.Layers) > 0 || cluesFirst && kind.Count == nil && kind.At != board.Nowhere {
			plan.Scatter = append(plan.Scatter, board.Scatter{Clue: board.Kind(kind.Kind), Percent: (14 + g.random.IntN(14)) / len(g.kinds)})
		}
	}
	g.plan = plan
	for _, r := range g.genre.Rules {
		if !cluesFirst && g.namesLateClue(r) {
			plan.Without = append(plan.Without, r.ID)
		}
	}
	if attempt%3 == 2 && len(g.genre.Rules) > 0 {
		plan.Without = append(plan.Without, g.genre.Rules[g.random.IntN(len(g.genre.Rules))].ID)
	}
	return plan
}

// planToFinish keeps every rule in force, since the setter's clues cannot give way to an answer. Every other attempt
// scatters more clues, if it may, for a genre in which a few cannot stand alone.
func (g *generator) planToFinish(plan board.Advice, attempt int) board.Advice {
	advised := plan.Scatter
	plan.Scatter, plan.Without, plan.Derive, plan.Thin, g.wary = nil, nil, nil, 0, attempt%5 == 4
	if attempt%3 == 2 {
		plan.With = nil
	}
	for _, kind := range g.kinds {
		if attempt%2 == 1 && kind.Count == nil && kind.At != board.Nowhere {
			plan.Scatter = append(plan.Scatter, board.Scatter{Clue: board.Kind(kind.Kind), Percent: (14 + g.random.IntN(14)) / len(g.kinds)})
		}
	}
	if attempt%4 == 1 && len(g.kinds) > 0 && advised != nil {
		plan.Scatter = advised
	}
	return plan
}

// isWellSpread reports whether the scattered clues keep the distances that the definition asks for.
func (g *generator) isWellSpread(b *genre.Bound) bool {
	for _, scatter := range g.plan.Scatter {
		if scatter.Keep == "" {
			continue
		}
		stops := func(cell int) bool { return cell == board.None || b.Has(cell, scatter.Clue) }
		for _, clue := range b.CluesOf(scatter.Clue) {
			for _, d := range board.Sides {
				next := b.Next(clue.Cell, d)
				if scatter.Keep == "apart" && b.Has(next, scatter.Clue) || scatter.Keep == "runs" && !stops(next) && stops(b.Next(next, d)) {
					return false
				}
			}
		}
	}
	return true
}

// holdStyle has later edits keep those of the definition's rules for looks that a puzzle keeps.
func (g *generator) holdStyle(b *genre.Bound) {
	g.style = slices.DeleteFunc(slices.Clone(g.genre.Style), func(r *genre.Rule) bool { return !g.isInStyle(b, r) })
}

// isInStyle reads some rules that are about the clues alone, so that any answer will serve.
func (g *generator) isInStyle(b *genre.Bound, rules ...*genre.Rule) bool {
	return len(rules) == 0 || g.accepts(b.With(rules), &board.Answer{Values: make([]int, b.SlotCount)})
}

// namesLateClue reports whether a rule names a kind of clue that is placed after the answer is drawn, and no other.
func (g *generator) namesLateClue(r *genre.Rule) bool {
	late := false
	for _, kind := range g.kinds {
		if slices.Contains(r.Kinds, board.Kind(kind.Kind)) {
			if late = true; g.frames(kind) {
				return false
			}
		}
	}
	return late
}
