package render

import "github.com/solarlune/tetra3d"

// Vertex is one corner of a mesh given to [NewMesh].
type Vertex struct {
	Position, Normal tetra3d.Vector3
	UV               tetra3d.Vector2
	Color            tetra3d.Color4
}

// NewMesh builds a mesh of one part. Triangles are counter-clockwise seen from
// the front. Its colours are mesh.VertexColors[0].Colors().
func NewMesh(name string, material *tetra3d.Material, vertices []Vertex, indices []int) *tetra3d.Mesh {
	mesh := tetra3d.NewMesh(name)
	if len(vertices) == 0 || len(indices) == 0 {
		return mesh
	}
	infos := make([]tetra3d.VertexInfo, len(vertices))
	for i, v := range vertices {
		infos[i] = tetra3d.VertexInfo{
			X: v.Position.X, Y: v.Position.Y, Z: v.Position.Z, U: v.UV.X, V: v.UV.Y,
			NormalX: v.Normal.X, NormalY: v.Normal.Y, NormalZ: v.Normal.Z,
		}
	}
	part := mesh.AddMeshPart(material)
	// Vertices without colours get one white channel; with colours, Tetra3D
	// would allocate a spare one too.
	mesh.AddVertices(infos...)
	mesh.VertexActiveColorChannel = 0
	colors := mesh.VertexColors[0].Colors()
	for i, v := range vertices {
		colors[i] = v.Color
	}
	part.AddTriangles(indices...)
	mesh.UpdateBounds()
	return mesh
}

// ShowTriangles draws only the first count triangles of a mesh of one part.
func ShowTriangles(mesh *tetra3d.Mesh, count int) {
	all := len(mesh.Triangles)
	if bare := bareTopology(mesh); bare != nil {
		all = len(bare.indices) / 3
	}
	if len(mesh.MeshParts) > 0 {
		mesh.MeshParts[0].TriangleEnd = min(count, all) - 1
	}
}
