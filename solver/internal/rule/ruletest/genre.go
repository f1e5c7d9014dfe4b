package ruletest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

// Genre tests a genre's rules on random small puzzles, all together and each alone.
func Genre(t *testing.T, g *genre.Genre, cases int) {
	t.Helper()
	const answersTogether, answersAlone = 4096, 128
	tested := 0
	seeded.Check(t, cases, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		sides := []int{1, 2, 2, 3, 3, 3, 4, 4, 4, 5}
		b := RandomPuzzle(g, sides[random.IntN(len(sides))], sides[random.IntN(len(sides))], random)
		if b == nil {
			return
		}
		tested++
		Agree(t, b, nil, answersTogether, random)
		for i := range b.Rules {
			Agree(t, b.With(b.Rules[i:i+1]), nil, answersAlone, random)
		}
	})
	require.NotZero(t, tested, "no random puzzle was valid")
}

// Definition is Genre for a genre written in the test, which reaches parameters that no built-in genre uses.
func Definition(t *testing.T, definition string, cases int) {
	t.Helper()
	g, err := genre.Read(definition)
	require.NoError(t, err)
	Genre(t, g, cases)
}
