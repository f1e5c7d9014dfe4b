// Package golden compares what a test makes with a file in the project.
package golden

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Require fails unless the file holds the text. With INKLING_UPDATE set, as "make docs" does, it writes the file.
func Require(t *testing.T, path, text string) {
	t.Helper()
	if os.Getenv("INKLING_UPDATE") != "" {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	recorded, err := os.ReadFile(filepath.Clean(path))
	require.NoError(t, err)
	require.Equal(t, string(recorded), text, "if the change is meant, run the test with INKLING_UPDATE=1")
}
