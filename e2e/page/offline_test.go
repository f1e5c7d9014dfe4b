package page_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
)

const isInstalled = `navigator.serviceWorker.controller?.state === "activated"`

func TestThePageInstallsAndWorksWithItsServerStopped(t *testing.T) {
	server := browser.Serve(t, browser.Host{Folders: map[string]string{"/some/path/": browser.Built(t, "site")}, Types: map[string]string{".wasm": "text/plain"}})
	u := user{browser.OpenAlone(t), t, "document"}
	u.Visit(server.URL + "/some/path/")
	u.Until(isInstalled)
	assert.Empty(t, browser.Call(u.Tab, cdppage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors)
	u.open(twoWays)
	for _, url := range browser.Eval[[]string](u.Tab, `performance.getEntriesByType("resource").map(({ name }) => name)`) {
		assert.Contains(t, url, server.URL+"/some/path/")
	}

	server.Close()
	browser.Call(u.Tab, network.ClearBrowserCache, cdp.Empty{})
	u.Do(chromedp.Reload())
	u.awaitVerdict("multiple")
	u.perform("r1c1, Erase, 4")
	u.awaitVerdict("unique")
	u.press("Edit the rules", "Cookbook", "Clues that lie")
	u.Until(inCode(".cm-content"))
	u.press("Close")
	u.opening(func() { u.press("Puzzles", "Akari") })
	u.press("Play", "Nudge")
	u.awaitState("nudge")
	assert.FileExists(t, u.save("Playable HTML", "Akari.html"))
}

func TestANewVersionTakesOverCleanly(t *testing.T) {
	site := t.TempDir()
	require.NoError(t, os.CopyFS(site, os.DirFS(browser.Built(t, "site"))))
	later := time.Now()
	edit := func(name string, change func([]byte) []byte) {
		old, err := os.ReadFile(filepath.Join(site, name))
		require.NoError(t, err)
		require.NotEqual(t, old, change(old))
		require.NoError(t, os.WriteFile(filepath.Join(site, name), change(old), 0o600))
		later = later.Add(time.Minute) // A host tells the age of a file in whole seconds.
		require.NoError(t, os.Chtimes(filepath.Join(site, name), later, later))
	}
	u := user{browser.Open(t), t, "document"}
	u.Visit(browser.Serve(t, browser.Host{Folders: map[string]string{"/": site}}).URL)
	u.Until(isInstalled)
	u.open(twoWays)
	version := strings.Fields(browser.Eval[[]string](u.Tab, "caches.keys()")[0])[2]

	edit("index.html", func(old []byte) []byte {
		return bytes.Replace(old, []byte(">Inkling</span>"), []byte(">Newer</span>"), 1)
	})
	edit("service-worker.js", func(old []byte) []byte { return bytes.ReplaceAll(old, []byte(version), []byte("newer")) })
	const update = `navigator.serviceWorker.ready.then((registration) => new Promise((resolve) => {
		registration.addEventListener("updatefound", () => {
			const worker = registration.installing;
			worker.addEventListener("statechange", () => resolve(worker.state));
		});
		registration.update();
	}))`
	edit("page.js", func(old []byte) []byte { return append(old, '\n') })
	assert.Equal(t, "redundant", browser.Eval[string](u.Tab, update), "a host with the files of two versions")
	edit("page.js", func(old []byte) []byte { return old[:len(old)-1] })
	assert.Equal(t, "installed", browser.Eval[string](u.Tab, update))
	u.awaitText("#notice", "A new version")
	assert.Equal(t, "Inkling", u.text(".wordmark"))
	assert.NotContains(t, browser.Eval[string](u.Tab, `fetch("./").then((response) => response.text())`), "Newer", "the old version keeps its own files")

	u.press("Use it now")
	u.awaitText(".wordmark", "Newer")
	u.awaitVerdict("multiple")
	u.Until(`caches.keys().then((names) => names.length === 1 && names[0].endsWith("newer"))`)
}
