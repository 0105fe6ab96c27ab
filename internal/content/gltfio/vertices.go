package gltfio

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"
)

var up = vec{Y: 1}

// attributes opens the accessors of one primitive and keeps the first error.
type attributes struct {
	doc      *gltf.Document
	vertices int // how many each must hold
	err      error
}

// open returns nil for an attribute that is absent or broken.
func (a *attributes) open(from gltf.PrimitiveAttributes, name string, allowed ...gltf.AccessorType) *accessor {
	index, found := from[name]
	if !found || a.err != nil {
		return nil
	}
	opened, err := openAccessor(a.doc, index, allowed...)
	if err == nil && opened.count < a.vertices {
		err = damaged("it has %d vertices but only %d of %s", a.vertices, opened.count, name)
	}
	if a.err = err; err != nil {
		return nil
	}
	return opened
}

// gather reads one value for each of the vertices, or returns nil for an attribute that is not present.
func gather[T any](present bool, vertices []int, read func(vertex int) T) []T {
	if !present {
		return nil
	}
	values := make([]T, len(vertices))
	for i, vertex := range vertices {
		values[i] = read(vertex)
	}
	return values
}

func (f *File) readPrimitive(source *gltf.Primitive, shapeWeights []float64) (Primitive, error) {
	p := Primitive{Material: len(f.Materials) - 1}
	if source.Material != nil {
		if _, err := entry(f.doc.Materials, *source.Material, "material"); err != nil {
			return p, err
		}
		p.Material = *source.Material
	}
	all := &attributes{doc: f.doc}
	positions := all.open(source.Attributes, gltf.POSITION, gltf.AccessorVec3)
	if positions == nil {
		return p, all.err
	}
	all.vertices = positions.count
	var err error
	if p.Indices, err = triangleList(f.doc, source, positions.count); err != nil {
		return p, err
	}
	normals := all.open(source.Attributes, gltf.NORMAL, gltf.AccessorVec3)
	vertices := renumber(p.Indices, normals != nil) // without normals, glTF asks for flat shading

	p.Positions = gather(true, vertices, func(v int) [3]float32 { return narrow(positions.vec3(v)) })
	p.applyShapeKeys(all, source.Targets, shapeWeights, vertices)
	for _, position := range p.Positions {
		if wide := widen(position); !finite(wide.X, wide.Y, wide.Z) {
			return p, errors.New("a vertex is at NaN or infinity; delete it and export again")
		}
	}
	p.Normals = gather(normals != nil, vertices, func(v int) [3]float32 { return narrow(unit(normals.vec3(v), up)) })
	if normals == nil {
		p.shadeFlat()
	}
	if material := &f.Materials[p.Material]; material.image >= 0 {
		uvs := all.open(source.Attributes, fmt.Sprint("TEXCOORD_", material.mapping.TexCoord), gltf.AccessorVec2)
		count := copies(material.wrap)
		p.UVs = gather(uvs != nil, vertices, func(v int) [2]float32 {
			stored := uvs.vec4(v)
			uv := material.mapping.apply(stored[0], stored[1])
			return [2]float32{uv[0] / float32(count.X), uv[1] / float32(count.Y)}
		})
	}
	colors := all.open(source.Attributes, gltf.COLOR_0, gltf.AccessorVec4, gltf.AccessorVec3)
	p.Colors = gather(colors != nil, vertices, func(v int) [4]float32 { return vertexColor(colors, v) })
	p.readSkinning(all, source.Attributes, vertices)
	return p, all.err
}

// applyShapeKeys bakes in the morph targets at their resting weights.
func (p *Primitive) applyShapeKeys(all *attributes, targets []gltf.PrimitiveAttributes, weights []float64, vertices []int) {
	applied := 0
	for t, target := range targets {
		if t >= len(weights) || weights[t] == 0 || applied == maxShapeKeys {
			continue
		}
		applied++
		if offsets := all.open(target, gltf.POSITION, gltf.AccessorVec3); offsets != nil {
			for i, vertex := range vertices {
				p.Positions[i] = narrow(widen(p.Positions[i]).Add(offsets.vec3(vertex).Scale(weights[t])))
			}
		}
	}
}

// shadeFlat gives each triangle's own three vertices its normal.
func (p *Primitive) shadeFlat() {
	p.Normals = make([][3]float32, len(p.Positions))
	for i := 0; i < len(p.Positions); i += 3 {
		a, b, c := widen(p.Positions[i]), widen(p.Positions[i+1]), widen(p.Positions[i+2])
		normal := narrow(unit(b.Sub(a).Cross(c.Sub(a)), up))
		p.Normals[i], p.Normals[i+1], p.Normals[i+2] = normal, normal, normal
	}
}

func vertexColor(colors *accessor, vertex int) [4]float32 {
	color, stored := [4]float32{3: 1}, colors.vec4(vertex)
	for i := range colors.components {
		color[i] = float32(clampUnit(stored[i]))
	}
	return color
}

// readSkinning keeps four joints a vertex, with weights that add up to one.
func (p *Primitive) readSkinning(all *attributes, from gltf.PrimitiveAttributes, vertices []int) {
	joints := all.open(from, gltf.JOINTS_0, gltf.AccessorVec4)
	weights := all.open(from, gltf.WEIGHTS_0, gltf.AccessorVec4)
	if joints == nil || weights == nil {
		return
	}
	p.Joints = gather(true, vertices, func(v int) (four [4]uint16) {
		for i, joint := range joints.vec4(v) {
			if joint > 0 {
				four[i] = uint16(min(joint, 0xffff))
			}
		}
		return four
	})
	p.Weights = gather(true, vertices, func(v int) [4]float32 {
		four, total := weights.vec4(v), 0.0
		for i := range four {
			four[i] = clampUnit(four[i])
			total += four[i]
		}
		if total == 0 {
			return [4]float32{1}
		}
		return [4]float32{float32(four[0] / total), float32(four[1] / total), float32(four[2] / total), float32(four[3] / total)}
	})
}
