package sudokupad_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// makerJSON is a 9×9 with a given 5 and a player's 3, the usual boxes, and some more keys and constraints.
func makerJSON(keys, constraints string) string {
	var boxes []string
	for i := range 81 {
		boxes = append(boxes, fmt.Sprint(i/27*3+i%9/3))
	}
	return `{"formatVersion": "1.5.0", "puzzle": {` + keys + `"cells": [{"given": true, "value": 5}, {"value": 3}` + strings.Repeat(", {}", 79) +
		`], "constraints": [{"type": 0}, {"type": 1, "regions": [` + strings.Join(boxes, ",") + `]}, ` + constraints + `]}}`
}

func makerLink(keys, constraints string) string {
	return "https://sudokumaker.app/?puzzle=" + strings.ReplaceAll(strings.TrimRight(link.PackLZ(makerJSON(keys, constraints)), "="), "/", "-")
}

func TestSudokuMakerConstraintsBecomeClues(t *testing.T) {
	for constraint, want := range map[string]string{
		`{"type": 10}, {"type": 13}, {"type": 12, "disabled": true}`:                                   "options: negative-diagonal anti-knight",
		`{"type": 101, "cells": [10]}, {"type": 601, "cells": [80]}`:                                   "clues:\nodd r2c2\ncolumn-index r9c9",
		`{"type": 200, "clues": [{"edge": 75, "value": 1}, {"edge": 70, "value": 3}]}`:                 "clues:\nwhite-dot r5c3 r5c4\nwhite-dot r4c8 r5c8 = 3",
		`{"type": 202, "clues": [{"edge": 1, "value": 5}], "negative": [5, 10]}`:                       "options: all-xv\nclues:\nv r1c1 r1c2",
		`{"type": 300, "slow": true, "thermometers": [[2, 12]]}`:                                       "clues:\nslow-thermometer r1c3 r2c4",
		`{"type": 301, "cages": [{"cells": [2, 3], "value": 7}, {"cells": [4, 5], "value": 0}]}`:       "clues:\ncage r1c3 r1c4 = 7\ncage r1c5 r1c6",
		`{"type": 303, "clues": [{"corner": 12, "digits": [1, 2]}]}`:                                   "clues:\nquadruple r1c2 r2c3 = [1,2]",
		`{"type": 305, "cells": [2, 40]}`:                                                              "clues:\nextra-region r1c3 r5c5",
		`{"type": 401, "minDifference": 4, "lines": [[2, 3]]}`:                                         "clues:\ndutch-whisper r1c3 r1c4",
		`{"type": 406, "groups": [584, 146, 292], "lines": [[2, 3]]}`:                                  "clues:\nmodular r1c3 r1c4",
		`{"type": 408, "bulbsWithArrows": [{"bulbCells": [10, 9], "arrows": [[10, 11, 12]]}]}`:         "clues:\npill-arrow r2c1 r2c2 r2c3 r2c4 = 2",
		`{"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 9}]}`:                        "clues:\nlittle-killer r0c3 = [\"down-left\",9]",
		`{"type": 501, "clues": [{"outerCell": 22, "value": 0}]}, {"type": 4000, "lightCells": [1]}`:   "clues:\nsandwich r2c0 = 0",
		`{"type": 502, "clues": [{"outerCell": 111, "value": 20}, {"outerCell": 112}], "style": {}}`:   "clues:\nx-sum r10c1 = 20",
		`{"type": 200, "negative": [1]}, {"type": 201, "clues": [], "negative": [2]}, {"type": 2003 }`: "options: non-consecutive all-black-dots",
	} {
		options, clues, _ := strings.Cut(want, "clues:\n")
		typed, err := solver.Parse("genre: sudoku\nsize: 9x9\n"+options+"\nclues:\nnumber r1c1 = 5\n"+clues, solver.ParseOptions{})
		require.NoError(t, err, want)
		for _, input := range []string{makerLink("", constraint), makerJSON("", constraint)} {
			parsed, err := solver.Parse(input, solver.ParseOptions{})
			require.NoError(t, err, constraint)
			assert.Equal(t, typed.Puzzle, parsed.Puzzle, constraint)
			assert.Equal(t, 1, parsed.Marks.Len())
		}
	}
}

func TestSudokuMakerRulesAreNeverDropped(t *testing.T) {
	for _, c := range [][3]string{
		{"", `{"type": 1000, "definition": {"name": "Doublers", "backend": {"code": "throw 1"}}}`, `never runs one: the constraint "Doublers"`},
		{"", `{"type": 405, "lines": [[1, 2]]}`, "sequence lines"},
		{"", `{"type": 777}`, `type "777"`},
		{"", `{"type": 400, "lines": [[1, 2]], "wraps": true}`, "constraint.wraps"},
		{"", `{"type": 400, "lines": [[1, 2]], "solverIgnored": true}`, "told to ignore"},
		{"", `{"type": 404, "lines": [[1, 2]], "singleRegionTotals": true}`, "all their visits"},
		{"", `{"type": 406, "groups": [6, 1016], "lines": [[2, 3]]}`, "other groups"},
		{"", `{"type": 202, "negative": [5]}`, "negative constraints"},
		{"", `{"type": 15}, {"type": 201, "clues": [{"edge": 75, "value": 2}]}`, "still applies"},
		{"", `{"type": 2000, "lines": [[{"x": 0.5, "y": 2.5}, {"x": 1.5, "y": 2.5}]], "style": {"color": "#ff6666", "thickness": 0.15}}`, "line-ff6666"},
		{"", `{"type": 2001, "cages": [{"cells": [20, 21], "value": "12"}]}`, "cage"},
		{"", `{"type": 2002, "params": [{"type": "ellipse", "rx": 0.4, "ry": 0.4, "fill": "#00ff00"}], "symbols": [[3.5, 3.5]]}`, "circle-00ff00"},
		{`"comment": "One digit in each box is doubled.", `, `{"type": 13}`, "doubled"},
		{"", `{"type": 2003, "areas": [{"x": 0, "y": 0, "width": 4, "height": 4}]}`, "a part of the grid"},
		{`"minDigit": 0, `, `{"type": 13}`, "other digits"},
		{`"type": "custom", `, `{"type": 13}`, "may repeat in a row"},
	} {
		_, err := solver.Parse(makerLink(c[0], c[1]), solver.ParseOptions{})
		require.ErrorContains(t, err, c[2], c[1])
		assert.Equal(t, puzzle.Unsupported, puzzle.CodeOf(err), c[1])
	}
}

func TestASettersOwnRuleExportsAsADrawingWithItsSentence(t *testing.T) {
	const sentence = "The numbers on a ten line add up to 10."
	r1c1, r1c2, r2c2 := puzzle.Cell{Row: 1, Col: 1}, puzzle.Cell{Row: 1, Col: 2}, puzzle.Cell{Row: 2, Col: 2}
	definition := `{"extends": "sudoku", "clues": [{"kind": "ten", "name": "ten line", "at": "path", "draw": "line red"}],
		"rules": [{"id": "ten", "for": "k in clues(ten)", "holds": "sum(k, digit) == 10", "text": "` + sentence + `"}]}`
	p := &puzzle.Puzzle{Definition: definition, Width: 6, Height: 6, Clues: []puzzle.Clue{
		{Kind: "ten", At: []puzzle.Cell{r1c1, r2c2}}, {Kind: "white-dot", At: []puzzle.Cell{r1c1, r1c2}},
	}}
	json, err := solver.Format(p, "fpuzzles-json", solver.FormatOptions{})
	require.NoError(t, err)
	assert.Contains(t, json, sentence+`\u000aEach ten line is drawn in red.`)
	assert.Contains(t, json, `"line":[{"lines":[["R1C1","R2C2"]],"outlineC":"#E05858"`)
	assert.Contains(t, json, `"difference":[{"cells":["R1C1","R1C2"]}]`)

	written, err := solver.Format(p, "sudokupad", solver.FormatOptions{})
	require.NoError(t, err)
	_, err = solver.Parse(written, solver.ParseOptions{})
	require.ErrorContains(t, err, "line-e05858", "read back, the line is asked about")

	for _, change := range [][3]string{
		{`"clues"`, `"without": ["boxes"], "clues"`, "usual rules"},
		{`"clues"`, `"numbers": {"from": 0, "to": 5}, "clues"`, "usual rules"},
		{"line red", "none", "cannot show"},
	} {
		p.Definition = strings.Replace(definition, change[0], change[1], 1)
		_, err = solver.Format(p, "sudokupad", solver.FormatOptions{})
		require.ErrorContains(t, err, change[2])
	}
}
