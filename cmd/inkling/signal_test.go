//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestMain lets a test run this program as the command.
func TestMain(m *testing.M) {
	if os.Getenv("INKLING_AS_COMMAND") != "" {
		main()
	}
	m.Run()
}

func TestASignalKeepsTheWorkSoFar(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		// The command would inherit a signal that the tests ignore, as under nohup, but not one that they catch.
		signal.Notify(make(chan os.Signal, 1), sent)
		defer signal.Reset(sent)
		path := filepath.Join(t.TempDir(), "results.txt")
		cmd := exec.CommandContext(t.Context(), os.Args[0], "check", "-j", "1", "-o", path, unique, "hello", endless)
		cmd.Env = append(os.Environ(), "INKLING_AS_COMMAND=1")
		problems, err := cmd.StderrPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		// The second puzzle's refusal shows that the first is done.
		_, err = bufio.NewReader(problems).ReadString('\n')
		require.NoError(t, err)
		require.NoError(t, cmd.Process.Signal(sent))
		require.Error(t, cmd.Wait())
		assert.EqualValues(t, statusInterrupted, cmd.ProcessState.ExitCode(), sent)
		assert.Equal(t, "argument 1: unique\n", contents(t, path), sent)
	}
}
