package glb

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// mesh makes a primitive of each material, in the order that they first appear.
func (w *writer) mesh(model *Model, skinned bool) *gltf.Mesh {
	out := &gltf.Mesh{Name: model.Name}
	for rest := model.Mesh; len(rest) > 0; {
		material := rest[0].Material
		part := rest.Without(func(t shape.Triangle) bool { return t.Material != material })
		rest = rest.Without(func(t shape.Triangle) bool { return t.Material == material })
		if slices.ContainsFunc(part, func(t shape.Triangle) bool { return math.IsNaN(t.Normal().Dot(t.Corners[0].Normal)) }) {
			w.fail("model %q: a corner's position or normal is not a number", model.Name)
			return out
		}
		if primitive := w.primitive(part, skinned); primitive != nil {
			primitive.Material = once(w.materials, material, &w.doc.Materials, func() *gltf.Material { return w.material(material) })
			out.Primitives = append(out.Primitives, primitive)
		}
	}
	if len(out.Primitives) == 0 {
		w.fail("model %q has no triangles larger than a millimetre", model.Name)
	}
	return out
}

// primitive leaves out the attributes that a part does not need; without
// normals, glTF shades flat. It returns nil for a part too small to see.
func (w *writer) primitive(part shape.Mesh, skinned bool) *gltf.Primitive {
	textured, normals, colors := len(w.doc.Textures) > 0, skinned, false
	for _, triangle := range part {
		for _, v := range triangle.Corners {
			normals, colors = normals || v.Normal != physics.Vec3{}, colors || v.Color != shape.White
		}
	}
	vertices, indices := weld(part, normals, textured)
	if len(indices) == 0 {
		return nil
	}
	out := &gltf.Primitive{Attributes: gltf.PrimitiveAttributes{}}
	attribute(w, out, gltf.POSITION, true, vertices, func(v vertex) [3]float32 { return v.pos })
	attribute(w, out, gltf.NORMAL, normals, vertices, func(v vertex) [3]float32 { return v.normal })
	attribute(w, out, gltf.COLOR_0, colors, vertices, func(v vertex) [4]uint16 { return v.color })
	attribute(w, out, gltf.TEXCOORD_0, textured, vertices, func(v vertex) [2]float32 { return v.uv })
	attribute(w, out, gltf.JOINTS_0, skinned, vertices, func(v vertex) [4]uint8 { return v.joints })
	attribute(w, out, gltf.WEIGHTS_0, skinned, vertices, func(v vertex) [4]uint8 { return v.weights })
	if len(vertices) < math.MaxUint16 {
		out.Indices = new(store(w, indexUse, column(indices, func(i uint32) uint16 { return uint16(i) })))
	} else {
		out.Indices = new(store(w, indexUse, indices))
	}
	return out
}

func attribute[Value any](w *writer, to *gltf.Primitive, name string, needed bool, vertices []vertex, field func(vertex) Value) {
	if needed {
		to.Attributes[name] = store(w, name, column(vertices, field))
	}
}

// vertex is a shape.Vertex as stored. Equal ones are welded.
type vertex struct {
	pos, normal     [3]float32
	color           [4]uint16
	uv              [2]float32
	joints, weights [4]uint8
}

func pack(v shape.Vertex) vertex {
	color, uv := linear(v.Color), rounded[float32](shape.V(v.UV[0], v.UV[1], 0), textureSteps)
	color = shape.Round(color.Scale(math.MaxUint16), 1)
	out := vertex{
		pos: rounded[float32](v.Pos, positionSteps), normal: rounded[float32](v.Normal.Unit(), normalSteps),
		color: [4]uint16{uint16(color.X), uint16(color.Y), uint16(color.Z), math.MaxUint16}, uv: [2]float32(uv[:]),
	}
	switch second := uint8(math.Round(min(max(v.Blend, 0), 1) * 255)); {
	case second == 0 || v.Bones[0] == v.Bones[1]:
		out.joints[0], out.weights[0] = uint8(v.Bones[0]), 255
	case second == 255:
		out.joints[0], out.weights[0] = uint8(v.Bones[1]), 255
	default:
		out.joints, out.weights = [4]uint8{uint8(v.Bones[0]), uint8(v.Bones[1])}, [4]uint8{255 - second, second}
	}
	return out
}

func weld(part shape.Mesh, normals, textured bool) (vertices []vertex, indices []uint32) {
	indexOf := map[vertex]int{}
	for _, triangle := range part {
		facing := triangle.Normal()
		c := column(triangle.Corners[:], func(v shape.Vertex) vertex {
			if normals && v.Normal == (physics.Vec3{}) {
				v.Normal = facing
			}
			if !textured {
				v.UV = [2]float64{}
			}
			return pack(v)
		})
		if c[0].pos == c[1].pos || c[1].pos == c[2].pos || c[2].pos == c[0].pos || facing == (physics.Vec3{}) {
			continue
		}
		for _, v := range c {
			indices = append(indices, uint32(*once(indexOf, v, &vertices, func() vertex { return v })))
		}
	}
	return vertices, indices
}

func (w *writer) material(material shape.Material) *gltf.Material {
	surface := &gltf.PBRMetallicRoughness{MetallicFactor: gltf.Float(0)}
	out := &gltf.Material{Name: "painted", PBRMetallicRoughness: surface}
	if material.CutOut {
		out.Name, out.AlphaMode, out.DoubleSided = "cut-out", gltf.AlphaMask, true
	}
	if material.Unseen {
		out.Name, out.AlphaMode, surface.BaseColorFactor = "unseen", gltf.AlphaMask, &[4]float64{1, 1, 1, 0}
	}
	if material.Glow != 0 {
		tint := rounded[float64](linear(material.Glow), textSteps)
		out.Name, out.EmissiveFactor = fmt.Sprintf("glow %06x", material.Glow), tint
		surface.BaseColorFactor = &[4]float64{tint[0], tint[1], tint[2], 1}
	}
	out.Name, out.DoubleSided = cmp.Or(material.Name, out.Name), out.DoubleSided || material.TwoSided
	if len(w.doc.Textures) > 0 && !material.Bare {
		surface.BaseColorTexture = &gltf.TextureInfo{}
	}
	return out
}

// linear returns red, green and blue as glTF stores them, in proportion to light.
func linear(c shape.Color) physics.Vec3 {
	channels := c.Channels()
	for i, shown := range channels {
		if channels[i] = shown / 12.92; shown > 0.04045 {
			channels[i] = math.Pow((shown+0.055)/1.055, 2.4)
		}
	}
	return shape.V(channels[0], channels[1], channels[2])
}
