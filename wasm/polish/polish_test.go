package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

func TestPolishedModuleIsSmallerAndBehavesTheSame(t *testing.T) {
	needKnownRelease(t)
	path := filepath.Join(t.TempDir(), "stress.wasm")
	// As in bindings/build.js, there are no write barriers, and so the program waits while the collector marks.
	output(t, forWasm, "go", "build", "-trimpath", "-gcflags=-wb=false", "-ldflags=-X=runtime.godebugDefault=gcstoptheworld=1", "-o", path, "./testdata/stress")
	sizeBefore, before := gzipped(t, path), runIn(t, ".", path)
	growthsBefore := growths(t, path)
	require.Contains(t, before, "called back 4504503\nshuffled 16384\n")
	require.Contains(t, before, "nil receiver true\nown panic false\nruntime error: index out of range [5] with length 3")

	debugged := path + ".debug"
	require.NoError(t, polishFile(path, debugged, true))
	require.NoError(t, polishFile(path, path, false))

	assert.Equal(t, before, runIn(t, ".", debugged))
	vague := strings.Replace(before, "index out of range [5] with length 3", "invalid memory address or nil pointer dereference", 1)
	assert.Equal(t, vague, runIn(t, ".", path))
	assert.Less(t, gzipped(t, path), sizeBefore*80/100)
	assert.Less(t, growths(t, path), growthsBefore/8)
}

// growths counts how often a run's memory grows.
func growths(t *testing.T, path string) (count int) {
	t.Helper()
	_, report, _ := strings.Cut(output(t, nil, "node", "--import", "./testdata/growths.mjs", runner(t), path), "grew")
	_, err := fmt.Sscan(report, &count)
	require.NoError(t, err)
	return count
}

func runner(t *testing.T) string {
	t.Helper()
	return filepath.Join(strings.TrimSpace(output(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
}

// The standard library's tests and ours compile to far more shapes of code than the module has.
func TestPolishedTestsStillPass(t *testing.T) {
	needKnownRelease(t)
	packages := []string{"sort", "slices", "strings", "iter", "../../solver/genres"}
	if corpus.Sweeping() {
		packages = append(packages, "strconv", "math", "math/bits", "maps", "sync", "../../solver/internal/engine", "../../internal/jsontree")
	}
	for _, name := range packages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "test.wasm")
			output(t, forWasm, "go", "test", "-c", "-o", path, name)
			require.NoError(t, polishFile(path, path, false))
			folder := strings.TrimSpace(output(t, nil, "go", "list", "-f", "{{.Dir}}", name))
			assert.Contains(t, runIn(t, folder, path, "-test.short", "-test.skip=Inlin|Traceback|Example|Fuzz"), "PASS")
		})
	}
}

func needKnownRelease(t *testing.T) {
	t.Helper()
	if err := checkRelease(runtime.Version()); err != nil {
		t.Skip(err)
	}
}

func TestOtherReleasesAreRefused(t *testing.T) {
	assert.NoError(t, checkRelease(knownRelease+".3"))
	assert.ErrorContains(t, checkRelease("go1.99.0"), "this is go1.99.0")
}

func TestOtherFilesAreRefused(t *testing.T) {
	_, err := polish([]byte("#!/bin/sh"), false)
	assert.ErrorContains(t, err, "not a WebAssembly module")
	_, err = findModuleData(make([]byte, 64))
	assert.ErrorContains(t, err, "no function table")
}

// runIn runs a module under Node, in a folder.
func runIn(t *testing.T, folder string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "node", append([]string{runner(t)}, args...)...)
	cmd.Dir = folder
	return outputOf(t, cmd)
}

func output(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), env...)
	return outputOf(t, cmd)
}

func outputOf(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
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
