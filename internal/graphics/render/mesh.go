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

// NewMesh builds a mesh of one part, on any goroutine. Triangles are counter-clockwise
// seen from the front. Its colours are mesh.VertexColors[0].Colors().
func NewMesh(name string, material *tetra3d.Material, vertices []Vertex, indices []int) *tetra3d.Mesh {
	mesh := Construct(func() *tetra3d.Mesh { return tetra3d.NewMesh(name) })
	AddPart(mesh, material, vertices, indices)
	return mesh
}

// AddPart adds triangles of another material to a mesh. The indices count from the first of these vertices.
func AddPart(mesh *tetra3d.Mesh, material *tetra3d.Material, vertices []Vertex, indices []int) {
	if len(indices) == 0 {
		return
	}
	// Vertices without colours get one white channel; with colours, Tetra3D would allocate a spare one too.
	infos := make([]tetra3d.VertexInfo, len(vertices))
	for i, v := range vertices {
		infos[i] = tetra3d.VertexInfo{
			X: v.Position.X, Y: v.Position.Y, Z: v.Position.Z, U: v.UV.X, V: v.UV.Y,
			NormalX: v.Normal.X, NormalY: v.Normal.Y, NormalZ: v.Normal.Z,
		}
	}
	part := mesh.AddMeshPart(material)
	mesh.AddVertices(infos...)
	mesh.VertexActiveColorChannel = 0
	colors := mesh.VertexColors[0].Colors()[part.VertexIndexStart:]
	for i, v := range vertices {
		colors[i] = v.Color
	}
	part.AddTriangles(indices...)
	mesh.UpdateBounds()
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
