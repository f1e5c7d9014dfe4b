// Package browser is the harness of the end-to-end tests: it builds the project, serves files on loopback,
// and drives headless Chromium. It may import project, and nothing of the solver.
package browser

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Patience bounds each step, so that a page that never gets there fails with a message.
const Patience = time.Minute

// Tab is a page with storage and caches of its own.
type Tab struct {
	// Context is for chromedp's own functions.
	Context context.Context

	t        testing.TB
	lock     sync.Mutex
	problems []string
	allowed  []string
}

// Open opens a tab for the length of a test, in the Chromium that Main shares or else in one of its own.
// The test fails if the page logs an error or throws, unless Allow has excused it.
func Open(t testing.TB) *Tab {
	t.Helper()
	if shared == nil {
		return OpenAlone(t)
	}
	ctx, stop := chromedp.NewContext(shared.context(t), chromedp.WithNewBrowserContext())
	return watch(ctx, t, stop)
}

// OpenAlone is Open in a Chromium with a new profile. The shared one's tabs are private, and may not install an app.
func OpenAlone(t testing.TB) *Tab {
	t.Helper()
	ctx, stop := launch(t)
	return watch(ctx, t, stop)
}

func watch(ctx context.Context, t testing.TB, stop func()) *Tab {
	t.Helper()
	tab := &Tab{Context: ctx, t: t}
	t.Cleanup(func() {
		stop()
		assert.Empty(t, tab.Problems(), "errors in the browser's console")
	})
	require.NoError(t, chromedp.Do(ctx), "opening a tab")
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			tab.record(message)
		}
	}()
	return tab
}

func (tab *Tab) record(message chromedp.ConsoleMessage) {
	if !message.IsException() && message.Type != "error" || strings.HasSuffix(message.URL, "/favicon.ico") {
		return
	}
	tab.lock.Lock()
	defer tab.lock.Unlock()
	tab.problems = append(tab.problems, message.Text+" at "+message.URL)
}

// Allow excuses the console errors that hold this text, in their message or their URL.
func (tab *Tab) Allow(text string) {
	tab.lock.Lock()
	defer tab.lock.Unlock()
	tab.allowed = append(tab.allowed, text)
}

// Problems returns the console errors so far that are not excused.
func (tab *Tab) Problems() []string {
	tab.lock.Lock()
	defer tab.lock.Unlock()
	return slices.DeleteFunc(slices.Clone(tab.problems), func(problem string) bool {
		return slices.ContainsFunc(tab.allowed, func(text string) bool { return strings.Contains(problem, text) })
	})
}

// Run runs an action and returns its result, or fails the test.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Context, Patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(tab.t, err)
	return result
}

// Do runs steps such as chromedp.Click, or fails the test.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Run(tab, chromedp.Steps(steps...))
}

// Call sends one command of the DevTools protocol, or fails the test.
func Call[Params, Result any](tab *Tab, command cdp.Command[Params, Result], params Params) Result {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, target *chromedp.Target) (Result, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Preload runs a script in each page that the tab loads from now on, ahead of the page's own.
func (tab *Tab) Preload(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Visit loads a URL.
func (tab *Tab) Visit(url string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(url))
}

// Eval returns the value of a JavaScript expression, once any promise has settled.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Until waits for a JavaScript expression to be truthy. One that throws, as during a reload, is tried again.
func (tab *Tab) Until(expression string) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Context, Patience)
	defer cancel()
	test := chromedp.Evaluate[bool]("(async () => Boolean(await ("+expression+")))()", chromedp.EvalAwaitPromise)
	for {
		holds, err := chromedp.Run(ctx, test)
		if holds {
			return
		}
		require.NoError(tab.t, ctx.Err(), "waiting for %s; last error: %v", expression, err)
		time.Sleep(20 * time.Millisecond)
	}
}

// Literal writes a Go value as a JavaScript one.
func Literal(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
