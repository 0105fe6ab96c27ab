package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Toadstool grows a giant mushroom on a stem of a height. Its cap is a floor, centred here, and its gills shine.
func (s Spot) Toadstool(radius, height float64) Spot {
	const sides = 10
	p := s.Palette
	s.terrain(s.model("toadstool cap", func() shape.Mesh {
		skin, crown := shape.Tiled(atlas.Plaster, p.Blossom), shape.Tiled(atlas.Plaster, p.Blossom.Light(0.35))
		return shape.Lathe(sides, skin.Ring(0, -0.27), skin.Ring(1.12, -0.27), skin.Ring(1.08, -0.14), crown.Ring(0.94, 0), crown.Ring(0, 0.04))
	}), "grass").Stretch(radius, 3, radius)
	s.decor(s.model("toadstool gills", func() shape.Mesh {
		gills := facets(2, 7, shape.Lathe(2*sides, shape.Plain(0x7080b0).Ring(0.18, -0.52), shape.Plain(shape.White).Ring(1.08, -0.28)))
		spot := shape.Lathe(5, shape.Plain(shape.White).Ring(0.1, 0), shape.Plain(shape.White).Ring(0, 0.01))
		return gills.With(spot.Move(0.72, 0.022, 0).Around(5), spot.Grow(0.7).Move(0, 0.038, 0.36).Around(3)).Glowing(p.Crystal)
	})).Stretch(radius, 3, radius).Set("glow", 6+radius)
	s.toadstoolStem(radius, height)
	return s
}

func (s Spot) toadstoolStem(radius, height float64) {
	s.Up(-height).Clear(0.4*radius).decor(s.model("toadstool stem", func() shape.Mesh {
		stem := shape.Tiled(atlas.Bark, s.Palette.Plaster)
		return shape.Lathe(7, stem.Ring(0.34, -0.03), stem.Ring(0.22, 0.15), stem.Ring(0.16, 0.7), stem.Ring(0.27, 0.72), stem.Ring(0.16, 0.8), stem.Ring(0.2, 1))
	})).Stretch(radius, max(height-1, 0.1), radius)
	s.Up(-height).collider(0.34*radius, max(height-1, 0.1), 0.34*radius, "wood")
}

// ShelfFungus grows three shining brackets from a wall here.
func (s Spot) ShelfFungus() {
	s.decor(s.model("shelf fungus", func() shape.Mesh {
		dim, lit := shape.Plain(0x506090), shape.Plain(shape.White)
		shelf := shape.Lathe(6, dim.Ring(0, -0.4), lit.Ring(1, 0), dim.Ring(0, 0.25))
		return shelf.With(shelf.Grow(0.7).Move(0.8, 0.7, 0), shelf.Grow(0.55).Move(-0.6, -0.7, 0)).Glowing(s.Palette.Crystal)
	})).Set("glow", 7)
}

// Gems is a plainer WallCrystals, for growing by the hundred.
func (s Spot) Gems(size, lean float64) {
	s.decor(s.model("gems", func() shape.Mesh {
		point := facets(2, 7, shape.Lathe(4, shape.Plain(0x6860a0).Ring(0.16, -0.3), shape.Plain(0xe0e0f0).Ring(0.3, 1.1), shape.Plain(shape.White).Ring(0, 1.6)))
		return point.RotateZ(10).With(point.Grow(0.65).RotateZ(-35)).Glowing(s.Palette.Crystal)
	})).Scale(size).Pitch(-lean).Set("glow", 5+2*size)
}

// GlowWorms hangs specks of light on threads from here.
func (s Spot) GlowWorms() {
	s.decor(s.model("glow-worms", func() shape.Mesh { return glowWorms(s.Palette.Flowers[0]) })).Scale(1.6)
}

// glowWorms returns specks of light that hang on threads below the origin.
func glowWorms(color shape.Color) shape.Mesh {
	return shape.Repeat(7, func(n float64) shape.Mesh {
		drop := 0.5 + math.Mod(n*0.43, 1.1)
		thread := shape.Lathe(3, shape.Plain(shape.White).Ring(0, -drop-0.12), shape.Plain(shape.White).Ring(0.06, -drop), shape.Plain(0x506090).Ring(0, 0.4-drop))
		return thread.Move(0.3+0.2*n, 0, 0).RotateY(n * 137)
	}).Glowing(color)
}

// Dripstones stands spikes of rock here, for the foot of a wall. They are not solid.
func (s Spot) Dripstones(size float64) { s.decor(s.dripstone()).Scale(size) }

// DripstonePillar joins the floor here to a roof so far above, with a waist of about half its radius.
func (s Spot) DripstonePillar(radius, height float64) {
	s.Clear(radius).terrain(s.model("dripstone pillar", func() shape.Mesh {
		stone := func(shade float64) shape.Paint {
			return shape.Tiled(atlas.Bark, s.Palette.Rock.Light(0.4).Mix(s.Palette.RockDeep, shade))
		}
		return shape.Lathe(7, stone(0.3).Ring(1, -0.03), stone(0.1).Ring(0.7, 0.14), stone(0.2).Ring(0.62, 0.3), stone(0).Ring(0.42, 0.46),
			stone(0.2).Ring(0.6, 0.62), stone(0.4).Ring(0.75, 0.8), stone(0.9).Ring(1.5, 1))
	}), "stone").Stretch(radius, height, radius)
}

// OrganPipes stands a rank of thin columns here, along a wall, with a light behind their feet.
func (s Spot) OrganPipes(height float64) {
	requireSizes("organ pipes", height)
	s.decor(s.model("organ pipes", func() shape.Mesh {
		foot, top := shape.Tiled(atlas.Bark, s.Palette.Rock), shape.Tiled(atlas.Bark, s.Palette.Rock.Light(0.6))
		return shape.Repeat(7, func(n float64) shape.Mesh {
			tall := 1 - 0.13*max(n-3, 3-n)
			return shape.Lathe(5, foot.Ring(0.75, 0), foot.Ring(0.6, 0.5*tall), top.Ring(0.55, 0.92*tall), top.Ring(0, tall)).Move(1.25*(n-3), 0, 0.5*shape.Zigzag(n))
		})
	})).Stretch(1, height, 1)
	s.At(0, 0.45*height, 0.8).Gems(2, 35)
}

// Roots hangs a few roots from here, about four times size long.
func (s Spot) Roots(size float64) {
	requireSizes("roots", size)
	s.decor(s.model("roots", func() shape.Mesh {
		return shape.Repeat(3, func(n float64) shape.Mesh {
			root := shape.Tube(3, shape.Knot{Pos: shape.V(0, 0.5, 0), Radius: 0.3}, shape.Knot{Pos: shape.V(0.5, -1.3, 0.2), Radius: 0.18},
				shape.Knot{Pos: shape.V(0.2, -2.7, -0.2), Radius: 0.11}, shape.Knot{Pos: shape.V(0.6, -4, 0)})
			return root.Grow(1-0.22*n).Move(0.3, 0, 0).RotateY(n * 125)
		}).Gradient(-4, s.Palette.Wood.Light(0.4), 0, s.Palette.Wood.Dark(0.3))
	})).Scale(size)
}

// GreatRoot arches a root from the foot of a wall here, up the wall and out along a roof so far above.
// Drops of amber hang from it.
func (s Spot) GreatRoot(height float64) {
	s.decor(s.model("great root", func() shape.Mesh {
		knot := func(x, y, z, radius float64) shape.Knot { return shape.Knot{Pos: shape.V(x, y, z), Radius: radius} }
		root := shape.Tube(6, knot(0.2, -0.1, -0.06, 0.04), knot(0.05, 0.12, -0.03, 0.07), knot(-0.07, 0.38, -0.04, 0.08), knot(0.05, 0.64, -0.16, 0.09),
			knot(-0.03, 0.84, -0.42, 0.1), knot(0.04, 1.05, -0.8, 0.13))
		fork := shape.Tube(5, knot(-0.3, -0.05, -0.04, 0.02), knot(-0.22, 0.18, -0.02, 0.045), knot(-0.07, 0.4, -0.04, 0.06))
		return root.With(fork).Gradient(0, s.Palette.Wood.Light(0.25), 1, s.Palette.Wood.Dark(0.3))
	})).Scale(height)
	s.At(0, 0.52*height, 0.24*height).decor(s.model("amber", func() shape.Mesh {
		lit, deep := shape.Plain(shape.White), shape.Plain(0xc07040)
		return facets(2, 9, shape.Lathe(6, lit.Ring(0, -0.6), lit.Ring(0.5, -0.2), deep.Ring(0.3, 0.4), deep.Ring(0, 2))).Glowing(s.Palette.Crystal)
	})).Set("glow", 11)
}

// Lens stands a round glass of a radius in a brass ring here, across the way.
func (s Spot) Lens(radius float64) {
	s.Clear(radius).decor(s.model("lens", func() shape.Mesh {
		edge, heart := shape.Plain(0x5898d0), shape.Plain(0xd8f8ff)
		glass := facets(2, 10, shape.Lathe(12, heart.Ring(0, -0.2), edge.Ring(0.92, 0), heart.Ring(0, 0.2))).Glowing(0xc0d8e8)
		return lensFrame(s.Palette).With(glass.RotateX(90).Move(0, 1.5, 0))
	})).Scale(radius).Set("glow", 4+radius)
	s.collider(2*radius, 2.4*radius, 0.5*radius, "metal")
}

// LensMould stands the empty frame of a great lens here, with a few splinters left in it.
func (s Spot) LensMould(radius float64) {
	requireSizes("lens mould", radius)
	s.Clear(radius).decor(s.model("lens mould", func() shape.Mesh {
		splinters := shape.Repeat(6, func(n int) shape.Mesh {
			splinter := shape.Polygon(0xa8e0f8, shape.V(-0.2, -0.9, 0), shape.V(0.2, -0.9, 0), shape.V(0.08, -0.7+0.3*atlas.Hash(n, 0, 7), 0))
			return splinter.TwoSided().RotateZ(float64(n * 67))
		})
		return lensFrame(s.Palette).With(splinters.Glowing(0xc0d8e8).Move(0, 1.5, 0))
	})).Scale(radius).Set("glow", 8)
	s.collider(1.4*radius, 0.6*radius, 0.4*radius, "metal")
}

// lensFrame returns a ring one metre in radius, on legs.
func lensFrame(p *Palette) shape.Mesh {
	brass, wood := shape.Plain(p.Trim), shape.Plain(p.Wood.Dark(0.2))
	ring := shape.Lathe(12, brass.Ring(0.9, -0.08), brass.Ring(1.04, -0.08), brass.Ring(1.04, 0.08), brass.Ring(0.9, 0.08), brass.Ring(0.9, -0.08))
	leg := shape.Rod(shape.V(0.7, 0, 0.25), shape.V(0.5, 0.7, 0), 0.08, 0.06, wood).With(shape.Rod(shape.V(0.7, 0, -0.25), shape.V(0.5, 0.7, 0), 0.08, 0.06, wood))
	return ring.RotateX(90).Move(0, 1.5, 0).With(leg.Mirrored())
}

// Grindstone stands a great wheel on trestles here, across the way. It turns slowly.
func (s Spot) Grindstone() {
	s.Clear(2.2).Up(2).decor(s.model("grindstone", func() shape.Mesh {
		stone, hub := shape.Tiled(atlas.Carving, s.Palette.Stone), shape.Plain(s.Palette.Trim)
		return shape.Lathe(12, hub.Ring(0, -0.9), hub.Ring(0.25, -0.9), stone.Ring(0.4, -0.35), stone.Ring(1.7, -0.35), stone.Ring(1.7, 0.35), hub.Ring(0.4, 0.35),
			hub.Ring(0.25, 0.9), hub.Ring(0, 0.9)).RotateX(90)
	})).Set("roll", 25)
	s.decor(s.model("trestles", func() shape.Mesh {
		leg := shape.Rod(shape.V(1.2, 0, 0.8), shape.V(0, 2, 0.7), 0.16, 0.14, shape.Plain(s.Palette.Wood)).Mirrored()
		return leg.Around(2)
	}))
	s.collider(3, 3.5, 1.6, "stone")
}

// Bell hangs a sheep's bell, grown huge, on a rope that reaches so far above here.
func (s Spot) Bell(rope float64) {
	s.decor(s.model("bell", func() shape.Mesh {
		brass, lip := shape.Plain(s.Palette.Trim), shape.Plain(s.Palette.Trim.Light(0.5))
		bell := shape.Lathe(8, lip.Ring(0.95, 0), brass.Ring(0.7, 0.35), brass.Ring(0.55, 1.2), brass.Ring(0, 1.55))
		light := shape.Lathe(8, shape.Plain(shape.White).Ring(0, -0.35), shape.Plain(0xffa058).Ring(0.3, 0.05), shape.Plain(0xa05838).Ring(0.93, 0.02))
		return bell.With(light.Glowing(lamplight), shape.Rod(shape.V(0, 1.5, 0), shape.V(0, rope, 0), 0.07, 0.07, shape.Plain(s.Palette.Wood)))
	}, rope)).Set("glow", 9)
}

// Fleece leaves a tuft of storm cloud here, as the ram sheds them.
func (s Spot) Fleece() {
	s.decor(s.model("fleece", func() shape.Mesh {
		return shape.Repeat(3, func(n float64) shape.Mesh {
			return shape.Ball(0.6-0.12*n, 6, 3, shape.Paint{}).Move(0.45, 0.3, 0).RotateY(n * 120)
		}).Gradient(0, 0x9890c8, 0.8, shape.White)
	}))
}
