package install_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/project"
	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

// onMachine runs a script of the project with nothing on the PATH but env and these shell scripts, by name.
func onMachine(t *testing.T, programs map[string]string, env []string, interpreter, script string) (printed string, err error) {
	t.Helper()
	bin := t.TempDir()
	for name, text := range programs {
		require.NoError(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+text), 0o700))
	}
	path, err := exec.LookPath("env")
	require.NoError(t, err)
	require.NoError(t, os.Symlink(path, filepath.Join(bin, "env")))
	cmd := exec.CommandContext(t.Context(), interpreter, filepath.Join(corpus.Root(t), script))
	cmd.Env = append(env, "PATH="+bin)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func TestTheTestsInstallJustWhatTheyLack(t *testing.T) {
	machine := map[string]string{"go": "echo gcc", "id": "echo 0", "google-chrome": ""}
	printed, err := onMachine(t, machine, nil, "bash", "e2e/setup.sh")
	assert.Error(t, err)
	assert.Contains(t, printed, "The tests need what Debian calls firefox-esr gcc libc6-dev.")

	machine["apt-get"] = `echo apt-get "$@" >&2`
	printed, err = onMachine(t, machine, nil, "bash", "e2e/setup.sh")
	assert.NoError(t, err)
	assert.Contains(t, printed, "--no-install-recommends firefox-esr gcc libc6-dev\n")

	machine["gcc"], machine["nightly"] = "", ""
	printed, err = onMachine(t, machine, []string{"FIREFOX=nightly"}, "bash", "e2e/setup.sh")
	assert.NoError(t, err)
	assert.Empty(t, printed)
}

func TestAnotherGoSelectsTheRightOneOrStops(t *testing.T) {
	node := strings.TrimSpace(project.Run(t, ".", "node", "--print", "process.execPath"))
	laterGo := map[string]string{"go": `
		if [ "$1" = env ]; then printf 'go1.27.0\n%s\n' "$GOTOOLCHAIN"; exit; fi
		echo "go $1 under $GOTOOLCHAIN" >&2; exit 1`}

	printed, _ := onMachine(t, laterGo, []string{"GOTOOLCHAIN=auto"}, node, "bindings/build.js")
	assert.Contains(t, printed, "go build under go1.26.")

	printed, err := onMachine(t, laterGo, []string{"GOTOOLCHAIN=local"}, node, "bindings/build.js")
	assert.Error(t, err)
	assert.Contains(t, printed, "this is go1.27.0")
	assert.NotContains(t, printed, "go build")
}
