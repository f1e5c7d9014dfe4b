// Package corpus gives tests the published puzzles in the folder "shared" beside the project.
// They belong to their setters and are no part of the project, so a test skips when they are absent.
package corpus

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Rows reads a JSON Lines file such as "corpus/pzpr.jsonl", or skips the test if it is not there.
func Rows[Row any](t testing.TB, name string) []Row {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(Root(t), "..", "shared", name))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("../shared/%s is not here", name)
	}
	require.NoError(t, err)
	var rows []Row
	for line := range bytes.Lines(bytes.TrimSpace(data)) {
		var row Row
		require.NoError(t, json.Unmarshal(line, &row), "%s, line %d", name, len(rows)+1)
		rows = append(rows, row)
	}
	return rows
}

// IsPresent reports whether the folder is there, for a test that has work to do without it.
func IsPresent(t testing.TB) bool {
	t.Helper()
	_, err := os.Stat(filepath.Join(Root(t), "..", "shared"))
	return err == nil
}

// Root returns the project's folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		require.NotEqual(t, dir, filepath.Dir(dir), "no go.mod above the test")
		dir = filepath.Dir(dir)
	}
}

// Sweeping reports whether the long forms of the tests were asked for, as "make sweep" does.
func Sweeping() bool { return os.Getenv("INKLING_SWEEP") != "" }
