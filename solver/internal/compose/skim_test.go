package compose

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestSkimmingThatMisleadsIsDoneAgainWithCare(t *testing.T) {
	// The rule of a dot is read with the next cell, so no dot is seen to break it.
	const dotted = `{"cells": ["shaded", "unshaded"], "clues": [{"kind": "dot"}], "rules": [
		{"for": "c in cells if has(step(c, left), dot)", "at": "c", "holds": "shaded(c)"}]}`
	g, err := prepare(Request{Blank: puzzle.Puzzle{Definition: dotted, Width: 5}}, search.NewMeter(t.Context(), 0, nil))
	require.NoError(t, err)
	b, whole := g.bind(g.start.Puzzle), everywhere(g.start)
	a := g.drawAnswer(b, nil, whole)
	g.foretold["dot"] = 100

	filled := g.filledIn(b, g.sitesNear(b, g.kinds, whole.distances), a)
	assert.False(t, g.isSkimmed("dot"))
	assert.NotEmpty(t, filled.Clues)
	assert.True(t, g.accepts(filled, a))
}
