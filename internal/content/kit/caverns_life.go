package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// RimPool stands a basin of limestone here, brim-full of shining water that is too shallow to wade in. It returns its top.
func (s Spot) RimPool(radius, height float64) Spot {
	const sides = 10
	requireSizes("rim pool", radius, height)
	p, top := s.Palette, s.Clear(radius).Up(height)
	top.terrain(s.model("rim pool", func() shape.Mesh {
		flow, lip := shape.Tiled(atlas.Bark, p.Path), shape.Plain(p.Path.Light(0.5))
		return shape.Lathe(sides, flow.Ring(radius, -height-0.2), lip.Ring(radius, 0), lip.Ring(0, 0))
	}, radius, height), "stone")
	top.Up(0.03).decor(s.model("pool light", func() shape.Mesh {
		shallow, deep := shape.Plain(p.Crystal), shape.Plain(p.Water)
		return shape.Lathe(sides, shallow.Ring(0.9, 0), shape.Plain(p.Water.Mix(p.Crystal, 0.4)).Ring(0.72, 0), deep.Ring(0, 0)).Glowing(shape.White)
	})).Stretch(radius, 1, radius).Set("glow", 4+radius)
	return top
}

// Puffcap is a Toadstool of burning orange, which throws the hero so far above its cap.
func (s Spot) Puffcap(radius, stem, throw float64) Spot {
	s.solid("Spring", s.model("puffcap", func() shape.Mesh {
		skin, pale := shape.Plain(0xff6050), shape.Plain(0xfff0d8)
		return shape.Lathe(10, shape.Plain(0xffc060).Ring(0, -0.3), shape.Plain(0xffc060).Ring(0.9, -0.3), skin.Ring(1, -0.16), skin.Ring(0.86, 0), skin.Ring(0.6, 0)).With(
			shape.Lathe(10, pale.Ring(0.6, 0), pale.Ring(0.34, 0)), shape.Lathe(10, skin.Ring(0.34, 0), skin.Ring(0, 0))).Glowing(0xf0e8e8)
	}), "grass").Stretch(radius, 3, radius).Set("height", throw).Set("collision", "box").Set("glow", 5+radius)
	s.toadstoolStem(radius, stem)
	return s
}

// Glowcaps grows three thin stalks with shining bonnets, the tallest of a height. They are not solid.
func (s Spot) Glowcaps(height float64) *Piece {
	return s.decor(s.model("glowcaps", func() shape.Mesh {
		stalk := shape.Plain(0x406888)
		return shape.Repeat(3, func(n int) shape.Mesh {
			color := s.Palette.Crystal.Mix(0xff90f0, 0.5*float64(n))
			bonnet := facets(2, 9, shape.Lathe(5, shape.Plain(shape.White).Ring(0, 0.03), shape.Plain(color.Light(0.4)).Ring(0.13, 0), shape.Plain(color).Ring(0.08, 0.11), shape.Plain(color.Dark(0.3)).Ring(0, 0.17)))
			return shape.Rod(shape.V(0.04, -0.05, 0), shape.V(0.16, 0.87, 0), 0.022, 0.012, stalk).With(bonnet.RotateZ(-12).Move(0.16, 0.83, 0)).
				Grow(1 - 0.24*float64(n)).RotateY(float64(n) * 130)
		}).Glowing(shape.White)
	})).Scale(height)
}

// Taproot stands four roots here that twist up round a heart of amber, and spread under a roof so far above.
func (s Spot) Taproot(radius, height float64) {
	requireSizes("taproot", radius, height)
	s.Clear(radius).decor(s.model("taproot", func() shape.Mesh {
		var knots []shape.Knot
		for n, spread := range []float64{1.3, 0.6, 0.55, 0.8, 0.95, 0.7, 0.6, 1.1, 2.6} {
			sin, cos := shape.SinCos(38 * float64(n))
			knots = append(knots, shape.Knot{Pos: shape.V(radius*spread*sin, height*float64(n)/8, radius*spread*cos), Radius: radius * (0.2 + 0.025*float64(n))})
		}
		return shape.Tube(6, knots...).Gradient(0, s.Palette.Wood.Light(0.3), height, s.Palette.Wood.Dark(0.2)).Around(4)
	}, radius, height))
	s.Up(height/2).decor(s.model("amber heart", func() shape.Mesh {
		return facets(1, 7, shape.Ball(0.72, 7, 5, shape.Paint{}).Scale(1, 1.7, 1).Gradient(-1, 0xfff0c0, 1, 0xff9030)).Glowing(0xffd080)
	})).Scale(radius).Set("glow", 5*radius)
	s.collider(1.3*radius, height, 1.3*radius, "wood")
}

// Jelly floats a shining bell here, that trails its threads.
func (s Spot) Jelly(size float64, color shape.Color) {
	s.decor(s.model("jelly", func() shape.Mesh {
		rim, skin := shape.Plain(shape.White), shape.Plain(color)
		bell := shape.Lathe(8, shape.Plain(color.Light(0.6)).Ring(0, 0.3), rim.Ring(0.9, 0), skin.Ring(0.95, 0.35), skin.Ring(0.6, 0.8), shape.Plain(color.Dark(0.3)).Ring(0, 1))
		return bell.With(shape.Repeat(5, func(n float64) shape.Mesh {
			return shape.Polygon(color, shape.V(0.4, 0.1, 0), shape.V(0.62, 0.1, 0), shape.V(0.75, -1, 0.2), shape.V(0.5, -2-math.Mod(n*0.7, 1.2), 0)).TwoSided().RotateY(72 * n)
		})).Glowing(shape.White)
	}, color)).Scale(size)
}

// Shoal lays a school of small shining fish here, swimming the way that the spot faces.
func (s Spot) Shoal() {
	s.decor(s.model("shoal", func() shape.Mesh {
		fish := shape.Polygon(shape.White, shape.V(0, 0, -0.5), shape.V(-0.17, 0, -0.15), shape.V(0, 0, 0.35), shape.V(0.17, 0, -0.15)).
			With(shape.Polygon(0x9090c0, shape.V(0, 0, 0.25), shape.V(-0.2, 0, 0.6), shape.V(0.2, 0, 0.6)))
		return shape.Repeat(12, func(n int) shape.Mesh {
			return fish.RotateY(24*atlas.Hash(n, 0, 1)-12).Move(4*atlas.Hash(n, 0, 2)-2, 0, 0.9*float64(n)-5)
		}).Glowing(0x70e0ff)
	}))
}

// Glimmer floats a speck here that lights what is within a reach, in the colour of the palette's crystals.
func (s Spot) Glimmer(reach float64) {
	s.decor(s.model("glimmer", func() shape.Mesh { return shape.Ball(0.12, 4, 2, shape.Plain(shape.White)).Glowing(s.Palette.Crystal) })).Set("glow", reach)
}

// Cascade pours shining water from here, the way that the spot faces.
func (s Spot) Cascade(width, drop float64) {
	s.decor(s.model("cascade", func() shape.Mesh {
		return cascade(s.Palette, width, drop, 4, 0.3).Gradient(-drop, s.Palette.Crystal, 0, s.Palette.Water)
	}, width, drop)).Set("flow", 0.5)
}
