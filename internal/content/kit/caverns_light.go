package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Relay stands a cold brazier here. Once one flame has been carried to it, it sends
// the signal lit, and gives another flame that lasts so many seconds.
func (s Spot) Relay(lit, brought, given string, seconds float64) {
	s.Zone(lit, 3.4, 3, 3.4).Set("when", brought)
	s.When("not " + lit).decor(s.model("cold brazier", func() shape.Mesh {
		metal, ash := shape.Plain(s.Palette.Metal), shape.Plain(0x302848)
		return shape.Lathe(6, metal.Ring(0.5, 0), metal.Ring(0.16, 0.2), metal.Ring(0.16, 0.7), metal.Ring(0.65, 1.1), ash.Ring(0.55, 1.1), ash.Ring(0, 0.95))
	}))
	s.When(lit).Flame(given, seconds)
}

// ShyBridge lays a level bridge from here to another spot, which is there only round a hero who
// carries a flame. All of it is there for good once another signal is on.
func (s Spot) ShyBridge(to Spot, flame, lasting string) {
	const width, bay, sight = 4.2, 4.8, 20
	s = s.Toward(to)
	length := s.Distance(to)
	requireSizes("shy bridge", length)
	bays := max(1, math.Round(length/bay))
	tiles := s.model("tiles of light", func() shape.Mesh {
		rim, heart := shape.Plain(0xff9a3c), shape.Plain(0xfff0b8)
		tile := shape.Lathe(6, rim.Ring(0.76, 0), heart.Ring(0, 0)).RotateY(30)
		return shape.Repeat(10, func(n int) shape.Mesh {
			return tile.Move(1.4*[]float64{-1, 0, 1, -0.5, 0.5}[n%5], 0, 1.2*float64(n/5*2+n%5/3)-1.8)
		}).Glowing(shape.White)
	})
	for _, when := range []string{flame, lasting} {
		s.At(0, -0.3, length/2).collider(width, 0.3, length, "stone").Set("when", when)
	}
	for n := range int(bays) {
		at, near := s.Ahead(length*(float64(n)+0.5)/bays), s.level.numbered("near")
		at.Up(-sight/2).Zone(near, sight, sight, sight).Set("hold", true)
		for _, when := range []string{near + ", " + flame + ", not " + lasting, lasting} {
			at.decor(tiles).Stretch(1, 1, length/bays/bay).Set("when", when)
		}
	}
}

// Geode lines a round hollow with crystals that point at its middle, but for openings behind and at an angle
// from ahead. They are dull until a signal is on.
func (s Spot) Geode(radius, height, exit float64, signal string) {
	requireSizes("geode", radius, height)
	crystals := func(colors ...shape.Color) shape.Mesh {
		const count = 150
		return shape.Repeat(count, func(n int) shape.Mesh {
			angle, up := float64(n)*137.5, (float64(n)+0.5)/count
			vault := max(0, up-upright) / (1 - upright)
			if math.Abs(math.Remainder(angle-180, 360)) < 50 && up < 0.72 || math.Abs(math.Remainder(angle-exit, 360)) < 26 && up < 0.4 {
				return nil
			}
			root := shape.V(0, height*up, -radius*math.Sqrt(1-vault*vault)).XZ().Turn(shape.SinCos(-angle)).At(height * up)
			size := 2.6 + 3.2*atlas.Hash(n, 0, 1)*min(1, 0.2+3*up)
			return gem(size, colors[n%len(colors)]).Aim(shape.V(0, 0.4*height, 0).Sub(root)).At(root)
		})
	}
	s.decor(s.model("dull geode", func() shape.Mesh { return crystals(0x584898, 0x403880).Glowing(0x9090c0) }, radius, height)).Set("when", "not "+signal)
	s.decor(s.model("geode", func() shape.Mesh {
		return crystals(0xff90f0, 0xb080ff, 0xffd8f8, 0x90d8ff).Glowing(shape.White)
	}, radius, height)).Set("when", signal)
}

// Constellation spangles the vault of a round hollow with crystals, once a signal is on.
func (s Spot) Constellation(radius, height float64, signal string) {
	requireSizes("constellation", radius, height)
	s.decor(s.model("constellation", func() shape.Mesh {
		const count = 130
		return shape.Repeat(count, func(n int) shape.Mesh {
			angle, across := float64(n)*137.5, math.Sqrt((float64(n)+0.5)/count)
			root := shape.V(0, 0, -radius*across).XZ().Turn(shape.SinCos(angle)).At(height * (upright + (1-upright)*math.Sqrt(1-across*across)))
			color := []shape.Color{0xff90f0, 0xb080ff, 0x90d8ff}[n%3]
			return gem(3+4*atlas.Hash(n, 0, 2), color).Aim(shape.V(0, -height, 0).Sub(root)).At(root)
		}).Glowing(shape.White)
	}, radius, height)).Set("when", signal)
}

// gem returns a four-sided crystal of a length, rooted well below the origin.
func gem(length float64, color shape.Color) shape.Mesh {
	return facets(2, 7, shape.Lathe(4, shape.Plain(color.Dark(0.75)).Ring(0.13*length, -1.5), shape.Plain(color).Ring(0.19*length, 0.7*length), shape.Plain(color.Light(0.6)).Ring(0, length)))
}

// IceSpout raises a jet of water to here from so far below. A signal freezes it into a step.
func (s Spot) IceSpout(radius, height float64, signal string) {
	p := s.Palette
	s.decor(s.model("spout", func() shape.Mesh {
		water, foam := shape.Tiled(atlas.Water, 0x58a8e8), shape.Tiled(atlas.Water, 0xd8f4ff)
		return shape.Lathe(6, foam.Ring(0.9, -height), water.Ring(0.3, 0.8-height), water.Ring(0.45, -1), foam.Ring(0.6*radius, -0.3), foam.Ring(0, 0.1)).Glowing(0xc0d0e8)
	}, radius, height)).Set("flow", 0.9).Set("when", "not "+signal)
	ice := func(shade float64) shape.Paint { return shape.Tiled(atlas.Ice, p.Ice.Light(0.6).Mix(0x4888e0, shade)) }
	// Its top is rough, to be fair to jump on.
	s.terrain(s.model("frozen crown", func() shape.Mesh {
		return shape.Lathe(8, ice(0.6).Ring(0, -0.6), ice(0.6).Ring(radius, -0.6), ice(0).Ring(radius, 0), ice(0.2).Ring(0, 0)).Glowing(0xc8d8e8)
	}, radius), "stone").Set("when", signal)
	s.decor(s.model("frozen spout", func() shape.Mesh {
		icicle := shape.Lathe(3, ice(0).Ring(0, -2), ice(0.6).Ring(0.3, -0.6)).Move(0.8*radius, 0, 0)
		return facets(2, 8, shape.Lathe(6, ice(1).Ring(1.1, -height), ice(0.7).Ring(0.4, 0.6-0.8*height), ice(0.5).Ring(0.5, -1.6), ice(1).Ring(0.7*radius, -0.6))).
			With(icicle.Around(7)).Glowing(0xb0c0e0)
	}, radius, height)).Set("when", signal)
}

// GreatFall pours a broad waterfall from here, the way that the spot faces. A signal freezes it.
func (s Spot) GreatFall(width, drop float64, signal string) {
	requireSizes("great fall", width, drop)
	s.At(0, -drop, 1.4).collider(width, drop+7, 3.6, "stone") // keeps the camera out of it
	s.decor(s.model("great fall", func() shape.Mesh {
		bright := *s.Palette
		bright.Water = 0x4890d8
		return shape.Repeat(3, func(n float64) shape.Mesh {
			return cascade(&bright, width/4, drop, 4, 0.3).Move((n-1)*width/3, 0, 0.4*shape.Zigzag(n))
		})
	}, width, drop)).Set("flow", 0.5).Set("when", "not "+signal)
	s.decor(s.model("frozen fall", func() shape.Mesh {
		const count = 22
		return shape.Repeat(count, func(n int) shape.Mesh {
			tier, across := float64(n%3), float64(n)/(count-1)-0.5
			length := drop * (0.4 + 0.25*tier + 0.2*atlas.Hash(n, 0, 6))
			ice := func(color shape.Color) shape.Paint { return shape.Tiled(atlas.Ice, color) }
			icicle := shape.Lathe(5, ice(0x5890e8).Ring(0, -length), ice(0x98d8ff).Ring(1.1, -0.3*length), ice(0xe8f8ff).Ring(1.2, -0.6), ice(0xe8f8ff).Ring(0, 0.5))
			return facets(2, 8, icicle).Move(across*width, 0, 0.8*tier-2.4)
		}).Glowing(0xd0dcf0)
	}, width, drop)).Set("when", signal)
}
