package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// settled shakes a frame until it has an answer, and draws one. It keeps each shake that lets the rules hold
// at least as far into the board, and now and then another, so the frame sets from the top down.
func (g *generator) settled(b *genre.Bound, old *board.Answer, w window, shakes int) (*genre.Bound, *board.Answer) {
	a := g.drawAnswer(g.relaxed(b), old, w)
	if a != nil || !g.hasFrame() && !slices.ContainsFunc(g.kept, func(outlines []puzzle.Value) bool { return len(outlines) > 1 }) || g.mirrored {
		return b, a
	}
	effort := g.budget / 32
	reach, cell, later := g.trouble(g.relaxed(b), effort)
	for ; a == nil && shakes > 0; shakes-- {
		shaken := g.shaken(b, cell)
		for _, other := range later {
			shaken = g.shaken(shaken, other)
		}
		further, next, rest := g.trouble(g.relaxed(shaken), effort)
		if further >= reach || further >= reach-2*b.Width && g.chance(10) || reach == b.Size {
			b, reach, cell, later = shaken, further, next, rest
		} else if g.chance(50) {
			cell = b.Around(cell)[g.random.IntN(len(b.Around(cell)))]
		}
		if reach == b.Size {
			// If there is no answer after all, the search for a conflict was too short.
			a, effort = g.drawAnswer(g.relaxed(b), old, w), min(2*effort, g.budget)
		}
	}
	return b, a
}

// trouble finds how far into the board, in reading order, the rules can be made to hold, and a cell near
// which they then fail. The reach is the whole board if no conflict is found with some effort. Later are cells near conflicts
// further on, which were met on the way.
func (g *generator) trouble(b *genre.Bound, effort int64) (reach, cell int, later []int) {
	reach, cell = b.Size, g.random.IntN(b.Size)
	g.withModel(b, model.Options{Tagged: true}, func(m *model.Model) {
		g.impose(m)
		last, tagOf := lastCells(m)
		for {
			var before []model.Lit
			for i, tag := range m.Tags {
				if last[i] < reach {
					before = append(before, tag.Lit)
				}
			}
			if len(before) == 0 || m.Engine.SolveWithin(effort, before) != engine.Refuted {
				return
			}
			core := m.Engine.Core()
			if reach < b.Size {
				later = append(later, cell)
			}
			reach = 0
			for _, lit := range core {
				reach = max(reach, last[tagOf[lit.Var()]])
			}
			if cell = reach; len(core) > 0 && g.chance(70) {
				if slots := m.Tags[tagOf[core[g.random.IntN(len(core))].Var()]].Slots; len(slots) > 0 {
					cell = cellOf(m.Board, slots[g.random.IntN(len(slots))])
				}
			}
		}
	})
	return reach, cell, slices.DeleteFunc(later, func(other int) bool { return other < reach+2*b.Width })
}

// lastCells returns the last cell of each tag's instance, and the tag of each variable.
func lastCells(m *model.Model) (last, tagOf []int) {
	last, tagOf = make([]int, len(m.Tags)), make([]int, m.Engine.Vars())
	for i, tag := range m.Tags {
		for _, slot := range tag.Slots {
			last[i] = max(last[i], cellOf(m.Board, slot))
		}
		tagOf[tag.Lit.Var()] = i
	}
	return last, tagOf
}
