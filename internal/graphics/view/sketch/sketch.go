// Package sketch draws the game's effects as plain coloured triangles: glows,
// stars, flames, ribbons and rings. They need no texture, so they stay sharp
// at any resolution and share one material.
package sketch

import (
	"math"

	"github.com/solarlune/tetra3d"
)

// Vec is a point or a direction.
type Vec = tetra3d.Vector3

// Point is a corner of a triangle.
type Point struct {
	Pos   Vec
	Color Color
}

// Viewer is the camera's place and axes, for shapes that face it.
type Viewer struct{ Eye, Right, Up, Forward Vec }

// NewViewer stands at eye, upright, and looks at target.
func NewViewer(eye, target Vec) Viewer {
	forward := target.Sub(eye).Unit()
	if forward.IsZero() {
		forward = Vec{Z: -1}
	}
	right := Vec{X: -forward.Z, Z: forward.X}.Unit()
	if right.IsZero() {
		right = Vec{X: 1}
	}
	return Viewer{Eye: eye, Right: right, Up: right.Cross(forward), Forward: forward}
}

// Sees reports whether a ball could be in the picture and within far metres.
// It errs toward yes, as it knows neither the field of view nor the window's shape.
func (v *Viewer) Sees(center Vec, radius, far float32) bool {
	to := center.Sub(v.Eye)
	distance := to.Magnitude()
	return distance < far+radius && to.Dot(v.Forward) > 0.25*distance-1.3*radius
}

// Sheet is a list of triangles, three points each, that is wiped and drawn again
// every frame. It never grows: what does not fit is left out.
type Sheet struct {
	Viewer
	Points []Point
}

// NewSheet makes a sheet with room for so many triangles.
func NewSheet(triangles int) *Sheet { return &Sheet{Points: make([]Point, 0, 3*triangles)} }

// Wipe starts a new frame.
func (s *Sheet) Wipe(viewer Viewer) { s.Viewer, s.Points = viewer, s.Points[:0] }

// Triangle adds one triangle.
func (s *Sheet) Triangle(a, b, c Point) {
	if len(s.Points)+3 <= cap(s.Points) {
		s.Points = append(s.Points, a, b, c)
	}
}

// Quad adds four corners, given in order round the edge.
func (s *Sheet) Quad(a, b, c, d Point) {
	s.Triangle(a, b, c)
	s.Triangle(a, c, d)
}

// Plane is a flat place to draw on. The lengths of its axes are its unit.
type Plane struct{ Center, X, Y Vec }

// At is a point of the plane.
func (p *Plane) At(x, y float32) Vec { return p.Center.Add(p.X.Scale(x)).Add(p.Y.Scale(y)) }

// Facing is the plane through center that faces the viewer, turned by angle radians.
func (s *Sheet) Facing(center Vec, unit, angle float32) Plane {
	if angle == 0 {
		return Plane{center, s.Right.Scale(unit), s.Up.Scale(unit)}
	}
	sin, cos := SinCos(angle)
	upright := Plane{X: s.Right.Scale(unit), Y: s.Up.Scale(unit)}
	return Plane{center, upright.At(cos, sin), upright.At(-sin, cos)}
}

// Flat is the level plane through center.
func Flat(center Vec, unit float32) Plane { return Plane{center, Vec{X: unit}, Vec{Z: -unit}} }

// SinCos is math.Sincos for float32.
func SinCos(radians float32) (sin, cos float32) {
	s, c := math.Sincos(float64(radians))
	return float32(s), float32(c)
}

// Wave swings between -1 and 1, once for each unit of turns.
func Wave(turns float64) float32 { return float32(math.Sin(2 * math.Pi * turns)) }

// Around is the level unit vector so many turns round from +Z.
func Around(turns float64) Vec {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Vec{X: float32(sin), Z: float32(cos)}
}

// Noise is a number from 0 to 1 that depends only on its arguments.
func Noise(a, b int) float32 {
	h := uint32(a)*0x9E3779B1 ^ uint32(b)*0x85EBCA77 + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float32((h^h>>15)>>8) / (1 << 24)
}
