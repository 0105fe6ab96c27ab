package scenery

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
)

const (
	chunkSize    = 16 // metres
	farChunkSize = 96 // for the backdrop
	chunkFaces   = 8000

	backdropClarity = 0.42
	glowClarity     = 0.45 // glowing things shine through the fog
)

// materialKey is all that makes one material differ from another, once its colour is in the vertices.
type materialKey struct {
	texture      *render.Texture
	transparency int
	twoSided     bool
	glowing      bool
	backdrop     bool
	flow         float64
}

// batch is what faces must share to go in one model. A face's Owner is its batch.
type batch struct {
	materialKey
	piece *piece
	sways bool
	sight float32 // metres beyond which it is too small to draw; 0 for no limit
}

// chunk is a model of small things, which is hidden from afar.
type chunk struct {
	model  *tetra3d.Model
	center vec
	sight  float32
}

// cut sorts the faces by batch and place, and makes a model of each lot.
func (s *Scenery) cut(mesh *bake.Mesh, batches []batch) {
	type cell struct{ batch, x, y, z int32 }
	numbers := map[cell]int{}
	var lots [][]bake.Face
	last, lot := cell{batch: -1}, 0
	for _, f := range mesh.Faces {
		size := float64(chunkSize)
		if batches[f.Owner].backdrop {
			size = farChunkSize
		}
		p := mesh.Vertices[f.Corners[2]].Pos // across from the longest edge
		at := cell{f.Owner, int32(math.Floor(float64(p.X) / size)), int32(math.Floor(float64(p.Y)/size + 0.5)), int32(math.Floor(float64(p.Z) / size))}
		if at != last || len(lots[lot]) == chunkFaces {
			var known bool
			if lot, known = numbers[at]; !known || len(lots[lot]) == chunkFaces {
				lot, lots = len(lots), append(lots, nil)
				numbers[at] = lot
			}
			last = at
		}
		lots[lot] = append(lots[lot], f)
	}

	c := cutter{Scenery: s, mesh: mesh, materials: map[materialKey]*tetra3d.Material{}, number: make([]int32, len(mesh.Vertices))}
	for _, faces := range lots {
		c.addModel(faces, &batches[faces[0].Owner])
	}
}

type cutter struct {
	*Scenery
	mesh      *bake.Mesh
	materials map[materialKey]*tetra3d.Material

	// Reused from one model to the next.
	number   []int32 // per vertex of the mesh, its place in the model, from 1
	baked    []*bake.Vertex
	vertices []render.Vertex
	indices  []int
}

func (c *cutter) addModel(faces []bake.Face, b *batch) {
	c.collect(faces)
	mesh := render.NewMesh("chunk", c.material(b.materialKey), c.vertices, c.indices)
	model := render.NewModel("chunk", mesh)
	b.piece.node.AddChildren(model)
	if b.sways {
		c.wind.sway(model, c.baked)
	}
	if b.sight > 0 && b.piece.still() {
		c.chunks = append(c.chunks, &chunk{model, mesh.Dimensions.Center(), b.sight + mesh.Dimensions.MaxSpan()/4})
	}
	for _, lamp := range c.movingLamps {
		lamp.addChunk(mesh, c.baked, b.piece.motion)
	}
	for i := range c.lanterns {
		if c.lanterns[i].Motion == b.piece.motion {
			c.lanterns[i].addChunk(mesh, c.baked)
		}
	}
}

// collect lists the faces' vertices, each once, with the light multiplied in.
func (c *cutter) collect(faces []bake.Face) {
	c.baked, c.vertices, c.indices = c.baked[:0], c.vertices[:0], c.indices[:0]
	for _, f := range faces {
		for _, corner := range f.Corners {
			if c.number[corner] == 0 {
				v := &c.mesh.Vertices[corner]
				color := tetra3d.Color4{R: v.Color.R * v.Light.R, G: v.Color.G * v.Light.G, B: v.Color.B * v.Light.B, A: v.Color.A}
				c.baked = append(c.baked, v)
				c.vertices = append(c.vertices, render.Vertex{Position: v.Pos, Normal: v.Normal, UV: v.UV, Color: color})
				c.number[corner] = int32(len(c.vertices))
			}
			c.indices = append(c.indices, int(c.number[corner])-1)
		}
	}
	for _, f := range faces {
		for _, corner := range f.Corners {
			c.number[corner] = 0
		}
	}
}

func (c *cutter) material(f materialKey) *tetra3d.Material {
	if material := c.materials[f]; material != nil {
		return material
	}
	material := render.NewMaterial("scenery")
	material.Shadeless, material.BackfaceCulling, material.TransparencyMode = true, !f.twoSided, f.transparency
	style := render.StyleOf(material)
	style.Texture = f.texture
	if f.glowing {
		style.Clarity = glowClarity
	} else {
		c.lit = append(c.lit, material)
	}
	if f.backdrop {
		style.Layer, style.Clarity = render.Backdrop, max(style.Clarity, backdropClarity)
	}
	if f.flow != 0 {
		c.flowing = append(c.flowing, flowing{style, f.flow})
	}
	c.materials[f] = material
	return material
}
