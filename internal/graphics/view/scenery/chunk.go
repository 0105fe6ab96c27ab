package scenery

import (
	"math"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/base/parallel"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
)

const (
	chunkSize    = 16 // metres
	farChunkSize = 96 // for the backdrop
	groupSize    = 48
	stirring     = 1 // metres that a flower may spread beyond its bounds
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

	emissive, vivid bool // vivid things keep their colour in the gloom
	substance       *substance
	swatched        bool // its texture is the substance's
}

// batch is what faces must share to go in one model. A face's Owner is its batch.
type batch struct {
	materialKey
	piece *piece
	waker *waker
	sways bool
}

// lot is the faces of one model.
type lot struct {
	*batch
	faces []bake.Face
	model *tetra3d.Model
	baked []*bake.Vertex // for each of the model's vertices
}

func newCutter(s *Scenery, mesh *bake.Mesh, batches []batch) *cutter {
	c := &cutter{Scenery: s, mesh: mesh, batches: batches, materials: map[materialKey]*tetra3d.Material{}, groups: map[cell]*group{}}
	for i := range batches {
		c.addMaterial(batches[i].materialKey)
	}
	return c
}

// cut sorts faces by batch and place, and makes a model of each lot. It leaves the scene alone.
func (c *cutter) cut(faces []bake.Face) (lots []lot) {
	parallel.Do(func() {
		lots = sortIntoLots(c.mesh, faces, c.batches)
		c.shared = sharedPoints(c.mesh, lots)
	}, func() { c.layers = findLayers(c.mesh, faces) })
	parallel.EachWith(len(lots), 8, func() func(int) {
		m := modeller{cutter: c, number: make([]int32, len(c.mesh.Vertices))}
		return func(i int) { m.makeModel(&lots[i]) }
	})
	return lots
}

func (c *cutter) addModels(lots []lot) {
	for i := range lots {
		c.addModel(&lots[i])
	}
	for _, g := range c.groups {
		render.Enclose(g.node, g.bounds)
	}
}

// cell names a cube of the level.
type cell struct{ x, y, z int32 }

func cellAt(p vec, size float32) cell {
	floor := func(x float32) int32 { return int32(math.Floor(float64(x))) }
	return cell{floor(p.X / size), floor(p.Y/size + 0.5), floor(p.Z / size)}
}

func (b *batch) cellOf(p vec) cell {
	switch {
	case b.backdrop:
		return cellAt(p, farChunkSize)
	case b.piece.still():
		return cellAt(p, chunkSize)
	}
	// Each model that moves costs time in every frame, so a piece is in the middle of a cell of its own.
	return cellAt(p.Sub(b.piece.presence.bounds.Center()).Add(vec{X: chunkSize, Z: chunkSize}), 2*chunkSize)
}

func sortIntoLots(mesh *bake.Mesh, faces []bake.Face, batches []batch) (lots []lot) {
	type key struct {
		cell
		batch int32
	}
	numbers, lotOf, counts := map[key]int32{}, make([]int32, len(faces)), []int{}
	last, number := key{batch: -1}, int32(0)
	for i, f := range faces {
		at := key{batches[f.Owner].cellOf(mesh.Vertices[f.Corners[2]].Pos), f.Owner} // across from the longest edge
		if at != last || counts[number] == chunkFaces {
			var known bool
			if number, known = numbers[at]; !known || counts[number] == chunkFaces {
				number, lots, counts = int32(len(lots)), append(lots, lot{batch: &batches[f.Owner]}), append(counts, 0)
				numbers[at] = number
			}
			last = at
		}
		lotOf[i] = number
		counts[number]++
	}
	for i := range lots {
		lots[i].faces = make([]bake.Face, 0, counts[i])
	}
	for i, f := range faces {
		lots[lotOf[i]].faces = append(lots[lotOf[i]].faces, f)
	}
	return lots
}

// sharedPoints says, for each of the mesh's points, whether more than one lot has it.
func sharedPoints(mesh *bake.Mesh, lots []lot) []bool {
	shared, lastLot := slices.Clone(mesh.Border), make([]int32, len(mesh.Border)) // from 1
	for i := range lots {
		for _, f := range lots[i].faces {
			for _, corner := range f.Corners {
				point := mesh.Points[corner]
				if last := lastLot[point]; last != 0 && last != int32(i+1) {
					shared[point] = true
				}
				lastLot[point] = int32(i + 1)
			}
		}
	}
	return shared
}

type cutter struct {
	*Scenery
	mesh      *bake.Mesh
	batches   []batch
	shared    []bool // by point
	layers    layers
	materials map[materialKey]*tetra3d.Material
	groups    map[cell]*group
}

// A group is a node for the still models in one stretch of the level, so that a camera can pass over them all at once.
type group struct {
	node   *tetra3d.Node
	bounds tetra3d.Dimensions
}

// addModel puts a lot's model into the scene.
func (c *cutter) addModel(l *lot) {
	mesh := l.model.Mesh()
	c.Triangles += len(mesh.Triangles)
	if c.parentOf(l).AddChildren(l.model); l.waker == nil || !l.waker.blooms {
		render.Pin(l.model)
	}
	if awake := c.enrol(l.model, l.batch); l.sways {
		c.wind.sway(l.model, l.baked, awake)
	}
	for i := range c.lanterns {
		if c.lanterns[i].Motion == l.piece.motion {
			c.lanterns[i].addChunk(mesh, l.baked)
		}
	}
	for _, lamp := range c.movingLamps {
		lamp.addChunk(mesh, l.baked, l.piece.motion)
	}
}

// parentOf finds the node for a lot's model, and stretches its bounds to hold that.
func (c *cutter) parentOf(l *lot) *tetra3d.Node {
	bounds, p := l.model.Mesh().Dimensions, l.piece
	if p.node.ChildrenCount(false) == 0 {
		p.extent = bounds
	}
	p.extent, p.backdrop = around(p.extent, bounds), p.backdrop || l.backdrop
	if l.backdrop || !p.still() {
		return p.node
	}
	stir := vec{X: stirring, Y: stirring, Z: stirring}
	bounds = tetra3d.Dimensions{Min: bounds.Min.Sub(stir), Max: bounds.Max.Add(stir)}
	key := cellAt(bounds.Center(), groupSize)
	g := c.groups[key]
	if g == nil {
		g = &group{render.NewNode("chunks"), bounds}
		c.groups[key] = g
		p.node.AddChildren(g.node)
	}
	g.bounds = around(g.bounds, bounds)
	return g.node
}

func around(a, b tetra3d.Dimensions) tetra3d.Dimensions {
	return tetra3d.NewDimensionsFromPoints(a.Min, a.Max, b.Min, b.Max)
}

func (c *cutter) addMaterial(f materialKey) {
	if c.materials[f] != nil {
		return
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
	c.finish(style, f)
	c.materials[f] = material
}
