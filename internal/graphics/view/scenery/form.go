package scenery

import (
	"math"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
)

// form is what is worth knowing about a mesh, worked out once for all its copies.
type form struct {
	extent    tetra3d.Dimensions
	closed    bool // it has no rim, so only one side can ever be seen
	insideOut bool // closed, with its faces turned inward
	faceted   bool // each face has one normal
	painted   bool // it has vertex colours
}

func formOf(mesh *gltfio.Mesh) form {
	f, empty := form{faceted: true}, true
	for _, p := range mesh.Primitives {
		for i := range p.Positions {
			v := fromgltf.Vertex(&p, i)
			if f.painted = f.painted || min(v.Color.R, v.Color.G, v.Color.B) < 0.99; empty {
				f.extent, empty = tetra3d.Dimensions{Min: v.Position, Max: v.Position}, false
			}
			low, high := &f.extent.Min, &f.extent.Max
			*low = vec{X: min(low.X, v.Position.X), Y: min(low.Y, v.Position.Y), Z: min(low.Z, v.Position.Z)}
			*high = vec{X: max(high.X, v.Position.X), Y: max(high.Y, v.Position.Y), Z: max(high.Z, v.Position.Z)}
		}
	}
	// In a closed mesh each edge is run along once in each direction, so a sum
	// that changes sign with the direction comes to nothing.
	var rim uint64
	var volume float32
	for _, p := range mesh.Primitives {
		for t := range slices.Chunk(p.Indices, 3) {
			a, b, c := fromgltf.Vector(p.Positions[t[0]]), fromgltf.Vector(p.Positions[t[1]]), fromgltf.Vector(p.Positions[t[2]])
			rim += directed(a, b) + directed(b, c) + directed(c, a)
			volume += a.Sub(f.extent.Center()).Dot(b.Sub(a).Cross(c.Sub(a)))
			normal := fromgltf.Vector(p.Normals[t[0]])
			f.faceted = f.faceted && min(normal.Dot(fromgltf.Vector(p.Normals[t[1]])), normal.Dot(fromgltf.Vector(p.Normals[t[2]]))) >= 0.9999
		}
	}
	f.closed, f.insideOut = rim == 0, rim == 0 && volume < 0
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
