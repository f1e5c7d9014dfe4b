package formula_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
)

func countSolutions(t *testing.T, width, height, limit int, definition string) int {
	t.Helper()
	parsed, err := solver.Parse(fmt.Sprintf(`{"version": 1, "width": %d, "height": %d, "genre": %s}`, width, height, definition), solver.ParseOptions{})
	require.NoError(t, err)
	counted, err := solver.Count(t.Context(), parsed.Puzzle, limit, solver.Options{})
	require.NoError(t, err)
	return counted.Count
}

func TestAShapeIsFoundInEachOfItsPlacements(t *testing.T) {
	const ell, gapped = "[cell(1, 1), cell(2, 1), cell(3, 1), cell(3, 2)]", "[cell(1, 1), cell(1, 3), cell(1, 1), cell(9, 9)]"
	for holds, placements := range map[string]int{
		"same_shape(shaded, " + ell + ")":                                8 * 6,
		"same_orientation(" + ell + ", shaded)":                          6,
		"same_shape(shaded, " + gapped + ")":                             2 * 8,
		"fits_in(shaded, [cell(1, 1), cell(1, 2)])":                      1 + 16 + 12,
		"fits_in(" + ell + ", shaded) and count(shaded) == 4":            6,
		"symmetric(shaded) and connected(shaded) and count(shaded) == 4": 8 + 9 + 4*6,
		"same_shape(shaded, [])":                                         1,
	} {
		assert.Equal(t, placements, countSolutions(t, 4, 4, 0, `{"cells": ["shaded", "unshaded"], "rules": [{"holds": "`+holds+`"}]}`), holds)
	}
}

// The rule piece-shapes lists its placements, and so is a witness that shares nothing with the formula.
func TestNeighbouringPiecesDifferAsTilingsDo(t *testing.T) {
	for _, differ := range []string{"shape", "orientation"} {
		listed := countSolutions(t, 6, 4, 0, `{"borders": "inner", "rules": [{"rule": "piece-shapes", "size": 4, "differ": "`+differ+`"}]}`)
		written := countSolutions(t, 6, 4, 0, `{"borders": "inner", "rules": [{"rule": "piece-shapes", "size": 4},
			{"for": "a, b in neighbouring", "holds": "border(side(a, b)) implies not same_`+differ+`(piece(a), piece(b))"}]}`)
		assert.Positive(t, listed)
		assert.Equal(t, listed, written, differ)
	}
}

func TestASquareIsCutIntoPiecesOfOneShape(t *testing.T) {
	// Six cuts halve a 4×4 square: the straight one lies two ways, and each of the others four.
	halves := `{"borders": "inner", "rules": [{"rule": "piece-size", "min": 8, "max": 8},
		{"for": "a, b in neighbouring", "holds": "border(side(a, b)) implies b not in piece(a) and same_shape(piece(a), piece(b))"}]}`
	assert.Equal(t, 22, countSolutions(t, 4, 4, 0, halves))
}
