//go:build e2e

package browser

import (
	"math"
	"slices"

	"github.com/chromedp/cdproto/input"

	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/ui"
)

// point is in CSS pixels.
type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

var middle = point{320, 120}

func (b *tab) key(kind input.DispatchKeyEventType, code string) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
}

func (b *tab) keyDown(code string) { b.key("keyDown", code) }
func (b *tab) keyUp(code string)   { b.key("keyUp", code) }

func (b *tab) press(code string) {
	b.keyDown(code)
	b.keyUp(code)
	b.waitFrames(2)
}

func (b *tab) mouse(kind input.DispatchMouseEventType, button input.MouseButton, at point) {
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, Button: button, X: at.x, Y: at.y, ClickCount: 1})
}

func (b *tab) click(button input.MouseButton, at point) {
	b.mouse("mousePressed", button, at)
	b.mouse("mouseReleased", button, at)
}

// escapeCapture does what Esc does in a real browser, once the game has seen that it has the mouse.
func (b *tab) escapeCapture() {
	b.t.Helper()
	b.waitUntil("document.pointerLockElement")
	b.waitFrames(2)
	eval[bool](b, "document.exitPointerLock()")
}

// clickButton waits for a button of the page, and clicks its middle.
func (b *tab) clickButton(id string) {
	b.t.Helper()
	b.waitUntil(shows(id))
	at := eval[[2]float64](b, `((box) => [box.x + box.width / 2, box.y + box.height / 2])(document.getElementById("`+id+`").getBoundingClientRect())`)
	b.click("left", point{at[0], at[1]})
}

// touch gives every finger that is on the screen after the event.
func (b *tab) touch(kind input.DispatchTouchEventType, fingers ...point) {
	points := []*input.TouchPoint{}
	for id, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.x, Y: finger.y, ID: new(float64(id))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

func (b *tab) tap(at point) {
	b.touch("touchStart", at)
	b.touch("touchEnd")
}

// control waits for a menu item or touch button and returns where it is.
func (b *tab) control(name string) point {
	b.t.Helper()
	named := func(c ui.Control) bool { return c.Name == name }
	status := b.waitFor("the control "+name, func(s probe.Status) bool { return slices.ContainsFunc(s.Controls, named) })
	found := status.Controls[slices.IndexFunc(status.Controls, named)]
	return b.corner().plus(found.X/b.screen.density, found.Y/b.screen.density)
}

// corner is where the game's picture starts in its page.
func (b *tab) corner() point {
	at := eval[[2]float64](b, `((box) => [box.x, box.y])(`+b.game+`.document.querySelector("canvas").getBoundingClientRect())`)
	return point{at[0], at[1]}
}

func (b *tab) waitForRest() probe.Status {
	b.t.Helper()
	return b.waitFor("the hero at rest", func(s probe.Status) bool { return s.Screen == "play" && !s.Cutscene && s.State == "idle" && s.Grounded })
}

func (b *tab) waitForMove(from probe.Status) {
	b.t.Helper()
	b.waitFor("the hero move", func(s probe.Status) bool { return distance(s, from) > 1 })
}

// waitForJump watches from inside the page, which sees every frame.
func (b *tab) waitForJump(jump func()) {
	b.t.Helper()
	b.record()
	jump()
	b.waitUntil(`seen.some(s => s.state == "jump" && !s.grounded)`)
}

// record keeps the status of each frame from now on in the page's "seen".
func (b *tab) record() {
	eval[bool](b, `(() => {
		const list = window.seen = [];
		const look = async () => {
			list.push(await `+b.game+`.lanternfall.status());
			if (list == seen) requestAnimationFrame(look);
		};
		look();
	})()`)
}

func distance(a, b probe.Status) float64 { return math.Hypot(a.Pos[0]-b.Pos[0], a.Pos[2]-b.Pos[2]) }
