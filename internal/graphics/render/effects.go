package render

import "github.com/solarlune/tetra3d"

// Effects is the light of a scene that Tetra3D has no word for. It may be changed between any two frames.
//
// The gloom, lamps and shadows fall on every surface before the fog does, but
// for the sky and for materials that are additive or Fogless. A [Style] can spare others.
type Effects struct {
	Gloom Gloom
	// Lamps are the moving lights. The 12 that matter most to the view are shown.
	Lamps []Lamp
	// Casters throw the sun's shadows at Fine. The 12 that look largest are shown.
	Casters []Caster
	// ToSun points at the sun. With none, there are no shadows.
	ToSun tetra3d.Vector3
	// Shade multiplies the colour of a surface that is wholly in a caster's shadow.
	Shade tetra3d.Color3
	// Glow is the strength of the halo round glowing materials and nearly white pixels, at Fine. 1 is usual.
	Glow float32
	// Calm tames the glow, the lamps and the fronts of glades, for players who have turned flashes off.
	Calm bool
}

// Gloom drains the colour from all that is outside its glades.
type Gloom struct {
	// Strength runs from 0, for no gloom, to 1, where only a surface's brightness is left.
	Strength float32
	// Tint multiplies that brightness.
	Tint tetra3d.Color3
	// Front is the colour of a glade's bright front.
	Front tetra3d.Color3
	// Glades are where there is no gloom. The 24 that matter most to the view are shown.
	Glades []Glade
}

// Glade is a ball of lit land.
type Glade struct {
	Center tetra3d.Vector3
	Radius float32 // metres
	Edge   float32 // the metres, inside the radius, over which the colour returns
	Front  float32 // how brightly the edge shines as the glade grows: 0 at rest, and about 1 in a wave
}

// Lamp is a light that shines all round, and throws no shadows. It lights the
// vertices of lit models at either quality, and the pixels of shadeless ones at Fine.
type Lamp struct {
	Position tetra3d.Vector3
	// Color may exceed 1. At the lamp, 1 doubles a dark surface's brightness, and a bright one nears white without burning out.
	Color tetra3d.Color3
	Reach float32 // the metres at which the light ends; half is left at 0.45 of that
}

// Caster is a node whose visible models throw one shadow, which falls on everything but themselves.
type Caster struct {
	Node tetra3d.INode
	// Strength runs from 0 to 1. Lower it where the caster stands in baked shade, or there would be two shadows.
	Strength float32
}

const effectsProperty = "lanternfall.effects"

// EffectsOf returns the scene's effects, to read or change. At first it has none.
func EffectsOf(scene *tetra3d.Scene) *Effects {
	property := scene.Root.Properties().Add(effectsProperty)
	effects, _ := property.Value.(*Effects)
	if effects == nil {
		effects = &Effects{}
		property.Value = effects
	}
	return effects
}
