package compose

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/search"
)

// leftOpen returns the slots that what-ifs of some length do not decide.
func leftOpen(g *generator, d draft, longest int) (open []int) {
	g.withModel(d.Bound, model.Options{Tagged: true}, func(m *model.Model) {
		open = newDeducer(m, d.answer, longest).deduce(make(distances, d.Size), math.MaxInt, g.budget)
	})
	return open
}

func TestEasingAndParingLeaveWhatADeducerSolves(t *testing.T) {
	for _, id := range []string{"skyscrapers", "balance", "kropki-pairs"} {
		g, d := planted(t, id, 6)
		g.isCeiling, g.Level = true, hardest-1
		require.True(t, g.isEasing(), id)
		require.NotEmpty(t, leftOpen(g, d, longestAtNeed), id)

		eased := g.eased(d, 0)
		require.True(t, eased.isDeduced, id)
		pared := g.pared(eased)
		assert.Less(t, len(pared.Clues), len(eased.Clues), id)
		assert.Empty(t, leftOpen(g, pared, longestAtNeed), id)

		verdict, solutions := g.check(pared.Bound, engine.Unlimited)
		require.Equal(t, search.Unique, verdict, id)
		assert.Equal(t, d.answer.Values, solutions[0].Values, id)
	}
}

// In Time Bomb, to switch off a clue is not to take it away.
func TestADeducedPuzzleIsUniqueAndWithinTheCeiling(t *testing.T) {
	for _, id := range []string{"timebomb", "fillmat", "lapaz"} {
		g, _ := planted(t, id, 6)
		made := g.tuned(g.uniqueDraft())
		verdict, _ := g.check(made.Puzzle, engine.Unlimited)
		assert.Equal(t, search.Unique, verdict, id)
		assert.LessOrEqual(t, made.level(), g.Level, id)
	}
}
