package render

import (
	"cmp"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

const (
	// A coloured lamp takes this share of its strongest channel from the others, or flame on top of dusk would be pink, not gold.
	lampPurity = 0.5
	// With flashes off, a lamp's gain and a front's brightness stop at these, and the glow is this share.
	calmGain, calmFront, calmGlow = 1, 0.3, 0.4
	// thinnestEdge keeps a glade's edge from being a step, in metres.
	thinnestEdge = 0.05
)

// shine puts the scene's effects into the frame, in view space. It comes before the scene is walked, and reuses the last frame's memory.
func (g *gatherer) shine(last raster.Light) {
	e := EffectsOf(g.scene)
	g.effects = e
	g.frame.Light = raster.Light{
		SpreadX: g.lens.spreadX, SpreadY: g.lens.spreadY,
		Tint: raster.Color(e.Gloom.Tint.ToColor4()), Front: raster.Color(e.Gloom.Front.ToColor4()),
		Glades: g.glades(last.Glades[:0]), Lamps: g.lamps(last.Lamps[:0]),
		ToSun:   turned(&g.lens.view, e.ToSun.Unit()),
		Dimming: raster.Color{R: 1 - e.Shade.R, G: 1 - e.Shade.G, B: 1 - e.Shade.B},
		Shadows: last.Shadows[:0], ShadowMaps: last.ShadowMaps[:0],
	}
	if g.frame.Fine, g.frame.Halo = g.quality == Fine, e.Glow; e.Calm {
		g.frame.Halo *= calmGlow
	}
	g.chooseCasters()
}

// ballInView returns a ball of the world in view space, and whether any of it may show.
func (l *lens) ballInView(center tetra3d.Vector3, radius float32) (raster.Ball, bool) {
	bounds := box{center, tetra3d.Vector3{X: radius, Y: radius, Z: radius}}
	return raster.Ball{Center: projected(&l.view, center), Radius: radius}, radius > 0 && l.sees(&bounds)
}

// keepLargest keeps so many of some balls: those that look largest from the eye.
func keepLargest[T raster.Glade | raster.Lamp | caster](all []T, most int, ball func(*T) raster.Ball) []T {
	if len(all) <= most {
		return all
	}
	size := func(b raster.Ball) float32 { return b.Radius / (1 + tetra3d.Vector3(b.Center).Magnitude()) }
	slices.SortStableFunc(all, func(a, b T) int { return cmp.Compare(size(ball(&b)), size(ball(&a))) })
	return all[:most]
}

func (g *gatherer) glades(glades []raster.Glade) []raster.Glade {
	if !(g.effects.Gloom.Strength > 0) {
		return glades
	}
	for _, glade := range g.effects.Gloom.Glades {
		if ball, shows := g.lens.ballInView(glade.Center, glade.Radius); shows {
			if g.effects.Calm {
				glade.Front = min(glade.Front, calmFront)
			}
			glades = append(glades, raster.Glade{Ball: ball, Steepness: 1 / max(glade.Edge, thinnestEdge), Front: max(glade.Front, 0)})
		}
	}
	return keepLargest(glades, raster.MaxGlades, func(g *raster.Glade) raster.Ball { return g.Ball })
}

func (g *gatherer) lamps(lamps []raster.Lamp) []raster.Lamp {
	for _, lamp := range g.effects.Lamps {
		c := lamp.Color
		strongest := max(c.R, c.G, c.B)
		if ball, shows := g.lens.ballInView(lamp.Position, lamp.Reach); shows && strongest > 0 {
			scale := float32(1)
			if g.effects.Calm {
				scale = min(1, calmGain/strongest)
			}
			gain := func(channel float32) float32 {
				return scale * (channel - lampPurity*(strongest-channel)*(1-channel/strongest))
			}
			lamps = append(lamps, raster.Lamp{Ball: ball, Gain: raster.Vec3{X: gain(c.R), Y: gain(c.G), Z: gain(c.B)}, Falloff: 1 / (lamp.Reach * lamp.Reach)})
		}
	}
	return keepLargest(lamps, raster.MaxLamps, func(l *raster.Lamp) raster.Ball { return l.Ball })
}

// blank stands in for the texture of a cut-out that has none, whose holes come from its colours alone.
var blank = raster.BlankTexture()

// finish says how a draw meets the frame's light. A lit model has its lamps worked out for each vertex instead.
func (g *gatherer) finish(draw *raster.Draw, p *placed, material *tetra3d.Material, style *Style, lit bool) {
	if draw.Mode == raster.CutOut && draw.Texture == nil {
		draw.Texture = blank
	}
	if g.frame.Fine {
		if draw.Ripple = style.Ripple; draw.Mode.Solid() {
			draw.Glow = style.Glow
		}
		draw.Sheen = raster.Vec3{X: style.Sheen.R, Y: style.Sheen.G, Z: style.Sheen.B}
	}
	if style.Layer == Sky || material.Fogless || draw.Mode == raster.Additive {
		return
	}
	if p.model.FrustumCulling {
		draw.Bounds = raster.Ball{Center: projected(&g.lens.view, p.bounds.centre), Radius: p.bounds.half.Magnitude()}
		if p.model.VertexTransformFunction != nil {
			draw.Bounds.Radius += swayReach
		}
	}
	draw.Gloom = max(0, min(g.effects.Gloom.Strength, 1)*(1-style.Vivid))
	if g.frame.Fine && style.Glow == 0 {
		draw.Lamps, draw.Shadows, draw.Caster = !lit, true, g.casterOf[p.model]
		draw.Round = lit || draw.Mode == raster.CutOut && !material.BackfaceCulling
	}
}
