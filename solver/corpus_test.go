package solver_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/internal/testkit/known"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// eachGenre runs a subtest for each of our genres that has rows, so a new genre needs no line here.
func eachGenre[Row any](t *testing.T, rows []Row, genreOf func(Row) string, test func(*testing.T, Row)) {
	t.Helper()
	byID := map[string][]Row{}
	for _, row := range rows {
		byID[genreOf(row)] = append(byID[genreOf(row)], row)
	}
	for _, id := range genre.IDs() {
		if len(byID[id]) == 0 {
			continue
		}
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			for _, row := range byID[id] {
				test(t, row)
			}
		})
	}
}

func parse(t testing.TB, input string) *puzzle.Puzzle {
	t.Helper()
	parsed, err := solver.Parse(input, solver.ParseOptions{})
	require.NoError(t, err, input)
	return parsed.Puzzle
}

type foundingRow struct {
	Puzzle   *puzzle.Puzzle
	Verdict  solver.Verdict
	Count    *int
	Solution *puzzle.Marks
	Forced   *puzzle.Marks
}

func requireSameMarks(t *testing.T, want, got puzzle.Marks, about any) {
	t.Helper()
	require.ElementsMatch(t, want.Cells, got.Cells, about)
	require.ElementsMatch(t, want.Lines, got.Lines, about)
	require.ElementsMatch(t, want.Borders, got.Borders, about)
}

func TestFoundingCases(t *testing.T) {
	rows := corpus.Rows[foundingRow](t, "cases/founding.jsonl")
	eachGenre(t, rows, func(row foundingRow) string { return row.Puzzle.Genre }, func(t *testing.T, row foundingRow) {
		text, err := json.Marshal(row.Puzzle)
		require.NoError(t, err)
		about := string(text)
		checked, err := solver.Check(t.Context(), row.Puzzle, solver.Options{})
		require.NoError(t, err, about)
		require.Equal(t, row.Verdict, checked.Verdict, about)
		if row.Solution != nil {
			requireSameMarks(t, *row.Solution, checked.Solutions[0], about)
		}
		if row.Count != nil {
			counted, err := solver.Count(t.Context(), row.Puzzle, 0, solver.Options{})
			require.NoError(t, err, about)
			require.Equal(t, solver.Counted{Count: *row.Count, Exact: true}, counted, about)
		}
		if row.Forced != nil {
			deduced, err := solver.Deduce(t.Context(), row.Puzzle, solver.Options{})
			require.NoError(t, err, about)
			var drawn puzzle.Layer
			for _, mark := range deduced.Forced.Lines {
				if !mark.Value.Equal(puzzle.Number(0)) {
					drawn = append(drawn, mark)
				}
			}
			requireSameMarks(t, *row.Forced, puzzle.Marks{Cells: deduced.Forced.Cells, Lines: drawn}, about)
		}
	})
}

type linkRow struct {
	Genre, URL, Why, Set string
	Width, Height        int
	Verdict, Peer        solver.Verdict
	Count                int
}

func TestPitfalls(t *testing.T) {
	for _, row := range corpus.Rows[linkRow](t, "cases/pitfalls.jsonl") {
		t.Run(row.Why, func(t *testing.T) {
			p := parse(t, row.URL)
			checked, err := solver.Check(t.Context(), p, solver.Options{})
			require.NoError(t, err)
			assert.Equal(t, row.Verdict, checked.Verdict, row.URL)
			counted, err := solver.Count(t.Context(), p, 0, solver.Options{})
			require.NoError(t, err)
			assert.Equal(t, row.Count, counted.Count, row.URL)
		})
	}
}

// TestVerdictsAgreeWithThePeer takes the samples and the boards of up to 150 cells, or in a sweep all of them.
// None may time out, or be refused without a known reason.
func TestVerdictsAgreeWithThePeer(t *testing.T) {
	// The slowest takes seconds, so this only catches a search that has lost its way.
	const timeout = 2 * time.Minute
	rows := corpus.Rows[linkRow](t, "corpus/pzpr.jsonl")
	eachGenre(t, rows, func(row linkRow) string { return pzpr.ID(row.Genre) }, func(t *testing.T, row linkRow) {
		if row.Width*row.Height > 150 && row.Set != "sample" && !corpus.Sweeping() {
			return
		}
		parsed, err := solver.Parse(row.URL, solver.ParseOptions{})
		if known.Covers(t, pzpr.ID(row.Genre), known.RefusedLink, "", row.URL) {
			assert.Error(t, err, row.URL)
			return
		}
		if !assert.NoError(t, err, row.URL) {
			return
		}
		checked, err := solver.Check(t.Context(), parsed.Puzzle, solver.Options{Timeout: timeout})
		require.NoError(t, err, row.URL)
		assert.NotEqual(t, solver.Unknown, checked.Verdict, row.URL)
		if row.Peer != "" && row.Peer != solver.Unknown && !known.Covers(t, pzpr.ID(row.Genre), known.PeerIsWrong, "", row.URL) {
			assert.Equal(t, row.Peer, checked.Verdict, row.URL)
		}
	})
}

type answerRow struct {
	Genre, File, Fault string
	Solved             bool
}

func TestVerifyAgreesWithPzpr(t *testing.T) {
	rows := corpus.Rows[answerRow](t, "corpus/pzpr-answers.jsonl")
	eachGenre(t, rows, func(row answerRow) string { return pzpr.ID(row.Genre) }, func(t *testing.T, row answerRow) {
		if known.Covers(t, pzpr.ID(row.Genre), known.SkipAnswer, row.Fault, row.File) {
			return
		}
		parsed, err := solver.Parse(row.File, solver.ParseOptions{})
		if !assert.NoError(t, err, "%s %s\n%s", row.Genre, row.Fault, row.File) {
			return
		}
		verified, err := solver.Verify(parsed.Puzzle, parsed.Marks)
		require.NoError(t, err, row.File)
		assert.Equal(t, row.Solved, verified.Solved, "pzpr: %q, ours: %v\n%s", row.Fault, verified.Violations, row.File)
	})
}
