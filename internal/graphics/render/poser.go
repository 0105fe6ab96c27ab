package render

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// poser works out the vertices of one draw that is skinned, swayed or lit. The
// rasterizer calls it from its workers, after the whole scene has been walked,
// so it only reads.
type poser struct {
	placed
	firstVertex int
	lights      *lighting // nil if unlit
	restColors  []raster.Color

	positions []raster.Vec3
	colors    []raster.Color
}

// attachPoser points a draw at buffers that a poser will fill, if it needs one.
func (g *gatherer) attachPoser(draw *raster.Draw, p *placed, firstVertex int, lit bool) {
	if !lit && p.skeleton == nil && p.model.VertexTransformFunction == nil {
		return
	}
	if g.posersUsed == len(g.posers) {
		g.posers = append(g.posers, &poser{})
	}
	poser := g.posers[g.posersUsed]
	g.posersUsed++

	count := len(draw.Positions)
	poser.placed, poser.firstVertex, poser.lights = *p, firstVertex, nil
	poser.positions = slices.Grow(poser.positions[:0], count)[:count]
	draw.Source, draw.Positions = poser, poser.positions
	if lit {
		poser.lights, poser.restColors = &g.lights, draw.Colors
		poser.colors = slices.Grow(poser.colors[:0], count)[:count]
		draw.Colors = poser.colors
	}
}

// Fill poses and lights the vertices.
func (p *poser) Fill() {
	mesh, sway := p.model.Mesh(), p.model.VertexTransformFunction
	for i := range p.positions {
		vertex := p.firstVertex + i
		position, normal := mesh.VertexPositions[vertex], mesh.VertexNormals[vertex]
		if p.skeleton != nil {
			position, normal = p.skeleton.bend(vertex)
		}
		if sway != nil {
			position, normal = sway(position, normal, vertex)
		}
		p.positions[i] = raster.Vec3(position)
		if p.lights != nil {
			p.light(i, normal)
		}
	}
}

// light colours one of the draw's vertices, given its normal as bent and swayed.
func (p *poser) light(i int, normal tetra3d.Vector3) {
	if p.skeleton == nil {
		normal = transformDirection(&p.transform, normal)
	}
	color := white
	if p.restColors != nil {
		color = p.restColors[i]
	}
	light := p.lights.at(normal)
	p.colors[i] = raster.Color{R: color.R * light.R, G: color.G * light.G, B: color.B * light.B, A: color.A}
}

var white = raster.Color{R: 1, G: 1, B: 1, A: 1}
