package genre_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Budgets are of work, so a seeded result would otherwise depend on the calls before it.
func TestAModelTakesTheSameWorkWhateverCameBefore(t *testing.T) {
	for _, id := range []string{"yajilin", "slither", "mrtile", "uturns", "wagiri", "kusabi"} {
		b, err := genre.Bind(&puzzle.Puzzle{Genre: id, Width: 14, Height: 14})
		require.NoError(t, err)
		var works [8]int64
		for i := range works {
			m, err := b.Model(model.Options{})
			require.NoError(t, err)
			works[i] = m.Engine.Work
			m.Engine.Release()
			b.Accepts(b.Finish(nil))
		}
		assert.Equal(t, slices.Min(works[:]), slices.Max(works[:]), id)
	}
}
