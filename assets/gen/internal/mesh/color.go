package mesh

import "math"

// Color is a display (sRGB) colour with straight alpha, each part from 0 to 1.
type Color struct{ R, G, B, A float64 }

// White is the colour of a new shape.
var White = Color{1, 1, 1, 1}

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float64(rgb>>16&255) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255, 1}
}

// Mix blends from c to d; t is clamped to 0..1.
func (c Color) Mix(d Color, t float64) Color {
	t = min(max(t, 0), 1)
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Shade multiplies the brightness and keeps the alpha.
func (c Color) Shade(by float64) Color { return Color{c.R * by, c.G * by, c.B * by, c.A} }

// Linear returns c as glTF stores it, after rounding to 8 bits a part.
func (c Color) Linear() [4]float64 {
	return [4]float64{linear(eightBit(c.R)), linear(eightBit(c.G)), linear(eightBit(c.B)), eightBit(c.A)}
}

func eightBit(part float64) float64 { return math.Round(min(max(part, 0), 1)*255) / 255 }

func linear(display float64) float64 {
	if display <= 0.04045 {
		return display / 12.92
	}
	return math.Pow((display+0.055)/1.055, 2.4)
}
