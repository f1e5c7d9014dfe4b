package engine_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// solveTraps solves a formula in which each trap fails at once, but is tried only after all of many free variables.
func solveTraps(t *testing.T, traps, answerVars int) *engine.Solver {
	t.Helper()
	s := engine.New()
	s.AnswerVars = answerVars
	for range 20 * traps {
		s.NewVar()
	}
	var wanted []engine.Lit
	for range traps {
		lit, helper := s.NewVar(), s.NewVar()
		s.AddClause(lit, helper)
		s.AddClause(lit, helper.Not())
		wanted = append(wanted, lit)
	}
	require.Equal(t, engine.Satisfied, s.Solve())
	for _, lit := range wanted {
		require.True(t, s.IsTrue(lit))
	}
	return s
}

func TestShortStepsCostNoDescentEach(t *testing.T) {
	require.Less(t, solveTraps(t, 400, math.MaxInt32).Work, 6*solveTraps(t, 100, math.MaxInt32).Work)
}

func TestFixingHelpersIsNoProgress(t *testing.T) {
	const traps = 400
	require.Greater(t, solveTraps(t, traps, 22*traps).FixedByProbing, traps/2)
	require.Zero(t, solveTraps(t, traps, 20*traps).FixedByProbing)
}
