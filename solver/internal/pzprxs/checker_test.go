package pzprxs_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// checker is pzprxs, in a Node process that lasts as long as the test.
type checker struct {
	requests *json.Encoder
	replies  *json.Decoder
}

// reading is what pzprxs makes of a file or link: the answer's fault codes, or its own link to the puzzle.
type reading struct {
	Faults      []string
	Link, Error string
}

func startChecker(t *testing.T) *checker {
	t.Helper()
	checkout := os.Getenv("PZPRXS_DIR")
	if checkout == "" {
		t.Skip("PZPRXS_DIR does not name a built checkout of pzprxs")
	}
	root, script := corpus.Root(t), filepath.Join(t.TempDir(), "checker.mjs")
	output, err := exec.Command(filepath.Join(root, "node_modules/.bin/esbuild"), filepath.Join(root, "bench/pzprxs-checker.ts"), "--outfile="+script).CombinedOutput()
	require.NoError(t, err, string(output))

	node := exec.CommandContext(t.Context(), "node", script, checkout)
	node.Dir, node.Stderr = root, os.Stderr
	input, err := node.StdinPipe()
	require.NoError(t, err)
	replies, err := node.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, node.Start())
	t.Cleanup(func() { _ = node.Wait() })
	return &checker{json.NewEncoder(input), json.NewDecoder(replies)}
}

// request holds files or links that all have the same genre and options.
type request struct {
	Rules      string   `json:"rules"`
	Texts      []string `json:"texts"`
	WantsLinks bool     `json:"wantsLinks"`
	// IsFresh asks for a new editor, since a few checkers keep something of the board before.
	IsFresh bool `json:"isFresh"`
}

func (c *checker) read(t *testing.T, p *puzzle.Puzzle, r request) (readings []reading) {
	t.Helper()
	r.Rules = fmt.Sprint(p.Genre, p.Options)
	require.NoError(t, c.requests.Encode(r))
	require.NoError(t, c.replies.Decode(&readings), "pzprxs has stopped; is PZPRXS_DIR built?")
	require.Len(t, readings, len(r.Texts))
	return readings
}
