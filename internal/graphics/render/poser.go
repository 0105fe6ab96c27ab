package render

import (
	"slices"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"

	"lanternfall/internal/graphics/raster"
)

// poser works out the vertices of one draw that is skinned, swayed or lit. The
// rasterizer calls it from its workers, after the whole scene has been walked,
// so it only reads.
type poser struct {
	placed
	firstVertex int

	// These are for a lit draw only.
	lights     *lighting
	restColors []raster.Color
	toView     raster.Projection
	lamps      []raster.Lamp // those that may reach it
	rim        tetra3d.Color3

	positions []raster.Vec3
	normals   []tetra3d.Vector3 // as bent and swayed
	colors    []raster.Color
}

// attachPoser points a draw at buffers that a poser will fill, and returns that. It is nil if none is needed.
func (g *gatherer) attachPoser(draw *raster.Draw, p *placed, firstVertex int, lit bool) *poser {
	if !lit && p.skeleton == nil && p.model.VertexTransformFunction == nil {
		return nil
	}
	if g.posersUsed == len(g.posers) {
		g.posers = append(g.posers, &poser{})
	}
	poser := g.posers[g.posersUsed]
	g.posersUsed++

	count := len(draw.Positions)
	poser.placed, poser.firstVertex, poser.lights = *p, firstVertex, nil
	poser.positions, poser.normals = slices.Grow(poser.positions[:0], count)[:count], slices.Grow(poser.normals[:0], count)[:count]
	draw.Source, draw.Positions = poser, poser.positions
	return poser
}

// attachLights has a poser light its draw's vertices.
func (g *gatherer) attachLights(p *poser, draw *raster.Draw, material *tetra3d.Material, style *Style) {
	p.lights, p.restColors, p.toView = &g.lights, draw.Colors, stretched(draw.Projection, g.lens.spreadX, g.lens.spreadY)
	p.colors = slices.Grow(p.colors[:0], len(p.positions))[:len(p.positions)]
	draw.Colors, p.lamps, p.rim = p.colors, p.lamps[:0], tetra3d.Color3{}
	if g.frame.Fine {
		p.rim = style.Rim
	}
	if style.Glow > 0 || material.Fogless || draw.Mode == raster.Additive {
		return
	}
	centre, radius := tetra3d.Vector3(projected(&g.lens.view, p.bounds.centre)), p.bounds.half.Magnitude()
	for _, lamp := range g.frame.Light.Lamps {
		if centre.DistanceTo(tetra3d.Vector3(lamp.Center)) < radius+lamp.Radius {
			p.lamps = append(p.lamps, lamp)
		}
	}
}

// Fill poses and lights the vertices.
func (p *poser) Fill() {
	mesh, sway := p.model.Mesh(), p.model.VertexTransformFunction
	positions, normals := recast[tetra3d.Vector3](p.positions), p.normals
	if p.lights == nil && sway == nil {
		normals = nil
	}
	if p.skeleton != nil {
		p.skeleton.bend(p.firstVertex, positions, normals)
	} else {
		copy(positions, mesh.VertexPositions[p.firstVertex:])
		copy(normals, mesh.VertexNormals[p.firstVertex:])
	}
	for i := 0; sway != nil && i < len(positions); i++ {
		positions[i], normals[i] = sway(positions[i], normals[i], p.firstVertex+i)
	}
	if p.lights != nil {
		p.light(0, len(positions))
	}
}

// light colours some of the draw's vertices, once they have been posed.
func (p *poser) light(first, end int) {
	turn := &p.transform
	if p.skeleton != nil {
		turn = &unturned
	}
	p.lights.shine(p.colors[first:end], p.normals[first:end], turn)
	for i := first; i < end && p.restColors != nil; i++ {
		c, rest := &p.colors[i], &p.restColors[i]
		c.R, c.G, c.B, c.A = rest.R*c.R, rest.G*c.G, rest.B*c.B, rest.A
	}
	if len(p.lamps) > 0 || p.rim != (tetra3d.Color3{}) {
		p.addLampsAndRim(first, end)
	}
}

var unturned = tetra3d.NewMatrix4()

// rimOnBlack is the share of a rim that shows on a black surface, so that dark figures have one too.
const rimOnBlack = 0.6

// addLampsAndRim spells out projected and turned, because a call is dear in WebAssembly.
func (p *poser) addLampsAndRim(first, end int) {
	x, y, z, rimmed := &p.toView[0], &p.toView[1], &p.toView[2], p.rim != tetra3d.Color3{}
	for i := first; i < end; i++ {
		c, position, normal := &p.colors[i], (*tetra3d.Vector3)(&p.positions[i]), &p.normals[i]
		sight := tetra3d.Vector3{X: above(x, position), Y: above(y, position), Z: above(z, position)}
		facing := tetra3d.Vector3{X: along(x, normal), Y: along(y, normal), Z: along(z, normal)}
		facing = facing.Scale(1 / math32.Sqrt(facing.Dot(facing)+1e-20))
		if gain := raster.GainAt(p.lamps, raster.Vec3(sight), raster.Vec3(facing)); gain != (raster.Vec3{}) {
			c.R, c.G, c.B = raster.Brighten(c.R, gain.X, 1), raster.Brighten(c.G, gain.Y, 1), raster.Brighten(c.B, gain.Z, 1)
		}
		if !rimmed {
			continue
		}
		rest := &white
		if p.restColors != nil {
			rest = &p.restColors[i]
		}
		// It is strongest on top, as if it came from the sky behind.
		edge := 1 - math32.Abs(facing.Dot(sight))/math32.Sqrt(sight.Dot(sight)+1e-20)
		edge *= edge * edge * (0.7 + 0.3*facing.Y)
		rim := func(own, color float32) float32 { return edge * color * (rimOnBlack + (1-rimOnBlack)*own) }
		c.R, c.G, c.B = c.R+rim(rest.R, p.rim.R), c.G+rim(rest.G, p.rim.G), c.B+rim(rest.B, p.rim.B)
	}
}

var white = raster.Color{R: 1, G: 1, B: 1, A: 1}
