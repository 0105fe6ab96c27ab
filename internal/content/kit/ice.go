package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Kick walls are so far apart, and so long.
const kickGap, kickDepth = 3.0, 4.0

// iceSheet returns a round of ice, in rings of tiles.
func iceSheet(p *Palette, sides int, radius float64) shape.Mesh {
	var rings []shape.Ring
	count := math.Ceil(radius / 2.6)
	for n := count; n >= 0; n-- {
		rings = append(rings, shape.Tiled(atlas.Ice, p.Ice.Mix(p.Water, 1-n/count)).Ring(radius*n/count, 0))
	}
	return shape.Lathe(sides, rings...)
}

// Pond lays a frozen pool here, levelling the island under it, and returns its middle.
func (s Spot) Pond(radius float64) Spot {
	const height = 0.12
	s.flatten(radius).Clear(radius+0.6).terrain(s.model("pond", func() shape.Mesh {
		snow := shape.Plain(s.Palette.GrassLight)
		return iceSheet(s.Palette, 14, radius).Move(0, height, 0).With(
			shape.Lathe(14, snow.Ring(radius+1, -0.2), snow.Ring(radius+0.4, height+0.1), snow.Ring(radius, height)))
	}, radius), "ice")
	return s.Up(height)
}

// IceFloe floats a round of ice whose near edge is here, and returns its middle.
func (s Spot) IceFloe(radius float64) Spot {
	middle := s.Ahead(radius)
	middle.terrain(s.model("ice floe", func() shape.Mesh {
		p, corner := s.Palette, radius/math.Cos(math.Pi/8)
		ice := func(shade float64) shape.Paint {
			return shape.Tiled(atlas.Ice, p.Ice.Mix(p.Water.Dark(0.3), shade))
		}
		rim := shape.Plain(0xc8dcf0)
		return iceSheet(p, 8, corner-0.25).With(
			shape.Lathe(8, rim.Ring(corner, -0.3), rim.Ring(corner, 0), rim.Ring(corner-0.25, 0)),
			shape.Lathe(8, ice(1).Ring(0, -1.5-radius*1.2), ice(0.7).Ring(corner*0.45, -1.2-radius*0.4), ice(0.3).Ring(corner*0.92, -1.1), ice(0).Ring(corner, -0.3)))
	}, radius), "ice")
	for _, angle := range []float64{70, 160, 290} {
		middle.Turn(angle).At(0, -1, radius*0.72).Icicles(0.8)
	}
	return middle
}

// KickWalls stands two walls here, either side of the way ahead, to kick between.
// Lights up their ends mark them out, and embers the way up.
func (s Spot) KickWalls(height float64) {
	const thickness = 1.4
	for _, side := range []float64{-1, 1} {
		wall := s.At(side*(kickGap+thickness)/2, 0, kickDepth/2)
		wall.Block(Stone, thickness, height, kickDepth).Ahead(0.7 - kickDepth/2).Brazier()
		for y := 1.6; y < height-1; y += 2.4 {
			wall.At(0, y, -kickDepth/2-0.04).decor(s.model("chevron", func() shape.Mesh {
				left := shape.Polygon(shape.White, shape.V(-0.45, 0, 0), shape.V(0, 0.4, 0), shape.V(0, 0.75, 0), shape.V(-0.45, 0.35, 0))
				right := shape.Polygon(shape.White, shape.V(0, 0.4, 0), shape.V(0.45, 0, 0), shape.V(0.45, 0.35, 0), shape.V(0, 0.75, 0))
				return left.With(right).Glowing(lamplight)
			})).Set("glow", 3)
		}
	}
	for y := 2.0; y < height; y += 1.6 {
		s.At(0, y, kickDepth/2).Ember()
	}
}

// HangingKickWalls are KickWalls over nothing, that start a little below here. They
// lead up to a landing, whose middle is returned.
func (s Spot) HangingKickWalls(rise float64) Spot {
	const below, landing = 2, 5.8
	s.level.Gaps = append(s.level.Gaps, kickDepth)
	s.Up(-below).KickWalls(rise + below)
	top := s.At(0, rise, kickDepth+landing/2)
	top.Slab(Stone, landing, rise+below+0.5, landing)
	top.Up(-rise-below-0.4).RockPillar(landing/2-0.3, 3)
	for _, side := range []float64{-1, 1} {
		s.At(side*2.2, -below-0.3, 1).Icicles(1.2)
		s.At(side*2.2, -below-0.3, 3).Icicles(0.8)
	}
	return top
}

// IceSlide builds a slope of ice between kerbs, from here, and returns its far end.
func (s Spot) IceSlide(width, length, rise float64) Spot {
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
