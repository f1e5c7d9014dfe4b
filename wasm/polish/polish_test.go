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
)

func TestPolishedModuleIsSmallerAndBehavesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stress.wasm")
	output(t, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-trimpath", "-o", path, "./testdata/stress")
	runner := filepath.Join(strings.TrimSpace(output(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	sizeBefore, before := gzipped(t, path), output(t, nil, "node", runner, path)
	require.Contains(t, before, "nil receiver true\nown panic false\nruntime error: index out of range [5] with length 3")

	debugged := path + ".debug"
	require.NoError(t, polishFile(path, debugged, true))
	require.NoError(t, polishFile(path, path, false))

	assert.Equal(t, before, output(t, nil, "node", runner, debugged))
	vague := strings.Replace(before, "index out of range [5] with length 3", "invalid memory address or nil pointer dereference", 1)
	assert.Equal(t, vague, output(t, nil, "node", runner, path))
	assert.Less(t, gzipped(t, path), sizeBefore*80/100)
}

func TestOtherFilesAreRefused(t *testing.T) {
	_, err := polish([]byte("#!/bin/sh"), false)
	assert.ErrorContains(t, err, "not a WebAssembly module")
	assert.ErrorContains(t, blankTracebacks(make([]byte, 64)), "no function table")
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
