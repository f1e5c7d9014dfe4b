package page_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

// endless has no solution, and no short proof of that: 20 rows need a shaded cell, and 19 columns may have one each.
const endless = `{"width": 19, "height": 20, "genre": {"cells": ["shaded", "unshaded"],
	"clues": [{"kind": "post", "at": "outside"}, {"kind": "flag"}], "rules": [
	{"rule": "count", "of": "shaded", "in": "row", "min": 1}, {"rule": "count", "of": "shaded", "in": "column", "max": 1}]}}`

// watchWorkers counts the workers that a page starts, and the messages that they send.
const watchWorkers = `window.workers = { started: 0, messages: 0 };
	window.Worker = class extends Worker {
		constructor(...given) {
			super(...given);
			workers.started++;
			this.addEventListener("message", () => workers.messages++);
		}
	};`

func TestAHardSearchLeavesThePageResponsive(t *testing.T) {
	u := user{browser.Open(t), t, "document"}
	u.Preload(watchWorkers)
	u.Visit(serveSite(t))
	u.settle()
	u.paste(endless)
	u.awaitText("#verdict", "Checking")

	// The board is drawn by the very worker that is searching.
	u.Until(u.find(".board svg") + ".viewBox.baseVal.width > 700")
	u.press("Flag")
	u.Click(u.find(".board svg"))
	u.awaitText(".board svg", "F")
	u.press("Share")
	u.Until(u.find("[name=output]") + ".value")
	u.press("Close")
	assert.Equal(t, "Checking…", u.text("#verdict"))

	u.open(ring)
	u.awaitVerdict("unique")
	assert.Equal(t, 1, browser.Eval[int](u.Tab, "workers.started"))
}

// The bounds are wide, since the machine may be busy. Run it with -v for the figures.
func TestAbortAndTimeOutEndASearchAndKeepTheWorker(t *testing.T) {
	server := browser.Serve(t, browser.Host{Folders: map[string]string{"/lib/": browser.Built(t, "dist")}, Pages: map[string]string{"/": "<!doctype html>"}})
	tab := browser.Open(t)
	tab.Preload(watchWorkers)
	tab.Visit(server.URL)
	got := browser.Eval[struct {
		Aborts, TimeOuts   []float64
		Outcomes           []string
		Workers, Aftermath int
	}](tab, `(async () => {
		const solver = await (await import("/lib/index.js")).createSolver();
		const [hard, easy] = [`+endless+`, `+browser.Literal(ring)+`];
		const [Aborts, TimeOuts, outcomes] = [[], [], new Set()];
		await solver.check(easy);
		for (let round = 0; round < 9; round++) {
			const work = new AbortController();
			let start;
			const onProgress = () => { start ??= performance.now(); work.abort("stopped"); };
			outcomes.add(await solver.check(hard, { signal: work.signal, onProgress }).catch((reason) => reason));
			outcomes.add((await solver.check(easy)).verdict);
			Aborts.push(performance.now() - start);

			start = performance.now();
			outcomes.add((await solver.check(hard, { timeout: 100 })).verdict);
			TimeOuts.push(performance.now() - start - 100);
		}
		// A search that had gone on would still be reporting its progress.
		const messages = workers.messages;
		await new Promise((resolve) => setTimeout(resolve, 300));
		const sorted = (times) => times.sort((a, b) => a - b);
		return { Aborts: sorted(Aborts), TimeOuts: sorted(TimeOuts), Outcomes: [...outcomes], Workers: workers.started, Aftermath: workers.messages - messages };
	})()`)
	t.Logf("ms from an abort to the next call's answer: %.1f; ms past a time-out: %.1f", got.Aborts, got.TimeOuts)
	assert.Equal(t, []string{"stopped", "unique", "unknown"}, got.Outcomes)
	assert.Equal(t, 1, got.Workers)
	assert.Zero(t, got.Aftermath)
	assert.Less(t, got.Aborts[len(got.Aborts)/2], 1000.0)
	assert.Less(t, got.TimeOuts[len(got.TimeOuts)/2], 1000.0)
}
