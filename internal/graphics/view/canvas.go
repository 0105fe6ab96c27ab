package view

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

// canvas is the sheets that effects are drawn on, afresh each frame. They reach
// the picture in this order, after everything opaque.
type canvas struct {
	ground *sketch.Sheet // shadows and warnings that lie on the ground
	pools  *sketch.Sheet // light that lies on the ground
	// See-through scenery and figures come here.
	paint    *sketch.Sheet // dust, smoke and flames
	light    *sketch.Sheet // sparks, glows and beams, which add light
	marks    *sketch.Sheet // health bars and markers, in front of those they belong to
	badges   *sketch.Sheet // what locks wait for
	pointers *sketch.Sheet // marks over everything

	layers []layer
}

func newCanvas(root *tetra3d.Node) canvas {
	var c canvas
	add := func(style layerStyle) *sketch.Sheet {
		c.layers = append(c.layers, newLayer(root, style))
		return c.layers[len(c.layers)-1].sheet
	}
	c.pools = add(layerStyle{name: "pools", triangles: 700, order: -2, pull: groundPull, adds: true})
	c.ground = add(layerStyle{name: "ground", triangles: 2400, order: -1, pull: groundPull, fogged: true})
	c.paint = add(layerStyle{name: "paint", triangles: 3000, order: 1})
	c.light = add(layerStyle{name: "light", triangles: 5000, order: 2, adds: true})
	c.marks = add(layerStyle{name: "marks", triangles: 600, order: 3, pull: 2})
	c.badges = add(layerStyle{name: "badges", triangles: 2400, order: 3, pull: 0.6})
	c.pointers = add(layerStyle{name: "pointers", triangles: 700, order: 4})
	return c
}

func (c *canvas) wipe(viewer sketch.Viewer) {
	for _, l := range c.layers {
		l.sheet.Wipe(viewer)
	}
}

func (c *canvas) show() {
	for _, l := range c.layers {
		l.show()
	}
}

// layer is a sheet and the mesh that shows it.
type layer struct {
	sheet *sketch.Sheet
	mesh  *tetra3d.Mesh
}

type layerStyle struct {
	name         string
	triangles    int
	order        int
	pull         float32 // metres toward the eye, in the depth test
	adds, fogged bool
}

func newLayer(root *tetra3d.Node, style layerStyle) layer {
	material := render.NewMaterial(style.name)
	material.Shadeless, material.Fogless, material.BackfaceCulling = true, !style.fogged, false
	material.TransparencyMode, material.RenderOrder = tetra3d.TransparencyModeTransparent, style.order
	material.TriangleSortMode = tetra3d.TriangleSortModeNone
	if style.adds {
		material.Blend = ebiten.BlendLighter
	}
	drawn := render.StyleOf(material)
	drawn.Pull, drawn.Vivid = style.pull, 1
	indices := make([]int, 3*style.triangles)
	for i := range indices {
		indices[i] = i
	}
	model := render.NewModel(style.name, render.NewMesh(style.name, material, make([]render.Vertex, len(indices)), indices))
	model.FrustumCulling = false
	root.AddChildren(model)
	l := layer{sketch.NewSheet(style.triangles), model.Mesh()}
	l.show()
	return l
}

func (l layer) show() {
	colors := l.mesh.VertexColors[0].Colors()
	for i, point := range l.sheet.Points {
		l.mesh.VertexPositions[i], colors[i] = point.Pos, point.Color
	}
	render.ShowTriangles(l.mesh, len(l.sheet.Points)/3)
}
