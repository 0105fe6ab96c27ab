package ui

import "math"

// A click this soon after the last, and this near it, is the second of a double click.
const doubleClickSeconds, doubleClickUnits = 0.6, 30

// pointer is the mouse or a finger, in units.
type pointer struct {
	x, y, dy                       float64
	downX, downY                   float64
	held, pressed, released, moved bool

	// The last click: its page, its place, and the time left for another to double it.
	clickedOn      *Page
	clickX, clickY float64
	doubling       float64
}

func (p *pointer) update(in Input, scale, dt float64) {
	x, y := in.X/scale, in.Y/scale
	p.pressed, p.released, p.moved = in.Pressed, in.Released, in.Moved && !in.Released
	p.dy = y - p.y
	if p.pressed {
		p.downX, p.downY, p.dy = x, y, 0
	}
	p.x, p.y, p.held = x, y, in.Held
	p.doubling -= dt
}

// arriveOn hides from a page the rest of a double click that began on another.
// Otherwise the click that opens a question could also answer it.
func (p *pointer) arriveOn(page *Page) {
	near := math.Hypot(p.x-p.clickX, p.y-p.clickY) < doubleClickUnits
	if page != p.clickedOn && near && p.doubling > 0 {
		if p.pressed || p.held || p.released {
			p.doubling, page.pressed = doubleClickSeconds, ""
		}
		p.pressed, p.released, p.moved = false, false, false
	} else if p.released {
		p.clickedOn, p.clickX, p.clickY, p.doubling = page, p.x, p.y, doubleClickSeconds
	}
}

// ClickedAway reports a click or a tap on none of the open page's controls.
func (u *UI) ClickedAway() bool { return u.pointer.released && u.page.pressed == "" }
