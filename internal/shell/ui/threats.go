package ui

import (
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// A Threat is an attack that is on its way. The HUD points to those that are off screen.
type Threat struct {
	X, Y     float64 // from the middle of the screen, right and up, in halves of its height; infinite behind the camera
	Bearing  float64 // from the hero, in turns clockwise from the way that the camera looks
	Progress float64 // 1 as it lands
}

// threats draws a warning near the edge of the screen toward each, which swells as the blow nears.
// The warnings keep clear of the thumbs.
func (u *UI) threats(play Play) {
	const visible, inset = 0.94, 46 // of the screen; units from its edge
	area := u.screen.Inset(inset, inset)
	if thumbs := play.TouchReach / u.scale; u.upright() {
		area.H -= thumbs
	} else {
		area = area.Inset(min(max(thumbs-inset/2, 0), area.W/3), 0)
	}
	for _, threat := range play.Threats {
		if math.Abs(threat.Y) < visible && math.Abs(threat.X) < visible*u.screen.W/u.screen.H {
			continue
		}
		right, up := math.Sincos(2 * math.Pi * threat.Bearing)
		x, y := area.MidX()+right*area.W/2, area.MidY()-up*area.H/2
		u.c.Glow(canvas.Centered(x, y, 120, 120), art.Wine.Faded(0.3+0.6*threat.Progress))
		u.c.Zoomed(art.Pointer(threat.Bearing), x, y, 60, 0.7+0.3*threat.Progress, paint.White)
	}
}
