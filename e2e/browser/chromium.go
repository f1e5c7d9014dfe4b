package browser

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// chromium is one browser for many tests. It starts when the first needs it.
type chromium struct {
	lock sync.Mutex
	ctx  context.Context
	stop func()
}

var shared *chromium

// Main is a TestMain under which a package's tests share one Chromium.
func Main(m *testing.M) {
	shared = &chromium{stop: func() {}}
	m.Run()
	shared.stop()
}

func (c *chromium) context(t testing.TB) context.Context {
	t.Helper()
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.ctx == nil {
		c.ctx, c.stop = launch(t)
	}
	return c.ctx
}

func launch(t testing.TB) (context.Context, func()) {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(Find(t, "CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")),
		chromedp.DisableGPU, chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// A request to any host but loopback fails at once, and so shows as an error in the console.
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with its sandbox.
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	require.NoError(t, chromedp.Do(ctx), "starting Chromium")
	return ctx, func() {
		stopBrowser()
		stopAllocator()
	}
}

// Find returns the program that an environment variable names, or else the first of these on the PATH.
func Find(t testing.TB, variable string, names ...string) string {
	t.Helper()
	if path := os.Getenv(variable); path != "" {
		return path
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("this test needs a browser: install it (on Debian, apt-get install %s) or name it in %s", names[0], variable)
	return ""
}
