package compose

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func deriving(derive string) string {
	return `{"cells": ["shaded", "unshaded"], "regions": "rooms", "generate": {"derive": [` + derive + `]}, "clues": [
		{"kind": "number", "value": {"type": "number"}}, {"kind": "word", "value": {"type": "choice", "choices": ["on", "off"]}},
		{"kind": "bar", "at": "side", "edges": ["top", "left"]}, {"kind": "dot", "at": "corner"},
		{"kind": "area", "at": "room", "value": {"type": "number"}}, {"kind": "total", "at": "outside", "value": {"type": "number"}},
		{"kind": "sizes", "at": "none", "value": {"type": "list", "of": {"type": "number"}}}]}`
}

// derivedClues are those of a 3×2 board whose top row alone is shaded.
func derivedClues(t *testing.T, derive string, seed int64) (clues []string) {
	t.Helper()
	g, err := prepare(Request{Blank: puzzle.Puzzle{Definition: deriving(derive), Width: 3, Height: 2}, Seed: seed}, search.NewMeter(t.Context(), 0, nil))
	require.NoError(t, err)
	g.plan = g.planFor(0)
	a := g.start.NewAnswer()
	copy(a.Values, []int{0, 0, 0, 1, 1, 1})
	for _, clue := range g.derived(g.bind(g.start.Puzzle), a).Puzzle.Clues {
		clues = append(clues, fmt.Sprint(clue.At, clue.Value))
	}
	return clues
}

func TestCluesAreDerivedAsTheDefinitionSays(t *testing.T) {
	for derive, want := range map[string][]string{
		`{"clue": "number", "for": "c in columns[0]", "value": "count(neighbours(c), unshaded) + shaded(c)"}`:                       {"[r1c1] 2", "[r2c1] 1"},
		`{"clue": "word", "at": "cells[-1]", "value": "'on' if shaded(cells[-1]) else 'off'"}`:                                      {"[r2c3] off"},
		`{"clue": "bar", "for": "s in sides(cells[0]) if count(cells(s), shaded) == 2"}`:                                            {"[r1c1 r1c2] null"},
		`{"clue": "area", "at": "cells[4]", "value": "count(room(cells[4]), shaded)"}`:                                              {"[r1c1] 3"},
		`{"clue": "total", "at": "side(cells[0], left)", "value": "count(rows[0], shaded)"}`:                                        {"[r1c0] 3"},
		`{"clue": "total", "at": "side(cells[2], up)"}, {"clue": "total", "for": "k in clues(total)", "value": "len(cells(k))"}`:    {"[r0c3] 2"},
		`{"clue": "dot", "at": "corners(cells[0])[2]"}`:                                                                             {"[r1c1 r2c2] null"},
		`{"clue": "sizes", "value": "[count(r, shaded) for r in rows]"}`:                                                            {"[] [3,0]"},
		`{"clue": "number", "for": "c in cells", "at": "cells[0]", "value": "7"}`:                                                   {"[r1c1] 7"},
		`{"clue": "number", "at": "cells[0]"}, {"clue": "number", "for": "k in clues(number)", "value": "len(group(k, shaded))"}`:   {"[r1c1] 3"},
		`{"clue": "word", "at": "cells[0]", "value": "'on'"}, {"clue": "number", "at": "[cells[0], none, cells[4]]", "value": "1"}`: {"[r1c1] on", "[r2c2] 1"},
	} {
		assert.Equal(t, want, derivedClues(t, derive, 1), derive)
	}
}

func TestADerivedClueTakesAnyOfItsPlacesAndValues(t *testing.T) {
	met := map[string]bool{}
	for seed := range int64(40) {
		met[derivedClues(t, `{"clue": "number", "at": "columns[0]", "value": "[4, 5]"}`, seed)[0]] = true
	}
	assert.Equal(t, map[string]bool{"[r1c1] 4": true, "[r1c1] 5": true, "[r2c1] 4": true, "[r2c1] 5": true}, met)
}

func TestAClueIsDerivedOnTheRimSideThatIsNamed(t *testing.T) {
	for seed := range int64(8) {
		assert.Regexp(t, `^\[(r0c1 r1c1|r1c1 r0c1)]`, derivedClues(t, `{"clue": "bar", "at": "side(cells[0], up)"}`, seed)[0])
	}
}

func TestADerivationWithCountlessBindingsStops(t *testing.T) {
	const endless = `{"clue": "number", "for": "i in range(9999) for j in range(9999) for k in range(9999)", "at": "cells[0]", "value": "1"}`
	assert.Equal(t, []string{"[r1c1] 1"}, derivedClues(t, endless, 1))
}

func TestAMistakeInADerivationIsNamed(t *testing.T) {
	for derive, want := range map[string]string{
		`{"clue": "numbr", "at": "cells[0]"}`:                "generate.derive[0].clue",
		`{"clue": "number", "for": "c in cels"}`:             "generate.derive[0].for",
		`{"clue": "number", "at": "3"}`:                      "generate.derive[0].at",
		`{"clue": "number", "value": "3"}`:                   `generate.derive[0]: "at"`,
		`{"clue": "number", "at": "cells", "value": "rows"}`: "generate.derive[0].value",
	} {
		_, err := genre.Read(deriving(derive))
		assert.ErrorContains(t, err, want)
	}
}
