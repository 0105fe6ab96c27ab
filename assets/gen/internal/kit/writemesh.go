package kit

import (
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// vertexGrid is the parts of a metre that vertices are rounded to. A power of
// two leaves the low bytes of each float zero, and zeros compress to nothing.
const vertexGrid = 64

// A storedVertex is a vertex as the file holds it.
type storedVertex struct {
	pos   physics.Vec3
	uv    [2]uint16
	color [4]uint8
}

func store(v shape.Vertex) storedVertex {
	stored := storedVertex{pos: roundTo(v.Pos, vertexGrid), color: [4]uint8{3: 255}}
	for i, c := range linear(v.Color) {
		stored.color[i] = uint8(math.Round(c * 255))
	}
	for i, t := range v.UV {
		stored.uv[i] = uint16(min(math.Round(t*512)*128, math.MaxUint16))
	}
	return stored
}

// mesh writes a mesh once, however many nodes show it.
func (w *writer) mesh(mesh *shape.Mesh) int {
	if index, ok := w.meshes[mesh]; ok {
		return index
	}
	vertices, indices, facing := weld(mesh)
	var positions, normals [][3]float32
	var uvs [][2]uint16
	var colors [][4]uint8
	for _, v := range vertices {
		normal := roundTo(facing[v.pos].Unit(), 8).Unit() // few distinct normals, again for size
		if mesh.Shading == shape.Upward || normal == (physics.Vec3{}) {
			normal = shape.V(0, 1, 0)
		}
		positions, normals = append(positions, floats(v.pos)), append(normals, floats(normal))
		uvs, colors = append(uvs, v.uv), append(colors, v.color)
	}
	attributes := gltf.PrimitiveAttributes{
		gltf.POSITION:   modeler.WritePosition(w.doc, positions),
		gltf.TEXCOORD_0: modeler.WriteTextureCoord(w.doc, uvs),
		gltf.COLOR_0:    modeler.WriteColor(w.doc, colors),
	}
	if mesh.Shading != shape.Flat {
		attributes[gltf.NORMAL] = modeler.WriteNormal(w.doc, normals)
	}
	w.meshes[mesh] = len(w.doc.Meshes)
	w.doc.Meshes = append(w.doc.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{{
		Attributes: attributes,
		Indices:    gltf.Index(modeler.WriteIndices(w.doc, indices)),
		Material:   gltf.Index(w.material(material{mesh.CutOut, mesh.Glow})),
	}}})
	return w.meshes[mesh]
}

// weld shares equal vertices and drops triangles with no area. It also sums
// the normals of the faces that meet at each position.
func weld(mesh *shape.Mesh) (vertices []storedVertex, indices []uint16, facing map[physics.Vec3]physics.Vec3) {
	seen := map[storedVertex]uint16{}
	facing = map[physics.Vec3]physics.Vec3{}
	for _, triangle := range mesh.Triangles {
		corners := [3]storedVertex{store(triangle[0]), store(triangle[1]), store(triangle[2])}
		normal := corners[1].pos.Sub(corners[0].pos).Cross(corners[2].pos.Sub(corners[0].pos))
		if normal == (physics.Vec3{}) {
			continue
		}
		for _, v := range corners {
			if _, ok := seen[v]; !ok {
				seen[v] = uint16(len(vertices))
				vertices = append(vertices, v)
			}
			indices = append(indices, seen[v])
			facing[v.pos] = facing[v.pos].Add(normal)
		}
	}
	return vertices, indices, facing
}

func floats(v physics.Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
