package genres_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/internal/search"
)

// failingBoard is an entry of a genre's failing.txt: a heading, and a typed grid with a finished answer.
// The heading is "== rule", or for a rule that others imply, "== rule, only with other and another: the reason".
type failingBoard struct {
	rule   string
	others []string
	reason string
	grid   string
}

const (
	headingStart = "== "
	onlyWith     = ", only with "
)

func TestEachRuleHasAFailingBoard(t *testing.T) {
	for _, id := range genre.IDs() {
		t.Run(id, func(t *testing.T) {
			g, err := genre.Named(id)
			require.NoError(t, err)
			if os.Getenv("INKLING_UPDATE") != "" {
				addMissingBoards(t, g)
			}
			boards := readBoards(t, id)
			for _, r := range g.Rules {
				assert.True(t, hasBoard(boards, r), "%s has no failing board; run make failing", r.ID)
			}
			for _, failing := range boards {
				t.Run(failing.rule, func(t *testing.T) { failing.test(t, id) })
			}
		})
	}
}

func (f failingBoard) test(t *testing.T, genreID string) {
	broken := append([]string{f.rule}, f.others...)
	require.Equal(t, len(f.others) > 0, f.reason != "", "a heading gives a reason just when it names other rules")
	parsed, err := solver.Parse(f.grid, solver.ParseOptions{})
	require.NoError(t, err)
	require.Equal(t, genreID, parsed.Puzzle.Genre)

	verified, err := solver.Verify(parsed.Puzzle, parsed.Marks)
	require.NoError(t, err)
	var found []string
	for _, violation := range verified.Violations {
		found = append(found, violation.Rule)
	}
	assert.ElementsMatch(t, broken, slices.Compact(found), "the rules that verify finds broken in\n%s", f.grid)

	b, err := genre.Bind(parsed.Puzzle)
	require.NoError(t, err)
	marks, err := b.ReadMarks(parsed.Marks)
	require.NoError(t, err)
	marks, err = b.ReadMarks(b.Finish(marks).Facts())
	require.NoError(t, err)
	isBroken := func(r *genre.Rule) bool { return slices.Contains(broken, r.ID) }
	isAnother := func(r *genre.Rule) bool { return r.ID != f.rule }
	assert.False(t, solves(t, b, marks), "the search accepts\n%s", f.grid)
	assert.False(t, solves(t, without(b, isAnother), marks), "with this rule alone, the search accepts\n%s", f.grid)
	assert.True(t, solves(t, without(b, isBroken), marks), "without the broken rules, the search refuses\n%s", f.grid)
}

func without(b *genre.Bound, isLeftOut func(*genre.Rule) bool) *genre.Bound {
	return b.With(slices.DeleteFunc(slices.Clone(b.Rules), isLeftOut))
}

func solves(t *testing.T, b *genre.Bound, marks []board.Mark) bool {
	t.Helper()
	s := search.New(b, marks, nil)
	defer s.Close()
	solution := s.First()
	assert.NoError(t, s.Err())
	return solution != nil
}

func hasBoard(boards []failingBoard, r *genre.Rule) bool {
	return slices.ContainsFunc(boards, func(f failingBoard) bool { return f.rule == r.ID })
}

func readBoards(t *testing.T, genreID string) (boards []failingBoard) {
	t.Helper()
	text, err := os.ReadFile(genreID + "/failing.txt")
	if !errors.Is(err, fs.ErrNotExist) {
		require.NoError(t, err)
	}
	for _, entry := range strings.Split("\n"+string(text), "\n"+headingStart)[1:] {
		heading, grid, _ := strings.Cut(entry, "\n")
		rules, reason, _ := strings.Cut(heading, ": ")
		rule, others, isImplied := strings.Cut(rules, onlyWith)
		f := failingBoard{rule: rule, reason: reason, grid: strings.TrimRight(grid, "\n") + "\n"}
		if isImplied {
			f.others = strings.Split(others, " and ")
		}
		boards = append(boards, f)
	}
	return boards
}

func (f failingBoard) String() string {
	if len(f.others) == 0 {
		return headingStart + f.rule + "\n" + f.grid
	}
	return headingStart + f.rule + onlyWith + strings.Join(f.others, " and ") + ": " + f.reason + "\n" + f.grid
}

// addMissingBoards leaves the boards that there are alone, since they are what holds a rewritten rule to its meaning.
func addMissingBoards(t *testing.T, g *genre.Genre) {
	boards := readBoards(t, g.ID)
	for i, r := range g.Rules {
		if hasBoard(boards, r) {
			continue
		}
		found, isFound := ruletest.FindFailing(g, r, rand.New(rand.NewPCG(1, uint64(i))))
		if !isFound {
			continue
		}
		grid, err := solver.Format(found.Puzzle, "text", solver.FormatOptions{Marks: found.WriteAnswer(found.Answer)})
		require.NoError(t, err)
		f := failingBoard{rule: r.ID, grid: grid}
		if f.others = slices.DeleteFunc(found.Broken(), func(id string) bool { return id == r.ID }); len(f.others) > 0 {
			f.reason = "no board was found that breaks it alone"
			t.Logf("%s: %s; write one, or say in its heading why there is none", r.ID, f.reason)
		}
		boards = append(boards, f)
	}
	entries := make([]string, len(boards))
	for i, f := range boards {
		entries[i] = f.String()
	}
	require.NoError(t, os.WriteFile(g.ID+"/failing.txt", []byte(strings.Join(entries, "\n")), 0o644))
}
