package page_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

// isOnScreen says whether an element's top and bottom are in the window, with nothing over them.
func (u user) isOnScreen(selector string) bool {
	u.t.Helper()
	u.settle()
	return browser.Eval[bool](u.Tab, `((element) => {
		const { x, width, top, bottom } = element.getBoundingClientRect();
		return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
	})(`+u.find(selector)+")")
}

func TestWhatThePageSaysIsOnASmallScreen(t *testing.T) {
	u := arrive(t)
	for i, size := range [][2]int64{{390, 720}, {390, 560}, {320, 480}, {720, 340}} {
		u.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile))
		u.open(fmt.Sprintf("genre: sudoku\ntitle: Game %d\n. 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", i))
		u.press("Set")
		u.Reach(u.labelled("Erase"))
		assert.True(t, u.isOnScreen("#verdict"), "the verdict, with the keys, at %v", size)

		u.press("Play", "Nudge", "Hint")
		browser.Eval[any](u.Tab, "scrollTo(0, 0)")
		assert.True(t, u.isOnScreen(".message"), "a hint at %v", size)
		u.perform("r1c1, 1")
		u.awaitState("solved")
		assert.True(t, u.isOnScreen(".solved"), "Solved at %v", size)
	}
}
