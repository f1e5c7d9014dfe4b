package sketch_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestBoards(t *testing.T) {
	for name, test := range map[string]struct{ input, want string }{
		"holes and a loose wall": {`{"genre": "heyawake", "width": 4, "height": 4, "holes": ["r1c1", "r3c3"], "walls": ["r1c2-r1c3"]}`, `
    ┌───┬───────┐
    │   │       │
┌───┘   ╵       │
│               │
│       ┌───┐   │
│       │╱╱╱│   │
│       └───┘   │
│               │
└───────────────┘`},
		"no dots where there is no cell": {`{"genre": "slither", "width": 2, "height": 1, "holes": ["r1c2"]}`, `
·   ·
     ╱╱╱
·   ·`},
		"digits, shading, small numbers and a line": {`{"width": 3, "height": 1, "genre": {"numbers": {"from": 1, "to": 3}, "lines": "sides", "layers": [
			{"name": "shade", "states": ["shaded", "unshaded"]}, {"name": "rank", "numbers": {"from": 1, "to": 12}}]},
			"marks": {"cells": {"r1c1": 1, "r1c2": 2}, "lines": {"r1c1-r1c2": 1},
				"layers": {"shade": {"r1c1": "shaded", "r1c2": "unshaded"}, "rank": {"r1c2": 12, "r1c3": 3}}}}`, `
┌───────────┐
│█1█━2₁₂  ₃ │
└───────────┘`},
		"clues that share a place": {`{"genre": "sudoku", "width": 1, "height": 1, "options": {"anti-king": true}, "clues": [
			{"kind": "number", "at": ["r1c1"], "value": 1}, {"kind": "odd", "at": ["r1c1"]},
			{"kind": "sandwich", "at": ["r0c1"], "value": 0}, {"kind": "x-sum", "at": ["r0c1"], "value": 1}]}`, `
 S0
┌───┐
│O1 │
└───┘
sandwich 0 at r0c1
x-sum 1 at r0c1
anti-king: true`},
	} {
		t.Run(name, func(t *testing.T) {
			parsed, err := solver.Parse(test.input, solver.ParseOptions{})
			require.NoError(t, err)
			drawn, err := solver.Sketch(parsed.Puzzle, parsed.Marks)
			require.NoError(t, err)
			assert.Equal(t, test.want, "\n"+strings.TrimSuffix(drawn, "\n"))
		})
	}
}

// places are where a clue of each site is put, so that as many as can be share a place.
var places = map[board.Site][][]puzzle.Cell{
	board.InCell: {{{Row: 2, Col: 2}}}, board.InRoom: {{{Row: 2, Col: 2}}}, board.OnPoint: {{{Row: 2, Col: 2}}},
	board.OnSide: {pair}, board.OnArea: {pair}, board.OnCells: {pair}, board.OnPath: {pair},
	board.OnCorner: {{{Row: 2, Col: 2}, {Row: 3, Col: 3}}},
	board.Outside:  {{{Row: 0, Col: 2}}, {{Row: 2, Col: 0}}, {{Row: 5, Col: 2}}, {{Row: 2, Col: 5}}, {{Row: 0, Col: 0}}},
}

var pair = []puzzle.Cell{{Row: 2, Col: 2}, {Row: 2, Col: 3}}

func sampleOf(t *board.ValueType) puzzle.Value {
	switch {
	case t == nil:
		return puzzle.Value{}
	case t.Type == "choice":
		return puzzle.Word(t.Choices[0])
	case t.Type == "list":
		return puzzle.List(sampleOf(t.Of))
	case t.Type == "tuple":
		parts := make([]puzzle.Value, len(t.Parts))
		for i := range parts {
			parts[i] = sampleOf(&t.Parts[i])
		}
		return puzzle.List(parts...)
	}
	return puzzle.Number(2)
}

// If two puzzles had one sketch, it would hide a clue of one of them.
func TestNoClueIsHidden(t *testing.T) {
	pairs := 0
	for _, id := range genre.IDs() {
		g, err := genre.Named(id)
		require.NoError(t, err)
		clues := [][]puzzle.Clue{nil}
		for _, kind := range g.Layout.Clues {
			for _, at := range places[kind.At] {
				clues = append(clues, []puzzle.Clue{{Kind: kind.Kind, At: at, Value: sampleOf(kind.Value)}})
			}
		}
		seen := map[string][]puzzle.Clue{}
		for i, first := range clues {
			for _, second := range clues[:max(1, i)] {
				both := append(first[:len(first):len(first)], second...)
				drawn, err := solver.Sketch(&puzzle.Puzzle{Genre: g.ID, Width: 4, Height: 4, Clues: both}, puzzle.Marks{})
				if err != nil {
					continue // the genre does not allow these two
				}
				other, isTwin := seen[drawn]
				assert.False(t, isTwin, "%s: %v looks like %v", g.ID, both, other)
				seen[drawn], pairs = both, pairs+len(both)/2
			}
		}
	}
	assert.Greater(t, pairs, 1000)
}
