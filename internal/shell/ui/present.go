package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/canvas"
)

// Present draws the scene's picture, which may be nil, and the finished frame
// over it. Light runs from 0, faded out, to 1.
func (u *UI) Present(target canvas.Target, picture *ebiten.Image, light float64) {
	if picture == nil || light <= 0 {
		target.Fill(color.RGBA{R: 9, G: 8, B: 22, A: 255})
	} else {
		bands := image.Pt(1, 1)
		if u.shade > 0 && u.upright() {
			bands.Y = 16
		} else if u.shade > 0 {
			bands.X = 16
		}
		u.c.Backdrop(target, picture, func(x, y float64) paint.Color {
			nearMenu := 1 - ramp(x, 0.12, 0.56)
			if u.upright() {
				nearMenu = max(ramp(y, 0.45, 0.3), 0.6*(1-ramp(y, 0.1, 0.3)))
			}
			return dusk(light * (1 - 0.7*u.shade*nearMenu))
		}, bands)
	}
	u.c.Present(target)
}

// Shades reports whether Present would change a picture's colours.
func (u *UI) Shades(light float64) bool { return light != 1 || u.shade > 0 }

// PresentAlone is Present for a target that has its picture already.
func (u *UI) PresentAlone(target canvas.Target) { u.c.Present(target) }

// dusk dims toward violet on the way to black, since grey shade looks dead.
func dusk(light float64) paint.Color {
	cool := light * (1 - light)
	return paint.Color{R: float32(light - 0.05*cool), G: float32(light - 0.12*cool), B: float32(light + 0.5*cool), A: 1}
}
