package scenery

import (
	"math"
	"sync"

	"github.com/solarlune/tetra3d"

	"lanternfall/combat"
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// substance is how water, lava or ice looks.
type substance struct {
	// For a mesh with no texture of its own.
	texture func() *render.Texture
	color   sketch.Color // if its maker left it grey, or always if it is molten
	metres  float32      // across the texture
	flow    float64      // unless its maker gave one
	ripple  render.Ripple
	molten  bool // it shines, and lights what is near

	sheen       tetra3d.Color3
	glow, vivid float32
}

const lavaReach = 5 // metres

// lavaLight takes some blue away, or on top of dusk it would be pink.
var lavaLight = tetra3d.Color3{R: 1.7, G: 0.55, B: -0.3}

func swatch(tile atlas.Tile) func() *render.Texture {
	return sync.OnceValue(func() *render.Texture { return render.NewTexture(atlas.Swatch(tile)) })
}

var substances = map[string]*substance{
	level.Water: {
		texture: swatch(atlas.Water), color: sketch.Color{R: 0.36, G: 0.98, B: 1.06}, metres: 7, flow: 0.025, ripple: render.Ripple{Size: 0.008, Waves: 5},
		sheen: tetra3d.Color3{R: 0.42, G: 0.44, B: 0.46}, vivid: 0.3,
	},
	level.Lava: {
		texture: swatch(atlas.Lava), color: sketch.Hex(0xffe8c8), metres: 11, flow: 0.012, ripple: render.Ripple{Size: 0.005, Waves: 3},
		molten: true, glow: 0.4, vivid: 1,
	},
	level.Ice: { // slippery ground must be told from the rest, so it keeps much of its colour
		texture: swatch(atlas.Ice), color: sketch.Hex(0xa8e4ff), metres: 9,
		sheen: tetra3d.Color3{R: 0.3, G: 0.36, B: 0.4}, vivid: 0.5,
	},
}

// dress gives a look its substance, its glow and its way of waking.
func (g *gatherer) dress(p *placed, material *tetra3d.Material, c *look) {
	name, wakes := p.SubstanceOf(material.Name())
	if name == "" {
		name = g.substanceByJob(p, c.texture == nil && !p.painted)
	}
	c.emissive = render.StyleOf(material).Glow > 0
	// What hurts, opens or throws the hero must stand out from the gloom.
	c.vivid = c.emissive || p.Hazard >= 0 || p.piece.solid >= 0 && p.When == 0
	c.waker = g.waker(p, wakes, c.emissive)
	if c.substance = substances[name]; c.substance == nil {
		return
	}
	if p.molten = p.molten || c.substance.molten; c.texture != nil {
		return
	}
	s := c.substance
	c.texture, c.swatched, c.repeat = s.texture(), true, s.metres
	if grey := max(c.color.R, c.color.G, c.color.B)-min(c.color.R, c.color.G, c.color.B) < 0.02; s.molten || grey && !p.painted {
		c.color = sketch.Fade(s.color, c.color.A)
	}
	if c.flow == 0 {
		c.flow = s.flow
	}
	if s.molten {
		c.glowing, p.reach = true, max(p.reach, lavaReach)
	}
}

// substanceByJob finds the substance of a part that does not name one.
func (g *gatherer) substanceByJob(p *placed, bare bool) string {
	switch {
	case g.surface(p) == level.Ice:
		return level.Ice
	case p.Hazard >= 0 && bare:
		return map[combat.Element]string{combat.Fire: level.Lava, combat.Frost: level.Ice}[g.level.Hazards[p.Hazard].Element]
	}
	return ""
}

// finish gives a material's style its glow, its sheen and its share of the gloom.
func (s *Scenery) finish(style *render.Style, f materialKey) {
	if f.vivid {
		style.Vivid = 1
	}
	if f.emissive && !f.backdrop {
		style.Glow = 0.5
	}
	if f.substance == nil {
		return
	}
	if style.Sheen, style.Glow = f.substance.sheen, f.substance.glow; f.emissive || !f.vivid {
		style.Vivid = f.substance.vivid
	}
	if f.swatched && f.substance.ripple.Size > 0 {
		style.Ripple, s.rippling = f.substance.ripple, append(s.rippling, style)
	}
}

func (s *Scenery) ripple(seconds float64) {
	for _, style := range s.rippling {
		style.Ripple.Phase = float32(math.Mod(0.3*seconds, 1))
	}
}
