package solver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// broughtInput is an input of a kind that people bring, with the outcomes that are right for it: verdicts, or "refused".
type broughtInput struct {
	Kind, Input string
	Options     solver.ParseOptions
	Accept      []string
}

func (b broughtInput) assertOutcome(t *testing.T) {
	t.Helper()
	parsed, err := solver.Parse(b.Input, b.Options)
	if err != nil {
		assert.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), "%v", err)
		assert.Contains(t, b.Accept, "refused", "%s: %v", b.Kind, err)
		return
	}
	checked, err := solver.Check(t.Context(), parsed.Puzzle, solver.Options{})
	require.NoError(t, err)
	assert.Contains(t, b.Accept, string(checked.Verdict), "%s: %q", b.Kind, b.Input)
}

func TestInputsThatPeopleBringGetTheRightOutcome(t *testing.T) {
	const link = "https://puzz.link/p?shikaku/2/1/2g"
	for _, c := range []struct{ kind, genre, input, outcome string }{
		{"a link as a label", "", "[" + link + "](link)", "unique"},
		{"a link in an archive's", "", "https://archive.example.org/2026/" + link, "unique"},
		{"letters for pairs", "numberlink", "RG\n..\nRG", "unique"},
		{"a frame", "", "┌──┬──┐\n│12│34│\n│34│12│\n├──┼──┤\n│21│43│\n│43│2 │\n└──┴──┘", "unique"},
		{"candidates that allow a swap", "", "12 12 3 4\n3 4 1 2\n12 12 4 3\n4 3 2 1", "multiple"},
		{"candidates that forbid it", "", "13 12 3 4\n3 4 1 2\n12 12 4 3\n4 3 2 1", "unique"},
		{"a .non file", "", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1", "multiple"},
		{"two links", "", "'" + link + "' 'https://puzz.link/p?shikaku/2/1/1g'", "refused"},
		{"a rule beside a link", "", link + " but no two rooms may be alike", "refused"},
		{"a title as wide as the grid", "lits", "Week\naabb\naabb\naabb", "refused"},
		{"spaces for cells", "shikaku", "2  \n  4", "refused"},
	} {
		broughtInput{c.kind, c.input, solver.ParseOptions{Genre: c.genre}, []string{c.outcome}}.assertOutcome(t)
	}
}

func TestSharedInputsGetTheRightOutcome(t *testing.T) {
	for _, row := range corpus.Rows[broughtInput](t, "cases/inputs.jsonl") {
		row.assertOutcome(t)
	}
}
