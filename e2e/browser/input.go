package browser

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Middle waits for an expression to give an element, and returns its middle.
func (tab *Tab) Middle(element string) Point {
	tab.t.Helper()
	tab.Until(element)
	return Eval[Point](tab, "(({ x, y, width, height }) => ({ X: x + width / 2, Y: y + height / 2 }))(("+element+").getBoundingClientRect())")
}

// Reach scrolls to the element that an expression gives, waits until nothing covers it, and returns its middle.
func (tab *Tab) Reach(element string) Point {
	tab.t.Helper()
	tab.Until(`((element) => {
		const isClear = () => {
			const { x, y, width, height } = element.getBoundingClientRect();
			return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
		};
		return isClear() || (element.scrollIntoView({ block: "center", inline: "center" }), isClear());
	})(` + element + ")")
	return tab.Middle(element)
}

// Click clicks an element with the mouse.
func (tab *Tab) Click(element string) {
	tab.t.Helper()
	at := tab.Reach(element)
	tab.Do(chromedp.MouseClickXY(at.X, at.Y))
}

// DoubleClick clicks twice at an element's middle, whatever is there the second time.
func (tab *Tab) DoubleClick(element string) {
	tab.t.Helper()
	at := tab.Reach(element)
	tab.Do(chromedp.MouseClickXY(at.X, at.Y), chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
}

// Drag presses the mouse at the first point and lets go at the last. With one point, it is a click.
func (tab *Tab) Drag(points ...Point) {
	tab.t.Helper()
	held := func(p *input.DispatchMouseEventParams) { p.Button, p.Buttons = input.MouseButtonLeft, 1 }
	first, last := points[0], points[len(points)-1]
	tab.Do(chromedp.MouseEvent(chromedp.MousePressed, first.X, first.Y, held, chromedp.ClickCount(1)))
	for _, at := range points[1:] {
		tab.Do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y, held))
	}
	tab.Do(chromedp.MouseEvent(chromedp.MouseReleased, last.X, last.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// Touch puts a finger down at a point, or moves it there.
func (tab *Tab) Touch(phase input.DispatchTouchEventType, at Point) {
	tab.t.Helper()
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}})
}

// Lift takes the finger off.
func (tab *Tab) Lift() {
	tab.t.Helper()
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Type presses keys, which may be those of chromedp's package kb.
func (tab *Tab) Type(keys string, held ...chromedp.Modifier) {
	tab.t.Helper()
	tab.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}
