package glb

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets/gen/internal/mesh"
)

func (w *writer) addModel(model *Model, skinned bool) (int, error) {
	if index, seen := w.models[model]; seen {
		return index, nil
	}
	out := &gltf.Mesh{Name: model.Name}
	for _, part := range model.Parts {
		if len(part.Mesh) == 0 {
			continue
		}
		primitive, err := w.addPart(part, skinned)
		if err != nil {
			return 0, fmt.Errorf("model %q: %w", model.Name, err)
		}
		out.Primitives = append(out.Primitives, primitive)
	}
	if len(out.Primitives) == 0 {
		return 0, fmt.Errorf("model %q has no triangles", model.Name)
	}
	w.models[model] = len(w.doc.Meshes)
	w.doc.Meshes = append(w.doc.Meshes, out)
	return w.models[model], nil
}

// layout says which attributes a part needs. The rest are left out of the
// file; without normals, glTF shades flat.
type layout struct{ normals, colors, texture, skin bool }

func layoutOf(part Part, skinned bool) layout {
	needs := layout{skin: skinned, normals: skinned, texture: part.Material != nil && part.Material.Texture != nil}
	for _, triangle := range part.Mesh {
		for _, v := range triangle {
			needs.normals = needs.normals || v.Normal != mesh.Vec3{}
			needs.colors = needs.colors || v.Color != mesh.White
		}
	}
	return needs
}

// vertex is a mesh.Vertex as stored. Equal ones are welded.
type vertex struct {
	pos, normal     [3]float32
	color           [4]uint16
	uv              [2]float32
	joints, weights [4]uint8
}

func (needs layout) pack(v mesh.Vertex, faceNormal mesh.Vec3) vertex {
	out := vertex{pos: roundVec(v.Pos, positionSteps)}
	if needs.normals {
		if v.Normal == (mesh.Vec3{}) {
			v.Normal = faceNormal
		}
		out.normal = roundVec(v.Normal.Unit(), normalSteps)
	}
	for i, part := range v.Color.Linear() {
		out.color[i] = uint16(math.Round(part * math.MaxUint16))
	}
	if needs.texture {
		out.uv = [2]float32{float32(round(v.UV.U, textureSteps)), float32(round(v.UV.V, textureSteps))}
	}
	if needs.skin {
		second := uint8(math.Round(min(max(v.Blend, 0), 1) * 255))
		switch {
		case second == 0 || v.Bones[0] == v.Bones[1]:
			out.joints[0], out.weights[0] = uint8(v.Bones[0]), 255
		case second == 255:
			out.joints[0], out.weights[0] = uint8(v.Bones[1]), 255
		default:
			out.joints = [4]uint8{uint8(v.Bones[0]), uint8(v.Bones[1])}
			out.weights = [4]uint8{255 - second, second}
		}
	}
	return out
}

func weld(shape mesh.Mesh, needs layout) (vertices []vertex, indices []uint32) {
	indexOf := map[vertex]uint32{}
	for _, triangle := range shape {
		normal := triangle.Normal()
		a, b, c := needs.pack(triangle[0], normal), needs.pack(triangle[1], normal), needs.pack(triangle[2], normal)
		if a.pos == b.pos || b.pos == c.pos || c.pos == a.pos || normal == (mesh.Vec3{}) {
			continue
		}
		for _, v := range [...]vertex{a, b, c} {
			if _, seen := indexOf[v]; !seen {
				indexOf[v] = uint32(len(vertices))
				vertices = append(vertices, v)
			}
			indices = append(indices, indexOf[v])
		}
	}
	return vertices, indices
}

func (w *writer) addPart(part Part, skinned bool) (*gltf.Primitive, error) {
	if slices.ContainsFunc(part.Mesh, func(t mesh.Triangle) bool { return math.IsNaN(t.Normal().Len()) }) {
		return nil, fmt.Errorf("a corner's position is not a number")
	}
	needs := layoutOf(part, skinned)
	vertices, indices := weld(part.Mesh, needs)
	if len(indices) == 0 {
		return nil, fmt.Errorf("a part has only triangles under %.4f m", 1.0/positionSteps)
	}
	attributes := gltf.PrimitiveAttributes{}
	attributes[gltf.POSITION] = modeler.WritePosition(w.doc, column(vertices, func(v vertex) [3]float32 { return v.pos }))
	if needs.normals {
		attributes[gltf.NORMAL] = modeler.WriteNormal(w.doc, column(vertices, func(v vertex) [3]float32 { return v.normal }))
	}
	if needs.colors {
		attributes[gltf.COLOR_0] = modeler.WriteColor(w.doc, column(vertices, func(v vertex) [4]uint16 { return v.color }))
	}
	if needs.texture {
		attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(w.doc, column(vertices, func(v vertex) [2]float32 { return v.uv }))
	}
	if needs.skin {
		attributes[gltf.JOINTS_0] = modeler.WriteJoints(w.doc, column(vertices, func(v vertex) [4]uint8 { return v.joints }))
		attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(w.doc, column(vertices, func(v vertex) [4]uint8 { return v.weights }))
	}
	primitive := &gltf.Primitive{Attributes: attributes}
	if len(vertices) < math.MaxUint16 {
		primitive.Indices = new(modeler.WriteIndices(w.doc, column(indices, func(i uint32) uint16 { return uint16(i) })))
	} else {
		primitive.Indices = new(modeler.WriteIndices(w.doc, indices))
	}
	if part.Material != nil {
		material, err := w.addMaterial(part.Material)
		if err != nil {
			return nil, err
		}
		primitive.Material = &material
	}
	return primitive, nil
}

func column[Row, Field any](rows []Row, field func(Row) Field) []Field {
	fields := make([]Field, len(rows))
	for i, row := range rows {
		fields[i] = field(row)
	}
	return fields
}
