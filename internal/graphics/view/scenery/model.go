package scenery

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/simplify"
	"lanternfall/internal/graphics/view/bake"
)

const (
	// Few chunks are ever so far that an error of more metres than these would pass.
	coarsest, coarsestBackdrop = 1.6, 8
	// glowCare is for things that glow, whose least change catches the eye.
	glowCare = 2.5
)

// A modeller makes the models of lots, on one goroutine, and reuses its buffers from one to the next.
type modeller struct {
	*cutter
	simplifier simplify.Simplifier

	number   []int32 // per vertex of the mesh, its place in the model, from 1
	baked    []*bake.Vertex
	vertices []render.Vertex
	hints    []simplify.Hint
	indices  []int
}

func (m *modeller) makeModel(l *lot) {
	m.collect(l.faces)
	part := render.Part{Material: m.materials[l.materialKey], Vertices: m.vertices, Indices: m.indices}
	options := simplify.Options{Care: 1, Coarsest: coarsest}
	if l.backdrop {
		options.Coarsest = coarsestBackdrop
	}
	if l.glowing {
		options.Care = glowCare
	}
	l.baked = simplify.Reorder(m.baked, m.simplifier.AddDetails(&part, m.hints, options))
	l.model, l.faces = render.NewModel("chunk", render.NewMeshOfParts("chunk", part)), nil
}

// collect lists the faces' vertices, each once, with the light multiplied in.
func (m *modeller) collect(faces []bake.Face) {
	m.baked, m.vertices, m.hints, m.indices = m.baked[:0], m.vertices[:0], m.hints[:0], m.indices[:0]
	for _, f := range faces {
		for _, corner := range f.Corners {
			if m.number[corner] == 0 {
				v := &m.mesh.Vertices[corner]
				on := m.mesh.LightOn(v)
				color := tetra3d.Color4{R: v.Color.R * on.Light.R, G: v.Color.G * on.Light.G, B: v.Color.B * on.Light.B, A: v.Color.A}
				m.baked, m.hints = append(m.baked, v), append(m.hints, m.hint(corner, on.Switched))
				m.vertices = append(m.vertices, render.Vertex{Position: v.Pos, UV: v.UV, Color: color})
				m.number[corner] = int32(len(m.vertices))
			}
			m.indices = append(m.indices, int(m.number[corner])-1)
		}
	}
	for _, f := range faces {
		for _, corner := range f.Corners {
			m.number[corner] = 0
		}
	}
}

// hint keeps chunks joined, and keeps the vertices that the wind and the lamps will need.
func (m *modeller) hint(vertex int32, switched float32) simplify.Hint {
	v := &m.mesh.Vertices[vertex]
	hint := simplify.Hint{Traits: [4]float32{v.Sway, switched * v.Color.R}}
	if m.shared[m.mesh.Points[vertex]] {
		hint.Freedom = simplify.Fixed
	} else if m.layers.overlap(v) {
		hint.Freedom = simplify.InPlane
	}
	return hint
}
