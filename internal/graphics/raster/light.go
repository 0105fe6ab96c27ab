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

// lightSet has a bit for each glade, then for each lamp, and then for each shadow.
type lightSet uint64

const (
	firstLamp   = MaxGlades
	firstShadow = firstLamp + MaxLamps
	allGlades   = 1<<MaxGlades - 1
	allLamps    = 1<<MaxLamps - 1

	// A tile is this many columns of a band.
	tileShift   = 5
	tileColumns = 1 << tileShift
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
		set |= resting
	}
	for i := 0; d.Lamps && i < len(l.Lamps); i++ {
		set |= lightSet(bit(gap(&l.Lamps[i].Ball) < bounds.Radius)) << (firstLamp + i)
	}
	for i := 0; d.Shadows && i < len(l.Shadows); i++ {
		set |= lightSet(bit(i+1 != int(d.Caster) && l.Shadows[i].touches(bounds))) << (firstShadow + i)
	}
	return set, gloom
}

// lighting is a frame's Light, with where on the screen each part of it can fall.
type lighting struct {
	Light
	rayPerX, rayPerY float32 // what X/Z and Y/Z gain with a column and a row
	frontGlow        float32 // in levels of alpha
	areas            []area
}

// area is the pixels that one member of a lightSet may reach.
type area struct {
	member                   lightSet
	left, right, top, bottom float32
}

func (l *lighting) set(scene *Scene) {
	l.Light, l.areas, l.frontGlow = scene.Light, l.areas[:0], 0
	l.rayPerX, l.rayPerY = 2*l.SpreadX/float32(scene.Width), -2*l.SpreadY/float32(scene.Height)
	if scene.Fine {
		l.frontGlow = FrontGlow * 255
	}
	for i := range l.Glades {
		l.addArea(i, l.Glades[i].Ball, Vec3{})
	}
	for i := range l.Lamps {
		l.addArea(firstLamp+i, l.Lamps[i].Ball, Vec3{})
	}
	for i := range l.Shadows {
		s := &l.Shadows[i]
		l.addArea(firstShadow+i, s.Caster, l.ToSun.times(-s.Length))
	}
}

// addArea notes the pixels that a ball may cover as it moves along a path.
func (l *lighting) addArea(member int, b Ball, path Vec3) {
	const nearest, spare = 1e-3, 2
	inf := float32(math.Inf(1))
	a := area{1 << member, inf, -inf, inf, -inf}
	for corner := range 16 {
		side := func(axis int) float32 { return float32(corner>>axis&1*2-1) * b.Radius }
		p := b.Center.minus(Vec3{side(0), side(1), side(2)}).minus(path.times(-float32(corner >> 3)))
		nearness := 1 / max(p.Z, nearest)
		x, y := (p.X*nearness+l.SpreadX)/l.rayPerX, (p.Y*nearness-l.SpreadY)/l.rayPerY
		a.left, a.right, a.top, a.bottom = min(a.left, x-spare), max(a.right, x+spare), min(a.top, y-spare), max(a.bottom, y+spare)
	}
	// A path that passes the eye may be seen in any direction.
	if (b.Center.Z < b.Radius) != (b.Center.Z+path.Z < b.Radius) {
		a = area{1 << member, -inf, inf, -inf, inf}
	}
	l.areas = append(l.areas, a)
}

// fillTiles finds what may fall on each tile of a band, or on the pixels that a vector loop takes with its last.
func (l *lighting) fillTiles(tiles []lightSet, top int) {
	clear(tiles)
	last := float32(len(tiles) - 1)
	for _, a := range l.areas {
		if a.top < float32(top+bandRows) && a.bottom > float32(top) && a.right > 0 && a.left < (last+1)*tileColumns {
			for i := int(max((a.left-lanes)/tileColumns, 0)); i <= int(min(a.right/tileColumns, last)); i++ {
				tiles[i] |= a.member
			}
		}
	}
}
