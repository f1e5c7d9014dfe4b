package model

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// postponed is a lemma that is posted once the search has done so much work.
type postponed struct {
	after int64
	post  func()
}

// Later posts a lemma that costs more than most puzzles take to solve. In a Lazy model, it waits until
// Solve has done this much work. The lemma must be of bounded size, since nothing interrupts it.
func (m *Model) Later(work int64, post func()) {
	if m.lazy {
		at := len(m.postponed)
		for at > 0 && m.postponed[at-1].after > work {
			at--
		}
		m.postponed = slices.Insert(m.postponed, at, postponed{work, post})
	} else {
		m.Define(post)
	}
}

// Solve is the engine's SolveWithin, which posts the lemmas of Later as they fall due.
func (m *Model) Solve(budget int64, assumptions []Lit) engine.Status {
	e := m.Engine
	for m.assumed = assumptions; len(m.postponed) > 0; {
		next, began := m.postponed[0], e.Work
		status := e.SolveWithin(min(budget, next.after-m.searched), assumptions)
		budget, m.searched = budget-(e.Work-began), m.searched+e.Work-began
		if status != engine.Paused || m.searched < next.after {
			return status
		}
		e.Backtrack(0)
		m.searched = next.after // A turn that ran over takes nothing from the next.
		m.posted, m.postponed, m.isSolved, began = 0, m.postponed[1:], false, e.Work
		if next.post(); m.isSolved {
			return engine.Satisfied
		}
		e.Work += 2 * int64(m.posted)
		budget -= e.Work - began
	}
	return e.SolveWithin(budget, assumptions)
}
