package compose

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestARemovalThatMadeWayForAClueIsNotTakenBack(t *testing.T) {
	side := []puzzle.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 2}}
	b, err := genre.Bind(&puzzle.Puzzle{
		Definition: `{"cells": ["shaded", "unshaded"], "clues": [{"kind": "white", "at": "side", "stacks": true}, {"kind": "black", "at": "side", "stacks": true}]}`,
		Width:      2, Height: 1, Clues: []puzzle.Clue{{Kind: "white", At: side}},
	})
	require.NoError(t, err)
	s := &suggester{generator: editing(b, Request{}, search.NewMeter(t.Context(), 0, nil))}
	removal, addition := Edit{Index: 0}, Edit{board.None, &puzzle.Clue{Kind: "black", At: side}}
	assert.NotNil(t, s.edited([]Edit{removal, addition}))
	assert.Nil(t, s.edited([]Edit{addition}))
}
