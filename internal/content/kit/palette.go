package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// A Palette is the colours and plants of a place. Tiles darken a colour by
// about a sixth, so choose them bright.
type Palette struct {
	Grass, GrassLight, Path shape.Color
	Rock, RockDeep          shape.Color // an island's cliff, and its lowest point
	Stone, Trim, Plaster    shape.Color
	Wood, Roof, Cloth       shape.Color
	Metal, Ice, Water       shape.Color
	Leaf, LeafLight         shape.Color
	Blossom                 shape.Color // the second kind of tree
	Flowers                 [3]shape.Color
	Crystal                 shape.Color // also mushrooms and gates
	Cloud, CloudShade, Far  shape.Color

	Bare  bool // islands are topped with rock, and have no hanging turf
	Flora []Planting
}

// rock is the paint of an underside, a fraction of the way down.
func (p *Palette) rock(depth float64) shape.Paint {
	return shape.Tiled(atlas.Rock, p.Rock.Mix(p.RockDeep, depth))
}

// ground is the paint of an island's top, a fraction of the way to its lighter colour.
func (p *Palette) ground(light float64) shape.Paint {
	if p.Bare {
		return shape.Tiled(atlas.Dirt, p.Grass.Mix(p.GrassLight, light))
	}
	return shape.Tiled(atlas.Grass, p.Grass.Mix(p.GrassLight, light))
}

// A Planting is a plant that islands are sown with.
type Planting struct {
	Plant   func(Spot)
	Every   float64 // square metres to a plant, where it can grow
	OffPath float64 // metres that it keeps from a path's edge
	Room    float64 // metres that it keeps from other things, and they from it
}

func (g Planting) area() float64 {
	require(g.Plant != nil && g.Every >= 1, "each of a palette's flora needs a plant, and at least a square metre for it")
	return g.Every
}

// GreenFlora returns the flora of open country.
func GreenFlora() []Planting {
	return []Planting{
		{Spot.Tree, 42, 3.4, 1.8},
		{Spot.Bush, 60, 1.8, 0.9},
		{Spot.Boulder, 150, 2.5, 1},
		{Spot.Flowers, 30, 0.5, 0},
		{Spot.Grass, 13, 0.5, 0},
	}
}

// lamplight is the same everywhere: it is what the hero is there to bring back.
const lamplight shape.Color = 0xffc45e
