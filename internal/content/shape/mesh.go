// Package shape builds low-polygon meshes in code, for the levels and the characters alike.
//
// A [Mesh] is a list of triangles. Every method but Add returns a new one, so
// calls chain and a shape can be used many times:
//
//	horn := shape.Lathe(5, bone.Ring(0.1, 0), bone.Ring(0, 0.5)).RotateZ(-30).Move(0.2, 1, 0)
//	head := skull.With(horn.Mirrored())
//
// Lengths are metres, Y is up and angles are degrees. Shapes start flat-shaded.
package shape

import (
	"math"
	"slices"

	"lanternfall/physics"
)

// V is short for a vector.
func V(x, y, z float64) physics.Vec3 { return physics.Vec3{X: x, Y: y, Z: z} }

// A Vertex is one corner of one triangle.
type Vertex struct {
	Pos    physics.Vec3
	Normal physics.Vec3 // zero for flat shading
	Color  Color
	UV     [2]float64 // in the atlas
	Bones  [2]int     // the bones that carry it, in a skinned mesh
	Blend  float64    // the second bone's share
}

// A Material says how a triangle is drawn. The zero value is lit and solid.
type Material struct {
	Glow     Color  // if set, it is unlit and tinted by this
	CutOut   bool   // its tile has holes, and it shows from both sides
	TwoSided bool   // it shows from both sides
	Unseen   bool   // it is wholly clear, as a collider's is
	Bare     bool   // it shows no tile, so that the game may lay its own pattern on it
	Name     string // if set, the game can find it by this
}

// A Triangle has its corners anticlockwise, seen from the front.
type Triangle struct {
	Corners  [3]Vertex
	Material Material
}

// Normal returns the direction that the triangle faces, or zero if it has no area.
func (t Triangle) Normal() physics.Vec3 { return t.areaVector().Unit() }

// Center returns the mean of the corners.
func (t Triangle) Center() physics.Vec3 {
	return t.Corners[0].Pos.Add(t.Corners[1].Pos).Add(t.Corners[2].Pos).Scale(1.0 / 3)
}

func (t Triangle) areaVector() physics.Vec3 {
	return t.Corners[1].Pos.Sub(t.Corners[0].Pos).Cross(t.Corners[2].Pos.Sub(t.Corners[0].Pos))
}

// A Mesh is a list of triangles. Some may have no area, as at the pole of a ball.
type Mesh []Triangle

// Join returns the meshes as one.
func Join(meshes ...Mesh) Mesh { return slices.Concat(meshes...) }

// With returns m joined to others.
func (m Mesh) With(others ...Mesh) Mesh { return Join(m, Join(others...)) }

// Add appends others to m itself.
func (m *Mesh) Add(others ...Mesh) { *m = append(*m, Join(others...)...) }

// Without returns m less the triangles that drop picks, such as unseen undersides.
func (m Mesh) Without(drop func(Triangle) bool) Mesh { return slices.DeleteFunc(slices.Clone(m), drop) }

// Each returns m with change applied to every vertex.
func (m Mesh) Each(change func(*Vertex)) Mesh {
	return m.EachFace(func(t *Triangle) {
		for i := range t.Corners {
			change(&t.Corners[i])
		}
	})
}

// EachFace returns m with change applied to every triangle.
func (m Mesh) EachFace(change func(*Triangle)) Mesh {
	m = slices.Clone(m)
	for i := range m {
		change(&m[i])
	}
	return m
}

// Heights returns how low and how high m reaches.
func (m Mesh) Heights() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	m.Each(func(v *Vertex) { low, high = min(low, v.Pos.Y), max(high, v.Pos.Y) })
	return low, high
}

// Glowing returns m unlit and tinted.
func (m Mesh) Glowing(tint Color) Mesh {
	return m.EachFace(func(t *Triangle) { t.Material.Glow = tint })
}

// Named returns m in a material of its own, which has that name in the file.
func (m Mesh) Named(material string) Mesh {
	return m.EachFace(func(t *Triangle) { t.Material.Name = material })
}

// CutOut returns m as thin cards, such as grass, that are lit like the ground they stand on.
func (m Mesh) CutOut() Mesh {
	return m.EachFace(func(t *Triangle) { t.Material.CutOut = true }).Each(func(v *Vertex) { v.Normal = V(0, 1, 0) })
}

// NoCreases makes [Mesh.Smooth] round off every edge.
const NoCreases = 180

// Smooth shades m as a curved surface, except across edges sharper than crease degrees.
func (m Mesh) Smooth(crease float64) Mesh {
	const steps = 4096 // corners that differ only by rounding are one
	facesAt := map[physics.Vec3][]physics.Vec3{}
	for _, t := range m {
		for _, v := range t.Corners {
			at := Round(v.Pos, steps)
			facesAt[at] = append(facesAt[at], t.areaVector())
		}
	}
	_, limit := SinCos(crease)
	return m.EachFace(func(t *Triangle) {
		own := t.Normal()
		for i, v := range t.Corners {
			var sum physics.Vec3
			for _, face := range facesAt[Round(v.Pos, steps)] {
				if face.Unit().Dot(own) >= limit-1e-6 {
					sum = sum.Add(face)
				}
			}
			t.Corners[i].Normal = sum.Unit()
		}
	})
}

// Round rounds each coordinate to so many parts of a metre.
func Round(p physics.Vec3, parts float64) physics.Vec3 {
	// Adding zero turns -0 into 0.
	return V(math.Round(p.X*parts)/parts+0, math.Round(p.Y*parts)/parts+0, math.Round(p.Z*parts)/parts+0)
}
