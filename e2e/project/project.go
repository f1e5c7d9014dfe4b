// Package project builds Inkling and runs programs, for the tests of what is built. It may import only corpus.
package project

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

var (
	makeLock sync.Mutex
	made     = map[string]bool{}
)

// Make makes a target, once for all tests, and returns the project's folder.
// Under "make test", which has made them all, INKLING_MADE saves making them again for each package.
func Make(t testing.TB, target string) string {
	t.Helper()
	makeLock.Lock()
	defer makeLock.Unlock()
	if !made[target] && os.Getenv("INKLING_MADE") == "" {
		Run(t, corpus.Root(t), "make", target)
		made[target] = true
	}
	return corpus.Root(t)
}

// Run runs a program in a folder and returns its standard output, or fails the test with all that it printed.
func Run(t testing.TB, folder, program string, args ...string) string {
	t.Helper()
	var problems bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = folder, &problems
	output, err := cmd.Output()
	require.NoError(t, err, "%s %q\n%s%s", filepath.Base(program), args, output, &problems)
	return string(output)
}
