package paint

import "math"

// Color is a display colour from 0 to 1, with its alpha multiplied in.
type Color struct{ R, G, B, A float32 }

// White leaves a picture as it is when used as a tint.
var White = Color{1, 1, 1, 1}

// RGB is the opaque colour 0xrrggbb.
func RGB(hex uint32) Color {
	return Color{float32(hex>>16&0xff) / 255, float32(hex>>8&0xff) / 255, float32(hex&0xff) / 255, 1}
}

// Faded is the colour at a share of its opacity.
func (c Color) Faded(opacity float64) Color {
	k := float32(min(max(opacity, 0), 1))
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Mix is the colour a share of the way to another.
func (c Color) Mix(to Color, share float64) Color {
	k := float32(min(max(share, 0), 1))
	return Color{c.R + (to.R-c.R)*k, c.G + (to.G-c.G)*k, c.B + (to.B-c.B)*k, c.A + (to.A-c.A)*k}
}

// Ink gives a colour to every place.
type Ink interface {
	At(x, y float64) Color
}

// At makes a plain colour an Ink.
func (c Color) At(_, _ float64) Color { return c }

// Gradient runs from one colour to another between two points.
type Gradient struct {
	Start, End Point
	From, To   Color
}

// Down is a gradient between two heights.
func Down(top, bottom float64, from, to Color) Gradient {
	return Gradient{Point{0, top}, Point{0, bottom}, from, to}
}

// Across is a gradient from left to right.
func Across(left, right float64, from, to Color) Gradient {
	return Gradient{Point{left, 0}, Point{right, 0}, from, to}
}

// At implements Ink.
func (g Gradient) At(x, y float64) Color {
	dx, dy := g.End.X-g.Start.X, g.End.Y-g.Start.Y
	if dx == 0 && dy == 0 {
		return g.To
	}
	return g.From.Mix(g.To, ((x-g.Start.X)*dx+(y-g.Start.Y)*dy)/(dx*dx+dy*dy))
}

// Halo is light that dies away smoothly with distance from its centre.
type Halo struct {
	X, Y, Radius float64
	Color        Color
}

// At implements Ink.
func (h Halo) At(x, y float64) Color {
	near := max(1-math.Hypot(x-h.X, y-h.Y)/h.Radius, 0)
	return h.Color.Faded(near * near)
}
