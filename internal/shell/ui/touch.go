package ui

import (
	"lanternfall/internal/shell/ui/art"
)

// TouchButton is a round control, in pixels.
type TouchButton struct {
	X, Y, Radius float64
	Picture      *art.Picture
	Held         bool
}

// TouchButton draws one of the on-screen buttons.
func (u *UI) TouchButton(b TouchButton) {
	x, y, size := b.X/u.scale, b.Y/u.scale, 2*b.Radius/u.scale
	face, sign := art.Night.Faded(0.42), art.Cream.Faded(0.9)
	if b.Held {
		face, sign = art.Gold.Faded(0.8), art.Night
	}
	u.c.Opacity = 1
	u.c.Picture(art.Disc, x, y, size, face)
	u.c.Picture(art.Ring, x, y, size, art.Cream.Faded(0.55))
	if b.Picture != nil {
		u.c.Picture(b.Picture, x, y, size*0.52, sign)
	}
}

// TouchStick draws the stick's well, and its knob at x, y in pixels.
func (u *UI) TouchStick(well TouchButton, x, y float64) {
	held := well.Held
	well.Held = false
	u.TouchButton(well)
	knob := art.Cream.Faded(0.4)
	if held {
		knob = art.Gold.Faded(0.85)
	}
	u.c.Picture(art.Disc, x/u.scale, y/u.scale, 0.9*well.Radius/u.scale, knob)
}
