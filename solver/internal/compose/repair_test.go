package compose

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// A dot anywhere in a group would lessen the breaches, but only one at an end makes none.
func TestRepairFirstAddsCluesThatBreakNothing(t *testing.T) {
	const ends = `{"cells": ["shaded", "unshaded"], "clues": [{"kind": "dot"}], "rules": [
		{"for": "c in cells", "holds": "shaded(c) implies any(has(x, dot) for x in group(c, shaded))"},
		{"for": "k in clues(dot)", "holds": "count(neighbours(k), shaded) == 1"}]}`
	for seed := range int64(4) {
		g, err := prepare(Request{Blank: puzzle.Puzzle{Definition: ends, Width: 9, Height: 1}, Seed: seed}, search.NewMeter(t.Context(), 0, nil))
		require.NoError(t, err)
		b := g.bind(g.start.Puzzle)
		a := b.NewAnswer()
		clear(a.Values)
		breaches, cost := g.breaches(b, a)
		require.Len(t, breaches, 9)

		b, breaches, _ = g.cleanlyMended(b, a, breaches, cost)
		assert.Empty(t, breaches)
		require.Len(t, b.Clues, 1)
		assert.Contains(t, []int{0, 8}, b.Clues[0].Cell)
	}
}
