package page_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

func TestHintsSolveAPuzzle(t *testing.T) {
	u := arrive(t)
	u.open("genre: slither\n2 2 2\n3 1 1\n1 2 .")
	forced := u.find(`.board [opacity=".5"]`)
	u.Until(forced)
	u.press("Play")
	u.Until("!" + forced)
	hints := u.solveByHints()
	assert.Greater(t, len(hints), 3)
	assert.Regexp(t, `r\dc\d`, hints[0], "a hint names its place")
}

func TestAMistakeIsShownAndRubbedOut(t *testing.T) {
	u := arrive(t)
	u.open(ring)
	u.perform("Play, r1c1 r1c3, Check")
	u.awaitState("sound")
	u.rightClick("r3c3")
	u.press("Check")
	u.awaitHighlight("fault")
	u.awaitText(".message", "r3c3")
	u.press("Rub out")
	assert.Equal(t, map[string]string{"r1c1": "shaded", "r1c2": "shaded", "r1c3": "shaded"}, browser.Eval[map[string]string](u.Tab, work+".marks.cells"))
	u.perform("r2c1 r2c3 r3c3 r3c1") // The drag passes over the clue.
	u.awaitState("solved")
}

func TestPencilMarksAreDrawnAndCount(t *testing.T) {
	u := arrive(t)
	u.open("genre: sudoku\n. 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .")
	u.perform("Play, Pencil, r1c1, 2, 3, Check")
	u.awaitState("mistake")
	u.Type("1")
	u.press("Check")
	u.awaitState("sound")
	u.Until(`document.querySelectorAll(".board text[fill*=pen]").length === 3`)
	u.perform("Numbers, 1, r4c4, 1")
	u.awaitState("solved")
}

func TestTheWalkthroughStepsToTheEnd(t *testing.T) {
	u := arrive(t)
	u.open(slither)
	u.press("Play", "Walkthrough")
	u.awaitText(".message", "Step 1 of")
	u.awaitHighlight("cause")
	u.press("Next", "Next", "Back")
	u.awaitText(".message", "Step 2 of")
	u.Type(kb.ArrowRight)
	u.awaitText(".message", "Step 3 of")
	assert.Equal(t, "{}", browser.Eval[string](u.Tab, "JSON.stringify("+work+".marks.borders ?? {})"), "the player's marks are left alone")
	u.tabTo(u.find("[type=range]"))
	u.Type(kb.End)
	u.awaitText(".message", "solved")
	u.press("Play from here")
	u.awaitState("solved")
}
