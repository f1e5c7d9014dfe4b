package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }

const (
	// ring is unique: all but the middle is shaded.
	ring = "https://puzz.link/p?nurikabe/3/3/j1j"
	// twoWays has an island that goes right or down.
	twoWays = "https://puzz.link/p?nurikabe/2/2/2i"
	slither = "https://puzz.link/p?slither/5/5/g2732c8126cg28a"
	markup  = `<img src=x onerror="throw 'markup ran'"> & <b>bold</b>`
)

// user works a board: the page's, or an embed's.
type user struct {
	*browser.Tab
	t *testing.T
	// root is an expression for the document or shadow root that holds the board.
	root string
}

func serveSite(t *testing.T) string {
	t.Helper()
	return browser.Serve(t, browser.Host{Folders: map[string]string{"/": browser.Built(t, "site")}}).URL + "/"
}

// arrive opens the page as a new user. Installing it for offline use is left to the tests of that.
func arrive(t *testing.T) user {
	t.Helper()
	u := user{browser.Open(t), t, "document"}
	u.Preload("delete Navigator.prototype.serviceWorker")
	u.Visit(serveSite(t))
	u.settle()
	return u
}

// stopClock makes digits that follow each other join, however slow the machine is.
func (u user) stopClock() {
	u.t.Helper()
	browser.Eval[any](u.Tab, "performance.now = () => 0; 0")
}

func (u user) find(selector string) string {
	return u.root + ".querySelector(" + browser.Literal(selector) + ")"
}

// labelled is an expression for the control with a label, in the dialog if one is open.
func (u user) labelled(label string) string {
	return fmt.Sprintf(`[...(%s ?? %s).querySelectorAll("button, label.check")].find((control) =>
		control.checkVisibility() && [control.ariaLabel, control.lastChild.textContent].includes(%s))`, u.find("dialog"), u.root, browser.Literal(label))
}

func (u user) press(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.Click(u.labelled(label))
	}
}

func (u user) text(selector string) string {
	u.t.Helper()
	u.Until(u.find(selector))
	return browser.Eval[string](u.Tab, u.find(selector)+".textContent")
}

func (u user) awaitText(selector, part string) {
	u.t.Helper()
	u.Until(u.find(selector) + ".textContent.includes(" + browser.Literal(part) + ")")
}

// field is an expression for the field with a name, in the dialog if one is open.
func (u user) field(name string) string {
	return fmt.Sprintf(`(%s ?? %s).querySelector('[name="%s"]')`, u.find("dialog"), u.root, name)
}

// fill types over a field's text, and leaves the field.
func (u user) fill(name, text string) {
	u.t.Helper()
	u.Click(u.field(name))
	browser.Eval[any](u.Tab, "document.activeElement.select()")
	u.Type(text + kb.Tab)
}

func (u user) choose(name, value string) {
	u.t.Helper()
	menu := u.find(`select[name="` + name + `"]`)
	u.Until(fmt.Sprintf(`(%[1]s.value = %[2]s, %[1]s.value === %[2]s)`, menu, browser.Literal(value)))
	browser.Eval[any](u.Tab, `["input", "change"].forEach((type) => `+menu+`.dispatchEvent(new Event(type, { bubbles: true })))`)
}

// settle waits until the verdict and the board are those of the newest edit.
func (u user) settle() {
	u.t.Helper()
	u.Until(u.find(`.board[aria-busy="false"] svg`) + " && !" + u.find(`[data-verdict="checking"]`))
}

func (u user) awaitVerdict(verdict string) {
	u.t.Helper()
	u.Until(u.find(`#verdict[data-verdict="` + verdict + `"]`))
	u.settle()
}

// awaitState waits for the board too, which the worker draws a moment after the state is shown.
func (u user) awaitState(state string) {
	u.t.Helper()
	u.Until(u.find(`.player[data-state="` + state + `"]`))
	u.settle()
}

func (u user) paste(text string) {
	u.t.Helper()
	browser.Eval[any](u.Tab, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", `+browser.Literal(text)+`);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`)
}

// reload loads the page again, and waits for its board.
func (u user) reload() {
	u.t.Helper()
	u.Do(chromedp.Reload())
	u.settle()
}

// opening does something that opens another puzzle, and waits until it is on the board.
func (u user) opening(action func()) {
	u.t.Helper()
	const shown = `document.querySelector("#sheet").dataset.work`
	old := browser.Eval[string](u.Tab, shown)
	action()
	u.Until(shown + " !== " + browser.Literal(old) + " && !" + u.find("dialog"))
	u.settle()
}

func (u user) open(text string) {
	u.t.Helper()
	u.opening(func() { u.paste(text) })
}

// work is an expression for what the page has stored of the puzzle in hand.
const work = `JSON.parse(localStorage["inkling.work." + sessionStorage["inkling.open"]])`

// clues lists the clues in hand, as in "number r1c1 = 2".
func (u user) clues() []string {
	u.t.Helper()
	return browser.Eval[[]string](u.Tab, work+`.puzzle.clues.map(({ kind, at = [], value }) => [kind, ...at, ...(value === undefined ? [] : ["=", value])].join(" "))`)
}

// at finds a place on the screen: a cell, or the point between two, as in "r1c1-r1c2".
func (u user) at(place string) browser.Point {
	u.t.Helper()
	var x, y float64
	cells := strings.Split(place, "-")
	for _, cell := range cells {
		var row, col float64
		_, err := fmt.Sscanf(cell, "r%gc%g", &row, &col)
		require.NoError(u.t, err)
		x, y = x+(col-0.5)/float64(len(cells)), y+(row-0.5)/float64(len(cells))
	}
	u.settle()
	u.Reach(u.find(".board"))
	return browser.Eval[browser.Point](u.Tab, fmt.Sprintf(`((svg) => {
		const { x, y } = new DOMPoint(%g * svg.dataset.unit, %g * svg.dataset.unit).matrixTransform(svg.getScreenCTM());
		return { X: x, Y: y };
	})(%s)`, x, y, u.find(".board svg")))
}

// drag drags the mouse through places. With one, it is a click.
func (u user) drag(places ...string) {
	u.t.Helper()
	var points []browser.Point
	for _, place := range places {
		points = append(points, u.at(place))
	}
	u.Drag(points...)
}

func (u user) rightClick(place string) {
	u.t.Helper()
	at := u.at(place)
	u.Do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ButtonRight))
}

// perform follows a script of clicks parted by commas. Each is places on the board, or a button's label.
func (u user) perform(script string) {
	u.t.Helper()
	for step := range strings.SplitSeq(script, ",") {
		if step = strings.TrimSpace(step); step[0] == 'r' {
			u.drag(strings.Fields(step)...)
		} else {
			u.press(step)
		}
	}
}

// The renderer gives each style of highlight a frame of its own.
var frames = map[string]string{"cause": `[stroke-dasharray="1 3"]`, "fault": `[stroke-dasharray="7 5"]`, "doubt": `[stroke-dasharray="0 4.5"]`,
	"spare": `[stroke-dasharray="6 3 1 3"]`, "focus": `[stroke*="accent"]`}

func (u user) awaitHighlight(style string) {
	u.t.Helper()
	u.Until(u.find(".board path" + frames[style]))
}

// solveByHints takes a nudge and a hint at each step, and returns what the hints said.
func (u user) solveByHints() (hints []string) {
	u.t.Helper()
	for !browser.Eval[bool](u.Tab, "!!"+u.find(`[data-state="solved"]`)) {
		require.Less(u.t, len(hints), 50, "the hints do not come to an end")
		u.press("Nudge")
		if u.Until(u.find(`[data-state="nudge"], [data-state="solved"]`)); u.text(".message") == "Solved." {
			break
		}
		nudge := u.text(".message")
		u.press("Hint")
		u.awaitHighlight("focus")
		hints = append(hints, u.text(".message"))
		require.NotEqual(u.t, nudge, hints[len(hints)-1])
		u.press("Apply")
		u.settle()
	}
	return hints
}
