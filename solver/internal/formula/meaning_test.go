package formula_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const layout = `"numbers": {"from": 1, "to": 9}, "cells": ["empty"], "layers": [{"name": "colour", "states": ["black", "white"], "blank": "white"}],
	"lines": "sides", "borders": "inner", "regions": "rooms", "options": [{"id": "big-gap", "default": 5}, {"id": "strict", "default": true}],
	"clues": [{"kind": "number", "value": {"type": "number", "unknown": true}}, {"kind": "white-dot", "at": "side"}, {"kind": "stone", "blocks": true},
		{"kind": "arrow", "at": "outside", "value": {"type": "tuple", "parts": [{"type": "choice", "choices": ["down-right"]}, {"type": "number"}]}}],
	"define": {"step_on(state, x)": "state + 1 if x > 4 else 0", "high(c)": "digit(c) > 4", "push(xs, x)": "[x] + xs"}`

// The digits, the black cells, and the lines and borders of the answer that the formulas below are true of.
//
//	1 2 3    # # .    ┌─┐ .    a a|b
//	4 . 6    . . .    └─┘ .    a a|b
//	7 8 ■    # . ■    . . ■    a a|■
const answer = `"width": 3, "height": 3, "walls": ["r1c1-r1c2"],
	"clues": [{"kind": "number", "at": "r1c1", "value": 2}, {"kind": "number", "at": "r2c2", "value": "?"}, {"kind": "white-dot", "at": "r1c2-r1c3"},
		{"kind": "stone", "at": "r3c3"}, {"kind": "arrow", "at": "r0c1", "value": ["down-right", 8]}],
	"marks": {"cells": {"r1c1": 1, "r1c2": 2, "r1c3": 3, "r2c1": 4, "r2c3": 6, "r3c1": 7, "r3c2": 8},
		"layers": {"colour": {"r1c1": "black", "r1c2": "black", "r3c1": "black"}},
		"lines": {"r1c1-r1c2": 1, "r1c2-r2c2": 1, "r2c1-r2c2": 1, "r1c1-r2c1": 1}, "borders": {"r1c2-r1c3": 1, "r2c2-r2c3": 1}}`

func withRule(rule string) string {
	return `{"genre": {` + layout + `, "rules": [` + rule + `]}, ` + answer + `}`
}

func holding(formula string) string { return withRule(`{"holds": ` + jsontree.Text(formula) + `}`) }

func TestWhatFormulasMean(t *testing.T) {
	for _, formula := range []string{
		"1 + 2 * 3 == 7 and -7 // 2 == -4 and -7 % 3 == 2 and 1 // 0 == none", "1 < 2 <= 2 and not 1 < 3 < 2", "false implies false implies false",
		"(1 if false else 2 if true else 3) == 2", "true + true == 2", "big_gap == 5 and strict and width == 3 and highest == 9",
		"[1, 2, 3][-1] == 3 and [1, 2, 3][3] == none and [1, 2, 3][1:] == [2, 3] and [1, 2, 3][:-1] == [1, 2] and [1] + [2] == [1, 2]",
		"pairs([1, 2, 3]) == [[1, 2], [2, 3]] and windows([1, 2, 3], 3) == [[1, 2, 3]] and len(combinations(digits)) == 36 and unique([2, 1, 2]) == [2, 1]",
		"digit(cell(2, 2)) == none and empty(cell(2, 2)) and not digit(cell(2, 2)) < 5 and digit(cell(2, 2)) + 1 == none and digit(cell(0, 0)) == none",
		"states == ['empty'] and 'black' not in states",
		"sum(rows[1], digit) == 10 and product(rows[0], digit) == 6 and min(columns[1], digit) == 2 and max(cells, digit) == 8 and all_different(cells, digit)",
		"len(cells) == 8 and len(rows[2]) == 3 and not open(cell(3, 3)) and not white(cell(3, 3)) and len(blocks) == 4 and len(sides) == 24 and len(links) == 10",
		"count(cells, black) == 3 and count(odd) == 3 and count(high) == 3 and colour(cell(1, 1)) == 'black' and state(cell(2, 2)) == 'empty'",
		"not connected(black) and connected(white) and group(cell(1, 1), black) == [cell(1, 1), cell(1, 2)] and group(cell(2, 2), black) == []",
		"distance(cell(1, 3), cell(2, 1), white) == 3 and distance(cell(1, 1), cell(3, 1), black) == none and len(group(columns[0], black)) == 3",
		"count(cells, turns) == 4 and not any(cells, straight) and connected(line) and len(strand(cell(1, 1))) == 4 and arm(cell(1, 1), right) == [cell(1, 2)]",
		"len(piece(cell(1, 1))) == 6 and is_rectangle(piece(cell(1, 3))) and count(sides(cell(2, 2)), border) == 1 and touching(piece(cell(1, 3))) == columns[1][:2]",
		"[digit(c) for c in columns[0] while digit(c) < 5] == [1, 4] and first(columns[0], high) == cell(3, 1) and [len(r) for r in runs(columns[0], black)] == [1, 1]",
		"sorted([digit(c) for c in reversed(rows[0])] + [2]) == [1, 2, 2, 3] and all((a, b) != (b, a) for (a, b) in neighbouring) and True != False",
		"count(cells, not visited) == 4 and count(cells, not not turns) == 4 and len(not rim) == 1 and cell(1, 1) not in (not visited)",
		"count(cells, not black) == 5 and not connected(not white) and count(rows[0], line) == 2 and step(cell(1, 1), up) == None",
		"fold([digit(c) for c in numbered], 0, step_on) == 3", "digit(rows[0][digit(cell(1, 1))]) == 2", "[digit(cell(1, 1)), digit(cell(1, 2))] in [[1, 2], [9, 9]]",
		"fold([1, 2, 3], [0], push) == [3, 2, 1, 0] and [fold(r, r[:1], push)[0] for r in rows] == [r[-1] for r in rows]",
		"[value(c) == 7 for c in clues(number)] == [false, true] and [known(value(c)) for c in clues(number)] == [true, false]",
		"all(sum(ray(a, direction(a)), digit) == value(a) and cells(a) == columns[0] for a in clues(arrow))",
		"has(side(cell(1, 3), left), white_dot) and not has(cell(1, 3), number, stone) and kind(clue(cell(3, 3), number, stone)) == 'stone'",
		"wall(side(cell(1, 1), right)) and len(rooms) == 1 and rim(cell(1, 2)) and not rim(cell(2, 2)) and knight_moves(cell(1, 1)) == [cell(2, 3), cell(3, 2)]",
		"corners(cell(1, 1))[2] == corners(cell(2, 2))[0] and len(sides(corners[0])) == 2 and len(sides(corners[1])) == 3 and toward(cell(2, 2), cell(1, 3)) == up_right",
	} {
		for text, want := range map[string]bool{formula: true, "not (" + formula + ")": false} {
			parsed, err := solver.Parse(holding(text), solver.ParseOptions{})
			require.NoError(t, err, text)
			verified, err := solver.Verify(parsed.Puzzle, parsed.Marks)
			require.NoError(t, err, text)
			assert.Equal(t, want, verified.Solved, text)
		}
	}
}

func TestAMistakeGetsItsPathColumnAndNearestName(t *testing.T) {
	for input, message := range map[string]string{
		holding("digti(cell(1, 1)) > 2"):                      `genre.rules[0].holds: column 1: unknown name "digti"; the nearest is "digit"`,
		holding("1 < 2 and hexagon"):                          `column 11: unknown name "hexagon"`,
		holding("width = 3"):                                  `column 7: write "==" to compare`,
		holding("true && false"):                              `column 6: write "and" for "&&"`,
		holding("(1 < 2"):                                     `column 7: expected ")", found the end`,
		holding("width + 1"):                                  "expected a truth, found a number",
		holding("cell(1, 1) == 3"):                            "column 12: a number does not go with a cell",
		holding("count(clues(nunber)) == 1"):                  `column 13: unknown kind of clue "nunber"; the nearest is "number"`,
		holding("stone"):                                      `"stone" is a kind of clue; write clues(stone)`,
		holding("colour(cell(1, 1)) == 'blak'"):               `column 23: unknown word "blak"; the nearest is "black"`,
		holding("len(ray(cell(1, 1))) > 0"):                   `column 5: "ray" cannot take a cell; write ray(cell, direction)`,
		holding("len(fold(high, cells, push)) > 9"):           "a state that depends on the answer cannot be a list of cells",
		holding("pairs(3) == []"):                             "column 1: pairs(xs) cannot take a number",
		holding("high(3)"):                                    `genre.define."high(c)": column 1: "digit" cannot take a number`,
		holding("value(cell(1, 1)) == 1"):                     "takes a clue, not a cell",
		withRule(`{"for": "c of cells", "holds": "true"}`):    `genre.rules[0].for: column 3: expected "in", found "of"`,
		withRule(`{"for": "a, b in cells", "holds": "true"}`): "column 4: each item is a cell, and takes one name",
		strings.Replace(holding("high(cell(1, 1))"), "digit(c) > 4", "high(c)", 1):                        "a formula cannot loop",
		strings.Replace(holding("true"), `"digit(c) > 4"`, `"digit(c) >"`, 1):                             `genre.define."high(c)": column 11: expected a value`,
		`{"genre": {"lines": "sides", "rules": [{"holds": "all(cells, odd)"}]}, "width": 1, "height": 1}`: `"odd" needs a genre with "numbers"`,
	} {
		_, err := solver.Parse(input, solver.ParseOptions{})
		require.ErrorContains(t, err, message)
		assert.Equal(t, puzzle.BadInput, puzzle.CodeOf(err), message)
		assert.NotContains(t, err.Error(), `"hexagon"; the nearest`)
	}
}

func TestANamedRuleTakesParameters(t *testing.T) {
	const definition = `{"cells": ["shaded", "unshaded"], "library": {"sparse-rows": {
		"text": "A row has at most {most} {of} cells.",
		"parameters": [{"name": "of", "type": "class"}, {"name": "most", "type": "amount", "default": 1}, {"name": "columns-too", "type": "switch"}],
		"for": "r in (rows + columns if columns_too else rows)", "holds": "count(r, of) <= most"}}, "rules": [RULE]}`
	for rule, want := range map[string]int{
		`{"rule": "sparse-rows", "of": "shaded"}`:                      9,
		`{"rule": "sparse-rows", "of": "shaded", "columns-too": true}`: 7,
		`{"rule": "Sparse Rows", "of": "not shaded", "most": "size"}`:  16,
	} {
		p := &puzzle.Puzzle{Definition: strings.Replace(definition, "RULE", rule, 1), Width: 2, Height: 2}
		counted, err := solver.Count(t.Context(), p, 0, solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, want, counted.Count, rule)
	}
	described, err := solver.Describe(&puzzle.Puzzle{Definition: strings.Replace(definition, "RULE", `{"rule": "sparse-rows", "of": "shaded"}`, 1), Width: 2, Height: 2})
	require.NoError(t, err)
	assert.Equal(t, "A row has at most 1 shaded cells.", described.Rules[0].Text)
}

func TestAnUnknownNeverMakesASecondSolution(t *testing.T) {
	p := &puzzle.Puzzle{Width: 2, Height: 1, Definition: `{"numbers": {"from": 1, "to": 2}, "unknowns": [{"name": "spare", "from": 0, "to": 9}],
		"rules": [{"holds": "sum(cells, digit) + spare >= 13 and spare < 10"}, {"holds": "spare * 0 == 0"}, {"holds": "spare >= 2"}]}`}
	checked, err := solver.Check(t.Context(), p, solver.Options{})
	require.NoError(t, err)
	require.Equal(t, solver.Unique, checked.Verdict)
	verified, err := solver.Verify(p, checked.Solutions[0])
	require.NoError(t, err)
	assert.True(t, verified.Solved, "verify must find the unknown for itself")
}
