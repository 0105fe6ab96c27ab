package gltfio

import (
	"math"

	"lanternfall/physics"
)

type vec = physics.Vec3

// Matrix is an affine transform in glTF's column-major order.
//
// Every product in this package is rounded by float64(...) before it is added.
// That forbids fused multiply-adds, so a level loads to the same bits on every
// processor.
type Matrix [16]float64

var identity = Matrix{0: 1, 5: 1, 10: 1, 15: 1}

// Point transforms a position.
func (m *Matrix) Point(p physics.Vec3) physics.Vec3 { return m.Direction(p).Add(m.column(3)) }

// Direction transforms a displacement, which ignores the translation.
func (m *Matrix) Direction(d physics.Vec3) physics.Vec3 {
	return m.column(0).Scale(d.X).Add(m.column(1).Scale(d.Y)).Add(m.column(2).Scale(d.Z))
}

// Mirrored reports whether the transform turns triangles inside out.
func (m *Matrix) Mirrored() bool { return m.volume() < 0 }

func (m *Matrix) volume() float64 { return m.column(0).Dot(m.column(1).Cross(m.column(2))) }

func (m *Matrix) column(i int) vec { return vec{X: m[4*i], Y: m[4*i+1], Z: m[4*i+2]} }

// times returns the transform that applies child, then m.
func (m *Matrix) times(child Matrix) Matrix {
	return fromColumns(m.Direction(child.column(0)), m.Direction(child.column(1)),
		m.Direction(child.column(2)), m.Point(child.column(3)))
}

// inverse returns the transform that undoes m, or all zeros if m flattens space.
func (m *Matrix) inverse() (undo Matrix) {
	volume := m.volume()
	if volume == 0 {
		return undo
	}
	for row := range 3 {
		across := m.column((row + 1) % 3).Cross(m.column((row + 2) % 3)).Scale(1 / volume)
		undo[row], undo[4+row], undo[8+row], undo[12+row] = across.X, across.Y, across.Z, -across.Dot(m.column(3))
	}
	undo[15] = 1
	return undo
}

func fromColumns(x, y, z, origin vec) Matrix {
	return Matrix{x.X, x.Y, x.Z, 0, y.X, y.Y, y.Z, 0, z.X, z.Y, z.Z, 0, origin.X, origin.Y, origin.Z, 1}
}

// Transform is a scale, then a rotation, then a translation.
type Transform struct {
	Translation [3]float64
	Rotation    [4]float64 // a unit quaternion: x, y, z, w
	Scale       [3]float64
}

var unmoved = Transform{Rotation: [4]float64{3: 1}, Scale: [3]float64{1, 1, 1}}

func (t Transform) matrix() Matrix {
	x, y, z, w := t.Rotation[0], t.Rotation[1], t.Rotation[2], t.Rotation[3]
	twice := func(a, b, c, d float64) float64 { return float64(2 * (float64(a*b) + float64(c*d))) }
	return fromColumns(
		vec{X: 1 - twice(y, y, z, z), Y: twice(x, y, z, w), Z: twice(x, z, -y, w)}.Scale(t.Scale[0]),
		vec{X: twice(x, y, -z, w), Y: 1 - twice(x, x, z, z), Z: twice(y, z, x, w)}.Scale(t.Scale[1]),
		vec{X: twice(x, z, y, w), Y: twice(y, z, -x, w), Z: 1 - twice(x, x, y, y)}.Scale(t.Scale[2]),
		vec{X: t.Translation[0], Y: t.Translation[1], Z: t.Translation[2]})
}

// decompose splits a matrix. Unlike Tetra3D's, it keeps a mirror, as a negative X scale.
func (m *Matrix) decompose() Transform {
	t := Transform{Translation: array3(m.column(3))}
	var axes [3]vec
	for i := range axes {
		t.Scale[i], axes[i] = m.column(i).Len(), unit(m.column(i), identity.column(i))
	}
	if m.Mirrored() {
		t.Scale[0], axes[0] = -t.Scale[0], axes[0].Scale(-1)
	}
	// Each row is the quaternion times four of one of its own components;
	// the row of the largest component loses the least precision.
	x, y, z := axes[0], axes[1], axes[2]
	rows := [4][4]float64{
		{1 + x.X - y.Y - z.Z, x.Y + y.X, z.X + x.Z, y.Z - z.Y},
		{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z},
		{z.X + x.Z, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X},
		{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + x.X + y.Y + z.Z},
	}
	best := 0
	for i := range rows {
		if rows[i][i] > rows[best][best] {
			best = i
		}
	}
	t.Rotation = unitQuaternion(rows[best])
	return t
}

func unitQuaternion(q [4]float64) [4]float64 {
	length := math.Sqrt(float64(q[0]*q[0]) + float64(q[1]*q[1]) + float64(q[2]*q[2]) + float64(q[3]*q[3]))
	if length == 0 || !finite(length) {
		return unmoved.Rotation
	}
	return [4]float64{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}

// unit returns v at length one, or the fallback if v has no direction.
func unit(v, fallback vec) vec {
	length := v.Len()
	if length < 1e-30 || !finite(length) {
		return fallback
	}
	return v.Scale(1 / length)
}

func array3(v vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

func vector(v [3]float64) vec { return vec{X: v[0], Y: v[1], Z: v[2]} }

func narrow(v vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

func widen(v [3]float32) vec { return vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])} }
