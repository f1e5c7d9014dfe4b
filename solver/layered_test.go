package solver_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// threeLayers is a Latin square, with shading that keeps apart, and a loop through the other cells.
const threeLayers = `{"numbers": {"from": 1, "to": "size"}, "square": true, "lines": "sides",
	"layers": [{"name": "shading", "states": ["shaded", "unshaded"]}],
	"clues": [{"kind": "number", "value": {"type": "number", "min": 1, "max": "size"}}, {"kind": "dot", "stacks": true},
		{"kind": "tally", "at": "outside", "value": {"type": "number"}}, {"kind": "bar", "at": "side"}],
	"rules": [{"rule": "given", "clue": "number"}, {"rule": "distinct", "in": "row"}, {"rule": "distinct", "in": "column"},
		{"rule": "clues-are", "clue": "dot", "of": "shaded"}, {"rule": "apart", "of": "shaded"}, {"rule": "barrier", "clue": "bar"},
		{"rule": "count", "clue": "tally", "of": "shaded", "in": "covered"}, {"rule": "count", "at": "shaded", "of": "even", "in": "neighbours", "min": 1},
		{"rule": "exactly-when", "of": "unshaded", "is": "line"}, {"rule": "loop"}]}`

func requested(t *testing.T, request string) (options solver.GenerateOptions) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(request), &options))
	return options
}

func written(t *testing.T, text string) *puzzle.Puzzle {
	t.Helper()
	var p puzzle.Puzzle
	require.NoError(t, json.Unmarshal([]byte(text), &p))
	return &p
}

// walkedThrough returns the sentences by which hints alone solve a puzzle.
func walkedThrough(t *testing.T, p *puzzle.Puzzle) (texts []string) {
	t.Helper()
	walked, err := solver.Walkthrough(t.Context(), p, solver.Options{})
	require.NoError(t, err)
	require.True(t, walked.Solved, jsontree.Text(p))
	for _, step := range walked.Steps {
		assert.NotRegexp(t, `[{}|]|\(s\)|  | [,.]`, step.Text+" "+step.Nudge)
		texts = append(texts, step.Text)
	}
	return texts
}

func TestComposingWithDigitsShadingAndALoop(t *testing.T) {
	for _, more := range []string{`"seed": 1`, `"symmetry": "rotational"`, `"holes": ["r1c1"]`} {
		made := generated(t, requested(t, `{"genre": `+threeLayers+`, "width": 5, `+more+`}`))
		walkedThrough(t, made.Puzzle)
		spare, err := solver.Redundant(t.Context(), made.Puzzle, solver.Options{})
		require.NoError(t, err)
		assert.ElementsMatch(t, spareByBruteForce(t, made.Puzzle), spare.Clues)
		if strings.Contains(more, "symmetry") {
			continue
		}
		loose := lacking(made.Puzzle, len(made.Puzzle.Clues)-1)
		suggested, err := solver.Suggest(t.Context(), loose, solver.Options{Marks: made.Solution})
		require.NoError(t, err)
		require.NotEmpty(t, suggested.Suggestions, more)
		for _, suggestion := range suggested.Suggestions {
			assert.Equal(t, jsontree.Text(made.Solution), onlySolution(t, gaining(loose, suggestion.Add...)))
		}
	}
}

func TestSentencesSayWhichLayerTheyMean(t *testing.T) {
	dotted := written(t, `{"genre": `+threeLayers+`, "width": 4, "height": 4,
		"clues": [{"kind": "dot", "at": ["r1c1"]}, {"kind": "number", "at": ["r1c1"], "value": 2}]}`)
	for marks, text := range map[string]string{
		``: "Start with what the clues state outright: r1c1 is 2 and r1c1 is shaded.",
		`{"layers": {"shading": {"r1c2": "shaded"}}}`: "The mark at r1c2 (shading) is wrong.",
		`{"cells": {"r1c1": 3}}`:                      "The mark at r1c1 (number) is wrong.",
	} {
		hint, err := solver.Hint(t.Context(), dotted, marked(t, marks))
		require.NoError(t, err)
		assert.Equal(t, text, hint.Text)
	}
	conflict, err := solver.Conflict(t.Context(), dotted, marked(t, `{"cells": {"r1c2": 1}, "layers": {"shading": {"r1c2": "shaded"}}}`))
	require.NoError(t, err)
	assert.Contains(t, conflict.Text, "The marks say that r1c2 is shaded, which the rules do not allow")

	heights := written(t, `{"width": 2, "height": 1, "genre": {"cells": ["red", "blue"], "layers": [{"name": "height", "numbers": {"from": 1, "to": 2}}],
		"rules": [{"rule": "count", "of": "red", "in": "row", "min": 2}, {"rule": "exactly-when", "of": "red", "is": "odd"}]}}`)
	assert.Contains(t, strings.Join(walkedThrough(t, heights), " "), "the height of r1c2 is 1.")
}

func TestGenerateTakesHoles(t *testing.T) {
	corners := []puzzle.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 6}, {Row: 6, Col: 1}, {Row: 6, Col: 6}}
	for _, id := range []string{"slither", "heyawake", "lits", "nonogram", "fillomino", "fourcells", "detour", "cave", "sudoku", "yajilin"} {
		made := generated(t, requested(t, `{"genre": "`+id+`", "width": 6, "holes": ["r1c1", "r1c6", "r6c1", "r6c6"]}`))
		assert.Equal(t, corners, made.Puzzle.Holes, id)
		assert.NotRegexp(t, `r[16]c[16]\b`, strings.Join(walkedThrough(t, made.Puzzle), " "), "%s: a hint names a hole", id)
	}
	var options solver.GenerateOptions
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"holes": ["r1c1-r1c2"]}`), &options), "holes[0]: expected a cell")
}

func TestNoClueIsPutOverAnother(t *testing.T) {
	for _, kinds := range []string{`"white-dot", "black-dot"`, `"x", "v", "inequality"`, `"cage"`, `"thermometer"`, `"sandwich", "x-sum"`} {
		made := generated(t, requested(t, `{"genre": "sudoku", "width": 6, "seed": 10, "difficulty": "easy", "clues": [`+kinds+`]}`))
		var taken []puzzle.Place
		for _, clue := range made.Puzzle.Clues {
			places := []puzzle.Place{puzzle.Between(clue.At[0], clue.At[len(clue.At)-1])}
			if clue.Kind == "cage" || clue.Kind == "thermometer" {
				places = nil
				for _, cell := range clue.At {
					places = append(places, puzzle.At(cell))
				}
			}
			for _, place := range places {
				assert.NotContains(t, taken, place, kinds)
			}
			taken = append(taken, places...)
		}
	}

	// Only a 1 and a 2 fit both dots, so a black one on this white one would be a repair.
	dotted := written(t, `{"width": 2, "height": 1, "clues": [{"kind": "white", "at": ["r1c1", "r1c2"]}, {"kind": "less", "at": ["r1c1"]}],
		"genre": {"numbers": {"from": 1, "to": 3}, "clues": [{"kind": "less"}, {"kind": "white", "at": "side", "stacks": true}, {"kind": "black", "at": "side", "stacks": true}],
		"rules": [{"rule": "extreme", "clue": "less", "is": "less"}, {"rule": "relation", "clue": "white", "is": "difference"}, {"rule": "relation", "clue": "black", "is": "ratio"}]}}`)
	require.NotEmpty(t, onlySolution(t, gaining(dotted, puzzle.Clue{Kind: "black", At: dotted.Clues[0].At})))
	suggested, err := solver.Suggest(t.Context(), dotted, solver.Options{})
	require.NoError(t, err)
	assert.False(t, slices.ContainsFunc(suggested.Suggestions, func(s solver.Suggestion) bool { return s.Add[0].Kind == "black" }))
}

// The generator knows these rules only by their checks and constraints. Between them they have clues of every site,
// with numbers, words, lists and tuples, and clues that lie, stand for unknowns, or mean something by their absence.
func TestGenerateServesRulesThatItKnowsNothingAbout(t *testing.T) {
	files, err := filepath.Glob("testdata/inventions/*.json")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			definition, err := os.ReadFile(file)
			require.NoError(t, err)
			minimal := `{"generate": {"difficulty": "expert"},` + string(definition[1:])
			made := generated(t, solver.GenerateOptions{Definition: minimal, Width: 6})
			assert.True(t, made.Complete)
			assert.Empty(t, spareByBruteForce(t, made.Puzzle))
		})
	}
}

func TestAGenreOfFormulasIsMediumAtMostUnlessAsked(t *testing.T) {
	definition, err := os.ReadFile("testdata/inventions/corner-products.json")
	require.NoError(t, err)
	made := generated(t, solver.GenerateOptions{Definition: string(definition), Width: 6})
	assert.Contains(t, []string{"easy", "medium"}, made.Difficulty.Label)
	assert.NotEmpty(t, spareByBruteForce(t, made.Puzzle))
}

func TestSuggestFindsTruthfulCluesAmongLiars(t *testing.T) {
	definition, err := os.ReadFile("testdata/inventions/one-liar.json")
	require.NoError(t, err)
	made := generated(t, solver.GenerateOptions{Definition: string(definition), Width: 4})
	ambiguous := 0
	for i, clue := range made.Puzzle.Clues {
		if loose := lacking(made.Puzzle, i); isAmbiguous(t, loose) {
			ambiguous++
			suggested, err := solver.Suggest(t.Context(), loose, solver.Options{Marks: made.Solution})
			require.NoError(t, err)
			assert.True(t, slices.ContainsFunc(suggested.Suggestions, func(s solver.Suggestion) bool { return slices.Equal(s.Add[0].At, clue.At) }), clue)
		}
	}
	assert.Positive(t, ambiguous)
}
