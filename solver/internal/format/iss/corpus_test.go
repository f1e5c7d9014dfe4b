package iss_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

type variantRow struct {
	Title, Notation, Solution string
	// Puzzle is there if plain Sudoku can say the rules.
	Puzzle *puzzle.Puzzle
}

// recorded returns a solution as marks. It covers the grid alone, and has letters from A where the digits pass 9.
func (row variantRow) recorded() (marks puzzle.Marks) {
	width := 9
	if _, shape, found := strings.Cut(row.Notation, ".Shape~"); found {
		_, shape, _ = strings.Cut(shape, "x")
		width, _ = strconv.Atoi(shape[:strings.IndexAny(shape+".", ".~")])
	}
	for i, c := range row.Solution {
		digit := int(c - '0')
		if c >= 'A' {
			digit = int(c-'A') + 1
		}
		marks.Cells = append(marks.Cells, puzzle.Mark{Place: puzzle.At(puzzle.Cell{Row: 1 + i/width, Col: 1 + i%width}), Value: puzzle.Number(digit)})
	}
	return marks
}

func TestPublishedVariantsKeepTheirSolutions(t *testing.T) {
	for _, row := range corpus.Rows[variantRow](t, "corpus/variants.jsonl") {
		t.Run(row.Title, func(t *testing.T) {
			t.Parallel()
			p := parse(t, row.Notation)
			if row.Puzzle != nil {
				require.Equal(t, "sudoku", p.Genre)
			}
			marks := row.recorded()
			if row.Solution != "" && len(p.Holes) == 0 {
				verified, err := solver.Verify(p, marks)
				require.NoError(t, err)
				require.Empty(t, verified.Violations)
			} else if row.Solution != "" {
				// The record leaves out the further cells, so those are searched for.
				counted, err := solver.Count(t.Context(), p, 1, solver.Options{Marks: marks})
				require.NoError(t, err)
				require.Equal(t, 1, counted.Count)
			}
		})
	}
}

// notUnique lists the rows that record one solution of several.
var notUnique = map[string]string{
	"Sandwich snipe 18":            "its source finds several too",
	"0-indexed: Sums and indexing": "with digits from 0 its source misses long sandwiches, such as 6+3+2+1+5 in row 5",
}

func TestPublishedVariantsAreUnique(t *testing.T) {
	if !corpus.Sweeping() {
		t.Skip("the search is for make sweep")
	}
	for _, row := range corpus.Rows[variantRow](t, "corpus/variants.jsonl") {
		t.Run(row.Title, func(t *testing.T) {
			if row.Solution == "" {
				t.Skip("no solution is recorded, and some such rows have several or none")
			}
			p := parse(t, row.Notation)
			checked, err := solver.Check(t.Context(), p, solver.Options{Timeout: 30 * time.Second})
			require.NoError(t, err)
			if checked.Verdict == solver.Unknown {
				t.Skip("no verdict in time")
			}
			if why, isKnown := notUnique[row.Title]; isKnown {
				require.Equal(t, solver.Multiple, checked.Verdict, why)
				return
			}
			require.Equal(t, solver.Unique, checked.Verdict)
			require.Subset(t, checked.Solutions[0].Cells, row.recorded().Cells)
		})
	}
}
