package page_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
)

// Firefox does not speak chromedp's protocol. This page works the real one in a frame, and posts what it saw.
const firefoxDriver = `<!doctype html><iframe src="/" width="1200" height="800"></iframe>
<script type="module" src="/inkling-puzzle.js"></script>
<script type="module">
	const frame = document.querySelector("iframe").contentWindow;
	const find = (selector) => frame.document.querySelector(selector);
	const seen = [];
	async function until(look) {
		for (const end = Date.now() + 60_000; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 50))) if (look()) return look();
		throw new Error("waited for " + look + " on a page that says " + frame.document.body.innerText);
	}
	const press = async (label) => (await until(() => [...frame.document.querySelectorAll("button")].find((b) => b.textContent === label))).click();
	try {
		await until(() => find("[data-verdict=unique]") && find(".board svg"));
		frame.onerror = frame.onunhandledrejection = (event) => seen.push("error: " + (event.reason ?? event));
		await press("Open");
		(await until(() => find("[name=input]"))).value = "` + twoWays + `";
		find("dialog form").requestSubmit();
		seen.push((await until(() => find("[data-verdict=multiple]"))).textContent);
		await press("Erase");
		frame.document.body.dispatchEvent(new frame.KeyboardEvent("keydown", { key: "1", bubbles: true }));
		seen.push((await until(() => find("[data-verdict=unique]"))).textContent);
		seen.push(frame.getComputedStyle(find(".board svg rect")).fill);
		for (const label of ["Play", "Nudge", "Hint"]) await press(label);
		seen.push(find(".player").dataset.state);

		document.body.insertAdjacentHTML("afterbegin", '<inkling-puzzle src="` + ring + `"></inkling-puzzle>');
		const root = document.querySelector("inkling-puzzle").shadowRoot;
		seen.push((await until(() => root.querySelector("svg") && root.querySelector("figcaption"))).textContent);
	} catch (error) {
		seen.push(String(error));
	}
	await fetch("/seen", { method: "POST", body: JSON.stringify(seen) });
</script>`

// A new profile would otherwise call home.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);`

func TestThePageAndTheEmbedWorkInFirefox(t *testing.T) {
	seen := make(chan string, 1)
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(browser.Built(t, "site"))))
	routes.HandleFunc("/driver", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, firefoxDriver) })
	routes.HandleFunc("/seen", func(_ http.ResponseWriter, r *http.Request) {
		report, _ := io.ReadAll(r.Body)
		seen <- string(report)
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	profile, err := os.MkdirTemp("", "inkling-firefox")
	require.NoError(t, err)
	defer os.RemoveAll(profile) // Not t.TempDir, which fails the test if a last child process is still writing.
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	firefox := exec.CommandContext(t.Context(), browser.Find(t, "FIREFOX", "firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile, server.URL+"/driver")
	firefox.Env = append(os.Environ(), "HOME="+profile)
	require.NoError(t, firefox.Start())
	defer func() {
		_ = firefox.Process.Kill()
		_ = firefox.Wait()
	}()

	select {
	case report := <-seen:
		assert.JSONEq(t, `["More than one solution", "One solution", "rgb(255, 254, 251)", "hint", "Nurikabe"]`, report)
	case <-time.After(3 * browser.Patience):
		t.Fatal("Firefox reported nothing")
	}
}
