package genre_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// FuzzRead requires any definition either to be refused, or to have rules that agree with their checks.
func FuzzRead(f *testing.F) {
	for _, id := range genre.IDs() {
		source, _ := genre.Source(id)
		f.Add(source, uint64(1))
	}
	f.Fuzz(func(t *testing.T, definition string, seed uint64) {
		g, err := genre.Of(&puzzle.Puzzle{Definition: definition})
		if err != nil {
			require.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err))
			return
		}
		random := rand.New(rand.NewPCG(seed, 0))
		if b := ruletest.RandomPuzzle(g, 3, 3, random); b != nil && len(b.States) < 50 {
			ruletest.Agree(t, b, nil, 16, random)
		}
	})
}
