package scenery

import (
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
	"lanternfall/internal/graphics/simplify"
)

// shareCorners lets triangles that follow one another in a plane share their vertices. Flat shading
// gives each its own three, and every one must be lit, kept and projected: half as many again as quads need.
func shareCorners(p gltfio.Primitive) gltfio.Primitive {
	const samePlane, lookBack = 0.9999, 8
	if len(p.Positions) != len(p.Indices) {
		return p
	}
	alike := func(a, b int32) bool {
		return p.Positions[a] == p.Positions[b] && (p.UVs == nil || p.UVs[a] == p.UVs[b]) && (p.Colors == nil || p.Colors[a] == p.Colors[b])
	}
	kept, normals, indices := make([]int32, 0, len(p.Indices)), make([][3]float32, 0, len(p.Indices)), make([]uint32, len(p.Indices))
	var plane [3]float32 // Its triangles all take the first one's normal, so that a grain runs on across them.
	firstInPlane := 0
	for i, vertex := range p.Indices {
		if normal := p.Normals[vertex]; normal != p.Normals[p.Indices[i-i%3]] {
			return p // it is shaded smoothly
		} else if i%3 == 0 && fromgltf.Vector(normal).Dot(fromgltf.Vector(plane)) < samePlane {
			plane, firstInPlane = normal, len(kept)
		}
		at := max(firstInPlane, len(kept)-lookBack)
		for at < len(kept) && !alike(kept[at], int32(vertex)) {
			at++
		}
		if indices[i] = uint32(at); at == len(kept) {
			kept, normals = append(kept, int32(vertex)), append(normals, plane)
		}
	}
	shared := gltfio.Primitive{Positions: simplify.Reorder(p.Positions, kept), Normals: normals, Indices: indices, Material: p.Material}
	if p.UVs != nil {
		shared.UVs = simplify.Reorder(p.UVs, kept)
	}
	if p.Colors != nil {
		shared.Colors = simplify.Reorder(p.Colors, kept)
	}
	return shared
}
