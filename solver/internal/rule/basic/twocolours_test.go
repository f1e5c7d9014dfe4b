package basic_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// A Dungeon map's first rules place the checkers and connect the colours. The next two forbid 2×2 blocks.
const connecting, withoutBlocks = 3, 5

func checkered(t *testing.T, width, height, checkers int, random *rand.Rand) *genre.Bound {
	t.Helper()
	p := &puzzle.Puzzle{Genre: "dungeonmap", Width: width, Height: height}
	for _, cell := range random.Perm(width * height)[:checkers] {
		p.Clues = append(p.Clues, puzzle.Clue{Kind: "checker", At: []puzzle.Cell{{Row: cell/width + 1, Col: cell%width + 1}}})
	}
	b, err := genre.Bind(p)
	require.NoError(t, err)
	return b
}

func TestTwoColoursMayShareCells(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for range 60 {
		b := checkered(t, 2+random.IntN(4), 2+random.IntN(4), random.IntN(5), random)
		for _, rules := range []int{connecting, withoutBlocks} {
			accepted += ruletest.Agree(t, b.With(b.Rules[:rules]), nil, 20_000, random)
		}
	}
	assert.Greater(t, accepted, 1000)
}

// Rings and clumps of shared cells need more room than brute force can cover.
func TestTheCurveBetweenTwoColoursLosesNoSolutionOfALargerBoard(t *testing.T) {
	random, solutions := rand.New(rand.NewPCG(3, 4)), 0
	for range 120 {
		width, height := 5+random.IntN(4), 5+random.IntN(4)
		b := checkered(t, width, height, random.IntN(width*height/2), random)
		b = b.With(b.Rules[:[]int{connecting, withoutBlocks}[random.IntN(2)]])
		plain, err := b.Model(model.Options{NoLemmas: true})
		require.NoError(t, err)
		withLemmas, err := b.Model(model.Options{})
		require.NoError(t, err)
		for range 20 {
			plain.Engine.Backtrack(0)
			for slot := range b.Size {
				plain.Engine.Prefer(plain.Is(slot, random.IntN(2)))
			}
			if plain.Engine.SolveWithin(300_000, nil) != engine.Satisfied {
				break
			}
			solutions++
			require.Equal(t, engine.Satisfied, withLemmas.Engine.Solve(withLemmas.Lits(plain.Answer())...), "%v", b.Puzzle)
		}
	}
	assert.Greater(t, solutions, 1000)
}
