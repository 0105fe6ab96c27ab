package render

import (
	"math"
	"slices"

	"github.com/solarlune/tetra3d"
)

// topology is a mesh part's triangles in compact form. Tetra3D keeps each one
// in an object of its own, which is too slow to walk every frame.
type topology struct {
	firstVertex, vertexCount int
	indices                  []uint32 // counted from firstVertex
}

func (g *gatherer) topologyOf(part *tetra3d.MeshPart) *topology {
	shape := g.parts[part]
	if shape == nil {
		shape = newTopology(part)
		g.parts[part] = shape
	}
	return shape
}

// newTopology reads all the part's triangles, even those that ShowTriangles hides for now.
func newTopology(part *tetra3d.MeshPart) *topology {
	if bare := bareTopology(part.Mesh); bare != nil {
		return bare
	}
	triangles := part.Mesh.Triangles[part.TriangleStart:]
	if len(part.Mesh.MeshParts) > 1 {
		triangles = triangles[:part.TriangleCount()]
	}
	first, last := math.MaxInt, 0
	for _, t := range triangles {
		first = min(first, t.VertexIndexA, t.VertexIndexB, t.VertexIndexC)
		last = max(last, t.VertexIndexA, t.VertexIndexB, t.VertexIndexC)
	}
	shape := &topology{firstVertex: first, vertexCount: last - first + 1, indices: make([]uint32, 0, 3*len(triangles))}
	for _, t := range triangles {
		shape.indices = append(shape.indices,
			uint32(t.VertexIndexA-first), uint32(t.VertexIndexB-first), uint32(t.VertexIndexC-first))
	}
	return shape
}

// shown returns the indices of the first triangles, and the end of the mesh's
// vertices that they use.
func (t *topology) shown(triangles int) (indices []uint32, endVertex int) {
	if 3*triangles >= len(t.indices) {
		return t.indices, t.firstVertex + t.vertexCount
	}
	indices = t.indices[:3*triangles]
	return indices, t.firstVertex + int(slices.Max(indices)) + 1
}
