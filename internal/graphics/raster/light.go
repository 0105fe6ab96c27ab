package raster

import "math"

// The most of each that a [Light] may hold.
const (
	MaxGlades  = 24
	MaxLamps   = 12
	MaxShadows = 12
)

// Light is what falls on a frame's pixels. Its places are in view space, where the eye
// is at the origin, X runs to the right, Y upward and Z ahead. The Tetra3D renderer's
// shaders are given these same values, and do with them what relight.go does.
type Light struct {
	SpreadX, SpreadY float32 // X/Z and Y/Z at the picture's top right corner

	Tint, Front Color // of the gloom, and of a glade's front
	Glades      []Glade
	Lamps       []Lamp

	ToSun   Vec3  // of length 1, or 0 for no sun
	Dimming Color // the share of each channel that a whole shadow takes away
	Shadows []Shadow
	// ShadowMaps holds rows of ShadowSide texels, as [Shadower.Add] describes.
	ShadowMaps []uint32
}

// Ball is a sphere in view space.
type Ball struct {
	Center Vec3
	Radius float32
}

// Glade is a ball with no gloom in it.
type Glade struct {
	Ball
	Steepness float32 // the share of the colour that returns with each metre inward
	Front     float32 // how brightly it shines where the colour is returning
	_         [2]float32
}

// Lamp lights a ball from its centre.
type Lamp struct {
	Ball
	Gain    Vec3    // for red, green and blue; one that is negative takes colour away
	Falloff float32 // 1/Radius²
}

// Finish is how a material meets the [Light], and the eye. Its zero value takes none.
type Finish struct {
	Gloom   float32 // how much of its colour is drained outside the glades, from 0 to 1
	Lamps   bool
	Shadows bool
	Caster  uint8 // 1 + the index of its own shadow, which does not fall on it, or 0
	// Round has lamps and shadows fall alike on all sides, as the triangles of a figure or a tuft do not face as it does.
	Round bool
	Glow  float32 // the share of a solid surface's colour that goes into the halo
	Sheen Vec3
}

// lightSet has a bit for each glade, then one for the gloom, then one for each lamp, and then for each shadow.
type lightSet uint64

const (
	gloomy      = 1 << MaxGlades
	firstLamp   = MaxGlades + 1
	firstShadow = firstLamp + MaxLamps
	allGlades   = 1<<MaxGlades - 1
	allLamps    = 1<<MaxLamps - 1
)

func (a Vec3) dot(b Vec3) float32 { return float32(a.X*b.X) + float32(a.Y*b.Y) + float32(a.Z*b.Z) }

func (a Vec3) minus(b Vec3) Vec3 { return Vec3{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

func (a Vec3) times(k float32) Vec3 {
	return Vec3{float32(a.X * k), float32(a.Y * k), float32(a.Z * k)}
}

func (a Vec3) length() float32 { return sqrt(a.dot(a)) }

// reaching returns what of the light may fall on a draw, and how much gloom it can have.
func (l *Light) reaching(d *Draw) (set lightSet, gloom float32) {
	bounds := d.Bounds
	if bounds.Radius == 0 {
		bounds.Radius = math.MaxFloat32
	}
	gap := func(b *Ball) float32 { return b.Center.minus(bounds.Center).length() - b.Radius }
	var resting lightSet
	gloom = d.Gloom
	for i := 0; d.Gloom > 0 && i < len(l.Glades); i++ {
		switch g := &l.Glades[i]; {
		case (-gap(&g.Ball)-bounds.Radius)*g.Steepness > 1:
			gloom = 0
		case gap(&g.Ball) > bounds.Radius:
		case g.Front > 0:
			set |= 1 << i
		default:
			resting |= 1 << i
		}
	}
	if gloom > 0 {
		set |= resting | gloomy
	}
	for i := 0; d.Lamps && i < len(l.Lamps); i++ {
		set |= lightSet(bit(gap(&l.Lamps[i].Ball) < bounds.Radius)) << (firstLamp + i)
	}
	for i := 0; d.Shadows && i < len(l.Shadows); i++ {
		set |= lightSet(bit(i+1 != int(d.Caster) && l.Shadows[i].touches(bounds))) << (firstShadow + i)
	}
	return set, gloom
}
