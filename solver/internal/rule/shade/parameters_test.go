package shade_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
)

// withRule is a genre with a rule or two, on a layout that has something of everything.
func withRule(rule string) string {
	return `{"cells": ["shaded", "unshaded"], "groups": {"dark": ["shaded"]}, "regions": "rooms", "clues": [
		{"kind": "wall", "blocks": true},
		{"kind": "number", "value": {"type": "number", "unknown": true}},
		{"kind": "arrow", "value": {"type": "tuple", "parts": [{"type": "choice", "choices": ["up", "left", "none"]}, {"type": "number"}]}},
		{"kind": "area", "at": "area", "stacks": true, "value": {"type": "list", "unknown": true, "of": {"type": "number", "unknown": true}}},
		{"kind": "list", "at": "outside", "edges": ["top", "left", "right"], "value": {"type": "list", "unknown": true, "of": {"type": "number", "unknown": true}}},
		{"kind": "size", "at": "room", "value": {"type": "number", "unknown": true}}
	], "rules": [{` + rule + `}]}`
}

func TestParametersThatNoGenreUses(t *testing.T) {
	for _, rule := range []string{
		`"rule": "run-length", "of": "shaded", "min": 3`,
		`"rule": "run-length", "of": "not shaded", "min": 4, "from": 2`,
		`"rule": "run-length", "of": "shaded", "max": 1, "from": 3, "parity": "odd"`,
		`"rule": "forbid", "of": "shaded", "pattern": ["#?", ".#"]`,
		`"rule": "forbid", "of": "shaded", "pattern": ["X#."], "fixed": true`,
		`"rule": "forbid", "pattern": ["aX", "b?"], "key": {"a": "dark", "b": "any"}`,
		`"rule": "sees", "of": "shaded", "clue": "number", "along": "star", "max": 2`,
		`"rule": "sees", "of": "shaded", "clue": "arrow", "along": "arrow"`,
		`"rule": "sees", "of": "shaded", "at": "unshaded", "min": 2`,
		`"rule": "sees", "of": "shaded", "at": "shaded", "along": "row", "self": true, "min": 2, "max": 3`,
		`"rule": "sees", "of": "any", "through": "unshaded", "clue": "number", "along": "diagonals"`,
		`"rule": "ring-clusters", "of": "shaded", "clue": "area", "lone-zero": true`,
		`"rule": "listed-runs", "of": "shaded", "clue": "list"`,
		`"rule": "listed-runs", "of": "shaded", "clue": "list", "unordered": true, "all": true`,
		`"rule": "room-span", "of": "shaded", "max": 1`,
		`"rule": "distinct-clues", "of": "shaded", "clue": "number", "in": "room"`,
		`"rule": "room-tetrominoes", "of": "shaded", "count": 0`,
		`"rule": "water-level", "of": "shaded"`,
		`"rule": "water-level", "of": "shaded", "by-room": true`,
		`"rule": "fall-to-half", "of": "shaded"`,
		`"rule": "chain-size", "of": "shaded", "clue": "number"`,
		`"rule": "dead-ends", "of": "shaded", "clue": "number"`,
		`"rule": "largest-group", "of": "shaded", "clue": "size"`,
		`"rule": "reach-rim", "of": "shaded"}, {"rule": "connected", "of": "unshaded"`,
		`"rule": "connected", "of": "shaded"}, {"rule": "connected", "of": "unshaded"`,
	} {
		t.Run(rule, func(t *testing.T) { ruletest.Definition(t, withRule(rule), 8) })
	}
}

func TestMistakenParameters(t *testing.T) {
	for rule, message := range map[string]string{
		`"rule": "run-length", "of": "shaded"`:                       `give "parity", "min" or "max"`,
		`"rule": "run-length", "of": "shaded", "max": 2, "from": 0`:  `"from" must be 1 or more`,
		`"rule": "forbid", "of": "shaded", "pattern": ["##", "#"]`:   `equally long`,
		`"rule": "forbid", "of": "shaded", "pattern": ["#o"]`:        `"o" in "pattern" stands for nothing`,
		`"rule": "forbid", "pattern": ["a"], "key": {"a": "shadde"}`: `shaded`,
		`"rule": "forbid", "of": "shaded", "pattern": []`:            `needs a character`,
		`"rule": "sees", "of": "shaded"`:                             `give "clue" or "at"`,
		`"rule": "sees", "of": "shaded", "at": "any"`:                `give "min" or "max"`,
	} {
		_, err := genre.Read(withRule(rule))
		require.ErrorContains(t, err, message, rule)
	}
}
