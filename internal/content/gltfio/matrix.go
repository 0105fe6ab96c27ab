package gltfio

import "math"

// Matrix is an affine transform in glTF's column-major order.
//
// Every product in this package is rounded by float64(...) before it is added.
// That forbids fused multiply-adds, so a level loads to the same bits on every
// processor.
type Matrix [16]float64

var identity = Matrix{0: 1, 5: 1, 10: 1, 15: 1}

// Point transforms a position.
func (m *Matrix) Point(p [3]float64) [3]float64 {
	d := m.Direction(p)
	return [3]float64{d[0] + m[12], d[1] + m[13], d[2] + m[14]}
}

// Direction transforms a displacement, which ignores the translation.
func (m *Matrix) Direction(d [3]float64) (out [3]float64) {
	for row := range out {
		out[row] = dot([3]float64{m[row], m[4+row], m[8+row]}, d)
	}
	return out
}

// Mirrored reports whether the transform turns triangles inside out.
func (m *Matrix) Mirrored() bool {
	return dot(m.column(0), cross(m.column(1), m.column(2))) < 0
}

func (m *Matrix) column(i int) [3]float64 { return [3]float64(m[4*i:]) }

// times returns the transform that applies child, then m.
func (m *Matrix) times(child Matrix) Matrix {
	return fromColumns(m.Direction(child.column(0)), m.Direction(child.column(1)),
		m.Direction(child.column(2)), m.Point(child.column(3)))
}

// inverse returns the transform that undoes m, or all zeros if m flattens space.
func (m *Matrix) inverse() (undo Matrix) {
	volume := dot(m.column(0), cross(m.column(1), m.column(2)))
	if volume == 0 {
		return undo
	}
	for row := range 3 {
		across := scaled(cross(m.column((row+1)%3), m.column((row+2)%3)), 1/volume)
		undo[row], undo[4+row], undo[8+row], undo[12+row] = across[0], across[1], across[2], -dot(across, m.column(3))
	}
	undo[15] = 1
	return undo
}

func fromColumns(x, y, z, origin [3]float64) Matrix {
	return Matrix{x[0], x[1], x[2], 0, y[0], y[1], y[2], 0, z[0], z[1], z[2], 0, origin[0], origin[1], origin[2], 1}
}

// transform is a scale, then a rotation, then a translation.
type transform struct {
	translation [3]float64
	rotation    [4]float64 // a unit quaternion: x, y, z, w
	scale       [3]float64
}

var unmoved = transform{rotation: [4]float64{3: 1}, scale: [3]float64{1, 1, 1}}

func (t transform) matrix() Matrix {
	x, y, z, w := t.rotation[0], t.rotation[1], t.rotation[2], t.rotation[3]
	twice := func(a, b, c, d float64) float64 { return float64(2 * (float64(a*b) + float64(c*d))) }
	return fromColumns(
		scaled([3]float64{1 - twice(y, y, z, z), twice(x, y, z, w), twice(x, z, -y, w)}, t.scale[0]),
		scaled([3]float64{twice(x, y, -z, w), 1 - twice(x, x, z, z), twice(y, z, x, w)}, t.scale[1]),
		scaled([3]float64{twice(x, z, y, w), twice(y, z, -x, w), 1 - twice(x, x, y, y)}, t.scale[2]),
		t.translation)
}

// decompose splits a matrix. Unlike Tetra3D's, it keeps a mirror, as a negative X scale.
func (m *Matrix) decompose() transform {
	t := transform{translation: m.column(3)}
	var axes [3][3]float64
	for i := range axes {
		t.scale[i] = math.Sqrt(dot(m.column(i), m.column(i)))
		axes[i] = unit(m.column(i), identity.column(i))
	}
	if m.Mirrored() {
		t.scale[0], axes[0] = -t.scale[0], scaled(axes[0], -1)
	}
	// Each row is the quaternion times four of one of its own components;
	// the row of the largest component loses the least precision.
	x, y, z := axes[0], axes[1], axes[2]
	rows := [4][4]float64{
		{1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]},
		{x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
		{z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
		{y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]},
	}
	best := 0
	for i := range rows {
		if rows[i][i] > rows[best][best] {
			best = i
		}
	}
	t.rotation = unitQuaternion(rows[best])
	return t
}

func unitQuaternion(q [4]float64) [4]float64 {
	length := math.Sqrt(dot([3]float64(q[:]), [3]float64(q[:])) + float64(q[3]*q[3]))
	if length == 0 || !finite(length) {
		return unmoved.rotation
	}
	return [4]float64{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}

func dot(a, b [3]float64) float64 {
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2])
}

func cross(a, b [3]float64) [3]float64 {
	return [3]float64{
		float64(a[1]*b[2]) - float64(a[2]*b[1]),
		float64(a[2]*b[0]) - float64(a[0]*b[2]),
		float64(a[0]*b[1]) - float64(a[1]*b[0]),
	}
}

func scaled(v [3]float64, by float64) [3]float64 {
	return [3]float64{float64(v[0] * by), float64(v[1] * by), float64(v[2] * by)}
}

func sum(a, b [3]float64) [3]float64 { return [3]float64{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

// unit returns v at length one, or the fallback if v has no direction.
func unit(v, fallback [3]float64) [3]float64 {
	length := math.Sqrt(dot(v, v))
	if length < 1e-30 || !finite(length) {
		return fallback
	}
	return scaled(v, 1/length)
}

func narrow(v [3]float64) [3]float32 { return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])} }

func widen(v [3]float32) [3]float64 { return [3]float64{float64(v[0]), float64(v[1]), float64(v[2])} }

func narrow4(v [4]float64) [4]float32 {
	return [4]float32{float32(v[0]), float32(v[1]), float32(v[2]), float32(v[3])}
}
