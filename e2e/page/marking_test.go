package page_test

import (
	"html"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/e2e/browser"
)

// embed opens a page with one embedded puzzle.
func embed(t *testing.T, puzzle string) user {
	t.Helper()
	u := visitBlog(t, script+`<meta name="viewport" content="width=device-width"><inkling-puzzle src="`+html.EscapeString(puzzle)+`"></inkling-puzzle>`, browser.Host{})
	u.awaitState("playing")
	return u
}

// keptMarks is an expression for the marks that a page's one embed has stored.
const keptMarks = `JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith("inkling.embed."))?.[1] ?? '{"marks": {}}').marks`

func (u user) assertMarks(marks, want string) {
	u.t.Helper()
	u.settle()
	assert.JSONEq(u.t, want, browser.Eval[string](u.Tab, "JSON.stringify("+marks+")"))
}

func (u user) usePhone() {
	u.t.Helper()
	u.Do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// swipe moves a finger through places. With one, it is a tap.
func (u user) swipe(places ...string) {
	u.t.Helper()
	u.Touch(input.DispatchTouchEventTypeTouchStart, u.at(places[0]))
	for _, place := range places[1:] {
		u.Touch(input.DispatchTouchEventTypeTouchMove, u.at(place))
	}
	u.Lift()
}

func (u user) tap(label string) {
	u.t.Helper()
	u.Touch(input.DispatchTouchEventTypeTouchStart, u.Reach(u.labelled(label)))
	u.Lift()
}

func TestAClickKeepsADigitAndAReloadKeepsAPencilMark(t *testing.T) {
	u := arrive(t)
	u.open("genre: sudoku\n. 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .")
	u.perform("Play, r1c1, 1, r1c1, r1c1, Pencil, r4c4, 1")
	u.rightClick("r1c1")
	u.awaitState("pencilled")
	u.reload()
	u.awaitState("pencilled")
	u.assertMarks(work+".marks.cells", `{"r1c1": 1, "r4c4": [1]}`)
	u.press("Apply")
	u.awaitState("solved")
}

func TestUndoInAWalkthroughGoesBackAStep(t *testing.T) {
	u := arrive(t)
	u.open(slither)
	u.perform("Play, r1c1-r1c2, Walkthrough")
	u.awaitText(".message", "Step 1 of")
	u.press("Next", "Next", "Undo")
	u.awaitText(".message", "Step 2 of")
	u.Type("zzz", chromedp.ModifierCtrl)
	u.awaitText(".message", "Step 1 of")
	u.press("Redo")
	u.awaitText(".message", "Step 2 of")
	u.press("Close")
	u.assertMarks(work+".marks.borders", `{"r1c1-r1c2": 1}`)
	u.press("Undo")
	u.assertMarks(work+".marks.borders ?? {}", `{}`)
}

func TestTwoFingersMarkNothing(t *testing.T) {
	u := embed(t, ring)
	u.usePhone()
	for _, path := range [][]string{{"r1c1"}, {"r1c1", "r1c2"}} {
		first, second, further := u.at(path[len(path)-1]), u.at("r3c2"), u.at("r3c3")
		u.Touch(input.DispatchTouchEventTypeTouchStart, u.at(path[0]))
		u.Touch(input.DispatchTouchEventTypeTouchMove, first)
		for i, at := range []browser.Point{second, further} {
			browser.Call(u.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{
				Type:        []input.DispatchTouchEventType{input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchMove}[i],
				TouchPoints: []*input.TouchPoint{{X: first.X, Y: first.Y, ID: new(0.0)}, {X: at.X, Y: at.Y, ID: new(1.0)}},
			})
		}
		u.Lift()
		u.assertMarks(keptMarks, `{}`)
		assert.True(t, browser.Eval[bool](u.Tab, u.labelled("Undo")+".disabled"))
	}
}

func TestDiagonalsAreDrawnAndCrossedOutEveryWay(t *testing.T) {
	u := embed(t, "genre: legalese\nblack . .\n. . .\n. . black")
	u.drag("r1c1-r1c1-r2c2")
	u.Type("/")
	u.assertMarks(keptMarks+".lines", `{"r1c1-r2c2": 1, "r1c2-r2c1": 1}`)
	u.usePhone()
	u.swipe("r1c2-r1c2-r2c1")
	u.swipe("r2c2-r3c3-r3c3")
	u.tap("Crosses")
	u.Until(u.labelled("Crosses") + `.ariaChecked === "true"`)
	u.swipe("r1c3", "r2c2")
	u.assertMarks(keptMarks+".lines", `{"r1c1-r2c2": 1, "r1c2-r2c1": 0, "r2c2-r3c3": 1, "r1c3-r2c2": 0}`)
	u.awaitState("solved")
}

// threeAtOnce has digits, shading and a loop. Its one solution is 2 1 over 1 2, with the loop round all and r1c1 alone shaded.
const threeAtOnce = `{"width": 2, "height": 2, "genre": {"numbers": {"from": 1, "to": 2}, "lines": "sides",
	"layers": [{"name": "shade", "states": ["shaded", "unshaded"]}], "clues": [{"kind": "number", "value": {"type": "number"}}],
	"rules": [{"rule": "given", "clue": "number"}, {"rule": "distinct", "id": "rows", "in": "row"}, {"rule": "distinct", "id": "columns", "in": "column"},
		{"rule": "loop"}, {"rule": "clues-are", "clue": "number", "of": "unshaded"},
		{"rule": "count", "id": "above", "clue": "number", "of": "shaded", "in": "column"},
		{"rule": "count", "of": "shaded", "in": "board", "min": 1, "max": 1}]},
	"clues": [{"kind": "number", "at": ["r2c1"], "value": 1}]}`

func TestDigitsShadingAndALoopArePlayedAtOnce(t *testing.T) {
	const script = "r1c1, 2, r1c2, 1, r2c2, 2, Lines, r1c1 r1c2 r2c2 r2c1 r1c1, Shade, r1c1"
	u := embed(t, threeAtOnce)
	restart := func() {
		u.awaitState("solved")
		u.press("Undo")
		u.awaitState("playing")
		u.press("Restart", "Numbers")
	}
	u.perform(script)
	restart()

	u.drag("r1c1")
	u.Type("2" + kb.ArrowRight + "1" + kb.ArrowDown + "2]]")
	u.Type(kb.ArrowLeft+kb.ArrowUp+kb.ArrowRight+kb.ArrowDown, chromedp.ModifierShift)
	u.Type("]" + kb.ArrowUp + kb.ArrowLeft + kb.Enter)
	restart()

	u.perform("r1c2, 1, Shade, r1c2, Check")
	u.awaitState("mistake")
	u.press("Rub out")
	u.assertMarks(keptMarks, `{"cells": {"r1c2": 1}, "lines": {}, "borders": {}, "layers": {"shade": {}}}`)
	assert.NotEmpty(t, u.solveByHints())
	restart()

	u.usePhone()
	for step := range strings.SplitSeq(script, ", ") {
		if step[0] == 'r' {
			u.swipe(strings.Fields(step)...)
		} else {
			u.tap(step)
		}
	}
	u.awaitState("solved")
}

// Two sets of clues that gave the same pixels would hide a clue. The legend is cut off, since it names lines that the board may not show.
func TestNoClueHidesAnother(t *testing.T) {
	u := visitBlog(t, "", browser.Host{})
	got := browser.Eval[struct {
		Twins    []string
		Pictures int
	}](u.Tab, `(async () => {
		const solver = await (await import("./inkling/index.js")).createSolver();
		const { clues: kinds } = await solver.describe({ genre: "sudoku", width: 4, height: 4 });
		const sample = (type) => !type || type.optional ? undefined : type.choices?.[0] ?? type.parts?.map(sample) ?? (type.of ? [sample(type.of)] : 2);
		const pair = ["r1c1", "r1c2"];
		const places = { cell: ["r1c1"], side: pair, cells: pair, path: pair, corner: ["r1c1", "r2c2"], outside: ["r0c2"] };
		const clues = kinds.map(({ kind, at, value }) => ({ kind, at: places[at], value: sample(value) }));
		// A plain line is paired with a sample of the others, and any other clue with all that are on its side of the rim.
		const isPlain = (i) => kinds[i].draw?.startsWith("line");
		const meet = (i, j) => (kinds[i].at === "outside") === (kinds[j].at === "outside") && (!isPlain(i) && !isPlain(j) || i - j < 3 || (i + j) % 7 === 0);
		const sets = clues.flatMap((first, i) => [[first], ...clues.slice(0, i).filter((_, j) => meet(i, j)).map((second) => (i % 2 ? [first, second] : [second, first]))]);
		const [canvas, seen, Twins] = [new OffscreenCanvas(100, 170).getContext("2d", { willReadFrequently: true }), new Map(), []];
		const [alone, differ] = [new Map(), (a, b) => a.filter((level, i) => Math.abs(level - b[i]) > 25).length > 30];
		for (const set of sets) {
			const svg = await solver.format({ genre: "sudoku", width: 4, height: 4, clues: set }, "svg");
			const image = new Image();
			image.src = "data:image/svg+xml," + encodeURIComponent(svg.replace(/viewBox="[^"]*" width="[^"]*" height="[^"]*"/, 'viewBox="-5 -90 100 170" width="100" height="170"'));
			await image.decode();
			canvas.reset();
			canvas.drawImage(image, 0, 0);
			const { data } = canvas.getImageData(0, 0, 100, 170);
			const [name, listed] = [set.map(({ kind }) => kind).join(" and "), svg.match(/>Also.*/) ?? ""];
			const look = new Uint32Array(await crypto.subtle.digest("SHA-1", data)) + listed;
			if (seen.has(look)) Twins.push(name + " look like " + seen.get(look));
			seen.set(look, name);
			if (set.length === 1) alone.set(name, data);
			else if (!listed && set.some(({ kind }) => !differ(data, alone.get(kind)))) Twins.push(name + " look much like one of them");
		}
		return { Twins, Pictures: sets.length };
	})()`)
	assert.Empty(t, got.Twins)
	assert.Greater(t, got.Pictures, 300)
}
