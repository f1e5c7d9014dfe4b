package editors_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

func TestMain(m *testing.M) { browser.Main(m) }

// inBadge is an expression for an element of the badge.
func inBadge(selector string) string {
	return `document.querySelector("inkling-badge").shadowRoot.querySelector(` + browser.Literal(selector) + ")"
}

func awaitState(tab *browser.Tab, state string) {
	tab.Until(inBadge(`[aria-busy="false"][data-state="` + state + `"]`))
}

func message(tab *browser.Tab) string {
	return browser.Eval[string](tab, inBadge("#message")+".textContent")
}

func warnings(tab *browser.Tab) []string {
	return browser.Eval[[]string](tab, "[..."+inBadge("#warnings")+".children].map((item) => item.textContent)")
}

// visit opens one page of a host that has the built package under /lib/ and npm's pzpr under /pzpr/.
func visit(t *testing.T, path, page, query string) *browser.Tab {
	t.Helper()
	server := browser.Serve(t, browser.Host{
		Folders: map[string]string{"/lib/": browser.Built(t, "dist"), "/pzpr/": filepath.Join(corpus.Root(t), "node_modules/pzpr/dist")},
		Pages:   map[string]string{path: page},
	})
	tab := browser.Open(t)
	tab.Visit(server.URL + path + query)
	return tab
}

func TestKudamonoAdapterFollowsTheAddress(t *testing.T) {
	for name, script := range map[string]string{
		"script":     `<script type="module" src="/lib/inkling-kudamono.js"></script>`,
		"userscript": `<script src="/lib/userscript/inkling.user.js"></script>`,
	} {
		t.Run(name, func(t *testing.T) {
			tab := visit(t, "/paper-puzzle-player", "<body>"+script, "?W=3x3&L=(1)4&G=nurikabe")
			edit := func(query string) {
				browser.Eval[any](tab, `history.replaceState(null, "", `+browser.Literal(query)+")")
			}
			awaitState(tab, "unique")

			edit("?W=3x3&L=(2)4&G=nurikabe")
			awaitState(tab, "multiple")
			assert.Contains(t, message(tab), "Two differ at r")
			tab.Click(inBadge("#marks"))
			tab.Until(inBadge("#board:not([hidden])") + ".naturalWidth")

			edit("?W=3x3&L=(1)4&G=nurikabe&V=<b>torus</b>")
			awaitState(tab, "refused")
			assert.Contains(t, message(tab), "<b>torus</b>")
			tab.Click(inBadge("#standard"))
			awaitState(tab, "unique")
			assert.Equal(t, []string{`the Kudamono link: the variant "<b>torus</b>" is left out`}, warnings(tab))

			edit("?W=3x3&L=(2)4&G=nurikabe")
			awaitState(tab, "multiple")
			assert.Empty(t, warnings(tab))
		})
	}
}

func TestTheGuideRunsAsWritten(t *testing.T) {
	guide := browser.Samples(t, "docs/editors.md", "js")[0]
	require.Equal(t, 10, strings.Count(guide, "\n"))

	tab := visit(t, "/editor", `<p id="badge"></p>
		<script type="importmap">{ "imports": { "inkling-solver": "/lib/index.js" } }</script>
		<script>
			const editor = {
				text: "https://puzz.link/p?nurikabe/3/3/j1j",
				link: () => editor.text,
				onChange: (listener) => editor.edit = (text) => { editor.text = text; listener(); },
				highlight: (places) => editor.places = places,
				showMarks: (marks) => editor.marks = marks,
			};
		</script>
		<script type="module">`+guide+"</script>", "")
	tab.Until(`badge.textContent === "unique" && editor.marks.cells.r1c1 === "shaded"`)
	browser.Eval[any](tab, `editor.edit("https://puzz.link/p?nurikabe/3/3/j2j")`)
	tab.Until(`badge.textContent === "multiple" && editor.places.length === 2`)
	browser.Eval[any](tab, `editor.edit("https://puzz.link/p?nurikabe/q/3/3/j2j")`)
	tab.Until(`badge.textContent.includes('the flag "q"')`)
}
