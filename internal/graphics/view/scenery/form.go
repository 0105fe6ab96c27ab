package scenery

import (
	"math"

	"github.com/solarlune/tetra3d"
)

// form is what is worth knowing about a mesh, worked out once for all its copies.
type form struct {
	closed    bool // it has no rim, so only one side can ever be seen
	insideOut bool // closed, with its faces turned inward
	faceted   bool // each face has one normal
	painted   bool // it has vertex colours
}

func formOf(mesh *tetra3d.Mesh) form {
	f := form{faceted: true}
	// In a closed mesh each edge is run along once in each direction, so a sum
	// that changes sign with the direction comes to nothing.
	var rim uint64
	var volume float32
	center := mesh.Dimensions.Center()
	for _, t := range mesh.Triangles {
		a, b, c := mesh.VertexPositions[t.VertexIndexA], mesh.VertexPositions[t.VertexIndexB], mesh.VertexPositions[t.VertexIndexC]
		rim += directed(a, b) + directed(b, c) + directed(c, a)
		volume += a.Sub(center).Dot(b.Sub(a).Cross(c.Sub(a)))
		normal := mesh.VertexNormals[t.VertexIndexA]
		if normal.Dot(mesh.VertexNormals[t.VertexIndexB]) < 0.9999 || normal.Dot(mesh.VertexNormals[t.VertexIndexC]) < 0.9999 {
			f.faceted = false
		}
	}
	f.closed, f.insideOut = rim == 0, rim == 0 && volume < 0
	for _, color := range mesh.VertexColors[0].Colors() {
		f.painted = f.painted || min(color.R, color.G, color.B) < 0.99
	}
	return f
}

func directed(from, to vec) uint64 {
	a, b := fingerprint(from), fingerprint(to)
	return scramble(a)*b - scramble(b)*a
}

func fingerprint(p vec) uint64 {
	bits := func(x float32) uint64 { return uint64(math.Float32bits(x + 0)) } // adding 0 turns -0 into 0
	return scramble(scramble(scramble(bits(p.X))+bits(p.Y)) + bits(p.Z))
}

func scramble(x uint64) uint64 {
	x = (x + 1 ^ x>>31) * 0x9E3779B97F4A7C15
	return x ^ x>>29
}
