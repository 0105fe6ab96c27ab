package kit

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// A flue's walls are so far apart, and so long.
const flueGap, flueDepth = 3.0, 4.0

// iceSheet returns a round of ice, in rings of tiles.
func iceSheet(p *Palette, sides int, radius float64) *shape.Mesh {
	var rings []shape.Ring
	count := math.Ceil(radius / 2.6)
	for n := count; n >= 0; n-- {
		rings = append(rings, shape.R(radius*n/count, 0, shape.Paint{Tile: atlas.Ice, Color: p.Ice.Mix(p.Water, 1-n/count)}))
	}
	return shape.Lathe(sides, rings...)
}

// Pond lays a frozen pool here, levelling the island under it, and returns its middle.
func (s Spot) Pond(radius float64) Spot {
	const height = 0.12
	if island := s.island(); island != nil {
		island.Flatten(s, radius)
	}
	s.Clear(radius+0.6).Terrain(s.Mesh(func() *shape.Mesh {
		snow := shape.Plain(s.Palette.GrassLight)
		return iceSheet(s.Palette, 14, radius).Move(0, height, 0).Add(
			shape.Lathe(14, shape.R(radius+1, -0.2, snow), shape.R(radius+0.4, height+0.1, snow), shape.R(radius, height, snow)))
	}, "pond", radius), "ice")
	return s.Up(height)
}

// Floe floats a round of ice whose near edge is here, and returns its middle.
func (s Spot) Floe(radius float64) Spot {
	middle := s.Ahead(radius)
	middle.Terrain(s.Mesh(func() *shape.Mesh {
		p, corner := s.Palette, radius/math.Cos(math.Pi/8)
		ice := func(shade float64) shape.Paint {
			return shape.Paint{Tile: atlas.Ice, Color: p.Ice.Mix(p.Water.Dark(0.3), shade)}
		}
		rim := shape.Plain(shape.White)
		return iceSheet(p, 8, corner-0.25).Add(
			shape.Lathe(8, shape.R(corner, -0.3, rim), shape.R(corner, 0, rim), shape.R(corner-0.25, 0, rim)),
			shape.Lathe(8, shape.R(0, -1.5-radius*1.2, ice(1)), shape.R(corner*0.45, -1.2-radius*0.4, ice(0.7)), shape.R(corner*0.92, -1.1, ice(0.3)), shape.R(corner, -0.3, ice(0))))
	}, "floe", radius), "ice")
	for _, angle := range []float64{70, 160, 290} {
		middle.Turn(angle).At(0, -1, radius*0.72).Icicles(0.8)
	}
	return middle
}

// Flue stands two walls here, either side of the way ahead, to kick between.
// Lights up their ends mark them out, and embers the way up.
func (s Spot) Flue(height float64) {
	const thickness = 1.4
	for _, side := range []float64{-1, 1} {
		wall := s.At(side*(flueGap+thickness)/2, 0, flueDepth/2)
		wall.Block(Stone, thickness, height, flueDepth).Ahead(0.7 - flueDepth/2).Brazier()
		for y := 1.6; y < height-1; y += 2.4 {
			wall.At(0, y, -flueDepth/2-0.04).Decor(s.Mesh(func() *shape.Mesh {
				chevron, lit := &shape.Mesh{Glow: lamplight}, shape.Plain(shape.White)
				chevron.Quad(shape.V(-0.45, 0, 0), shape.V(0, 0.4, 0), shape.V(0, 0.75, 0), shape.V(-0.45, 0.35, 0), lit)
				chevron.Quad(shape.V(0, 0.4, 0), shape.V(0.45, 0, 0), shape.V(0.45, 0.35, 0), shape.V(0, 0.75, 0), lit)
				return chevron
			}, "chevron")).Set("glow", 3)
		}
	}
	for y := 2.0; y < height; y += 1.6 {
		s.At(0, y, flueDepth/2).Ember()
	}
}

// HangingFlue is a Flue over nothing, that starts a little below here. It
// leads up to a landing, whose middle it returns.
func (s Spot) HangingFlue(rise float64) Spot {
	const below, landing = 2, 5.8
	s.level.Gaps = append(s.level.Gaps, flueDepth)
	s.Up(-below).Flue(rise + below)
	top := s.At(0, rise, flueDepth+landing/2)
	top.Slab(Stone, landing, rise+below+0.5, landing)
	top.Up(-rise-below-0.4).Stack(landing/2-0.3, 3)
	for _, side := range []float64{-1, 1} {
		s.At(side*2.2, -below-0.3, 1).Icicles(1.2)
		s.At(side*2.2, -below-0.3, 3).Icicles(0.8)
	}
	return top
}

// Chute builds a slope of ice between kerbs, from here, and returns its far end.
func (s Spot) Chute(width, length, rise float64) Spot {
	for _, side := range []float64{-1, 1} {
		kerb := s.At(side*(width/2+0.3), 0.45, 0)
		span, degrees := slope(length, rise)
		kerb.At(0, rise/2, length/2).Slab(Stone, 0.6, 1.2, span).Pitch(degrees)
		kerb.Ahead(0.4).Lamp()
		for along := 2.0; along < length; along += 4 {
			kerb.At(0, rise*along/length-1.1, along).Icicles(1)
		}
	}
	return s.Ramp(Ice, width, length, rise)
}

// GreatCrystal floats a crystal here, 7 in radius and 80 high, in a ring of
// lesser ones. Those pass outside a square 44 across, and leave its near side open.
func (s Spot) GreatCrystal() {
	p := s.Palette
	root, tip := p.Blossom, shape.Color(0xffd8f8)
	trunk := shard(7, 98, atlas.Ice, root, tip).Move(0, -18, 0)
	trunk.Glow = shape.White
	s.landmark(trunk, "stone")

	petals := &shape.Mesh{Glow: shape.White}
	for n, height := range []float64{46, 72, 56, 82, 54, 68, 48} {
		petal := shard(height/16, height, atlas.Ice, root, []shape.Color{p.Crystal, tip}[n%2])
		petals.Add(petal.Pitch(-44+height/3.6).Move(0, -24, -22).Turn(float64(n-3) * 42))
	}
	for n := 0.0; n < 6; n++ {
		petals.Add(shard(2, 13+4*math.Mod(n, 3), atlas.Ice, root, p.Crystal).Pitch(16).Move(0, -22, 6).Turn(n * 60))
	}
	s.Decor(petals).Set("backdrop", true)

	rock := func(depth float64) shape.Paint {
		return shape.Paint{Tile: atlas.Rock, Color: p.Rock.Mix(p.RockDeep, depth)}
	}
	s.Decor(shape.Lathe(14, shape.R(0, -56, rock(1)), shape.R(12, -44, rock(0.8)), shape.R(23, -33, rock(0.4)), shape.R(27, -26, rock(0)),
		shape.R(25, -23, rock(0)), shape.R(16, -24, rock(0.5)), shape.R(0, -20, rock(1))).Roughen(1.4, 1)).Set("backdrop", true)
}
