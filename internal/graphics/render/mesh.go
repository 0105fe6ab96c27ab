package render

import (
	"slices"

	"github.com/solarlune/tetra3d"
)

// Vertex is one corner of a mesh given to [NewMesh].
type Vertex struct {
	Position, Normal tetra3d.Vector3
	UV               tetra3d.Vector2
	Color            tetra3d.Color4
}

// Part is triangles of one material, counter-clockwise seen from the front.
type Part struct {
	Material *tetra3d.Material
	Vertices []Vertex
	Indices  []int
}

// NewMesh builds a mesh of one part.
func NewMesh(name string, material *tetra3d.Material, vertices []Vertex, indices []int) *tetra3d.Mesh {
	return NewMeshOfParts(name, Part{material, vertices, indices})
}

// Every vertex has a list of bones and one of weights. Meshes share these empty ones.
var noBones, noWeights = make([][]uint16, 1<<15), make([][]float32, 1<<15)

// NewMeshOfParts builds a mesh, on any goroutine. Its colours are mesh.VertexColors[0].Colors().
func NewMeshOfParts(name string, parts ...Part) *tetra3d.Mesh {
	count := 0
	for _, part := range parts {
		count += len(part.Vertices)
	}
	// A clone gets each of its buffers at the size of the original's. AddVertices
	// would grow them to twice that, and take three times as long.
	mesh := Construct(func() *tetra3d.Mesh {
		empty := tetra3d.NewMesh(name)
		empty.VertexPositions = make([]tetra3d.Vector3, 0, count)
		return empty.Clone()
	})
	for _, part := range parts {
		added := mesh.AddMeshPart(part.Material)
		for _, v := range part.Vertices {
			mesh.VertexPositions, mesh.VertexNormals = append(mesh.VertexPositions, v.Position), append(mesh.VertexNormals, v.Normal)
			mesh.VertexUVs = append(mesh.VertexUVs, v.UV)
		}
		added.AddTriangles(part.Indices...)
	}
	mesh.VertexPositionsOriginal = append(mesh.VertexPositionsOriginal, mesh.VertexPositions...)
	mesh.VertexUVsOriginal = append(mesh.VertexUVsOriginal, mesh.VertexUVs...)
	if mesh.VertexBones, mesh.VertexWeights = mesh.VertexBones[:count], mesh.VertexWeights[:count]; count <= len(noBones) {
		mesh.VertexBones, mesh.VertexWeights = noBones[:count:count], noWeights[:count:count]
	}
	mesh.CombineVertexColors(0, false) // the one way to get a channel of colours; it makes a spare too
	mesh.VertexColors, mesh.VertexActiveColorChannel = slices.Delete(mesh.VertexColors, 1, 2), 0
	for p, part := range parts {
		colors := mesh.VertexColors[0].Colors()[mesh.MeshParts[p].VertexIndexStart:]
		for i, v := range part.Vertices {
			colors[i] = v.Color
		}
	}
	mesh.UpdateBounds()
	return mesh
}

// ShowTriangles draws only the first count triangles of a mesh of one part.
func ShowTriangles(mesh *tetra3d.Mesh, count int) {
	mesh.MeshParts[0].TriangleEnd = min(count, len(mesh.Triangles)) - 1
}

// indicesOf returns the corners of the triangles that a part shows, counted from
// its first vertex, and the end of the mesh's vertices that they use. They are
// copied out once, as Tetra3D's object for each triangle is too slow to walk every frame.
func (g *gatherer) indicesOf(part *tetra3d.MeshPart) (indices []uint32, endVertex int) {
	indices, first := g.indices[part], part.VertexIndexStart
	if known := len(indices) / 3; known < part.TriangleCount() {
		indices = slices.Grow(indices, 3*(part.TriangleCount()-known))
		for _, t := range part.Mesh.Triangles[part.TriangleStart+known : part.TriangleEnd+1] {
			indices = append(indices, uint32(t.VertexIndexA-first), uint32(t.VertexIndexB-first), uint32(t.VertexIndexC-first))
		}
		g.indices[part] = indices
	}
	indices = indices[:3*part.TriangleCount()]
	if len(part.Mesh.MeshParts) == 1 && part.TriangleCount() < len(part.Mesh.Triangles) {
		return indices, first + int(slices.Max(indices)) + 1
	}
	return indices, part.VertexIndexEnd
}
