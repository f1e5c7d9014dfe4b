package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// surveyed gives a puzzle an answer, and finds every slot in which its solutions differ. The cost counts those,
// and the edits to the setter's clues. It fails if there is no answer, or as soon as the cost is over most.
// The known answers need not solve the puzzle; the first leads the search.
func (g *generator) surveyed(b *genre.Bound, most int, known ...*board.Answer) (d draft) {
	if b == nil {
		return draft{}
	}
	d.Bound = b
	var agreed *board.Answer // what all solutions so far share, with None elsewhere
	note := func(a *board.Answer) {
		if agreed == nil {
			d.answer, agreed = a, &board.Answer{Board: b.Board, Values: slices.Clone(a.Values)}
		}
		d.noteRival(a, agreed)
	}
	for _, a := range known {
		if g.accepts(b, a) && (agreed != nil || carried(a, b).Fits(g.marks)) {
			note(carried(a, b))
		}
	}
	edits := g.countEdits(b)
	isWorse := func() bool { return len(d.doubts) > 0 && len(d.doubts)+edits > most }
	if isWorse() {
		return draft{}
	}
	g.withModel(b, model.Options{}, func(m *model.Model) {
		status := engine.Satisfied
		if agreed == nil {
			if m.Prefer(known[0]); m.Solve(g.budget/8, marked(m, g.marks)) != engine.Satisfied {
				return
			}
			note(m.Answer())
		}
		for status == engine.Satisfied && !isWorse() {
			status = g.solveUnlike(m, agreed, len(d.doubts) == 0)
			if status == engine.Satisfied {
				note(m.Answer())
			}
		}
		if status == engine.Paused {
			d.doubts = append(d.doubts, g.unproved(m, agreed)...)
		}
	})
	if d.cost = len(d.doubts) + edits; agreed == nil || isWorse() {
		return draft{}
	}
	return d
}

// noteRival moves the slots in which a solution differs from what was agreed to the doubts.
func (d *draft) noteRival(a, agreed *board.Answer) {
	before := len(d.doubts)
	for slot, value := range agreed.Values {
		if value != board.None && value != a.Values[slot] {
			agreed.Values[slot], d.doubts = board.None, append(d.doubts, slot)
		}
	}
	if len(d.doubts) > before {
		d.rivals = append(d.rivals, a)
	}
}

// unproved returns some of the slots that a long search has left open. They count against the puzzle, which a player would
// find as hard.
func (g *generator) unproved(m *model.Model, agreed *board.Answer) []int {
	m.Engine.Backtrack(0)
	var open []int
	for slot, value := range agreed.Values {
		if value != board.None && m.Engine.IsOpen(m.Is(slot, value)) {
			open = append(open, slot)
		}
	}
	g.random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	return append(open[:len(open)/3], g.random.IntN(m.Size))
}

// countEdits counts the clues that a puzzle has beyond the kept ones, or if none is kept, all its edits.
func (g *generator) countEdits(b *genre.Bound) int {
	if len(g.kept) < len(g.start.Clues) {
		return len(editsBetween(g.start.Puzzle.Clues, b.Puzzle.Clues))
	}
	return len(b.Clues) - len(g.kept)
}

func marked(m *model.Model, marks []board.Mark) []model.Lit {
	lits := make([]model.Lit, len(marks))
	for i, mark := range marks {
		lits[i] = m.Marked(mark)
	}
	return lits
}

// solveUnlike looks for a solution that differs from what the others share. It tries longer where that could prove the puzzle unique.
func (g *generator) solveUnlike(m *model.Model, agreed *board.Answer, isDecisive bool) engine.Status {
	changes := engine.Negated(m.Lits(agreed))
	m.Engine.Backtrack(0)
	for _, lit := range changes {
		m.Engine.Prefer(lit)
	}
	m.Engine.AddClause(changes...)
	status := m.Solve(g.budget/16, nil)
	if status == engine.Paused && isDecisive {
		return m.Solve(g.budget/2, nil)
	}
	return status
}
