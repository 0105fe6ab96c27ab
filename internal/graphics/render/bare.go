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

	shape := &topology{vertexCount: len(vertices), indices: make([]uint32, len(indices))}
	for i, index := range indices {
		shape.indices[i] = uint32(index)
	}
	mesh.Properties().Add(topologyProperty).Value = shape
	part.TriangleStart, part.TriangleEnd, part.VertexIndexEnd = 0, len(indices)/3-1, len(vertices)
	return mesh
}

// topologyProperty holds a bare mesh's triangles, in a twelfth of the room that Tetra3D's own take.
const topologyProperty = "lanternfall.topology"

// bareTopology is nil for a mesh that is not bare.
func bareTopology(mesh *tetra3d.Mesh) *topology {
	if property := mesh.Properties().GetByName(topologyProperty); property != nil {
		return property.Value.(*topology)
	}
	return nil
}

// Corners lists the vertices of a part's triangles, three to each, whether or not its mesh is bare.
func Corners(part *tetra3d.MeshPart) []int {
	shape := newTopology(part)
	corners := make([]int, len(shape.indices))
	for i, index := range shape.indices {
		corners[i] = shape.firstVertex + int(index)
	}
	return corners
}
