package solver_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// cornerTwo has two solutions: the island of 2 runs right or down.
const cornerTwo = `{"genre": "nurikabe", "width": 2, "height": 2, "clues": [{"kind": "number", "at": ["r1c1"], "value": 2}]}`

// pigeonholes has no solution, and no short proof of that: 14 rows of one shaded cell, in 13 columns of at most one.
const pigeonholes = `{"width": 13, "height": 14, "genre": {"cells": ["shaded", "unshaded"], "rules": [
	{"rule": "count", "of": "shaded", "in": "row", "min": 1}, {"rule": "count", "of": "shaded", "in": "column", "max": 1}]}}`

func marksOf(t *testing.T, text string) (marks puzzle.Marks) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &marks))
	return marks
}

func asJSON(t *testing.T, result any, err error) string {
	t.Helper()
	require.NoError(t, err)
	text, err := json.Marshal(result)
	require.NoError(t, err)
	return string(text)
}

func TestAnAmbiguousPuzzle(t *testing.T) {
	p := parse(t, cornerTwo)
	checked, err := solver.Check(t.Context(), p, solver.Options{})
	assert.JSONEq(t, `["r1c2", "r2c1"]`, asJSON(t, checked.Difference, err))
	assert.Equal(t, solver.Multiple, checked.Verdict)
	assert.Len(t, checked.Solutions, 2)

	deduced, err := solver.Deduce(t.Context(), p, solver.Options{})
	assert.JSONEq(t, `{"verdict": "multiple", "complete": true, "forced": {"cells": {"r1c1": "unshaded", "r2c2": "shaded"}}}`, asJSON(t, deduced, err))

	for limit, want := range map[int]solver.Counted{0: {Count: 2, Exact: true}, 2: {Count: 2, Exact: true}, 1: {Count: 1}} {
		counted, err := solver.Count(t.Context(), p, limit, solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, want, counted, "limit %d", limit)
	}

	marked, err := solver.Check(t.Context(), p, solver.Options{Marks: marksOf(t, `{"cells": {"R1C2": "Shaded"}}`)})
	assert.JSONEq(t, `{"verdict": "unique", "difference": [], "solutions": [
		{"cells": {"r1c1": "unshaded", "r1c2": "shaded", "r2c1": "unshaded", "r2c2": "shaded"}}]}`, asJSON(t, marked, err))
}

func TestVerifyNamesTheRuleAndThePlaces(t *testing.T) {
	p := parse(t, cornerTwo)
	verified, err := solver.Verify(p, marksOf(t, `{"cells": {"r2c1": "shaded", "r2c2": "shaded"}}`))
	assert.JSONEq(t, `{"solved": true, "complete": true, "violations": []}`, asJSON(t, verified, err))
	verified, err = solver.Verify(p, marksOf(t, `{"cells": {"r2c2": "shaded"}}`))
	require.NoError(t, err)
	require.Len(t, verified.Violations, 1)
	assert.Equal(t, "clued-islands", verified.Violations[0].Rule)
	assert.JSONEq(t, `["r1c1", "r1c2", "r2c1"]`, asJSON(t, verified.Violations[0].Places, nil))
}

func TestBadPuzzlesAndMarksAreRefusedByCause(t *testing.T) {
	const board = `{"genre": "nurikabe", "width": 2, "height": 2, `
	for _, c := range []struct {
		puzzle, marks string
		code          puzzle.Code
		message       string
	}{
		{board + `"clues": [{"kind": "number", "at": ["r3c1"], "value": 1}]}`, `{}`, puzzle.BadInput, "clues[0].at: r3c1 is off the 2×2 board"},
		{board + `"clues": [{"kind": "numbr", "at": ["r1c1"], "value": 1}]}`, `{}`, puzzle.BadInput, `the nearest is "number"`},
		{board + `"clues": [{"kind": "number", "at": ["r1c1"], "value": 0}]}`, `{}`, puzzle.BadInput, "clues[0].value: expected a number from 1"},
		{board + `"clues": [{"kind": "number", "at": "r1c1", "value": 1}, {"kind": "number", "at": "r1c1", "value": 2}]}`, `{}`, puzzle.BadInput, "already holds clues[0]"},
		{board + `"options": {"torus": true}}`, `{}`, puzzle.Unsupported, `"torus"`},
		{board + `"regions": [["r1c1"]]}`, `{}`, puzzle.BadInput, "this genre has none"},
		{board + `"version": 2, "layers": []}`, `{}`, puzzle.Unsupported, "version 2"},
		{`{"genre": "nurikabe", "width": 101, "height": 100}`, `{}`, puzzle.TooLarge, "10000 cells"},
		{`{"genre": "nurikab", "width": 2, "height": 2}`, `{}`, puzzle.Unsupported, `the nearest is "nurikabe"`},
		{cornerTwo, `{"cells": {"r9c9": "shaded"}}`, puzzle.BadInput, "marks.cells.r9c9"},
		{cornerTwo, `{"cells": {"r1c2": "black"}}`, puzzle.BadInput, `unknown state "black"`},
		{cornerTwo, `{"lines": {"r1c2-r1c1": 1}}`, puzzle.BadInput, "marks.lines.r1c1-r1c2"},
	} {
		var p puzzle.Puzzle
		err := p.UnmarshalJSON([]byte(c.puzzle))
		if err == nil {
			_, err = solver.Check(t.Context(), &p, solver.Options{Marks: marksOf(t, c.marks)})
		}
		assert.ErrorContains(t, err, c.message)
		assert.Equal(t, c.code, puzzle.CodeOf(err), c.message)
	}
}

func TestRunningOutOfTimeIsNoError(t *testing.T) {
	p, soon := parse(t, pigeonholes), solver.Options{Timeout: 5 * time.Millisecond}
	checked, err := solver.Check(t.Context(), p, soon)
	assert.JSONEq(t, `{"verdict": "unknown", "solutions": [], "difference": []}`, asJSON(t, checked, err))
	deduced, err := solver.Deduce(t.Context(), p, soon)
	assert.JSONEq(t, `{"verdict": "unknown", "forced": {"cells": {}}, "complete": false}`, asJSON(t, deduced, err))
	counted, err := solver.Count(t.Context(), p, 0, soon)
	assert.JSONEq(t, `{"count": 0, "exact": false}`, asJSON(t, counted, err))
	hint, err := solver.Hint(t.Context(), p, soon)
	assert.JSONEq(t, `"unknown"`, asJSON(t, hint.Kind, err))
	walked, err := solver.Walkthrough(t.Context(), p, soon)
	assert.JSONEq(t, `false`, asJSON(t, walked.Complete, err))
	conflict, err := solver.Conflict(t.Context(), p, soon)
	require.NoError(t, err)
	assert.False(t, conflict.Complete)
}

func TestCancellingEndsASearchThatReportsProgress(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := solver.Check(ctx, parse(t, pigeonholes), solver.Options{OnProgress: func(progress solver.Progress) {
		if progress.Conflicts > 1000 {
			cancel()
		}
	}})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestLiveGivesWhatAFreshCallGives(t *testing.T) {
	seeded.Check(t, 150, func(t *rapid.T) {
		g, err := genre.Named(rapid.SampledFrom(genre.IDs()).Draw(t, "genre"))
		require.NoError(t, err)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		whole := ruletest.RandomPuzzle(g, 4, 3+random.IntN(2), random)
		if whole == nil {
			return
		}
		var live solver.Live
		for range 8 {
			p := whole.Puzzle.WithClues(slices.DeleteFunc(slices.Clone(whole.Puzzle.Clues), func(puzzle.Clue) bool { return random.IntN(2) == 0 }))
			fresh, freshErr := solver.Deduce(t.Context(), p, solver.Options{})
			var checked solver.Checked
			deduced, err := live.Update(t.Context(), p, solver.Options{}, func(first solver.Checked) { checked = first })
			require.Equal(t, freshErr, err)
			require.Equal(t, fresh, deduced)
			require.Equal(t, fresh.Verdict, checked.Verdict)
			for _, solution := range checked.Solutions {
				verified, err := solver.Verify(p, solution)
				require.NoError(t, err)
				require.True(t, verified.Solved)
			}
		}
	})
}

func TestEveryGenreHasAUniqueExample(t *testing.T) {
	genres, err := solver.Genres()
	require.NoError(t, err)
	for _, g := range genres {
		if assert.NotNil(t, g.Example, g.ID) {
			checked, err := solver.Check(t.Context(), g.Example, solver.Options{})
			require.NoError(t, err, g.ID)
			assert.Equal(t, solver.Unique, checked.Verdict, g.ID)
			assert.Equal(t, g.ID, g.Example.Genre)
		}
	}
}
