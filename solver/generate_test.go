package solver_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// generated returns a puzzle that a separate check has found to have just the solution that came with it.
func generated(t *testing.T, options solver.GenerateOptions) solver.Generated {
	t.Helper()
	made, err := solver.Generate(t.Context(), options)
	require.NoError(t, err, "%+v", options)
	require.Equal(t, jsontree.Text(made.Solution), onlySolution(t, made.Puzzle), jsontree.Text(made.Puzzle))
	return made
}

func TestGenerateServesEveryGenre(t *testing.T) {
	requests := []solver.GenerateOptions{{}}
	if corpus.Sweeping() {
		requests = append(requests, solver.GenerateOptions{Seed: 1}, solver.GenerateOptions{Seed: 2}, solver.GenerateOptions{Width: 8})
	}
	for _, id := range genre.IDs() {
		for _, options := range requests {
			t.Run(fmt.Sprint(id, "/", options.Width, "/", options.Seed), func(t *testing.T) {
				t.Parallel()
				options.Genre = id
				made := generated(t, options)
				assert.True(t, made.Complete)
				// A genre keeps the clues that hold its difficulty down, and those that its looks need.
				if g, _ := genre.Named(id); cmp.Or(g.Layout.Generate.Difficulty, "expert") == "expert" && g.Style == nil {
					assert.Empty(t, spareByBruteForce(t, made.Puzzle))
				}
				assert.NotEmpty(t, made.Difficulty.Label)
			})
		}
	}
}

func TestGenerateServesAGenreDefinedInPlace(t *testing.T) {
	for name, definition := range map[string]string{
		"variant": `{"extends": "slither", "rules": [{"rule": "loop", "along": "borders"}]}`,
		"counts": `{"cells": ["shaded", "unshaded"], "clues": [{"kind": "number", "value": {"type": "number"}}], "rules": [
			{"rule": "connected", "of": "shaded"}, {"rule": "count", "clue": "number", "of": "shaded", "in": "around", "self": true}]}`,
		"clues that permit": `{"cells": ["land", "water"], "clues": [{"kind": "size", "value": {"type": "number", "min": 1}}], "rules": [
			{"rule": "clued-islands", "of": "land", "clue": "size"}, {"rule": "no-2x2", "of": "water"}]}`,
		"rooms alone": `{"cells": ["shaded", "unshaded"], "regions": "rooms", "rules": [{"rule": "apart", "of": "shaded", "corners": true},
			{"rule": "count", "of": "shaded", "in": "room", "min": 1, "max": 1}, {"rule": "count", "of": "shaded", "in": "row", "min": 1, "max": 1}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			var options solver.GenerateOptions
			require.NoError(t, json.Unmarshal([]byte(`{"genre": `+definition+`, "width": 5}`), &options))
			made := generated(t, options)
			assert.JSONEq(t, definition, made.Puzzle.Definition)
			assert.Empty(t, spareByBruteForce(t, made.Puzzle))
			walked, err := solver.Walkthrough(t.Context(), made.Puzzle, solver.Options{})
			require.NoError(t, err)
			assert.True(t, walked.Solved)
			for _, step := range walked.Steps {
				assert.NotRegexp(t, `[{}<>|]|\(s\)`, step.Text)
			}
		})
	}
}

func TestGenerateRepeatsBySeed(t *testing.T) {
	for _, id := range []string{"nurikabe", "country", "islands"} {
		options := solver.GenerateOptions{Genre: id, Width: 6, Height: 5, Seed: 7, Difficulty: "medium"}
		first := generated(t, options)
		assert.Equal(t, []int{6, 5}, []int{first.Puzzle.Width, first.Puzzle.Height})
		options.OnProgress = func(solver.Progress) {}
		assert.Equal(t, jsontree.Text(first), jsontree.Text(generated(t, options)))
		options.Seed++
		assert.NotEqual(t, jsontree.Text(first), jsontree.Text(generated(t, options)))
	}
}

func TestGenerateKeepsSymmetry(t *testing.T) {
	const size = 6
	for name, image := range map[string]func(puzzle.Cell) puzzle.Cell{
		"rotational": func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: size + 1 - c.Row, Col: size + 1 - c.Col} },
		"mirror":     func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: c.Row, Col: size + 1 - c.Col} },
		"flip":       func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: size + 1 - c.Row, Col: c.Col} },
		"diagonal":   func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: c.Col, Col: c.Row} },
	} {
		for _, id := range []string{"sudoku", "mashu", "nurikabe", "yajilin"} {
			var cells, images []puzzle.Cell
			for _, clue := range generated(t, solver.GenerateOptions{Genre: id, Width: size, Symmetry: name}).Puzzle.Clues {
				cells, images = append(cells, clue.At[0]), append(images, image(clue.At[0]))
			}
			assert.NotEmpty(t, cells)
			assert.ElementsMatch(t, cells, images, "%s, %s", id, name)
		}
	}
}

func TestGenerateKeepsSymmetryWhereTheAnswerFixesTheClues(t *testing.T) {
	const size = 6
	for _, id := range []string{"tentaisho", "kropki", "midloop"} {
		var cells, images []puzzle.Cell
		for _, clue := range generated(t, solver.GenerateOptions{Genre: id, Width: size, Symmetry: "rotational"}).Puzzle.Clues {
			for _, cell := range clue.At {
				// A corner is named by two of its four cells, which a half turn swaps.
				cells, images = append(cells, cell), append(images, puzzle.Cell{Row: size + 1 - cell.Row, Col: size + 1 - cell.Col})
			}
		}
		assert.ElementsMatch(t, cells, images, id)
	}
}

func TestGeneratedPuzzlesAreTypicalOfTheirGenre(t *testing.T) {
	count := func(options solver.GenerateOptions, kind string) (clues int) {
		for _, clue := range generated(t, options).Puzzle.Clues {
			if clue.Kind == kind {
				clues++
			}
		}
		return clues
	}
	for seed := range int64(3) {
		assert.Equal(t, 49, count(solver.GenerateOptions{Genre: "hitori", Difficulty: "medium", Seed: seed}, "number"))
		assert.Zero(t, count(solver.GenerateOptions{Genre: "fourcells", Seed: seed}, "hole"))
		assert.Equal(t, 1, count(solver.GenerateOptions{Genre: "fourcells", Width: 5, Seed: seed}, "hole"))
		assert.GreaterOrEqual(t, count(solver.GenerateOptions{Genre: "hashikake", Seed: seed}, "number"), 8)
	}
}

func TestGenerateMeetsTheDifficulty(t *testing.T) {
	for _, label := range []string{"easy", "medium", "hard", "expert"} {
		made := generated(t, solver.GenerateOptions{Genre: "slither", Width: 7, Difficulty: label})
		walked, err := solver.Walkthrough(t.Context(), made.Puzzle, solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, walked.Difficulty, made.Difficulty)
		assert.Equal(t, label, made.Difficulty.Label)
	}
}

func TestGenerateRatesALargeBoardAsItsWalkthroughDoes(t *testing.T) {
	for _, id := range []string{"slither", "coral", "str8ts"} {
		made := generated(t, solver.GenerateOptions{Genre: id, Width: 9})
		assert.True(t, made.Complete, id)
		walked, err := solver.Walkthrough(t.Context(), made.Puzzle, solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, walked.Difficulty, made.Difficulty, id)
		if assert.Subset(t, walked.Techniques, made.Techniques, id); made.Difficulty.Score < 16 {
			assert.Equal(t, walked.Techniques, made.Techniques, id)
		}
	}
}

func TestGenerateLeavesALargePuzzleNoClueToSpare(t *testing.T) {
	assert.Empty(t, spareByBruteForce(t, generated(t, solver.GenerateOptions{Genre: "slither", Width: 9}).Puzzle))
}

func TestGenerateUsesAndAvoidsTechniques(t *testing.T) {
	made := generated(t, solver.GenerateOptions{Genre: "sudoku", Width: 6, Technique: "Naked Single", Forbid: []string{"what-if", "pointing"}})
	assert.True(t, made.Complete)
	walked, err := solver.Walkthrough(t.Context(), made.Puzzle, solver.Options{})
	require.NoError(t, err)
	var patterns []string
	for _, step := range walked.Steps {
		patterns = append(patterns, step.Pattern)
		assert.Empty(t, step.Chain, step.Text)
	}
	assert.Contains(t, patterns, "naked single")
	assert.NotContains(t, patterns, "pointing")
	assert.Subset(t, patterns, made.Techniques)

	assert.Contains(t, generated(t, solver.GenerateOptions{Genre: "slither", Width: 5}).Techniques, "what-if")
	assert.NotContains(t, generated(t, solver.GenerateOptions{Genre: "slither", Width: 5, Forbid: []string{"what-if"}}).Techniques, "what-if")
	assert.False(t, generated(t, solver.GenerateOptions{Genre: "sudoku", Width: 4, Technique: "jellyfish"}).Complete)
}

func TestGenerateTriesForTheDifficultyUntilTimeIsUp(t *testing.T) {
	ticks := 0
	options := solver.GenerateOptions{Genre: "sudoku", Width: 4, Difficulty: "expert", OnProgress: func(solver.Progress) { ticks++ }}
	assert.True(t, generated(t, options).Complete)

	ctx, left := &expiring{Context: t.Context()}, 3*ticks+3
	options.Timeout, options.OnProgress = time.Hour, func(solver.Progress) {
		left--
		ctx.expired = left <= 0
	}
	made, err := solver.Generate(ctx, options)
	require.NoError(t, err)
	assert.False(t, made.Complete)
	assert.NotEmpty(t, made.Difficulty.Label)
}

func TestGenerateTakesOptions(t *testing.T) {
	sizes := puzzle.List(puzzle.Number(4), puzzle.Number(3), puzzle.Number(3))
	p := generated(t, solver.GenerateOptions{Genre: "islands", Width: 5, Options: map[string]puzzle.Value{"islands": sizes}}).Puzzle
	assert.Equal(t, puzzle.Clue{Kind: "islands", Value: sizes}, p.Clues[0])
	assert.Empty(t, p.Options)

	full := map[string]puzzle.Value{"full": puzzle.Bool(true)}
	made := generated(t, solver.GenerateOptions{Genre: "masyu", Width: 6, Options: full, Clues: []string{"white"}})
	assert.Equal(t, full, made.Puzzle.Options)
	assert.Len(t, made.Solution.Lines, 36)
	for _, clue := range made.Puzzle.Clues {
		assert.Equal(t, "white", clue.Kind)
	}
}

func TestGenerateRefusesByName(t *testing.T) {
	for request, want := range map[string]puzzle.Error{
		`{}`:                              {Code: puzzle.BadInput, Message: "say which genre"},
		`{"genre": "slithr"}`:             {Code: puzzle.Unsupported, Message: `"slither"`},
		`{"genre": "detour", "width": 7}`: {Code: puzzle.Unsupported, Message: "a multiple of 2 cells"},
		`{"genre": {"extends": "slither", "generate": {"with": [{"rule": "lop"}]}}}`: {Code: puzzle.Unsupported, Message: `generate.with[0]`},
		`{"genre": "slither", "holes": ["r9c9"]}`:                                    {Code: puzzle.BadInput, Message: "holes[0]: r9c9 is off"},
		`{"genre": "slither", "width": -1}`:                                          {Code: puzzle.BadInput, Message: "at least 1"},
		`{"genre": "slither", "width": 60}`:                                          {Code: puzzle.TooLarge, Message: "2500 cells"},
		`{"genre": "slither", "difficulty": "ez"}`:                                   {Code: puzzle.BadInput, Message: "unknown difficulty"},
		`{"genre": "sudoku", "technique": "x-wign"}`:                                 {Code: puzzle.BadInput, Message: `"X-wing"`},
		`{"genre": "slither", "symmetry": "miror"}`:                                  {Code: puzzle.BadInput, Message: `"mirror"`},
		`{"genre": "slither", "clues": ["numbr"]}`:                                   {Code: puzzle.BadInput, Message: `"number"`},
		`{"genre": "slither", "options": {"ful": true}}`:                             {Code: puzzle.Unsupported, Message: `"full"`},
		`{"genre": "slither", "width": 4, "height": 5, "symmetry": "diagonal"}`:      {Code: puzzle.BadInput, Message: "needs a square"},
		`{"genre": "islands", "options": {"islands": 3}}`:                            {Code: puzzle.BadInput, Message: "expected a list"},
		`{"genre": "islands", "width": 3, "options": {"islands": [5, 5]}}`:           {Code: puzzle.Unsupported, Message: "no 3×3 puzzle with a solution"},
		`{"genre": {"cells": ["a", "b"]}, "width": 2}`:                               {Code: puzzle.Unsupported, Message: "no 2×2 puzzle with just one solution"},
		`{"genre": {"extends": "slither", "generate": {"without": ["lop"]}}}`:        {Code: puzzle.BadInput, Message: `genre.generate.without[0]: unknown rule id "lop"`},
	} {
		var options solver.GenerateOptions
		require.NoError(t, json.Unmarshal([]byte(request), &options))
		_, err := solver.Generate(t.Context(), options)
		require.ErrorContains(t, err, want.Message, request)
		assert.Equal(t, want.Code, puzzle.CodeOf(err), request)
	}
}

// expiring is a context whose deadline passes when it is told to, so that no test depends on the clock.
type expiring struct {
	context.Context
	expired bool
}

func (e *expiring) Err() error {
	if e.expired {
		return context.DeadlineExceeded
	}
	return nil
}

func TestGenerateReturnsOnlyUniquePuzzlesWhenTimeRunsOut(t *testing.T) {
	empty, unfinished := 0, 0
	for ticks := 1; ; ticks += 1 + ticks/2 {
		ctx, left := &expiring{Context: t.Context()}, ticks
		made, err := solver.Generate(ctx, solver.GenerateOptions{Genre: "slither", Width: 7, OnProgress: func(solver.Progress) {
			left--
			ctx.expired = left <= 0
		}})
		require.NoError(t, err)
		if made.Complete {
			break
		}
		if made.Puzzle == nil {
			empty++
		} else {
			unfinished++
			assert.Equal(t, jsontree.Text(made.Solution), onlySolution(t, made.Puzzle))
		}
	}
	assert.Positive(t, empty)
	assert.Positive(t, unfinished)
}
