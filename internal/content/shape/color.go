package shape

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/physics"
)

// Color is 0xRRGGBB, as displayed.
type Color uint32

// White leaves a tile as it was painted.
const White Color = 0xffffff

// Channels returns red, green and blue from 0 to 1.
func (c Color) Channels() [3]float64 {
	return [3]float64{float64(c>>16&255) / 255, float64(c>>8&255) / 255, float64(c&255) / 255}
}

// Blend returns the colour a fraction t, held between 0 and 1, of the way to other.
func (c Color) Blend(other Color, t float64) Color {
	from, to := c.Channels(), other.Channels()
	var mixed Color
	for i := range from {
		mixed = mixed<<8 | Color(math.Round(255*(from[i]+(to[i]-from[i])*min(max(t, 0), 1))))
	}
	return mixed
}

// Mix is Blend in twelfths, for scenery: few distinct colours compress far better.
func (c Color) Mix(other Color, t float64) Color { return c.Blend(other, math.Round(t*12)/12) }

// Dim returns the colour at a fraction of its brightness.
func (c Color) Dim(brightness float64) Color { return c.Blend(0, 1-brightness) }

// Dark returns the colour in shade, which is violet rather than black.
func (c Color) Dark(amount float64) Color { return c.Mix(0x241c48, amount) }

// Light returns the colour bleached by warm light.
func (c Color) Light(amount float64) Color { return c.Mix(0xfff8e0, amount) }

// A Paint is a tile of the atlas and its tint. The zero value is for shapes that are coloured afterwards.
type Paint struct {
	Tile  atlas.Tile
	Color Color
}

// Tiled returns a textured paint.
func Tiled(tile atlas.Tile, color Color) Paint { return Paint{tile, color} }

// Plain returns an untextured paint.
func Plain(color Color) Paint { return Paint{atlas.Plain, color} }

// At returns a vertex that shows the place u, v of the paint's tile.
func (p Paint) At(pos physics.Vec3, u, v float64) Vertex {
	return Vertex{Pos: pos, Color: p.Color, UV: p.Tile.UV(u, v)}
}

// Paint gives m one colour.
func (m Mesh) Paint(c Color) Mesh { return m.Each(func(v *Vertex) { v.Color = c }) }

// PaintBy colours each vertex by its position, so colours blend across faces.
func (m Mesh) PaintBy(color func(physics.Vec3) Color) Mesh {
	return m.Each(func(v *Vertex) { v.Color = color(v.Pos) })
}

// PaintFaces gives each triangle one colour, so colours meet at hard edges.
func (m Mesh) PaintFaces(color func(Triangle) Color) Mesh {
	return m.EachFace(func(t *Triangle) { *t = Mesh{*t}.Paint(color(*t))[0] })
}

// Gradient mixes two colours from one height of m to another.
func (m Mesh) Gradient(low float64, below Color, high float64, above Color) Mesh {
	return m.PaintBy(func(p physics.Vec3) Color { return below.Mix(above, (p.Y-low)/(high-low)) })
}

// Fade blends two colours over the whole height of m.
func (m Mesh) Fade(bottom, top Color) Mesh {
	low, high := m.Heights()
	return m.PaintBy(func(p physics.Vec3) Color { return bottom.Blend(top, (p.Y-low)/max(high-low, 1e-9)) })
}
