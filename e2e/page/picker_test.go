package page_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

// pick searches the picker, and presses Enter.
func (u user) pick(query string) {
	u.t.Helper()
	u.press("Puzzles")
	u.Until(u.find("dialog input:focus"))
	u.opening(func() { u.Type(query + kb.Enter) })
}

const chosenTool = `.tools [aria-checked="true"]`

func TestEnterOpensTheGenreOrVariantThatWasNamed(t *testing.T) {
	u := arrive(t)
	u.pick("Tapa")
	assert.Equal(t, "Tapa", u.text("h1"))
	u.pick("killer")
	assert.Contains(t, u.text(chosenTool), "Cage")
	u.pick("anti-knight sudoku")
	u.Until(u.find("[name=option-anti-knight]:checked"))
	u.pick("Polychess")
	u.awaitText("#rules", "Polychess")
}

func TestAFamilyNarrowsThePicker(t *testing.T) {
	u := arrive(t)
	u.press("Puzzles")
	u.awaitText("#genres", "Sudoku")
	u.choose("family", "Loops")
	assert.Contains(t, u.text("#genres"), "Slitherlink")
	assert.NotContains(t, u.text("#genres"), "Sudoku")
}

func TestAnExampleKeepsItsSolutionUntilItIsChangedOrAsked(t *testing.T) {
	u := arrive(t)
	solution := u.find(`.board [opacity=".5"]`)
	assertHidden := func() {
		t.Helper()
		u.awaitText(".difficulty", "step")
		u.settle()
		assert.False(t, browser.Eval[bool](u.Tab, "!!"+solution))
	}
	assertHidden()
	u.perform("r1c1, Erase")
	u.Until(solution)

	u.pick("Nurikabe")
	u.awaitState("playing")
	u.press("Set")
	assertHidden()
	u.press("Show what is forced on the board")
	u.Until(solution)
}

func TestAToolDoesNotFollowToTheNextPuzzle(t *testing.T) {
	u := arrive(t)
	u.pick("Sudoku")
	u.press("Pencil")
	u.pick("Kakuro")
	assert.Equal(t, "Numbers", u.text(chosenTool))
	u.press("Set", "Eraser")
	u.open(ring)
	assert.Contains(t, u.text(chosenTool), "Number")
}
