package page_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

func (u user) valueOf(name string) string {
	u.t.Helper()
	u.Until(u.field(name))
	return browser.Eval[string](u.Tab, u.field(name)+".value")
}

func (u user) escape() {
	u.t.Helper()
	u.Type(kb.Escape)
	u.Until("!" + u.find("dialog"))
}

func TestNoWayOutOfADialogLosesWhatWasTyped(t *testing.T) {
	u := arrive(t)
	dialogs := []struct {
		path        []string
		field, text string
	}{
		{[]string{"Puzzles", "Invent a genre"}, "definition", `{"name": "Half`},
		{[]string{"Edit the rules"}, "definition", `{"name": "Other`},
		{[]string{"Open"}, "input", "1 . 2"},
		{[]string{"Generate"}, "seed", "42"},
		{[]string{"Add a rule"}, "search", "loop"},
	}
	for _, dialog := range dialogs {
		u.press(dialog.path...)
		if dialog.field == "definition" {
			u.press("JSON")
			u.writeCode(asJSON, dialog.text)
			u.awaitTrial("unfit")
		} else {
			u.fill(dialog.field, dialog.text)
		}
		u.escape()
	}
	u.paste("a shopping list")
	u.fill("input", "another list")
	u.press("Close")
	u.reload()
	u.press("Open")
	u.Until(u.find("[name=input]:focus"))
	u.Type("nurikabe/2/2/2i")
	u.opening(func() { u.press("Open") })
	u.opening(func() { u.press("Undo") })
	u.press("Open")
	assert.Equal(t, "another list", u.valueOf("input"))
	u.press("Discard it", "Close")
	for _, dialog := range dialogs {
		u.press(dialog.path...)
		assert.Equal(t, dialog.text, u.valueOf(dialog.field), dialog.path)
		u.press("Close")
	}
}

func TestAnInventedGenreIsFoundAgainByName(t *testing.T) {
	u := arrive(t)
	u.press("Puzzles", "Invent a genre", "JSON")
	u.writeCode(asJSON, `{"name": "Orchard", "cells": ["tree", "empty"]}`)
	u.opening(func() { u.press("Apply") })
	u.open(ring)
	u.reload()
	u.pick("orch")
	assert.Equal(t, "Orchard", u.text("h1"))
	u.open(twoWays)
	u.press("Generate")
	u.choose("genre", "Orchard")
	u.press("Close", "Puzzles", "Invent a genre")
	assert.NotContains(t, u.valueOf("definition"), "Orchard", "what was applied is not offered again")
}

func TestRemoveAsksFirstAndIsFinal(t *testing.T) {
	u := arrive(t)
	u.open(ring)
	u.fill("title", "Mine")
	u.press("Puzzles")
	u.DoubleClick(u.labelled("Remove"))
	u.Until(u.labelled("Keep"))
	assert.Contains(t, u.text("#recent"), "Mine")
	u.press("Remove for good")
	u.awaitText("h1", "Slitherlink")
	u.press("Close", "Play")
	assert.True(t, browser.Eval[bool](u.Tab, u.labelled("Undo")+".disabled && "+u.labelled("Redo")+".disabled"))
	u.reload()
	assert.NotContains(t, browser.Eval[string](u.Tab, "JSON.stringify(localStorage)"), "Mine")
}

func TestAGameOutlastsRestartAReloadAndItsOwnLink(t *testing.T) {
	u := arrive(t)
	u.open("genre: sudoku\n. 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .")
	link := u.share("share")
	u.perform("Play, r4c4, 1, Pencil, r1c1, 1")
	marks := "JSON.stringify(" + work + ".marks.cells)"
	const made = `{"r1c1": [1], "r4c4": 1}`
	u.press("Restart")
	u.reload()
	u.press("Undo")
	assert.JSONEq(t, made, browser.Eval[string](u.Tab, marks))

	u.open(ring)
	u.Visit("about:blank")
	u.Visit(link)
	u.awaitText("#notice", "as you left them")
	assert.JSONEq(t, made, browser.Eval[string](u.Tab, marks))
}

func TestABrowserThatKeepsNothingIsToldOfAndStillHoldsTypedText(t *testing.T) {
	u := user{browser.Open(t), t, "document"}
	u.Preload(`delete Navigator.prototype.serviceWorker; Storage.prototype.setItem = () => { throw new Error("full"); };`)
	u.Visit(serveSite(t))
	u.settle()
	u.open(ring)
	assert.True(t, u.isOnScreen("#unkept"))
	u.press("Open")
	u.fill("input", "1 . 2")
	u.escape()
	u.press("Open")
	assert.Equal(t, "1 . 2", u.valueOf("input"))
}
