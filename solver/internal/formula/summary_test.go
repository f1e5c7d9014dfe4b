package formula_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// groupings give G and X, the groups of the cells c and x. Each has numbers too, which a cell may lack.
var groupings = map[string]string{
	"piece(c)":           `"borders": "inner"`,
	"strand(c)":          `"lines": "sides"`,
	"group(c, red)":      `"layers": [{"name": "tint", "states": ["red", "blue"]}]`,
	"group(c, numbered)": `"regions": "rooms"`,
}

var summaries = []string{
	"any(G, odd)", "not all(G, rim)", "all(digit(x) != 2 for x in G if x > cells[1]) == (c < cells[2])",
	"count(G, numbered) == 2", "count(G, odd) <= 1", "count(G, odd) != count(G, even)", "count(x for x in G if empty(x)) < digit(c)",
	"count(y for x in G for y in neighbours(x) if odd(y)) >= 2", "odd(count(G, numbered))",
	"sum(G, digit) == 4", "sum(G, digit) > 2 * digit(c)", "sum(3 - digit(x) for x in G) in [0, 2, 3]", "sum(digit(x) - 2 for x in G) >= 0",
	"sum(row_number(x) + odd(x) for x in G) <= 4",
	"max(G, digit) == 3", "max(G, digit) > digit(c)", "min(G, digit) >= 2", "min(G, digit) != max(G, digit)", "not known(min(G, digit))",
	"is_rectangle(G)", "width_of(G) == 2", "all_different(G, digit)", "all_different(row_number(x) for x in G) == odd(c)",
	"any(x in G for x in around(c) if odd(x)) == odd(c)", "cells[0] in G or len(G) in [1, 3]",
	"(numbered(c) implies len(G) <= 2) and same_orientation(G, G) and (cells[-1] in G or odd(len(G)))", "len(G) <= 3 and sum(G, digit) != len(G)",
	"symmetric(G) == odd(c)", "any(same_shape(G, X) for x in neighbours(c) if x not in G) != odd(c)",
	"count(fits_in(G, X) for x in cells) > digit(c)", "all(same_orientation(X, G) for x in row(c)) != odd(c)",
	"product(G, digit) == 6", "2 * digit(c) < product(digit(x) - 2 for x in G) + 3", "-2 >= product(2 * digit(x) - 4 for x in G)", "product(G, digit) != digit(c)",
	"sum(7 * digit(y) for y in G) >= sum(8 * row_number(y) for y in G)",
	"any(sum(6 * digit(y) for y in G) == sum(6 * digit(y) for y in X) for x in neighbours(c) if x not in G) != odd(c)",
	"any(digit(x) > digit(c) for x in G)", "distance(c, cells[0], G) > 1", "distance(c, cells[0], G) <= digit(c)",
}

func summarised(t *testing.T, group, scope, holds string) *genre.Genre {
	t.Helper()
	g, err := genre.Read(fmt.Sprintf(`{"cells": ["empty"], "numbers": {"from": 1, "to": 3}, %s, "clues": [{"kind": "stone", "blocks": true}],
		"rules": [{"for": %q, "holds": %q, "text": "R."}]}`, groupings[group], scope, strings.NewReplacer("G", group, "X", strings.Replace(group, "(c", "(x", 1)).Replace(holds)))
	require.NoError(t, err)
	return g
}

func TestASummaryOfAGroupKeepsItsMeaning(t *testing.T) {
	rounds := 1
	if corpus.Sweeping() {
		rounds = 40
	}
	for _, holds := range summaries {
		random, accepted := rand.New(rand.NewPCG(3, 8)), 0
		for _, group := range []string{"piece(c)", "strand(c)", "group(c, red)", "group(c, numbered)"} {
			for range rounds {
				for _, scope := range []string{"c in cells", "c in cells[1:3]"} {
					if b := ruletest.RandomPuzzle(summarised(t, group, scope, holds), 2+random.IntN(2), 2+random.IntN(2), random); b != nil {
						accepted += ruletest.Agree(t, b, nil, 256, random)
					}
				}
			}
		}
		require.Positive(t, accepted, holds)
	}
}

// A small board would give each size a label.
func TestSizesCompareOnALargeBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, sign := range []string{"<", "<=", "==", "!=", ">=", ">"} {
		for _, group := range []string{"piece(c)", "group(c, red)"} {
			g := summarised(t, group, "c in columns[2] let x = step(c, right)", "(len(G) "+sign+" len(X)) == odd(c)")
			if b := ruletest.RandomPuzzle(g, 7, 5, random); b != nil {
				ruletest.Agree(t, b, nil, 256, random)
			}
		}
	}
}

func TestASummaryGrowsAsTheBoardDoes(t *testing.T) {
	for _, holds := range []string{"any(G, odd)", "symmetric(G)", "count(G, odd) == 2", "sum(G, digit) == 7", "max(G, digit) < 3", "all_different(G, digit)",
		"all(len(G) != len(X) or sum(G, digit) < sum(X, digit) for x in neighbours(c))"} {
		var variables [2]int
		for i, side := range []int{8, 16} {
			b, err := summarised(t, "piece(c)", "c in cells", holds).Bind(&puzzle.Puzzle{Width: side, Height: side})
			require.NoError(t, err)
			m, err := b.Model(model.Options{})
			require.NoError(t, err)
			variables[i] = m.Engine.Vars()
		}
		require.Less(t, variables[1], 5*variables[0], holds)
	}
}

// The bound says nothing of the other groups, which must keep all their sizes.
func TestABoundOnSizesShrinksTheGroupsAndLosesNone(t *testing.T) {
	const shapes = `{"id": "shapes", "for": "c in cells", "holds": "symmetric(G) or len(G) % 3 != 2 and count(G, rim) != len(G) - 1", "text": "R."}`
	for _, c := range []struct{ layout, group, other, bound string }{
		{`"borders": "inner"`, "piece(c)", "group(c, border)", `{"rule": "piece-size", "max": 3}`},
		{`"borders": "inner"`, "walled_piece(c)", "group(c, border)", `{"for": "c in cells", "holds": "len(G) <= 3"}`},
		{`"cells": ["red", "blue"]`, "group(c, red)", "group(c, blue)", `{"rule": "piece-size", "of": "red", "max": 3}`},
		{`"cells": ["red", "blue"]`, "group(c, king_links(red))", "group(c, blue)", `{"for": "c in cells", "holds": "len(G) < 4"}`},
		{`"cells": ["red", "blue"]`, "group(c, red)", "group(c, king_links(red))", `{"for": "c in cells", "holds": "red(c) implies len(G) == 3"}`},
	} {
		variables := map[bool]int{}
		for _, group := range []string{c.group, c.other} {
			rules := strings.ReplaceAll(c.bound, "G", c.group) + ", " + strings.ReplaceAll(shapes, "G", group)
			g, err := genre.Read(`{` + c.layout + `, "clues": [{"kind": "stone", "blocks": true}], "rules": [` + rules + `]}`)
			require.NoError(t, err)
			random := rand.New(rand.NewPCG(5, 2))
			for range 3 {
				if b := ruletest.RandomPuzzle(g, 5, 2+random.IntN(3), random); b != nil {
					ruletest.Agree(t, b, nil, 256, random)
				}
			}
			b, err := g.Bind(&puzzle.Puzzle{Width: 12, Height: 12})
			require.NoError(t, err)
			for _, hasLemmas := range []bool{true, false} {
				if m, err := b.Model(model.Options{NoLemmas: !hasLemmas}); group == c.group {
					require.NoError(t, err)
					variables[hasLemmas] = m.Engine.Vars()
				}
			}
		}
		require.Less(t, 4*variables[true], variables[false], c.bound)
	}
}

func TestALongProductIsNotTooLargeBesideASmallNumber(t *testing.T) {
	b, err := summarised(t, "piece(c)", "c in cells", "product(G, digit) == 12").Bind(&puzzle.Puzzle{Width: 5, Height: 5})
	require.NoError(t, err)
	require.Equal(t, search.Multiple, search.New(b, nil, nil).Check())
}

// The first answer has one piece, of which every cell asks.
func TestAHugeGroupIsReadOnceAndTheSearchStillPolls(t *testing.T) {
	const mostUnpolled = 300_000
	for _, holds := range []string{"symmetric(G)", "count(G, odd) >= count(G, even)", "all(fits_in(G, X) for x in neighbours(c))"} {
		b, err := summarised(t, "piece(c)", "c in cells", holds).Bind(&puzzle.Puzzle{Width: 40, Height: 40})
		require.NoError(t, err)
		m, err := b.Model(model.Options{})
		require.NoError(t, err)
		e := m.Engine
		polled, longest := e.Work, int64(0)
		e.Poll = func() bool {
			polled, longest = e.Work, max(longest, e.Work-polled)
			return true
		}
		require.Equal(t, engine.Satisfied, e.SolveWithin(10*mostUnpolled, nil), holds)
		e.Poll()
		require.Less(t, longest, int64(mostUnpolled), holds)
	}
}
