package sketch

import (
	"image/color"

	"github.com/solarlune/tetra3d"

	"lanternfall/level"
)

// Color is a display (sRGB) colour with straight alpha.
type Color = tetra3d.Color4

// Hex makes an opaque colour from 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{R: float32(rgb>>16&255) / 255, G: float32(rgb>>8&255) / 255, B: float32(rgb&255) / 255, A: 1}
}

// ColorOf converts one of a level's colours.
func ColorOf(c level.Color) Color {
	return Color{R: float32(c.R), G: float32(c.G), B: float32(c.B), A: 1}
}

// Pixel converts a colour for a picture.
func Pixel(c Color) color.NRGBA {
	channel := func(value float32) uint8 { return uint8(255*Ramp(0, 1, value) + 0.5) }
	return color.NRGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: channel(c.A)}
}

// Mix goes from a, at 0, to b, at 1.
func Mix(a, b Color, t float32) Color {
	return Color{R: a.R + (b.R-a.R)*t, G: a.G + (b.G-a.G)*t, B: a.B + (b.B-a.B)*t, A: a.A + (b.A-a.A)*t}
}

// Fade scales a colour's alpha.
func Fade(c Color, alpha float32) Color {
	c.A *= alpha
	return c
}

// Dim scales a colour's brightness.
func Dim(c Color, brightness float32) Color {
	return Color{R: c.R * brightness, G: c.G * brightness, B: c.B * brightness, A: c.A}
}

// Ramp is 0 up to from, 1 from to onward, and straight in between. From may be the greater.
func Ramp(from, to, x float32) float32 {
	t := (x - from) / (to - from)
	if t > 1 {
		return 1
	}
	if t > 0 {
		return t
	}
	return 0
}

// Ease is Ramp with gentle ends.
func Ease(from, to, x float32) float32 {
	t := Ramp(from, to, x)
	return t * t * (3 - 2*t)
}
