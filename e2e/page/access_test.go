package page_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

// audit fails on each serious or critical finding of axe-core.
func (u user) audit(scene string) {
	u.t.Helper()
	if !browser.Eval[bool](u.Tab, `"axe" in window`) {
		axe, err := os.ReadFile(filepath.Join(corpus.Root(u.t), "node_modules/axe-core/axe.min.js"))
		require.NoError(u.t, err)
		browser.Eval[any](u.Tab, string(axe)+";0")
	}
	assert.Empty(u.t, browser.Eval[[]string](u.Tab, `axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations
		.filter(({ impact }) => impact === "serious" || impact === "critical")
		.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => [id, target, failureSummary].join(": "))))`), scene)
}

func (u user) prefer(scheme string) {
	u.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	browser.Call(u.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

func TestAxeFindsNothingSerious(t *testing.T) {
	u := arrive(t)
	papers := map[string]string{}
	for _, scheme := range []string{"light", "dark"} {
		u.prefer(scheme)
		papers[scheme] = browser.Eval[string](u.Tab, "getComputedStyle("+u.find(".board svg rect")+").fill")
		u.open(ring)
		u.awaitText(".difficulty", "step")
		u.audit(scheme + ", unique")
		u.open(`{"genre": "sudoku", "width": 4, "height": 4}`)
		u.audit(scheme + ", many tools")
		u.perform("r1c1, 1, r1c2, 1")
		u.awaitText(".conflict", "r1c1")
		u.audit(scheme + ", no solution")
	}
	assert.NotEqual(t, papers["light"], papers["dark"], "the board follows the theme")

	u.Do(chromedp.EmulateViewport(360, 700))
	u.open(ring)
	for _, dialog := range []string{"Open", "Generate", "Share", "Help", "Add a rule", "Edit the rules", "Puzzles"} {
		u.press(dialog)
		u.Until(u.find("dialog[open]"))
		if dialog == "Puzzles" {
			u.Click(u.find("dialog input"))
			u.Type("nuri") // A hundred cards alike would only slow the audit.
		}
		u.audit(dialog)
		u.press("Close")
	}
	u.press("Play", "Nudge", "Hint")
	u.audit("a hint")
	u.press("Walkthrough")
	u.awaitText(".message", "Step 1")
	u.audit("the walkthrough")
}
