package solver_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
)

var cookbookCounts = map[string]int{
	"cipher-slitherlink": 72, "digit-classes": 180, "either-line": 18, "killer-fillomino": 57, "liar-slitherlink": 278, "off-by-one-mines": 152,
	"one-in-each-piece": 120, "shaped-slitherlink": 358, "turn-counts": 22, "whisper-loop": 172, "yin-yang-sudoku": 32,
}

func TestEachCookbookEntryIsCountedGeneratedAndExplained(t *testing.T) {
	paths, err := filepath.Glob("../docs/cookbook/*.json")
	require.NoError(t, err)
	require.Len(t, paths, len(cookbookCounts))
	for _, path := range paths {
		id := strings.TrimSuffix(filepath.Base(path), ".json")
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.LessOrEqual(t, strings.Count(string(text), "\n"), 25)
			entry := parse(t, string(text))
			counted, err := solver.Count(t.Context(), entry, 0, solver.Options{})
			require.NoError(t, err)
			assert.Equal(t, solver.Counted{Count: cookbookCounts[id], Exact: true}, counted)

			for seed := range int64(2) {
				made, err := solver.Generate(t.Context(), solver.GenerateOptions{Definition: entry.Definition, Width: 6, Height: 6, Seed: seed})
				require.NoError(t, err)
				walk, err := solver.Walkthrough(t.Context(), made.Puzzle, solver.Options{})
				require.NoError(t, err)
				require.True(t, walk.Solved)
				for _, step := range walk.Steps {
					assert.NotRegexp(t, `too many to list|[{}]|the group r`, step.Text, "seed %d", seed)
				}
			}
		})
	}
}
