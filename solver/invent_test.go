package solver_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func shadingWith(parts string) *puzzle.Puzzle {
	return &puzzle.Puzzle{Width: 4, Height: 4, Definition: `{"cells": ["shaded", "unshaded"], "clues": [{"kind": "white-dot"}], ` + parts + `}`}
}

func TestAnErrorInADefinitionSaysWhereItIs(t *testing.T) {
	for parts, want := range map[string]puzzle.Error{
		`"rules": [{"rule": "conected"}]`:                                         {Path: "genre.rules[0].rule"},
		`"rules": [{"for": "c in cells", "holds": "not shadd(c)"}]`:               {Path: "genre.rules[0].holds", Column: 5, Length: 5},
		`"rules": [{"for": "é in cels", "holds": "shaded(é)"}]`:                   {Path: "genre.rules[0].for", Column: 6, Length: 4},
		`"define": {"lit(c)": "shadd(c)"}, "rules": [{"holds": "lit(cells[0])"}]`: {Path: `genre.define."lit(c)"`, Column: 1, Length: 5},
	} {
		text, err := shadingWith(parts).MarshalJSON()
		require.NoError(t, err)
		_, err = solver.Parse(string(text), solver.ParseOptions{})
		var got *puzzle.Error
		require.ErrorAs(t, err, &got, parts)
		assert.Equal(t, want, puzzle.Error{Path: got.Path, Column: got.Column, Length: got.Length}, got.Message)
	}
}

func TestNamesAreOfEverySort(t *testing.T) {
	names, err := solver.Names(shadingWith(`"define": {"lit(c)": "not shaded(c)"}`))
	require.NoError(t, err)
	sorts := map[string]string{}
	for _, name := range names {
		sorts[name.Heading] = name.Sort
		assert.Equal(t, name.Sort == "keyword", name.Doc == "", name.Heading)
		assert.Regexp(t, `^\w+$`, name.Name)
	}
	assert.Subset(t, sorts, map[string]string{"lit(c)": "own", "shaded(cell)": "own", "white_dot": "clue", "turns(c)": "standard", "columns": "standard", "implies": "keyword"})
}

func TestVerifyAgreesWithTheCounterexampleOfEachCookbookRule(t *testing.T) {
	files, err := filepath.Glob("../docs/cookbook/*.json")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		parsed, err := solver.Parse(string(text), solver.ParseOptions{})
		require.NoError(t, err)
		found := 0
		for _, r := range parsed.Rules {
			forbidden, err := solver.Counterexample(t.Context(), parsed.Puzzle, r.ID, solver.Options{})
			require.NoError(t, err)
			if !forbidden.Found {
				continue // It may be about a kind of clue that the board lacks.
			}
			found++
			verified, err := solver.Verify(parsed.Puzzle, forbidden.Marks)
			require.NoError(t, err)
			own, others := []solver.Violation{}, map[string]bool{}
			for _, violation := range verified.Violations {
				if violation.Rule == r.ID {
					own = append(own, violation)
				} else {
					others[violation.Rule] = true
					assert.Contains(t, forbidden.Others, violation.Rule)
				}
			}
			assert.Equal(t, own, forbidden.Violations, "%s: %s", file, r.ID)
			assert.Len(t, forbidden.Others, len(others), "%s: %s", file, r.ID)
		}
		assert.GreaterOrEqual(t, found, 2, file)
	}
}

func TestACounterexampleKeepsTheOtherRulesIfItCan(t *testing.T) {
	p := shadingWith(`"rules": [{"rule": "connected", "of": "shaded"}, {"rule": "no-2x2", "of": "shaded"},
		{"id": "implied", "holds": "any(cells, unshaded)"}, {"id": "empty", "holds": "count(cells, shaded) <= 16"}]`)
	find := func(id string) solver.Forbidden {
		forbidden, err := solver.Counterexample(t.Context(), p, id, solver.Options{})
		require.NoError(t, err)
		return forbidden
	}
	alone := find("no-2x2")
	assert.Empty(t, alone.Others)
	require.Len(t, alone.Violations, 1)
	assert.Len(t, alone.Violations[0].Places, 4)
	assert.Equal(t, []string{"no-2x2"}, find("implied").Others)
	assert.False(t, find("empty").Found)

	_, err := solver.Counterexample(t.Context(), p, "conected", solver.Options{})
	assert.ErrorContains(t, err, `the nearest is "connected"`)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = solver.Counterexample(cancelled, p, "no-2x2", solver.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
