package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

func blank(genre, size string) string { return "genre: " + genre + "\nsize: " + size + "\n" }

// sameCounts is a 12×12 Nonogram with the same clue at each line but the first column.
func sameCounts(clue, first string) string {
	lines := []string{"clues:", "runs r0c1 = " + first, "runs r1c0 = " + clue}
	for i := 2; i <= 12; i++ {
		lines = append(lines, fmt.Sprintf("runs r0c%d = %s", i, clue), fmt.Sprintf("runs r%dc0 = %s", i, clue))
	}
	return blank("nonogram", "12x12") + strings.Join(lines, "\n")
}

// araf is a 4×4 Araf with some numbers down its diagonal.
func araf(numbers string) string {
	text := blank("araf", "4x4") + "clues:"
	for i, number := range strings.Split(numbers, ", ") {
		text += fmt.Sprintf("\nnumber r%dc%d = %s", i+1, i+1, number)
	}
	return text
}

func counted(rules string) string {
	return `{"width": 12, "height": 13, "genre": {"cells": ["shaded", "unshaded"], "rules": [` + rules + `]}}`
}

func isRefutedOutright(t *testing.T, text string) bool {
	t.Helper()
	bound, err := genre.Bind(typed(t, text))
	require.NoError(t, err)
	m, err := bound.Model(model.Options{})
	require.NoError(t, err)
	defer m.Engine.Release()
	return !m.Engine.Settle()
}

func TestATotalGoesWithTheRulesThatItRestsOn(t *testing.T) {
	const lonely = `{"width": 2, "height": 2, "genre": {"extends": "aho", "without": [%q]}, "clues": [{"kind": "number", "at": ["r1c1"], "value": 2}]}`
	assert.True(t, isRefutedOutright(t, fmt.Sprintf(lonely, "parting-borders")))
	checked, err := solver.Check(t.Context(), typed(t, fmt.Sprintf(lonely, "piece-size")), solver.Options{})
	require.NoError(t, err)
	assert.NotEmpty(t, checked.Solutions)

	_, err = genre.Read(`{"lines": "sides", "library": {"own": {"text": "T.", "parts": [{"holds": "true", "rests-on": ["lop"]}]}}, "rules": [{"rule": "loop"}]}`)
	assert.ErrorContains(t, err, "parts[0].rests-on")
}

func TestTotalsThatCannotAddUpNeedNoSearch(t *testing.T) {
	dotted := blank("bdblock", "10x10") + "clues:\ndot r0c2 r1c3\ndot r0c7 r1c8"
	const rows, columns = `{"rule": "count", "id": "rows", "of": "shaded", "in": "row", "min": 2, "max": 2}`,
		`{"rule": "count", "id": "columns", "of": "shaded", "in": "column", "min": 2, "max": 2}`
	const sized = `{"width": 8, "height": %d, "genre": {"borders": "inner", "rules": [{"rule": "piece-size", "min": 7, "max": 7}]}}`
	const ended = `{"width": 8, "height": 8, "clues": [%s], "genre": {"lines": "sides", "clues": [{"kind": "end"}],
		"rules": [{"for": "c in cells", "holds": "degree(c) in ([1, 3] if has(c, end) else [0, 2, 4])", "text": "Lines end at ends."}]}}`
	for _, row := range []struct{ impossible, possible string }{
		{blank("fivecells", "9x9"), blank("fivecells", "9x10")},
		{blank("heteromino", "10x10"), blank("heteromino", "9x10")},
		{fmt.Sprintf(sized, 8), fmt.Sprintf(sized, 7)},
		{blank("dbchoco", "8x8"), blank("dbchoco", "2x2") + "clues:\ngrey r1c1\ngrey r1c2"},
		{blank("kakuro", "10x9"), blank("kakuro", "9x9")},
		{blank("easyasabc", "12x13"), blank("easyasabc", "12x12")},
		{sameCounts("[1, 1]", "[1, 2]"), sameCounts("[1, 1]", "[2]")},
		{blank("yajilin-regions", "10x10") + "clues:\nnumber r1c1 = 3", blank("yajilin-regions", "10x10") + "clues:\nnumber r1c1 = 4"},
		{blank("country", "8x8") + "clues:\nnumber r1c1 = 21", blank("country", "8x8") + "clues:\nnumber r1c1 = 22"},
		{blank("arukone", "10x10") + "clues:\nletter r3c3 = 1\nletter r7c7 = 1", blank("arukone", "10x10") + "clues:\nletter r3c3 = 1\nletter r7c8 = 1"},
		{fmt.Sprintf(ended, `{"kind": "end", "at": ["r4c4"]}`), fmt.Sprintf(ended, `{"kind": "end", "at": ["r4c4"]}, {"kind": "end", "at": ["r1c1"]}`)},
		{blank("sansaroad", "14x14") + "clues:\ntriangle r3c3", blank("sansaroad", "14x14") + "clues:\ntriangle r3c3\ntriangle r9c9"},
		{blank("mintonette", "10x10") + "clues:\nnumber r1c1 = 4\nnumber r1c4 = 2", blank("mintonette", "2x2") + "clues:\nnumber r1c1 = 2\nnumber r1c2 = 2"},
		{blank("aho", "10x10") + "clues:\nnumber r1c1 = 98", blank("aho", "10x10") + "clues:\nnumber r1c1 = 100"},
		{blank("kaero", "10x10") + "clues:\nnumber r1c1 = 1\nnumber r5c5 = 2", blank("kaero", "10x10") + "clues:\nnumber r1c1 = 1\nnumber r5c5 = 1"},
		{dotted + "\nnumber r1c1 = 1", dotted + "\nnumber r1c1 = 1\nnumber r1c5 = 2"},
		{blank("bosanowa", "7x7"), blank("bosanowa", "3x3")},
		{blank("dominosa", "13x13"), blank("dominosa", "13x12")},
		{blank("pipelinkr", "13x13"), blank("pipelinkr", "5x6")},
		{blank("bunnyhop", "11x11"), blank("bunnyhop", "4x4")},
		{araf("1, 17, 4"), araf("1, 17")},
		{araf("1, 9, 4, 8"), araf("1, 9, 4, 9")},
		{araf("8, 16, 8, 16"), araf("7, 16, 7, 16")},
		{counted(rows + "," + columns), counted(rows)},
	} {
		assert.True(t, isRefutedOutright(t, row.impossible), row.impossible)
		checked, err := solver.Check(t.Context(), typed(t, row.possible), solver.Options{})
		require.NoError(t, err)
		assert.NotEmpty(t, checked.Solutions, row.possible)
	}
}

func TestAConflictGivesTheTotalsThatDiffer(t *testing.T) {
	for text, reason := range map[string]string{
		blank("pentominous", "7x7"):                       "the area that holds r1c1 has 49 cells, which is no multiple of 5.",
		blank("dbchoco", "6x6"):                           "each piece has as many grey cells as others, but in the area that holds r1c1 they number 0 and 36.",
		blank("kakuro", "12x3"):                           "the run from r1c1 has more cells than there are numbers.",
		blank("golemgrad", "8x8") + "clues:\ncircle r4c4": "each line has two ends, so an odd number of them leaves one over.",
		araf("1, 17, 4"):                                  "each piece holds two numbers, so an odd count of them leaves one over.",
		blank("roma", "2x2"):                              "there is no goal that the arrow in r1c1 could lead to.",
		sameCounts("[1, 1]", "[1, 2]"):                    "the columns need 25 cells in all to be shaded, but the rows allow only 24.",
	} {
		conflict, err := solver.Conflict(t.Context(), typed(t, text), solver.Options{})
		require.NoError(t, err)
		assert.True(t, strings.HasSuffix(conflict.Text, ": "+reason), conflict.Text)
	}
}
