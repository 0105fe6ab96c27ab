package render

import "github.com/solarlune/tetra3d"

// NewBareMesh is [NewMesh] for a mesh that only this package will draw. It
// leaves out what Tetra3D keeps for its own camera, cloning and collisions,
// which is most of the time and memory that a level's meshes would take.
func NewBareMesh(name string, material *tetra3d.Material, vertices []Vertex, indices []int) *tetra3d.Mesh {
	mesh := tetra3d.NewMesh(name)
	if len(vertices) == 0 || len(indices) == 0 {
		return mesh
	}
	part := mesh.AddMeshPart(material)
	mesh.VertexPositions = make([]tetra3d.Vector3, len(vertices))
	mesh.VertexNormals = make([]tetra3d.Vector3, len(vertices))
	mesh.VertexUVs = make([]tetra3d.Vector2, len(vertices))
	mesh.CombineVertexColors(0, false) // the one way to get a channel without AddVertices; it makes a spare too
	mesh.VertexColors, mesh.VertexActiveColorChannel = []*tetra3d.VertexColorChannel{mesh.VertexColors[0]}, 0
	colors := mesh.VertexColors[0].Colors()
	for i, v := range vertices {
		mesh.VertexPositions[i], mesh.VertexNormals[i], mesh.VertexUVs[i], colors[i] = v.Position, v.Normal, v.UV, v.Color
	}
	mesh.UpdateBounds()

	triangles := make([]tetra3d.Triangle, len(indices)/3)
	mesh.Triangles = make([]*tetra3d.Triangle, len(triangles))
	for i := range triangles {
		t := &triangles[i]
		t.VertexIndexA, t.VertexIndexB, t.VertexIndexC = indices[3*i], indices[3*i+1], indices[3*i+2]
		mesh.Triangles[i] = t
	}
	part.TriangleStart, part.TriangleEnd, part.VertexIndexEnd = 0, len(triangles)-1, len(vertices)
	return mesh
}
