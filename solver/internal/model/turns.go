package model

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// ByTurns lets a lemma work by turns with the search, so that it costs a fixed share of the whole. Each turn returns how
// much work the search may do before the next, or 0 to end. A model that is not Lazy gives it one turn.
func (m *Model) ByTurns(pause int64, turn func() (pause int64)) {
	if !m.lazy {
		m.Lastly(func() { m.Define(func() { turn() }) })
		return
	}
	m.Later(m.searched+pause, func() {
		if pause := turn(); pause > 0 {
			m.ByTurns(pause, turn)
		}
	})
}

// Propose may end a turn. It has the engine complete some literals to a solution, which Solve then returns.
// It reports whether the rules refuse them. A clash with Solve's assumptions is no refusal.
func (m *Model) Propose(lits []Lit) (isRefused bool) {
	const leastWork, workForVariable = 20_000, 10
	return m.ProposeWithin(int64(leastWork+workForVariable*m.Engine.Vars()), lits)
}

// ProposeWithin is Propose for literals that are worth more work to complete.
func (m *Model) ProposeWithin(budget int64, lits []Lit) (isRefused bool) {
	e := m.Engine
	status := e.SolveWithin(budget, slices.Concat(m.assumed, lits))
	if m.isSolved = status == engine.Satisfied && m.lazy; !m.isSolved {
		e.Backtrack(0)
	}
	isAssumed := func(lit Lit) bool { return slices.Contains(m.assumed, lit) }
	return status == engine.Paused || status == engine.Refuted && !slices.ContainsFunc(e.Core(), isAssumed)
}
