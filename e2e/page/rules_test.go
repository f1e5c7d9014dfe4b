package page_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

func TestSwitchingAndAddingRulesChangesTheVerdict(t *testing.T) {
	u := arrive(t)
	u.open("genre: nurikabe\n1 . .\n. . .")
	u.awaitVerdict("none")
	u.Click(u.find("[name=rule-no-2x2]"))
	u.awaitVerdict("unique")

	u.press("Add a rule")
	u.fill("search", "share a side")
	u.choose("rule", "apart")
	u.choose("of", "shaded")
	u.awaitText(".wording", "No two shaded cells share a side.")
	u.press("Add")
	u.awaitVerdict("none")
	u.press("Remove: No two shaded cells share a side.")
	u.awaitVerdict("unique")

	u.Until("!" + u.find(".own"))
	u.Click(u.find("[name=rule-no-2x2]"))
	u.awaitVerdict("none")
	assert.Equal(t, "nurikabe", browser.Eval[string](u.Tab, work+".puzzle.genre"), "with nothing changed, it is the plain genre again")
}

func TestClickingARuleShowsABoardThatItForbids(t *testing.T) {
	u := arrive(t)
	u.open("genre: nurikabe\n2 . .\n. . .\n. . .")
	u.Click(u.find(".switch:has([name=rule-no-2x2]) .sentence"))
	u.awaitText(".forbidden:not([hidden])", "It keeps all other rules.")
	u.Until(u.find(".forbidden path" + frames["fault"]))
	u.audit("a forbidden board")

	u.open(`{"genre": "slither", "width": 3, "height": 3}`)
	u.Click(u.find(".switch:has([name=rule-sides-drawn]) .sentence"))
	u.awaitText(".forbidden:not([hidden])", "On another board")
}

func TestAnOptionIsSwitchedOn(t *testing.T) {
	u := arrive(t)
	u.open("genre: sudoku\n1 . . .\n. . . .\n. . 1 .\n. . . .")
	u.awaitVerdict("multiple")
	u.Click(u.find("[name=option-negative-diagonal]"))
	u.awaitVerdict("none")
}

func TestAnInventedGenreIsSetSharedAndPlayed(t *testing.T) {
	u := arrive(t)
	u.opening(func() { u.press("Puzzles", "Invent a genre", "Apply") })
	u.awaitVerdict("unique")

	u.press("Edit the rules", "JSON")
	u.writeCode(asJSON, browser.Samples(t, "docs/page.md", "json")[0])
	u.opening(func() { u.press("Apply") })
	u.awaitText("h1", "Orchard")
	u.fill("width", "3")
	u.Until(work + ".puzzle.width === 3")
	u.fill("height", "3")
	u.Until(work + ".puzzle.height === 3")
	u.perform("Pond, r2c2, 4")
	u.awaitVerdict("multiple")
	u.perform("r1c2, 2")
	u.awaitVerdict("unique")

	link := u.share("share")
	friend := user{browser.Open(t), t, "document"}
	friend.Visit(link)
	friend.awaitText("h1", "Orchard")
	friend.awaitState("playing")
	assert.NotEmpty(t, friend.solveByHints())
}
