package gltfio

import (
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/base/parallel"
)

// Mesh is the triangles of one glTF mesh. Points and lines are left out.
type Mesh struct {
	Name       string
	Properties map[string]any // custom properties, as JSON values
	Primitives []Primitive    // none is empty
}

// Primitive is triangles that share a material. It holds only the vertices they use.
type Primitive struct {
	Positions [][3]float32
	Normals   [][3]float32 // unit length
	UVs       [][2]float32 // nil if the material has no texture
	Colors    [][4]float32 // linear RGBA; nil means white
	Indices   []uint32     // three to a triangle, anticlockwise
	Material  int
	Joints    [][4]uint16  // indices into a [Skin]; nil if it is not skinned
	Weights   [][4]float32 // adding up to 1
}

// Color returns a vertex's linear colour in eight bits a channel.
func (p *Primitive) Color(vertex int) [4]uint8 {
	color := [4]uint8{255, 255, 255, 255}
	if p.Colors != nil {
		for i, channel := range p.Colors[vertex] {
			color[i] = uint8(float32(channel*255) + 0.5)
		}
	}
	return color
}

// Triangles counts the mesh's triangles.
func (m *Mesh) Triangles() int {
	count := 0
	for i := range m.Primitives {
		count += len(m.Primitives[i].Indices) / 3
	}
	return count
}

// meshUses counts, for each of so many meshes, the objects in the scene that show it.
func (f *File) meshUses(meshes int) []int {
	uses := make([]int, meshes)
	for _, i := range f.Order {
		if mesh := f.Nodes[i].Mesh; mesh >= 0 {
			uses[mesh]++
		}
	}
	return uses
}

func (f *File) readMeshes() error {
	uses := f.meshUses(len(f.doc.Meshes))
	if err := f.countTriangles(uses); err != nil {
		return err
	}
	f.Meshes = make([]Mesh, len(f.doc.Meshes))
	outcomes := make([]meshOutcome, len(uses))
	parallel.Each(len(uses), 1, func(mesh int) {
		if uses[mesh] > 0 {
			outcomes[mesh] = f.readMesh(mesh)
		}
	})
	for _, i := range f.Order {
		if mesh := f.Nodes[i].Mesh; mesh >= 0 {
			if outcomes[mesh].hasLooseParts {
				f.warn(f.Meshes[mesh].Name, "its loose points and lines are left out", "give them faces, or delete them")
			}
			if err := outcomes[mesh].err; err != nil {
				return fmt.Errorf("%s: %w", f.nodeLabel(i), err)
			}
		}
	}
	return nil
}

// countTriangles enforces the limit from the accessors' counts, before any is read.
func (f *File) countTriangles(uses []int) error {
	total, byMesh := int64(0), make([]int64, len(uses))
	for i, mesh := range f.doc.Meshes {
		if uses[i] == 0 {
			continue
		}
		for _, primitive := range mesh.Primitives {
			if primitive == nil {
				return damaged("%s has a null primitive", label("mesh", mesh.Name, i))
			}
			corners, found := primitive.Attributes[gltf.POSITION]
			if primitive.Indices != nil {
				corners = *primitive.Indices
			}
			source, err := entry(f.doc.Accessors, corners, "accessor")
			if !found || err != nil {
				continue // readMesh has the object's name to report this with
			}
			byMesh[i] += int64(uses[i]) * int64(min(triangleCount(primitive.Mode, source.Count), MaxTriangles+1))
		}
		total += byMesh[i]
	}
	if total <= MaxTriangles {
		return nil
	}
	heaviest := slices.Index(byMesh, slices.Max(byMesh))
	user := f.Order[slices.IndexFunc(f.Order, func(i int) bool { return f.Nodes[i].Mesh == heaviest })]
	return fmt.Errorf("it is over the limit of 500,000 triangles, with the most in the mesh of %s; simplify the meshes or use fewer copies of them",
		f.nodeLabel(user))
}

func triangleCount(mode gltf.PrimitiveMode, corners int) int {
	switch {
	case corners < 3:
		return 0
	case mode == gltf.PrimitiveTriangles:
		return corners / 3
	case mode == gltf.PrimitiveTriangleStrip || mode == gltf.PrimitiveTriangleFan:
		return corners - 2
	}
	return 0
}

type meshOutcome struct {
	hasLooseParts bool
	err           error
}

func (f *File) readMesh(index int) (outcome meshOutcome) {
	source, mesh := f.doc.Meshes[index], &f.Meshes[index]
	mesh.Name, mesh.Properties = source.Name, properties(source.Extras)
	for _, part := range source.Primitives {
		if _, found := part.Attributes[gltf.POSITION]; !found {
			continue
		}
		if part.Extensions["KHR_draco_mesh_compression"] != nil && !f.hasData(part.Attributes[gltf.POSITION]) {
			return meshOutcome{err: unsupported("KHR_draco_mesh_compression")}
		}
		if triangleCount(part.Mode, 3) == 0 {
			outcome.hasLooseParts = true
			continue
		}
		primitive, err := f.readPrimitive(part, source.Weights)
		if err != nil {
			return meshOutcome{err: err}
		}
		if len(primitive.Indices) > 0 {
			mesh.Primitives = append(mesh.Primitives, primitive)
		}
	}
	return outcome
}

func (f *File) hasData(index int) bool {
	source, err := entry(f.doc.Accessors, index, "accessor")
	return err == nil && source.BufferView != nil
}

// triangleList returns the vertex at each corner of each triangle.
func triangleList(doc *gltf.Document, source *gltf.Primitive, vertexCount int) ([]uint32, error) {
	var indices *accessor
	count := vertexCount
	if source.Indices != nil {
		var err error
		if indices, err = openAccessor(doc, *source.Indices, gltf.AccessorScalar); err != nil {
			return nil, err
		}
		count = indices.count
	}
	triangles := triangleCount(source.Mode, count)
	list := make([]uint32, 0, 3*triangles)
	for t := range triangles {
		corners := [3]int{3 * t, 3*t + 1, 3*t + 2}
		switch source.Mode {
		case gltf.PrimitiveTriangleStrip:
			corners = [3]int{t, t + 1 + t%2, t + 2 - t%2}
		case gltf.PrimitiveTriangleFan:
			corners = [3]int{t + 1, t + 2, 0}
		}
		var triangle [3]uint32
		for i, corner := range corners {
			vertex := float64(corner)
			if indices != nil {
				vertex = indices.at(corner, 0)
			}
			if !(vertex >= 0 && vertex < float64(vertexCount)) {
				return nil, damaged("a triangle uses vertex %.0f of only %d", vertex, vertexCount)
			}
			triangle[i] = uint32(vertex)
		}
		// Strips are stitched together with triangles that repeat a vertex.
		if triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0] {
			list = append(list, triangle[:]...)
		}
	}
	return list, nil
}

// renumber rewrites indices to count from zero in order of first use, and
// returns the old number of each. Unless shared, every corner gets its own vertex.
func renumber(indices []uint32, shared bool) (vertices []int) {
	numbers, vertices := map[uint32]uint32{}, make([]int, 0, len(indices))
	for i, old := range indices {
		number, seen := numbers[old]
		if !seen {
			number = uint32(len(vertices))
			vertices = append(vertices, int(old))
			if shared {
				numbers[old] = number
			}
		}
		indices[i] = number
	}
	return vertices
}
