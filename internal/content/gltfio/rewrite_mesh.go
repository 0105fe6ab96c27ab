package gltfio

import (
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// partTriangles keeps a mesh part under the 21,845 triangles that Tetra3D can draw.
const partTriangles = 20_000

func (w *writer) writeMaterials() {
	for _, picture := range w.file.images {
		view := modeler.WriteBufferView(w.doc, gltf.TargetNone, picture.data)
		w.doc.Images = append(w.doc.Images, &gltf.Image{Name: picture.name, MimeType: "image/" + picture.format, BufferView: &view})
	}
	names := nameSet{}
	for _, m := range w.file.Materials {
		shadeless := 0
		if m.Unlit {
			shadeless = 1
		}
		out := &gltf.Material{
			Name: names.unique(m.Name, "material"), DoubleSided: m.DoubleSided,
			AlphaMode:            gltf.AlphaMode(m.Alpha),
			PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &m.Color},
			Extras: map[string]any{
				"t3dMaterialColor__":     m.Color,
				"t3dMaterialShadeless__": shadeless,
				"t3dTransparencyMode__":  1 + int(m.Alpha), // its 0 is "auto"
			},
		}
		if m.Alpha == CutOut {
			out.AlphaCutoff = gltf.Float(clampUnit(m.Cutoff))
		}
		if m.Unlit {
			out.Extensions = gltf.Extensions{"KHR_materials_unlit": struct{}{}}
			w.doc.ExtensionsUsed = []string{"KHR_materials_unlit"}
		}
		if m.Emissive {
			out.EmissiveFactor = [3]float64(m.Color[:])
			if m.image < 0 {
				// The colour is all in the glow, so that reading it again mixes in nothing.
				out.PBRMetallicRoughness.BaseColorFactor = &[4]float64{3: m.Color[3]}
			}
		}
		if m.image >= 0 {
			out.PBRMetallicRoughness.BaseColorTexture = &gltf.TextureInfo{Index: w.writeTexture(m)}
		}
		w.doc.Materials = append(w.doc.Materials, out)
	}
}

func (w *writer) writeTexture(m Material) int {
	w.doc.Samplers = append(w.doc.Samplers, &gltf.Sampler{WrapS: m.wrap[0], WrapT: m.wrap[1]})
	w.doc.Textures = append(w.doc.Textures, &gltf.Texture{Source: &m.image, Sampler: gltf.Index(len(w.doc.Samplers) - 1)})
	return len(w.doc.Textures) - 1
}

func (w *writer) writeMeshes() {
	names, uses := nameSet{}, w.file.meshUses(len(w.file.Meshes))
	spare := maxCutTriangles
	for i, mesh := range w.file.Meshes {
		if len(mesh.Primitives) == 0 || uses[i] == 0 {
			continue
		}
		out := &gltf.Mesh{
			Name:   names.unique(mesh.Name, "mesh"),
			Extras: map[string][]string{"t3dVertexColorNames__": {"color"}},
		}
		skinned := mesh.skinned()
		for _, whole := range mesh.Primitives {
			whole = w.file.clampTexture(whole, uses[i], &spare)
			for start := 0; start < len(whole.Indices); start += 3 * partTriangles {
				end := min(start+3*partTriangles, len(whole.Indices))
				out.Primitives = append(out.Primitives, w.writePrimitive(&whole, whole.Indices[start:end], skinned))
			}
		}
		w.meshes[i] = len(w.doc.Meshes)
		w.doc.Meshes = append(w.doc.Meshes, out)
	}
}

// writePrimitive writes some of a primitive's triangles, with every attribute
// that Tetra3D expects all the parts of a mesh to have.
func (w *writer) writePrimitive(p *Primitive, triangles []uint32, skinned bool) *gltf.Primitive {
	indices := append([]uint32(nil), triangles...)
	vertices := renumber(indices, true)
	colors := make([][4]uint8, len(vertices))
	for i, color := range pick(p.Colors, vertices, [4]float32{1, 1, 1, 1}) {
		for c := range color {
			colors[i][c] = uint8(float32(color[c]*255) + 0.5)
		}
	}
	attributes := gltf.PrimitiveAttributes{
		gltf.POSITION: modeler.WritePosition(w.doc, pick(p.Positions, vertices, [3]float32{})),
		gltf.NORMAL:   modeler.WriteNormal(w.doc, pick(p.Normals, vertices, [3]float32{})),
		gltf.COLOR_0:  modeler.WriteColor(w.doc, colors),
	}
	if p.UVs != nil {
		attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(w.doc, pick(p.UVs, vertices, [2]float32{}))
	}
	if skinned {
		attributes[gltf.JOINTS_0] = modeler.WriteJoints(w.doc, pick(p.joints, vertices, [4]uint16{}))
		attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(w.doc, pick(p.weights, vertices, [4]float32{1}))
	}
	return &gltf.Primitive{
		Attributes: attributes, Material: gltf.Index(p.Material),
		Indices: gltf.Index(modeler.WriteIndices(w.doc, indices)),
	}
}

// pick returns the values at the vertices, or the fallback for each if there are no values.
func pick[T any](values []T, vertices []int, fallback T) []T {
	picked := make([]T, len(vertices))
	for i, vertex := range vertices {
		picked[i] = fallback
		if values != nil {
			picked[i] = values[vertex]
		}
	}
	return picked
}

func (m *Mesh) skinned() bool {
	for i := range m.Primitives {
		if m.Primitives[i].joints != nil {
			return true
		}
	}
	return false
}
