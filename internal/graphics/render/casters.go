package render

import (
	"cmp"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"

	"lanternfall/internal/graphics/raster"
)

const (
	// A shadow's texels are finestShadow metres across, or this share of its distance from the eye.
	finestShadow, shadowTexelPerMetre = 0.02, 0.003
	// A shadow ends after shortestShadow metres and so many of its caster's radii. Nothing
	// stops it sooner, so one that went on would fall on all the floors below.
	shortestShadow, shadowRadii = 12, 4
	// A caster that looks smaller than this, as its radius over its distance, throws none. Up to twice that, it fades in.
	smallestCaster = 0.006
	// Models and materials that are clearer than these throw none.
	clearestModel, clearestMaterial = 0.1, 0.5
)

// caster is a [Caster] whose shadow may show.
type caster struct {
	Caster
	ball           raster.Ball
	firstDraw, end int // in shadowSource.draws
}

// shadowSource draws the frame's shadows, on whichever goroutine has time for that.
type shadowSource struct {
	light    *raster.Light
	casters  []caster
	draws    []raster.Draw
	shadower raster.Shadower

	positions []raster.Vec3
	indices   []uint32
}

func (c *caster) length() float32 { return shortestShadow + shadowRadii*c.ball.Radius }

func (c *caster) distance() float32 { return tetra3d.Vector3(c.ball.Center).Magnitude() }

// chooseCasters lists the casters whose shadows may be in view, even if they are not.
func (g *gatherer) chooseCasters() {
	s := &g.shadows
	s.light, s.casters, s.draws = &g.frame.Light, s.casters[:0], s.draws[:0]
	clear(g.casterOf)
	if !g.frame.Fine || g.effects.ToSun.IsZero() {
		return
	}
	for _, given := range g.effects.Casters {
		if c, shows := g.measure(given); shows {
			s.casters = append(s.casters, c)
		}
	}
	s.casters = keepLargest(s.casters, raster.MaxShadows, func(c *caster) raster.Ball { return c.ball })
	for i := range s.casters {
		c := &s.casters[i]
		c.firstDraw = len(s.draws)
		eachModel(c.Node, func(model *tetra3d.Model) {
			g.casterOf[model] = uint8(i + 1)
			g.addCastingParts(model)
		})
		c.end = len(s.draws)
	}
	if len(s.casters) > 0 {
		g.frame.Source = s
	}
}

// eachModel visits the models that show at or under a node.
func eachModel(node tetra3d.INode, visit func(*tetra3d.Model)) {
	if !node.IsVisible() {
		return
	}
	if model, is := node.(*tetra3d.Model); is && model.Mesh() != nil && model.Color.A >= clearestModel {
		visit(model)
	}
	node.ForEachChild(false, func(child tetra3d.INode, _ int) bool {
		eachModel(child, visit)
		return true
	})
}

func (g *gatherer) measure(given Caster) (c caster, shows bool) {
	if given.Node == nil || !(given.Strength > 0) {
		return c, false
	}
	var all box
	var radius float32
	found := false
	eachModel(given.Node, func(model *tetra3d.Model) {
		transform := model.Transform()
		if bones := g.skeletonOf(model); bones != nil {
			transform = bones.bones[0].Transform()
		}
		b := boxAround(model.Mesh().Dimensions, &transform)
		if found {
			b = b.with(all)
		}
		// The upright box round a wheel swells and shrinks as that turns, and would push other shadows off the list.
		if radius = b.half.Magnitude(); !found {
			radius = min(radius, model.Mesh().Dimensions.Size().Magnitude()/2*math32.Sqrt(largestScaleSquared(&transform)))
		}
		all, found = b, true
	})
	c = caster{Caster: given, ball: raster.Ball{Center: projected(&g.lens.view, all.centre), Radius: radius}}
	c.Strength = min(c.Strength, 1) * min(c.ball.Radius/c.distance()/smallestCaster-1, 1)
	near := box{all.centre, tetra3d.Vector3{X: 1, Y: 1, Z: 1}.Scale(c.ball.Radius)}
	swept := near.with(box{near.centre.Sub(g.effects.ToSun.Unit().Scale(c.length())), near.half})
	return c, c.Strength > 0 && g.lens.sees(&swept) && g.lens.reaches(&swept)
}

func (g *gatherer) addCastingParts(model *tetra3d.Model) {
	p := g.place(model)
	if p.skeleton != nil {
		p.skeleton.pose()
	}
	for _, part := range model.Mesh().MeshParts {
		material := cmp.Or(part.Material, g.plain)
		style := StyleOf(material)
		if !material.Visible || part.TriangleEnd < part.TriangleStart || material.Color.A < clearestMaterial || style.Only == Plain {
			continue
		}
		if draw, _ := g.describe(&p, part, material, style, 1); draw.Mode != raster.Additive {
			g.attachPoser(&draw, &p, part.VertexIndexStart, false)
			g.shadows.draws = append(g.shadows.draws, draw)
		}
	}
}

// Fill gives the light a shadow for each caster.
func (s *shadowSource) Fill() {
	s.light.Shadows, s.light.ShadowMaps = s.light.Shadows[:0], s.light.ShadowMaps[:0]
	for i := range s.casters {
		c := &s.casters[i]
		s.positions, s.indices = s.positions[:0], s.indices[:0]
		for d := c.firstDraw; d < c.end; d++ {
			for _, index := range s.draws[d].Indices {
				s.indices = append(s.indices, uint32(len(s.positions))+index)
			}
			s.positions = appendInView(s.positions, &s.draws[d], s.light)
		}
		s.shadower.Add(s.light, s.positions, s.indices, max(finestShadow, shadowTexelPerMetre*c.distance()), c.length(), c.Strength)
	}
}

// appendInView poses a draw, and appends its positions in view space.
func appendInView(positions []raster.Vec3, draw *raster.Draw, light *raster.Light) []raster.Vec3 {
	if draw.Source != nil {
		draw.Source.Fill()
	}
	view := stretched(draw.Projection, light.SpreadX, light.SpreadY)
	for _, position := range draw.Positions {
		positions = append(positions, projected(&view, tetra3d.Vector3(position)))
	}
	return positions
}
