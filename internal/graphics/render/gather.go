package render

import (
	"cmp"
	"math"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

const (
	// skyScale puts the sky beyond anything in a level.
	skyScale = 1e5
	// silhouetteGap is how far, in metres, something must be in front of a
	// surface to bring out its silhouette: more than a figure's own limbs are.
	silhouetteGap = 1.3
	// silhouetteLeeway lets a silhouette, which is one faint colour, have a simpler mesh than its figure.
	silhouetteLeeway = 4
	// opaqueAlpha is the least alpha that Tetra3D counts as opaque.
	opaqueAlpha = 0.999
)

// gatherer is the front end of both renderers: it walks a Tetra3D scene and
// lists what is in view as draws, in the order in which they reach the picture.
type gatherer struct {
	quality Quality // Plain or Fine
	defers  bool    // it may list deferred draws, which only the rasterizer can take
	scene   *tetra3d.Scene
	lens    lens
	lights  lighting
	frame   raster.Scene
	parts   []placedPart // those in view
	partOf  []int        // for each of the frame's draws, an index into parts, or noPart

	effects  *Effects
	shadows  shadowSource
	casterOf map[*tetra3d.Model]uint8 // as in [raster.Finish]
	layerer  layerer

	pixelsOff, errorPerMetre float32 // that a Detail may have

	deferred   []deferredMember
	described  [2]raster.Draw // room for what one of them lists
	seeThrough []sortedDraw
	posers     []*poser
	posersUsed int
	known      map[*tetra3d.MeshPart]*knownPart
	skeletons  map[*tetra3d.Model]*skeleton
	plain      *tetra3d.Material                        // stands in for a missing material
	visit      func(node tetra3d.INode, index int) bool // visitNode, bound once
}

// sortedDraw is a see-through draw with its place in the order.
type sortedDraw struct {
	draw     raster.Draw
	part     int
	rank     int // its material's RenderOrder; silhouettes come before any
	stage    int
	distance float32
}

func newGatherer() *gatherer {
	g := &gatherer{quality: Plain, pixelsOff: pixelsOff, plain: NewMaterial("plain"), known: map[*tetra3d.MeshPart]*knownPart{}, skeletons: map[*tetra3d.Model]*skeleton{}}
	g.visit, g.casterOf = g.visitNode, map[*tetra3d.Model]uint8{}
	return g
}

// gather returns the frame that the camera sees, valid until the next call.
func (g *gatherer) gather(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *raster.Scene {
	g.scene, g.lens = scene, newLens(camera, width, height)
	lastLight := g.frame.Light
	g.frame = raster.Scene{Width: width, Height: height, Near: g.lens.near, Draws: g.frame.Draws[:0]}
	g.parts, g.partOf, g.deferred, g.seeThrough, g.posersUsed = g.parts[:0], g.partOf[:0], g.deferred[:0], g.seeThrough[:0], 0
	g.errorPerMetre = g.pixelsOff * pixelPerMetre(&g.lens, width, height)
	g.lights.reset(scene.World)
	if world := scene.World; world != nil {
		g.frame.Background = raster.Color(world.ClearColor)
		g.frame.Fog = raster.Fog{
			Color: raster.Color(world.FogColor),
			Near:  world.FogRange[0] * g.lens.far, Far: world.FogRange[1] * g.lens.far,
		}
	}
	g.shine(lastLight)
	g.visitNode(scene.Root, 0)
	g.addSeeThrough()
	return &g.frame
}

func (g *gatherer) addDraw(draw *raster.Draw, part int) {
	g.frame.Draws, g.partOf = append(g.frame.Draws, *draw), append(g.partOf, part)
}

func (g *gatherer) visitNode(node tetra3d.INode, _ int) bool {
	if !node.IsVisible() {
		return true
	}
	switch node := node.(type) {
	case *tetra3d.Node:
		if e, enclosed := node.Data().(*enclosure); enclosed {
			g.visitEnclosure(node, e)
			return true
		}
	case *tetra3d.Model:
		g.addModel(node)
	case tetra3d.ILight:
		g.lights.add(node)
	}
	node.ForEachChild(false, g.visit)
	return true
}

func (g *gatherer) addModel(model *tetra3d.Model) {
	if model.Mesh() == nil {
		return
	}
	p := g.place(model)
	inView := !model.FrustumCulling || g.lens.sees(&p.bounds)
	g.addParts(&p, inView, inView && (!model.FrustumCulling || g.lens.reaches(&p.bounds)))
}

func (g *gatherer) addParts(p *placed, inView, inRange bool) {
	if p.model.Color.A <= 0 {
		return
	}
	if p.skeleton != nil && inView {
		p.skeleton.pose()
	}
	for _, part := range p.model.Mesh().MeshParts {
		material := cmp.Or(part.Material, g.plain)
		style := StyleOf(material)
		switch {
		case !material.Visible || part.TriangleEnd < part.TriangleStart:
		case style.Only != AutoQuality && style.Only != g.quality:
		case style.Layer == World && !inRange:
		case style.Layer == Backdrop && !inView:
		default:
			g.addPart(p, part, material, style)
		}
	}
}

func (g *gatherer) addPart(p *placed, part *tetra3d.MeshPart, material *tetra3d.Material, style *Style) {
	draw, simplified := g.describe(p, part, material, style, 1)
	if len(draw.Indices) == 0 {
		return
	}
	lit := style.Layer != Sky && g.lights.on && !material.Shadeless && !p.model.Shadeless
	first, index := part.VertexIndexStart, len(g.parts)
	g.parts = append(g.parts, placedPart{*p, part, style.Layer, simplified})
	distance := p.bounds.centre.DistanceSquaredTo(g.lens.eye)

	if style.Silhouette.A > 0 && draw.Mode.Solid() {
		outline, _ := g.describe(p, part, material, style, silhouetteLeeway)
		outline.Material = raster.Material{Mode: raster.Hidden}
		outline.Colors, outline.Tint, outline.Pull = nil, raster.Color(style.Silhouette), max(silhouetteGap, style.Girth)
		g.attachPoser(&outline, p, first, false)
		g.seeThrough = append(g.seeThrough, sortedDraw{outline, index, math.MinInt, wholeNear, distance})
	}

	g.finish(&draw, p, material, style, lit)
	if poser := g.attachPoser(&draw, p, first, lit); lit {
		g.attachLights(poser, &draw, material, style)
	}
	if draw.Mode.Solid() {
		g.addDraw(&draw, index)
	} else {
		g.seeThrough = append(g.seeThrough, sortedDraw{draw, index, material.RenderOrder, stageOf(&draw, material, style.Layer), distance})
	}
}

// describe makes the draw of a part as it lies in its mesh, unlit and unposed.
// Its detail may be off by leeway times the usual. The draw shares the mesh's memory.
func (g *gatherer) describe(p *placed, part *tetra3d.MeshPart, material *tetra3d.Material, style *Style, leeway float32) (draw raster.Draw, simplified bool) {
	mesh, first := p.model.Mesh(), part.VertexIndexStart
	var fog float32
	if world := g.scene.World; world != nil && world.FogOn && !material.Fogless && style.Layer != Sky {
		fog = max(0, min(1-style.Clarity, 1))
	}
	indices, end, simplified := g.trianglesOf(p, part, fog, leeway)
	draw = raster.Draw{
		Material:  raster.Material{Mode: modeOf(material, p.model.Color.A), Texture: style.Texture, Fog: fog},
		Positions: recast[raster.Vec3](mesh.VertexPositions[first:end]),
		UVs:       recast[raster.UV](mesh.VertexUVs[first:end]),
		Indices:   indices,
		Tint:      raster.Color(p.model.Color.MultiplyRGBA(material.Color.ToFloat32s())),
		Scroll:    raster.UV{U: style.Scroll.X, V: style.Scroll.Y},
		// A mirrored model's triangles run the other way round.
		TwoSided: !material.BackfaceCulling || volume(&p.transform) < 0,
		Pull:     style.Pull,
	}
	if p.model.FrustumCulling && style.Layer != Sky {
		draw.Extent = p.extent()
	}
	if channel := mesh.VertexActiveColorChannel; channel >= 0 && channel < len(mesh.VertexColors) {
		draw.Colors = recast[raster.Color](mesh.VertexColors[channel].Colors()[first:end])
	}
	switch {
	case style.Layer == Sky:
		draw.Projection = g.lens.sky(&p.transform)
	case p.skeleton != nil:
		draw.Projection = g.lens.world // The bones put it in the world.
	default:
		draw.Projection = compose(&g.lens.world, &p.transform)
	}
	return draw, simplified
}

func modeOf(material *tetra3d.Material, modelAlpha float32) raster.Mode {
	switch {
	case material.Blend == ebiten.BlendLighter:
		return raster.Additive
	case material.TransparencyMode == tetra3d.TransparencyModeTransparent,
		modelAlpha < opaqueAlpha,
		material.TransparencyMode == tetra3d.TransparencyModeAuto && material.Color.A < opaqueAlpha:
		return raster.Blended
	case material.TransparencyMode == tetra3d.TransparencyModeAlphaClip:
		return raster.CutOut
	default:
		return raster.Opaque
	}
}

type floatTuple interface {
	raster.Vec3 | raster.UV | raster.Color | tetra3d.Vector3 | tetra3d.Vector2 | tetra3d.Color4
}

// recast views a slice of Tetra3D's vectors or colours as the rasterizer's, or the
// other way round. They hold the same floats in the same order.
func recast[To, From floatTuple](from []From) []To {
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(from))), len(from))
}
