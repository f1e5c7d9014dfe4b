package digit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestAnyFormulaCanUseARelation(t *testing.T) {
	// Each is about a row of three cells, which hold 1 to 4 or are shaded.
	for formula, expected := range map[string]int{
		"renban(cells)":                                      12,
		"thermometer(cells)":                                 4,
		"renban(cells) or thermometer(cells)":                14,
		"renban(cells) and not thermometer(cells)":           10,
		"not palindrome(cells)":                              125 - 16,
		"between_line(cells)":                                8,
		"zipper(cells)":                                      6,
		"whisper(cells, 3)":                                  2,
		"differ_by(cells, 1) and in_ratio(cells, 2)":         2,
		"cage(cells, 7)":                                     6,
		"all(digit(a) != digit(b) for a, b in pairs(cells))": 80,
		"is_twice(digit(cells[0]), digit(cells[1]))":         3 * 5, // Twice none is none.
	} {
		b := bind(t, &puzzle.Puzzle{Width: 3, Height: 1, Definition: fmt.Sprintf(`{"cells": ["shaded"], "numbers": {"from": 1, "to": 4},
			"define": {"is_twice(p, q)": "p == 2 * q"}, "rules": [{"holds": %q}]}`, formula)})
		count, _ := search.New(b, nil, nil).Count(1000)
		assert.Equal(t, expected, count, formula)
		ruletest.Agree(t, b, nil, 256, rand.New(rand.NewPCG(1, 1)))
	}
}

func TestAClueCannotNameAnUnknownRelation(t *testing.T) {
	for _, name := range []string{"relation", "chess-line"} {
		_, err := genre.Read(`{"numbers": {"from": 1, "to": 4}, "rules": [{"rule": "` + name + `", "clue": "line"}],
			"clues": [{"kind": "line", "at": "path", "value": {"type": "choice", "choices": ["king", "pawn"]}}]}`)
		require.ErrorContains(t, err, "each choice of the clue must be")
	}
}
