package ui

import (
	"fmt"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// A Countdown is a timer of the level that is running. It is hidden while Left is 0.
type Countdown struct {
	Left, Of float64 // seconds
	Color    paint.Color
	Flame    bool // the hero carries it
}

const (
	mostKeyIcons   = 8
	countdownReach = 86 // from the middle of the screen
)

// keys draws the keys that the hero has found, each in its door's colour.
func (u *UI) keys(h *HUD, play Play, x, y float64) {
	shown := play.Keys[max(0, len(play.Keys)-mostKeyIcons):]
	for i, color := range shown {
		u.c.Zoomed(art.Key, x+heartSize/2+17*float64(i), y, 22, 1+0.7*h.key, color)
	}
}

// countdown draws a bar that runs out, with the seconds left beside it.
func (u *UI) countdown(play Play, y float64) {
	const width, hurry = 110, 2 // seconds
	timer := play.Countdown
	if timer.Left <= 0 {
		return
	}
	bar, zoom := canvas.Centered(u.screen.MidX(), y, width, 7), 1.0
	style := menuText.Haloed()
	if timer.Left < hurry {
		if style = style.In(art.Rose); !play.NoFlashes {
			zoom += 1.2 * (timer.Left - float64(int(4*timer.Left))/4) // it jumps with each tick
		}
	}
	u.c.Fill(bar.Inset(-2, -2), 5, art.Night.Faded(0.85))
	u.c.Fill(rect{X: bar.X, Y: bar.Y, W: bar.W * min(timer.Left/timer.Of, 1), H: bar.H}, 3, timer.Color)
	if timer.Flame {
		u.c.Zoomed(art.Ember, bar.X-16, y, 22, zoom, paint.White)
	} else {
		u.c.Picture(art.Disc, bar.X-16, y, 23, art.Night.Faded(0.85))
		u.c.Zoomed(art.Clock, bar.X-16, y, 20, zoom, timer.Color)
	}
	u.c.Text(fmt.Sprintf("%.1f", timer.Left), bar.Right()+8, y, style)
}
