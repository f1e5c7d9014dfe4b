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
	u.awaitVerdict("multiple")

	write := func(definition string) {
		browser.Eval[any](u.Tab, u.find("[name=definition]")+".value = "+browser.Literal(definition))
		u.press("Apply")
	}
	u.press("Edit the definition")
	write(`{"cells": ["shaded", "unshaded"], "rules": [{"rule": "conected", "of": "shaded"}]}`)
	u.awaitText("dialog .error", `rules[0]`)
	u.awaitText("dialog .error", `the nearest is "connected"`)
	write(browser.Samples(t, "docs/page.md", "json")[0])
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
