package genre_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestAMistakeGetsItsPathAndTheNearestName(t *testing.T) {
	const cells = `"cells": ["shaded", "unshaded"], `
	for definition, want := range map[string]string{
		`{"cell": ["a"]}`: `unknown key "cell"; the nearest is "cells"`,
		`{` + cells + `"rules": [{"rule": "conected"}]}`:                     `rules[0].rule: unknown rule "conected"; the nearest is "connected"`,
		`{` + cells + `"rules": [{"rule": "connected", "of": "shadd"}]}`:     `rules[0].of: unknown class of cells "shadd"; the nearest is "shaded"`,
		`{` + cells + `"rules": [{"rule": "connected"}]}`:                    `rules[0]: the rule connected needs "of"`,
		`{` + cells + `"rules": [{"rule": "distinct", "in": "row"}]}`:        `rules[0]: the rule distinct needs a genre with "numbers"`,
		`{` + cells + `"clues": [{"kind": "a", "at": "cel"}]}`:               `clues[0].at: unknown word "cel"; the nearest is "cell"`,
		`{` + cells + `"clues": [{"kind": "a", "value": {"type": "list"}}]}`: `clues[0].value: a list needs "of"`,
		`{"numbers": {"from": 1, "to": "sise"}}`:                             `numbers.to: unknown amount "sise"; the nearest is "size"`,
		`{"extends": "nurikabe", "without": ["no-2x3"]}`:                     `without[0]: unknown rule id "no-2x3"; the nearest is "no-2x2"`,
		`{"extends": "nurikbe"}`:                                             `extends: unknown genre "nurikbe"; the nearest is "nurikabe"`,
		`{` + cells + `"rules": [{"rul": "connected"}]}`:                     `rules[0]: the key "rule" must name the rule`,
		`{"cells": ["slash", "dash"], "clues": [{"kind": "n", "at": "corner", "value": {"type": "number"}}],
			"rules": [{"rule": "slants-meeting", "clue": "n"}]}`: `needs "slash" and "backslash"`,
		`{"name": "Nothing"}`: `an answer needs at least one of`,
	} {
		_, err := genre.Of(&puzzle.Puzzle{Definition: definition})
		assert.ErrorContains(t, err, want)
		assert.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err))
	}
}

func TestADefinitionPastItsLimitsIsTooLarge(t *testing.T) {
	rules := strings.Repeat(`{"rule": "connected", "of": "shaded"},`, genre.MaxRules)
	for _, definition := range []string{
		`{"extends": "nurikabe", "rules": [` + strings.TrimSuffix(rules, ",") + `]}`,
		`{"name": "` + strings.Repeat("x", genre.MaxDefinitionBytes) + `"}`,
	} {
		_, err := genre.Of(&puzzle.Puzzle{Definition: definition})
		assert.Equal(t, puzzle.TooLarge, puzzle.CodeOf(err))
	}
}

func TestExtendsRemovesAndAddsRulesAndLeavesTheBaseAlone(t *testing.T) {
	ids := func(g *genre.Genre) (ids []string) {
		for _, r := range g.Rules {
			ids = append(ids, r.ID)
		}
		return ids
	}
	base, err := genre.Named("Nurikabe")
	require.NoError(t, err)
	before := ids(base)
	g, err := genre.Read(`{"extends": "nurikabe", "without": ["no-2x2"], "rules": [{"rule": "connected", "of": "unshaded"}]}`)
	require.NoError(t, err)
	assert.Equal(t, []string{"clues-are", "clued-islands", "connected", "connected-2"}, ids(g))
	assert.Equal(t, "All unshaded cells are connected.", g.Rules[3].Text)
	assert.Equal(t, before, ids(base))
}

func TestARulesNamesAreReadInAnyLetterCase(t *testing.T) {
	const layout = `{"cells": ["shaded", "unshaded"], "clues": [{"kind": "dot"}], "rules": [`
	want, err := genre.Read(layout + `{"rule": "count", "of": "not shaded", "clue": "dot", "in": "around", "max": 1}]}`)
	require.NoError(t, err)
	got, err := genre.Read(layout + `{"Rule": "Count", "OF": "not SHADED", "clue": "Dot", "in": "Around", "max": 1}]}`)
	require.NoError(t, err)
	assert.Equal(t, want.Rules[0].Rule, got.Rules[0].Rule)
}

func TestEachNameLeadsToItsOwnGenre(t *testing.T) {
	for _, id := range genre.IDs() {
		g, err := genre.Named(id)
		require.NoError(t, err)
		for _, name := range append([]string{g.Name, strings.ToUpper(id)}, g.Aliases...) {
			found, err := genre.Named(spelling.Fold(name))
			require.NoError(t, err)
			assert.Equal(t, id, found.ID, name)
		}
		for _, r := range g.Rules {
			assert.NotContains(t, r.Text, "{", "%s: %s", id, r.ID)
		}
	}
}

func TestEveryBuiltInDefinitionReadsAsAUsersWould(t *testing.T) {
	for _, id := range genre.IDs() {
		source, _ := genre.Source(id)
		_, err := genre.Read(source)
		require.NoError(t, err, id)
	}
}
