package shade_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
)

// The boards here are large enough for the lemmas and encodings that tiny random puzzles never reach.

func countSolutions(t *testing.T, b *genre.Bound, options model.Options) (count int) {
	t.Helper()
	m, err := b.Model(options)
	require.NoError(t, err)
	defer m.Engine.Release()
	for ; m.Engine.Solve() == engine.Satisfied; count++ {
		a := m.Answer()
		require.Empty(t, b.Breaches(a))
		m.Engine.AddClause(engine.Negated(m.Lits(a))...)
	}
	return count
}

func TestLemmasKeepEverySolution(t *testing.T) {
	number := func(at string, n int) string { return clue("number", at, strconv.Itoa(n)) }
	for _, c := range []struct{ genre, rooms, clues string }{
		{"heyawake", "aaaaa aaaaa aaaaa aaaaa aaaaa", number("r1c1", 8)},
		{"heyawake", "aaaaa aaaaa aaaaa aaaaa aaaaa", number("r1c1", 9)},
		{"heyawake", "aaab aaab aaab bbbb", number("r1c1", 4)},
		{"heyawake", "aaaaa abbba abbba abbba aaaaa", number("r2c2", 5)},
		{"heyawake", "abbbbc abbbbc aaaccc", number("r1c2", 3)},
		{"heyawake", "aaaaaab aaaaaab", number("r1c1", 3)},
		{"heyawake", "aaaab abbbb aaaab aaabb", number("r1c1", 5)},
		{"lits", "aaaaaaa aaaaaaa aaaaaaa aaaaaab aaaaaab aaaabbb", ""},
		{"double-lits", "aaabbb aaabbb aaabbb aaabbb aaabbb", ""},
		{"mochikoro", "aaaaa aaaaa aaaaa aaaaa", number("r2c2", 6)},
		{"cbanana", "aaaa aaaa aaaa aaaa", number("r2c3", 4)},
		{"lightup", "aaaaaaaaa aaaaaaaaa aaaaaaaaa", clue("wall", "r2c4", "null")},
		{"yinyang", "aaaa aaaa aaaa aaaa aaaa", clue("black", "r2c2", "null")},
	} {
		rows := strings.Fields(c.rooms)
		if slices.Contains([]string{"mochikoro", "cbanana", "lightup", "yinyang"}, c.genre) {
			c.rooms = ""
		}
		b := bind(t, c.genre, len(rows[0]), len(rows), c.rooms, c.clues)
		want := countSolutions(t, b, model.Options{NoLemmas: true})
		assert.Positive(t, want, c)
		assert.Equal(t, want, countSolutions(t, b, model.Options{}), c)
	}
}

func TestPackingRefutesAnOverfullRoomWithoutSearch(t *testing.T) {
	m, err := bind(t, "heyawake", 12, 12, "", clue("number", "r1c1", "49")).Model(model.Options{})
	require.NoError(t, err)
	defer m.Engine.Release()
	assert.False(t, m.Engine.Settle())
}

func TestRingsTooLargeToList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, sizes := range []string{`["?", "?", "?"]`, `[2, 2, 1, "?", "?"]`, `[1, 1, 2, 3]`} {
		b := bind(t, "sillytapa", 9, 5, "", clue("tapa", "r2c2 r3c2 r4c2 r4c3 r4c4 r4c5 r3c5 r2c5 r2c6 r2c7 r2c8", sizes))
		accepted := 0
		for range 4 {
			accepted += ruletest.Agree(t, b.With(b.Rules[1:2]), nil, 512, random)
		}
		assert.Positive(t, accepted, sizes)
	}
}

func TestVariantWithoutARule(t *testing.T) {
	g, err := genre.Read(`{"extends": "tapa", "without": ["no-2x2"]}`)
	require.NoError(t, err)
	tapa := bind(t, "tapa", 3, 2, "", clue("tapa", "r1c1", "[2]"))
	variant, err := g.Bind(tapa.Puzzle.WithClues(tapa.Puzzle.Clues))
	require.NoError(t, err)
	assert.False(t, tapa.Accepts(answerOf(tapa, ".## .##")))
	assert.True(t, variant.Accepts(answerOf(tapa, ".## .##")))
	assert.Equal(t, countSolutions(t, tapa, model.Options{})+1, countSolutions(t, variant, model.Options{}))
}
