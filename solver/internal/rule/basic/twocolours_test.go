package basic_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestTwoColoursMayShareCells(t *testing.T) {
	// A Dungeon map's first rules place the checkers and connect the colours. The next two forbid 2×2 blocks.
	const connecting, withoutBlocks = 3, 5
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for range 60 {
		p := &puzzle.Puzzle{Genre: "dungeonmap", Width: 2 + random.IntN(4), Height: 2 + random.IntN(4)}
		for _, cell := range random.Perm(p.Width * p.Height)[:random.IntN(5)] {
			p.Clues = append(p.Clues, puzzle.Clue{Kind: "checker", At: []puzzle.Cell{{Row: cell/p.Width + 1, Col: cell%p.Width + 1}}})
		}
		b, err := genre.Bind(p)
		require.NoError(t, err)
		for _, rules := range []int{connecting, withoutBlocks} {
			accepted += ruletest.Agree(t, b.With(b.Rules[:rules]), nil, 20_000, random)
		}
	}
	assert.Greater(t, accepted, 1000)
}
