// Package shape builds the textured meshes that levels are made of. Every
// face shows one tile of the atlas, tinted by its vertex colours.
package shape

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/physics"
)

// V is short for a vector.
func V(x, y, z float64) physics.Vec3 { return physics.Vec3{X: x, Y: y, Z: z} }

// Color is 0xRRGGBB, as displayed.
type Color uint32

// White leaves a tile as it was painted.
const White Color = 0xffffff

// Channels returns red, green and blue from 0 to 1.
func (c Color) Channels() [3]float64 {
	return [3]float64{float64(c>>16&255) / 255, float64(c>>8&255) / 255, float64(c&255) / 255}
}

// Mix returns the colour a fraction t, held between 0 and 1, of the way to
// other. It moves in twelfths: few distinct colours compress far better.
func (c Color) Mix(other Color, t float64) Color {
	t = math.Round(min(max(t, 0), 1)*12) / 12
	from, to := c.Channels(), other.Channels()
	var mixed Color
	for i := range from {
		mixed = mixed<<8 | Color(math.Round(255*(from[i]+(to[i]-from[i])*t)))
	}
	return mixed
}

// Dark returns the colour in shade, which is violet rather than black.
func (c Color) Dark(amount float64) Color { return c.Mix(0x241c48, amount) }

// Light returns the colour bleached by warm light.
func (c Color) Light(amount float64) Color { return c.Mix(0xfff8e0, amount) }

// A Vertex is one corner of a triangle.
type Vertex struct {
	Pos   physics.Vec3
	UV    [2]float64
	Color Color
}

// Shading is how a mesh's normals are made.
type Shading int

// The shadings.
const (
	Flat   Shading = iota // no normals: every facet shows
	Smooth                // averaged over the faces that meet
	Upward                // lit like the ground it stands on
)

// A Mesh is triangles, anticlockwise from outside, that share one material.
type Mesh struct {
	Triangles [][3]Vertex
	Shading   Shading
	CutOut    bool  // has holes, and shows from both sides
	Glow      Color // if set, the mesh is unlit and tinted by this
}

// A Paint is a tile and its tint.
type Paint struct {
	Tile  atlas.Tile
	Color Color
}

// Plain returns an untextured paint.
func Plain(color Color) Paint { return Paint{atlas.Plain, color} }

// At returns a vertex that shows the place u, v of the paint's tile.
func (p Paint) At(pos physics.Vec3, u, v float64) Vertex {
	if p.Tile == atlas.Plain {
		u, v = 0.5, 0.5 // lets neighbouring faces share the vertex
	}
	return Vertex{pos, p.Tile.UV(u, v), p.Color}
}

// Polygon adds a convex face.
func (m *Mesh) Polygon(corners ...Vertex) {
	for i := 2; i < len(corners); i++ {
		m.Triangles = append(m.Triangles, [3]Vertex{corners[0], corners[i-1], corners[i]})
	}
}

// Quad adds a face that shows a whole tile. The corners go anticlockwise from the bottom left.
func (m *Mesh) Quad(a, b, c, d physics.Vec3, paint Paint) {
	m.Polygon(paint.At(a, 0, 1), paint.At(b, 1, 1), paint.At(c, 1, 0), paint.At(d, 0, 0))
}

// Add copies in the triangles of others.
func (m *Mesh) Add(others ...*Mesh) *Mesh {
	for _, other := range others {
		m.Triangles = append(m.Triangles, other.Triangles...)
	}
	return m
}

// Warp moves every vertex.
func (m *Mesh) Warp(move func(physics.Vec3) physics.Vec3) *Mesh {
	for i := range m.Triangles {
		for j := range 3 {
			m.Triangles[i][j].Pos = move(m.Triangles[i][j].Pos)
		}
	}
	return m
}

// Tint recolours every vertex.
func (m *Mesh) Tint(color func(Vertex) Color) *Mesh {
	for i := range m.Triangles {
		for j := range 3 {
			m.Triangles[i][j].Color = color(m.Triangles[i][j])
		}
	}
	return m
}

// Gradient colours the mesh from one height to another.
func (m *Mesh) Gradient(low float64, below Color, high float64, above Color) *Mesh {
	return m.Tint(func(v Vertex) Color { return below.Mix(above, (v.Pos.Y-low)/(high-low)) })
}

// Move shifts the mesh.
func (m *Mesh) Move(x, y, z float64) *Mesh { return m.Warp(V(x, y, z).Add) }

// Scale stretches the mesh by positive factors.
func (m *Mesh) Scale(x, y, z float64) *Mesh {
	return m.Warp(func(p physics.Vec3) physics.Vec3 { return V(p.X*x, p.Y*y, p.Z*z) })
}

// Turn rotates the mesh about Y, anticlockwise from above.
func (m *Mesh) Turn(degrees float64) *Mesh {
	sin, cos := SinCos(degrees)
	return m.Warp(func(p physics.Vec3) physics.Vec3 { return p.XZ().Turn(sin, cos).At(p.Y) })
}

// Pitch rotates the mesh about X, lifting its -Z end.
func (m *Mesh) Pitch(degrees float64) *Mesh {
	sin, cos := SinCos(degrees)
	return m.Warp(func(p physics.Vec3) physics.Vec3 { return V(p.X, p.Y*cos-p.Z*sin, p.Y*sin+p.Z*cos) })
}

// Roll rotates the mesh about Z, lifting its +X end.
func (m *Mesh) Roll(degrees float64) *Mesh {
	sin, cos := SinCos(degrees)
	return m.Warp(func(p physics.Vec3) physics.Vec3 { return V(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos, p.Z) })
}

// Roughen pushes each vertex by up to amount, without opening any seam.
func (m *Mesh) Roughen(amount float64, seed int) *Mesh {
	return m.Warp(func(p physics.Vec3) physics.Vec3 {
		across, up := int(math.Round(p.X*37)*1009+math.Round(p.Z*37)), int(math.Round(p.Y*37))
		push := func(axis int) float64 { return amount * (2*atlas.Hash(across, up, seed*3+axis) - 1) }
		return p.Add(V(push(0), push(1), push(2)))
	})
}

// SinCos takes degrees.
func SinCos(degrees float64) (sin, cos float64) { return physics.SinCos(degrees * math.Pi / 180) }

// Zigzag folds t back and forth between 0 and 1. A tile cannot repeat inside
// an atlas, but it can be mirrored, and mirrored faces share their vertices.
func Zigzag(t float64) float64 { return math.Abs(t - 2*math.Round(t/2)) }
