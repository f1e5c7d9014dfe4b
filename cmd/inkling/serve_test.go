package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestServeServesItsFolderAloneOnLoopback(t *testing.T) {
	site := filepath.Dir(tempFile(t, "index.html", "the page"))
	require.NoError(t, os.WriteFile(filepath.Join(site, "inkling.wasm"), nil, 0o600))
	require.NoError(t, os.Symlink(tempFile(t, "private.txt", "private"), filepath.Join(site, "outside.txt")))
	ctx, stop := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	ended := make(chan status)
	go func() {
		code := run(ctx, []string{"serve", site, "--port", "0"}, nil, stdout, stdout)
		_ = stdout.Close()
		ended <- code
	}()
	greeting, _ := bufio.NewReader(printed).ReadString('\n')
	origin := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(greeting)
	require.NotEmpty(t, origin, greeting)
	get := func(path string) (contentType, body string) {
		response, err := http.Get(origin + path)
		require.NoError(t, err)
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return response.Header.Get("Content-Type"), string(text)
	}
	_, page := get("")
	assert.Equal(t, "the page", page)
	moduleType, _ := get("inkling.wasm")
	assert.Equal(t, "application/wasm", moduleType)
	_, outside := get("outside.txt")
	assert.NotContains(t, outside, "private")
	stop()
	assert.Equal(t, statusYes, <-ended)
}
