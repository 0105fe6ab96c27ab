package shape

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/physics"
)

// Warp moves every point through bend. Smooth afterwards, not before.
func (m Mesh) Warp(bend func(physics.Vec3) physics.Vec3) Mesh {
	return m.Each(func(v *Vertex) { v.Pos = bend(v.Pos) })
}

// Move shifts m.
func (m Mesh) Move(x, y, z float64) Mesh { return m.At(V(x, y, z)) }

// At shifts m so that its origin is at p.
func (m Mesh) At(p physics.Vec3) Mesh { return m.Warp(p.Add) }

// Scale stretches m about the origin. A negative factor mirrors it, faces still outward.
func (m Mesh) Scale(x, y, z float64) Mesh {
	if x*y*z < 0 {
		m = m.EachFace(reverse)
	}
	return m.Each(func(v *Vertex) {
		v.Pos = V(v.Pos.X*x, v.Pos.Y*y, v.Pos.Z*z)
		v.Normal = V(v.Normal.X/x, v.Normal.Y/y, v.Normal.Z/z).Unit()
	})
}

func reverse(t *Triangle) { t.Corners[0], t.Corners[2] = t.Corners[2], t.Corners[0] }

// Grow scales m evenly about the origin.
func (m Mesh) Grow(by float64) Mesh { return m.Scale(by, by, by) }

func (m Mesh) rotate(turn func(physics.Vec3) physics.Vec3) Mesh {
	return m.Each(func(v *Vertex) { v.Pos, v.Normal = turn(v.Pos), turn(v.Normal) })
}

// RotateX turns +Y toward +Z.
func (m Mesh) RotateX(degrees float64) Mesh {
	sin, cos := SinCos(degrees)
	return m.rotate(func(p physics.Vec3) physics.Vec3 { return V(p.X, p.Y*cos-p.Z*sin, p.Y*sin+p.Z*cos) })
}

// RotateY turns +Z toward +X.
func (m Mesh) RotateY(degrees float64) Mesh {
	sin, cos := SinCos(degrees)
	return m.rotate(func(p physics.Vec3) physics.Vec3 { return p.XZ().Turn(sin, cos).At(p.Y) })
}

// RotateZ turns +X toward +Y.
func (m Mesh) RotateZ(degrees float64) Mesh {
	sin, cos := SinCos(degrees)
	return m.rotate(func(p physics.Vec3) physics.Vec3 { return V(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos, p.Z) })
}

// Aim turns m so that its +Y points along direction.
func (m Mesh) Aim(direction physics.Vec3) Mesh { return m.rotate(Between(V(0, 1, 0), direction).Apply) }

// Roughen pushes each vertex by up to amount on each axis, without opening any seam.
func (m Mesh) Roughen(amount float64, seed int) Mesh {
	return m.Warp(func(p physics.Vec3) physics.Vec3 {
		across, up := int(math.Round(p.X*37)*1009+math.Round(p.Z*37)), int(math.Round(p.Y*37))
		push := func(axis int) float64 { return amount * (2*atlas.Hash(across, up, seed*3+axis) - 1) }
		return p.Add(V(push(0), push(1), push(2)))
	})
}

// Mirrored returns m together with its reflection in the plane X = 0.
func (m Mesh) Mirrored() Mesh { return m.With(m.Scale(-1, 1, 1)) }

// Around returns count copies of m, evenly turned about Y.
func (m Mesh) Around(count int) Mesh {
	return Repeat(count, func(n float64) Mesh { return m.RotateY(360 * n / float64(count)) })
}

// Flip turns m inside out.
func (m Mesh) Flip() Mesh {
	return m.EachFace(reverse).Each(func(v *Vertex) { v.Normal = v.Normal.Scale(-1) })
}

// TwoSided returns m with a back to every face.
func (m Mesh) TwoSided() Mesh { return m.With(m.Flip()) }

// SinCos takes degrees.
func SinCos(degrees float64) (sin, cos float64) { return physics.SinCos(degrees * math.Pi / 180) }
