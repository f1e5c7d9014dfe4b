package solver_test

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Each row is a random definition of one named rule, a puzzle, and its count of solutions under definition format 1.
// INKLING_STORED names another file of such rows.
func TestStoredDefinitionsKeepTheirSolutions(t *testing.T) {
	data, err := os.ReadFile(cmp.Or(os.Getenv("INKLING_STORED"), "testdata/definition-1.jsonl"))
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var row struct {
			Rule   string
			Count  int
			Puzzle *puzzle.Puzzle
			Marks  puzzle.Marks
		}
		require.NoError(t, json.Unmarshal([]byte(line), &row))
		t.Run(row.Rule, func(t *testing.T) {
			counted, err := solver.Count(t.Context(), row.Puzzle, 0, solver.Options{Marks: row.Marks})
			require.NoError(t, err, line)
			assert.Equal(t, row.Count, counted.Count, line)
		})
	}
}

func TestAStoredAqreBorderIsWrittenAsAWall(t *testing.T) {
	const stored = `{"genre": "aqre", "width": 2, "height": 2, "clues": [{"kind": "border", "at": ["r1c1", "r1c2"]}]}`
	link, err := solver.Format(parse(t, stored), "pzpr", solver.FormatOptions{})
	require.NoError(t, err)
	assert.Equal(t, "r1c1-r1c2", parse(t, link).Walls[0].String())
}
