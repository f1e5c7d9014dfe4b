package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

func TestPolishedModuleIsSmallerAndBehavesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stress.wasm")
	output(t, forWasm, "go", "build", "-trimpath", "-o", path, "./testdata/stress")
	sizeBefore, before := gzipped(t, path), run(t, path)
	require.Contains(t, before, "nil receiver true\nown panic false\nruntime error: index out of range [5] with length 3")

	debugged := path + ".debug"
	require.NoError(t, polishFile(path, debugged, true))
	require.NoError(t, polishFile(path, path, false))

	assert.Equal(t, before, run(t, debugged))
	vague := strings.Replace(before, "index out of range [5] with length 3", "invalid memory address or nil pointer dereference", 1)
	assert.Equal(t, vague, run(t, path))
	assert.Less(t, gzipped(t, path), sizeBefore*80/100)
}

// The standard library's tests and ours compile to far more shapes of code than the module has.
func TestPolishedTestsStillPass(t *testing.T) {
	if !corpus.Sweeping() {
		t.Skip("this is part of make sweep")
	}
	for _, name := range []string{"sort", "slices", "strings", "math", "math/bits", "iter", "maps", "sync", "../../solver/internal/engine", "../../internal/jsontree"} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "test.wasm")
			output(t, forWasm, "go", "test", "-c", "-o", path, name)
			require.NoError(t, polishFile(path, path, false))
			assert.Contains(t, run(t, path, "-test.short", "-test.skip=Inlin|Traceback|Example|Fuzz"), "PASS")
		})
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	_, err := polish([]byte("#!/bin/sh"), false)
	assert.ErrorContains(t, err, "not a WebAssembly module")
	assert.ErrorContains(t, blankTracebacks(make([]byte, 64), nil), "no function table")
}

func run(t *testing.T, args ...string) string {
	t.Helper()
	runner := filepath.Join(strings.TrimSpace(output(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	return output(t, nil, "node", append([]string{runner}, args...)...)
}

func output(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), env...)
	text, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", text)
	return string(text)
}

func gzipped(t *testing.T, path string) int {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(data)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return packed.Len()
}
