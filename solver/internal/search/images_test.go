package search

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestImagesStrikeOutOnlyWhatIsNotForced(t *testing.T) {
	corner := []puzzle.Cell{{Row: 1, Col: 1}}
	for _, p := range []*puzzle.Puzzle{
		{Genre: "slither", Width: 3, Height: 3},
		{Genre: "slither", Width: 4, Height: 2, Clues: []puzzle.Clue{{Kind: "number", At: corner, Value: puzzle.Number(0)}}},
		{Genre: "mashu", Width: 4, Height: 4, Holes: corner},
		{Genre: "skatesweeper", Width: 4, Height: 4},
		{Genre: "islands", Width: 4, Height: 3, Holes: corner, Clues: []puzzle.Clue{{Kind: "islands", Value: puzzle.List(puzzle.Number(2))}}},
	} {
		s := newSearch(t, p)
		var all []*board.Answer
		for s.ready() && s.model.Engine.Solve() == engine.Satisfied {
			all = append(all, s.model.Answer())
			s.model.Engine.AddClause(engine.Negated(s.model.Lits(s.model.Answer()))...)
		}
		struck := 0
		for _, a := range all {
			forced := &board.Answer{Board: s.Board, Values: slices.Clone(a.Values)}
			s.strikeByImages(forced, movesOf(s.Board), a)
			for slot, value := range a.Values {
				if forced.Values[slot] != value {
					struck++
					require.True(t, slices.ContainsFunc(all, func(other *board.Answer) bool { return other.Values[slot] != value }), p.Genre)
				}
			}
		}
		assert.Positive(t, struck, p.Genre)
	}
}

// The one stone of an empty Stostone can only shift as a whole.
func TestAnImageServesAsASecondSolution(t *testing.T) {
	s := newSearch(t, &puzzle.Puzzle{Genre: "stostone", Width: 10, Height: 10})
	s.Budget = 2_000_000
	assert.Equal(t, Multiple, s.Check())
}
