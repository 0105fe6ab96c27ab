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
	Details  []Detail // the simplest last; package simplify makes them
}

// NewMesh builds a mesh of one part.
func NewMesh(name string, material *tetra3d.Material, vertices []Vertex, indices []int) *tetra3d.Mesh {
	return NewMeshOfParts(name, Part{Material: material, Vertices: vertices, Indices: indices})
}

// Every vertex has a list of bones and one of weights. Meshes share these empty ones.
var noBones, noWeights = make([][]uint16, 1<<15), make([][]float32, 1<<15)

// spareChannel has so much room that Tetra3D can grow a copy of it without writing anything.
var spareChannel = func() tetra3d.VertexColorChannel {
	mesh := tetra3d.NewMesh("spare")
	mesh.VertexPositions = make([]tetra3d.Vector3, 1<<14)
	for range 2 {
		mesh.CombineVertexColors(0, false)
	}
	return *mesh.VertexColors[0]
}()

// NewMeshOfParts builds a mesh, on any goroutine. Its colours are mesh.VertexColors[0].Colors().
func NewMeshOfParts(name string, parts ...Part) *tetra3d.Mesh {
	vertices, triangles, details := 0, 0, make([][]Detail, len(parts))
	for i, part := range parts {
		vertices, triangles, details[i] = vertices+len(part.Vertices), triangles+len(part.Indices)/3, part.Details
	}
	// A clone gets each of its buffers at the size of the original's. AddVertices
	// would grow them to twice that, and take three times as long.
	positions := make([]tetra3d.Vector3, 0, vertices)
	mesh := Construct(func() *tetra3d.Mesh {
		empty := tetra3d.NewMesh(name)
		empty.VertexPositions = positions
		return empty.Clone()
	})
	mesh.Triangles = make([]*tetra3d.Triangle, 0, triangles)
	for _, part := range parts {
		added := mesh.AddMeshPart(part.Material)
		for i := range part.Vertices {
			v := &part.Vertices[i]
			mesh.VertexPositions, mesh.VertexNormals = append(mesh.VertexPositions, v.Position), append(mesh.VertexNormals, v.Normal)
			mesh.VertexUVs = append(mesh.VertexUVs, v.UV)
		}
		addTriangles(added, part.Indices)
	}
	mesh.VertexPositionsOriginal, mesh.VertexUVsOriginal = mesh.VertexPositions, mesh.VertexUVs // only Tetra3D's editing tools read them
	if mesh.VertexBones, mesh.VertexWeights = mesh.VertexBones[:vertices], mesh.VertexWeights[:vertices]; vertices <= len(noBones) {
		mesh.VertexBones, mesh.VertexWeights = noBones[:vertices:vertices], noWeights[:vertices:vertices]
	}
	// This is the one way to get a channel of colours, and it insists on a second.
	mesh.VertexColors = append(make([]*tetra3d.VertexColorChannel, 0, 3), &tetra3d.VertexColorChannel{}, new(spareChannel))
	mesh.CombineVertexColors(0, false)
	mesh.VertexColors, mesh.VertexActiveColorChannel = slices.Delete(mesh.VertexColors, 1, 2), 0
	for p, part := range parts {
		colors := mesh.VertexColors[0].Colors()[mesh.MeshParts[p].VertexIndexStart:]
		for i := range part.Vertices {
			colors[i] = part.Vertices[i].Color
		}
	}
	mesh.UpdateBounds()
	setDetails(mesh, details)
	return mesh
}

// addTriangles is MeshPart.AddTriangles with one allocation, instead of two for each triangle.
func addTriangles(part *tetra3d.MeshPart, indices []int) {
	mesh, first := part.Mesh, part.VertexIndexStart
	part.TriangleStart, part.VertexIndexEnd = len(mesh.Triangles), len(mesh.VertexPositions)
	blank, all := tetra3d.NewTriangle(part, 0, 0, 0), make([]tetra3d.Triangle, len(indices)/3)
	for i := range all {
		t := &all[i]
		*t = *blank
		t.VertexIndexA, t.VertexIndexB, t.VertexIndexC = first+indices[3*i], first+indices[3*i+1], first+indices[3*i+2]
		t.RecalculateCenter()
		t.RecalculateNormal()
		mesh.Triangles = append(mesh.Triangles, t)
	}
	part.TriangleEnd = len(mesh.Triangles) - 1
}

// ShowTriangles draws only the first count triangles of a mesh of one part.
func ShowTriangles(mesh *tetra3d.Mesh, count int) {
	mesh.MeshParts[0].TriangleEnd = min(count, len(mesh.Triangles)) - 1
}

// knownPart is what is kept of a part from one frame to the next.
type knownPart struct {
	details []Detail
	// The corners are copied out once, as Tetra3D's object for each triangle is too slow to walk every frame.
	indices []uint32
}

// trianglesOf returns the corners of the triangles that a part shows, counted from
// its first vertex, and the end of the mesh's vertices that they use.
func (g *gatherer) trianglesOf(p *placed, part *tetra3d.MeshPart, fog float32) (indices []uint32, endVertex int, simplified bool) {
	known, first := g.known[part], part.VertexIndexStart
	if known == nil {
		known = &knownPart{details: DetailsOf(part.Mesh, slices.Index(part.Mesh.MeshParts, part))}
		g.known[part] = known
	}
	if detail := g.chooseDetail(known.details, p, fog); detail != nil {
		return detail.Indices, first + detail.Vertices, true
	}
	if count := len(known.indices) / 3; count < part.TriangleCount() {
		known.indices = slices.Grow(known.indices, 3*(part.TriangleCount()-count))
		for _, t := range part.Mesh.Triangles[part.TriangleStart+count : part.TriangleEnd+1] {
			known.indices = append(known.indices, uint32(t.VertexIndexA-first), uint32(t.VertexIndexB-first), uint32(t.VertexIndexC-first))
		}
	}
	indices = known.indices[:3*part.TriangleCount()]
	if len(part.Mesh.MeshParts) == 1 && part.TriangleCount() < len(part.Mesh.Triangles) {
		return indices, first + int(slices.Max(indices)) + 1, false
	}
	return indices, part.VertexIndexEnd, false
}
