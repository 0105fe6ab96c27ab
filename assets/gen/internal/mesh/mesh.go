// Package mesh builds low-polygon shapes in code.
//
// A Mesh is a list of triangles. Every method returns a new one, so calls
// chain and a shape can be used many times:
//
//	horn := mesh.Cone(0.1, 0.5, 5).Paint(bone).RotateZ(-30).Move(0.2, 1, 0)
//	head := mesh.Join(skull, horn.Mirrored())
//
// Shapes start white and flat-shaded. Angles are in degrees.
package mesh

import (
	"math"
	"slices"
)

// UV is a place in a texture; 0,0 is its top left.
type UV struct{ U, V float64 }

// Vertex is one corner of one triangle.
type Vertex struct {
	Pos    Vec3
	Normal Vec3 // zero for flat shading
	Color  Color
	UV     UV
	Bones  [2]int  // the bones that carry it, in a skinned mesh
	Blend  float64 // the second bone's share
}

// Triangle has its corners anticlockwise, seen from the front.
type Triangle [3]Vertex

// Normal returns the direction that the triangle faces.
func (t Triangle) Normal() Vec3 { return t.areaVector().Unit() }

// Center returns the mean of the corners.
func (t Triangle) Center() Vec3 { return t[0].Pos.Add(t[1].Pos).Add(t[2].Pos).Scale(1.0 / 3) }

func (t Triangle) areaVector() Vec3 { return t[1].Pos.Sub(t[0].Pos).Cross(t[2].Pos.Sub(t[0].Pos)) }

// Mesh is a list of triangles.
type Mesh []Triangle

// Join returns the meshes as one.
func Join(meshes ...Mesh) Mesh { return slices.Concat(meshes...) }

// Each returns m with change applied to every vertex.
func (m Mesh) Each(change func(*Vertex)) Mesh {
	return m.EachFace(func(t *Triangle) {
		for i := range t {
			change(&t[i])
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

// Without returns m less the triangles that drop picks, such as unseen undersides.
func (m Mesh) Without(drop func(Triangle) bool) Mesh { return slices.DeleteFunc(slices.Clone(m), drop) }

// Bounds returns the corners of the box round m.
func (m Mesh) Bounds() (low, high Vec3) {
	far := math.Inf(1)
	low, high = V(far, far, far), V(-far, -far, -far)
	for _, t := range m {
		for _, v := range t {
			low = V(min(low.X, v.Pos.X), min(low.Y, v.Pos.Y), min(low.Z, v.Pos.Z))
			high = V(max(high.X, v.Pos.X), max(high.Y, v.Pos.Y), max(high.Z, v.Pos.Z))
		}
	}
	return low, high
}

// Paint gives m one colour.
func (m Mesh) Paint(c Color) Mesh { return m.Each(func(v *Vertex) { v.Color = c }) }

// PaintBy colours each vertex by its position, so colours blend across faces.
func (m Mesh) PaintBy(color func(Vec3) Color) Mesh {
	return m.Each(func(v *Vertex) { v.Color = color(v.Pos) })
}

// PaintFaces gives each triangle one colour, so colours meet at hard edges.
func (m Mesh) PaintFaces(color func(Triangle) Color) Mesh {
	return m.EachFace(func(t *Triangle) {
		c := color(*t)
		t[0].Color, t[1].Color, t[2].Color = c, c, c
	})
}

// Gradient paints m from one colour at its lowest point to another at its highest.
func (m Mesh) Gradient(bottom, top Color) Mesh {
	low, high := m.Bounds()
	height := max(high.Y-low.Y, 1e-9)
	return m.PaintBy(func(p Vec3) Color { return bottom.Mix(top, (p.Y-low.Y)/height) })
}

// Bind ties all of m to one bone.
func (m Mesh) Bind(bone int) Mesh {
	return m.Each(func(v *Vertex) { v.Bones, v.Blend = [2]int{bone, 0}, 0 })
}

// Smooth shades m as a curved surface, except across edges sharper than crease degrees.
func (m Mesh) Smooth(crease float64) Mesh {
	facesAt := map[[3]int64][]Vec3{}
	for _, t := range m {
		for _, v := range t {
			facesAt[place(v.Pos)] = append(facesAt[place(v.Pos)], t.areaVector())
		}
	}
	limit := math.Cos(crease*math.Pi/180) - 1e-6
	return m.EachFace(func(t *Triangle) {
		own := t.Normal()
		for i := range t {
			var sum Vec3
			for _, face := range facesAt[place(t[i].Pos)] {
				if face.Unit().Dot(own) >= limit {
					sum = sum.Add(face)
				}
			}
			t[i].Normal = sum.Unit()
		}
	})
}

// place is equal for points that differ only by rounding.
func place(p Vec3) [3]int64 {
	const steps = 4096
	return [3]int64{int64(math.Round(p.X * steps)), int64(math.Round(p.Y * steps)), int64(math.Round(p.Z * steps))}
}
