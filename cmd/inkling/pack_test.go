package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
)

// TestAnIslandsPackRises makes fifty levels up to 12×12 in a sweep, and otherwise a few small ones.
func TestAnIslandsPackRises(t *testing.T) {
	count, largest := 6, 7
	if corpus.Sweeping() {
		count, largest = 50, 12
	}
	made := inkling(t.Context(), "", "generate", "islands", "--count", strconv.Itoa(count), "--size", "5.."+strconv.Itoa(largest), "--json")
	require.Equal(t, statusYes, made.status, made.problems)
	var scores []float64
	sizes := map[int]bool{}
	for line := range strings.Lines(made.stdout) {
		var l solver.Generated
		require.NoError(t, json.Unmarshal([]byte(line), &l))
		checked, err := solver.Check(t.Context(), l.Puzzle, solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, solver.Unique, checked.Verdict, line)
		scores, sizes[l.Puzzle.Width] = append(scores, l.Difficulty.Score), true
	}
	require.Len(t, scores, count)
	assert.IsNonDecreasing(t, scores)
	assert.Greater(t, scores[count-1], 2*scores[0])
	assert.Len(t, sizes, largest-4)
}

func TestABookletHasTheRulesThePuzzlesAndTheSolutions(t *testing.T) {
	made := inkling(t.Context(), "", "generate", "nurikabe", "-n", "3", "-s", "5", "--to", "booklet", "--title", "<Week 1>")
	require.Equal(t, statusYes, made.status, made.problems)
	puzzles, solutions, _ := strings.Cut(made.stdout, "<h2>Solutions</h2>")
	assert.Contains(t, puzzles, "<h1>&lt;Week 1&gt;</h1>")
	assert.Contains(t, puzzles, "<li>All shaded cells are connected.</li>")
	assert.Equal(t, []int{3, 3}, []int{strings.Count(puzzles, "<svg"), strings.Count(solutions, "<svg")})
}
