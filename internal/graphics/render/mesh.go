package render

import (
	"slices"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"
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

// blankMesh lends every mesh what Tetra3D wants for each vertex and nothing here changes: empty lists of bones
// and weights, normals of no length, and the camera's scratch space for light. Only a clone is given that last.
var blankMesh = func() *tetra3d.Mesh {
	empty := tetra3d.NewMesh("blank")
	empty.VertexPositions = make([]tetra3d.Vector3, 0, tetraCorners)
	blank := empty.Clone()
	blank.VertexPositions, blank.VertexPositionsOriginal, blank.VertexUVs, blank.VertexUVsOriginal = nil, nil, nil, nil
	return blank
}()

// lent returns so many of blankMesh's zero values, or new ones if it has too few.
func lent[T any](zeros []T, count int) []T {
	if count > cap(zeros) {
		return make([]T, count)
	}
	return zeros[:count:count]
}

// spareChannel has so much room that Tetra3D can grow a copy of it without writing anything.
var spareChannel = func() tetra3d.VertexColorChannel {
	mesh := tetra3d.NewMesh("spare")
	mesh.VertexPositions = make([]tetra3d.Vector3, tetraCorners/2)
	for range 2 {
		mesh.CombineVertexColors(0, false)
	}
	return *mesh.VertexColors[0]
}()

// NewMeshOfParts builds a mesh, on any goroutine. Its colours are mesh.VertexColors[0].Colors().
// Its positions, UVs and colours are its own. Its normals and Properties may be shared, and must not be changed.
func NewMeshOfParts(name string, parts ...Part) *tetra3d.Mesh {
	vertices, triangles, hasNormals := 0, 0, false
	for _, part := range parts {
		vertices, triangles = vertices+len(part.Vertices), triangles+len(part.Indices)/3
		hasNormals = hasNormals || slices.ContainsFunc(part.Vertices, func(v Vertex) bool { return v.Normal != tetra3d.Vector3{} })
	}
	// AddVertices would take three times the memory, and five times as long.
	mesh := new(*blankMesh)
	mesh.Name, mesh.ID = name, Construct(func() uint32 { return tetra3d.NewMesh(name).ID })
	mesh.VertexPositions, mesh.VertexUVs = make([]tetra3d.Vector3, 0, vertices), make([]tetra3d.Vector2, 0, vertices)
	mesh.VertexBones, mesh.VertexWeights = lent(mesh.VertexBones, vertices), lent(mesh.VertexWeights, vertices)
	if mesh.VertexNormals = lent(mesh.VertexNormals, vertices); hasNormals {
		mesh.VertexNormals = make([]tetra3d.Vector3, vertices)
	}
	mesh.Triangles = make([]*tetra3d.Triangle, 0, triangles)
	for _, part := range parts {
		added := mesh.AddMeshPart(part.Material)
		for i := range part.Vertices {
			v := &part.Vertices[i]
			if hasNormals {
				mesh.VertexNormals[len(mesh.VertexPositions)] = v.Normal
			}
			mesh.VertexPositions, mesh.VertexUVs = append(mesh.VertexPositions, v.Position), append(mesh.VertexUVs, v.UV)
		}
		addTriangles(added, part.Indices)
		setDetails(added, part.Details)
	}
	mesh.VertexPositionsOriginal, mesh.VertexUVsOriginal = mesh.VertexPositions, mesh.VertexUVs // only Tetra3D's editing tools read them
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
		a, b, c := mesh.VertexPositions[t.VertexIndexA], mesh.VertexPositions[t.VertexIndexB], mesh.VertexPositions[t.VertexIndexC]
		ab, bc, ca := b.Sub(a), c.Sub(b), a.Sub(c)
		t.Center, t.Normal = a.Add(b).Add(c).Scale(1.0/3), ab.Cross(bc).Unit()
		t.MaxSpan = math32.Sqrt(max(ab.Dot(ab), bc.Dot(bc), ca.Dot(ca)))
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
func (g *gatherer) trianglesOf(p *placed, part *tetra3d.MeshPart, fog, leeway float32) (indices []uint32, endVertex int, simplified bool) {
	known, first := g.known[part], part.VertexIndexStart
	if known == nil {
		known = &knownPart{details: detailsOf(part)}
		g.known[part] = known
	}
	if detail := g.chooseDetail(known.details, p, fog, leeway); detail != nil {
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
