package page_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/browser"
	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

const asJSON = "Definition, as JSON"

// inCode is an expression for the last match of a selector inside the rule editor's code fields.
func inCode(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(".code")].map((code) => code.shadowRoot.querySelector(%s)).findLast(Boolean)`, browser.Literal(selector))
}

// writeCode replaces the text of the last code field with a label, at a stroke.
func (u user) writeCode(label, text string) {
	u.t.Helper()
	u.Click(inCode(`[aria-label="`+label+`"]`) + ".getRootNode().host")
	u.Type("a", chromedp.ModifierCtrl)
	browser.Call(u.Tab, input.InsertText, input.InsertTextParams{Text: text})
}

func (u user) awaitTrial(verdict string) {
	u.t.Helper()
	u.Until(u.find(`dialog .verdict[data-verdict="` + verdict + `"]`))
}

func (u user) awaitUnderlined(text string) {
	u.t.Helper()
	u.Until(inCode(".cm-lintRange-error") + ".textContent === " + browser.Literal(text))
}

func TestAFormulaIsWrittenByKeysWithItsMistakesAndVerdictShown(t *testing.T) {
	u := arrive(t)
	u.open(twoWays)
	assert.NotContains(t, browser.Eval[string](u.Tab, `performance.getEntriesByType("resource").map(({ name }) => name).join()`), "editors-",
		"a verdict does not wait for the editor")
	u.press("Edit the rules")
	u.awaitTrial("multiple")
	u.press("Write a rule")
	u.Type("n in clues(num")
	u.Until(inCode("[aria-selected] .doc") + `.textContent.includes("kind of clue")`)
	u.Type(kb.Enter + ")" + kb.Tab + "shadd(step(n, right))")
	u.awaitUnderlined("shadd")
	u.awaitText("dialog .card", `Column 1: unknown name "shadd"; the nearest is "shaded"`)
	u.awaitTrial("unfit")
	u.audit("a mistake")

	u.press("Go to it")
	u.Type(kb.Delete + kb.Delete + kb.Delete + kb.Delete + kb.Delete + "shaded")
	u.Until(inCode(".cm-tooltip-autocomplete"))
	u.Type(kb.Escape)
	u.awaitTrial("unique")
	u.Type(kb.Tab + "The cell right of a number is shaded.")
	u.press("Show what it forbids")
	u.awaitText("dialog .card .forbidden", "where it is marked. It keeps all other rules.")
	u.Until(u.find("dialog .card .forbidden path" + frames["fault"]))

	u.press("Remove rule 1")
	u.awaitTrial("multiple")
	u.press("Go back", "Close")
	u.awaitVerdict("multiple")
	u.reload()
	u.press("Edit the rules")
	u.awaitTrial("unique")
	u.press("Write a rule", "Apply") // A rule that is left blank is none.
	u.awaitVerdict("unique")
	assert.Equal(t, []map[string]string{{"for": "n in clues(number)", "holds": "shaded(step(n, right))", "text": "The cell right of a number is shaded."}},
		browser.Eval[[]map[string]string](u.Tab, work+".puzzle.genre.rules"))
	assert.Equal(t, []string{"number r1c1 = 2"}, u.clues())
}

func TestAMistakeInTheJSONIsUnderlinedWhereItIs(t *testing.T) {
	u := arrive(t)
	u.press("Puzzles", "Invent a genre")
	u.awaitTrial("unique")
	u.press("JSON")
	for underlined, rest := range map[string]string{
		"conected": `"rules": [{"holds": "any(cells, on)"}, {"rule": "conected"}]`,
		"nope":     `"rules": [{"holds": "\"up\" == \u0022up\" and nope"}]`,
		"onn":      `"define": {"lit(c)": {"is": "not onn(c)"}}, "rules": [{"holds": "all(cells, lit)"}]`,
	} {
		u.writeCode(asJSON, `{"cells": ["on", "off"], `+rest+`}`)
		u.awaitUnderlined(underlined)
	}
	u.writeCode(asJSON, `{"cells": ["on", "off"]`)
	u.awaitText("dialog .findings", "This is not JSON")
	u.press("Apply")
	u.Until(u.find("dialog > .error:not(:empty)"))
}

func TestAnInventorStartsFromTheCookbookOnAPhoneAndGenerates(t *testing.T) {
	recipes, err := filepath.Glob(filepath.Join(corpus.Root(t), "docs/cookbook/*.json"))
	require.NoError(t, err)
	u := arrive(t)
	u.Do(chromedp.EmulateViewport(390, 720))
	u.prefer("dark")
	u.press("Puzzles", "Invent a genre")
	u.writeCode("It holds that", "my own words")
	u.press("Cookbook")
	u.Until(u.find("#cookbook svg"))
	assert.Equal(t, len(recipes), browser.Eval[int](u.Tab, `document.querySelectorAll("#cookbook li").length`))
	u.press("Clues that lie")
	u.Until(inCode(`[aria-label="lies(n) means"]`))
	u.Until(u.find("dialog .switches li"))
	u.audit("a recipe")
	assert.True(t, browser.Eval[bool](u.Tab, `((dialog) => dialog.scrollWidth <= dialog.clientWidth)(`+u.find("dialog")+`)`))
	u.press("Generate a puzzle")
	u.Until(u.field("board") + `.value.includes('"version"')`)
	u.awaitTrial("unique")
	u.opening(func() { u.press("Apply") })
	u.awaitVerdict("unique")
	assert.Equal(t, "Liar Slitherlink", u.text("h1"))

	u.press("Puzzles", "Invent a genre")
	assert.Contains(t, u.valueOf("definition"), "my own words", "what the recipe replaced is still kept")
}

func TestCluesThatNewRulesDoNotSuitStayOnTheShelf(t *testing.T) {
	u := arrive(t)
	u.open(ring)
	u.press("Edit the rules", "JSON")
	u.writeCode(asJSON, `{"name": "Lamps", "cells": ["on", "off"]}`)
	u.awaitText("dialog .trial", "The clues do not suit these rules")
	u.opening(func() { u.press("Apply") })
	assert.Empty(t, u.clues())
	u.opening(func() { u.press("Undo") })
	assert.Equal(t, []string{"number r2c2 = 1"}, u.clues())
}
