package search

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestSmallNumbersSpareTheWholeModel(t *testing.T) {
	for _, p := range []*puzzle.Puzzle{
		{Genre: "bosanowa", Width: 6, Height: 5},
		{Genre: "soulmates", Width: 10, Height: 10, Clues: []puzzle.Clue{given(1, 1, 14)}},
	} {
		s := newSearch(t, p)
		assert.Equal(t, Multiple, s.Check(), p.Genre)
		assert.Nil(t, s.model, p.Genre)
	}
}

// The row is 50 100 50, and no clue names 50.
func TestLackOfSmallNumbersProvesNothing(t *testing.T) {
	s := newSearch(t, &puzzle.Puzzle{Genre: "bosanowa", Width: 3, Height: 1, Clues: []puzzle.Clue{given(1, 2, 100)}})
	assert.Equal(t, Unique, s.Check())
}

func TestRectanglesSolveALooseBoardOfShapes(t *testing.T) {
	for _, p := range []*puzzle.Puzzle{
		{Genre: "symmarea", Width: 10, Height: 10, Clues: []puzzle.Clue{given(3, 3, 9), given(5, 7, 3)}},
		{Genre: "tachibk", Width: 12, Height: 6},
	} {
		s := newSearch(t, p)
		s.Budget = 10_000_000
		assert.Equal(t, Multiple, s.Check(), p.Genre)
	}
}

func given(row, col, number int) puzzle.Clue {
	return puzzle.Clue{Kind: "number", At: []puzzle.Cell{{Row: row, Col: col}}, Value: puzzle.Number(number)}
}
