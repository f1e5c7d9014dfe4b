package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// trouble is the first place, in reading order, at which a frame's rules fail.
type trouble struct {
	// reach is how far into the board the rules hold: all of it, if no conflict was found.
	reach int
	// cell is near the conflict, and later are near conflicts further on, which were met on the way.
	cell  int
	later []int
	// partial is an answer that was good as far as some reach. The next search starts from it.
	partial *board.Answer
}

// settled shakes a frame until it has an answer, and draws one. It keeps each shake that lets the rules hold
// at least as far into the board, so the frame sets from the top down. The longer it is stuck, the likelier it is to give ground.
func (g *generator) settled(b *genre.Bound, old *board.Answer, w window, shakes int) (*genre.Bound, *board.Answer) {
	const patience = 6
	a := g.drawAnswer(g.relaxed(b), old, w)
	if a != nil || !g.hasFrame() && !slices.ContainsFunc(g.kept, func(outlines []puzzle.Value) bool { return len(outlines) > 1 }) || g.mirrored {
		return b, a
	}
	effort := g.budget / 32
	t := g.troubleOf(g.relaxed(b), old, effort)
	for stuck := 1; a == nil && shakes > 0; shakes, stuck = shakes-1, stuck+1 {
		shaken := g.shaken(b, t.cell)
		for _, other := range t.later {
			shaken = g.shaken(shaken, other)
		}
		next := g.troubleOf(g.relaxed(shaken), t.partial, effort)
		if next.reach >= t.reach || next.reach >= t.reach-2*b.Width && g.chance(stuck-patience) || t.reach == b.Size {
			if next.reach != t.reach {
				stuck = 0
			}
			b, t = shaken, next
		} else if g.chance(50) {
			t.cell = g.anyOf(b.Around(t.cell))
		}
		if t.reach == b.Size {
			// If there is no answer after all, the search for a conflict was too short.
			a, effort = g.drawAnswer(g.relaxed(b), old, w), min(2*effort, g.budget)
		}
	}
	return b, a
}

func (g *generator) troubleOf(b *genre.Bound, lead *board.Answer, effort int64) trouble {
	t := trouble{reach: b.Size, cell: g.random.IntN(b.Size), partial: lead}
	g.withModel(b, model.Options{Tagged: true}, func(m *model.Model) {
		g.impose(m)
		last, tagOf := lastCells(m)
		for {
			var before []model.Lit
			for i, tag := range m.Tags {
				if last[i] < t.reach {
					before = append(before, tag.Lit)
				}
			}
			if m.Engine.Backtrack(0); lead != nil {
				m.Prefer(carried(lead, b))
			}
			status := m.Engine.SolveWithin(effort, before)
			if status == engine.Satisfied {
				t.partial = m.Answer()
			}
			if status != engine.Refuted || len(before) == 0 {
				return
			}
			if t.reach < b.Size {
				t.later = append(t.later, t.cell)
			}
			var core []int
			for _, lit := range m.Engine.Core() {
				core = append(core, tagOf[lit.Var()])
			}
			t.reach, t.cell = g.located(m, core, last)
		}
	})
	t.later = slices.DeleteFunc(t.later, func(other int) bool { return other < t.reach+2*b.Width })
	return t
}

// located returns the last cell of some tags that conflict, and a cell to shake. Only the last instance is sure
// to be needed for the conflict, so most shakes fall near that.
func (g *generator) located(m *model.Model, tags, last []int) (reach, cell int) {
	for _, tag := range tags {
		reach = max(reach, last[tag])
	}
	radius, near := 2+m.Size*g.streak(20), distancesFrom(m.Board, []int{reach})
	var slots []int
	for _, tag := range tags {
		if near[last[tag]] <= radius {
			slots = append(slots, m.Tags[tag].Slots...)
		}
	}
	if len(slots) > 0 && g.chance(70) {
		return reach, cellOf(m.Board, g.anyOf(slots))
	}
	return reach, reach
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
