package ui

import (
	"math"
	"slices"
)

// Page is what a screen remembers while it is open. Its zero value is a
// screen that has just opened.
type Page struct {
	// Focus names the control that Confirm works: its label, as a rule.
	Focus string

	age      float64
	tab      int
	controls []control // as laid out so far this frame
	previous []control // as laid out last frame
	pressed  string    // the control that the pointer went down on
	glow     map[string]float64
	scroll   scroll
}

// Settled reports whether the page has faded in.
func (p *Page) Settled() bool { return p.age > 0.35 }

type control struct {
	id      string
	place   rect    // ignoring scrolling, for steering between controls
	shown   rect    // on the screen; empty when scrolled away
	later   float64 // how much further down it comes for Up and Down, in a menu of two columns
	scrolls bool
	adjusts bool // takes Left and Right for itself
}

// response is what the player is doing to a control.
type response struct {
	glow      float64 // focus, eased from 0 to 1
	focused   bool
	activated bool // confirmed, clicked or tapped
	clicked   bool // activated by the pointer
	held      bool // the pointer went down here and is still down
	step      int  // -1 for Left, 1 for Right
}

// Control is where a control is on the screen, in pixels.
type Control struct {
	Name string  `json:"name"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	H    float64 `json:"h"`
}

// Controls lists the centres of the controls in view, for tests that tap them.
func (u *UI) Controls() []Control {
	if u.page == nil {
		return nil
	}
	var list []Control
	for _, c := range u.page.controls {
		if c.shown.H > c.place.H/2 {
			list = append(list, Control{c.id, c.shown.MidX() * u.scale, c.shown.MidY() * u.scale, c.place.H * u.scale})
		}
	}
	return list
}

// open begins a page, moves its focus, and calls back if the player backs out.
func (u *UI) open(p *Page, back func()) {
	if p.glow == nil {
		p.glow = map[string]float64{}
	}
	u.page = p
	u.pointer.arriveOn(p)
	p.age += u.dt
	p.previous, p.controls = p.controls, p.previous[:0]
	u.c.Opacity = ramp(p.age, 0, 0.16)
	if u.pointer.pressed {
		p.pressed, p.scroll.dragged, p.scroll.locked = "", false, false
	}
	if u.in.Back && back != nil {
		u.choose(CueBack, back)
		u.in.Confirm = false
	}
	if len(p.previous) == 0 {
		return
	}
	at := slices.IndexFunc(p.previous, func(c control) bool { return c.id == p.Focus })
	if at < 0 {
		at, p.Focus = 0, p.previous[0].id
	}
	from := p.previous[at]
	dx, dy := axis(u.in.Left, u.in.Right), axis(u.in.Up, u.in.Down)
	if from.adjusts || dy != 0 {
		dx = 0
	}
	if dx == 0 && dy == 0 {
		return
	}
	if to := neighbor(p.previous, from, float64(dx), float64(dy)); to.id != from.id {
		p.Focus = to.id
		p.scroll.follow = true
		u.in.Left, u.in.Right = false, false
		u.Play(CueMove)
	}
}

func axis(negative, positive bool) int {
	switch {
	case negative && !positive:
		return -1
	case positive && !negative:
		return 1
	}
	return 0
}

// neighbor is the nearest control in a direction. Sideways it keeps to the
// row; up and down it takes the next row, and wraps round at the ends.
func neighbor(controls []control, from control, dx, dy float64) control {
	const rowWeight, wrapPenalty = 100, 1e9
	best, bestCost := from, math.Inf(1)
	for _, c := range controls {
		x, y := c.place.MidX()-from.place.MidX(), c.place.MidY()-from.place.MidY()
		sameRow, down := math.Abs(y) < 2, y+c.later-from.later
		cost := math.Inf(1)
		switch {
		case dx != 0 && sameRow && x*dx > 0:
			cost = x * dx
		case dy != 0 && math.Abs(down) >= 2:
			cost = down*dy*rowWeight + math.Abs(c.place.X-from.place.X)
			if down*dy < 0 {
				cost += wrapPenalty
			}
		}
		if cost < bestCost {
			best, bestCost = c, cost
		}
	}
	return best
}

// control registers a control at r and says what is being done to it.
func (u *UI) control(id string, r rect, adjusts bool) response {
	p := u.page
	c := control{id: id, place: r, shown: r, adjusts: adjusts}
	if p.scroll.active {
		c.scrolls, c.place, c.shown = true, r.Moved(0, p.scroll.offset), r.Intersect(p.scroll.view)
	}
	p.controls = append(p.controls, c)
	if p.Focus == "" {
		p.Focus = id
	}
	over := c.shown.Has(u.pointer.x, u.pointer.y)
	if over && u.pointer.pressed {
		p.pressed, p.Focus = id, id
	}
	if over && u.pointer.moved && !u.pointer.held && p.Focus != id {
		p.Focus = id
		u.Play(CueMove)
	}

	state := response{focused: p.Focus == id}
	state.held = p.pressed == id && u.pointer.held && !p.scroll.dragged
	state.clicked = p.pressed == id && u.pointer.released && over && !p.scroll.dragged
	target := 0.0
	if state.focused {
		target = 1
		state.step = axis(u.in.Left, u.in.Right)
		state.activated = u.in.Confirm
	}
	state.activated = (state.activated || state.clicked) && len(u.chosen) == 0
	state.glow = u.ease(p.glow[id], target, 24)
	p.glow[id] = state.glow
	return state
}
