package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// GreatFurnace stands a blast furnace here, 13 in radius at its foot. A crucible
// on its top pours to the ground 19 ahead, and its stacks are 70 high.
func (s Spot) GreatFurnace() {
	const height, scale = 36, 2 // it is built small, for bricks that read from backdrop
	p, rock := s.Palette, s.Palette.rock
	band := shape.Tiled(atlas.Carving, p.Trim)
	root := shape.Lathe(10, rock(1).Ring(0, -16), rock(0.7).Ring(6, -10), rock(0.4).Ring(10.5, -4), rock(0).Ring(11.5, -0.6), rock(0).Ring(5, 0)).Roughen(0.4, 1)
	s.landmark(named("great furnace", shape.Lathe(12, shape.Tiled(atlas.Brick, p.Stone).Ring(6.6, -1), band.Ring(6.2, 4), shape.Tiled(atlas.Brick, p.Plaster).Ring(6.2, 4.8), band.Ring(6.2, 10),
		shape.Tiled(atlas.Metal, p.Roof).Ring(6.2, 10.8), band.Ring(3.6, 16.4), shape.Plain(p.Trim).Ring(4.4, height/scale), shape.Plain(p.Trim).Ring(0, height/scale)).With(root)), "stone").Scale(scale)
	for angle := 30.0; angle < 360; angle += 60 {
		s.Turn(angle).At(0, 11, 12.1).fireMouth().Stretch(2.2, 3.4, 3).Backdrop()
	}

	s.At(0, height-1, -1).decor(named("crucible", crucible(p, 12))).Scale(10).Pitch(-32).Backdrop()
	s.At(0, height+6.4, 13).decor(named("lavafall", pour(6, 6, height+7.4))).Set("flow", 0.16).Set("glow", 16).Backdrop()
	s.At(0, height+11, 4).smoke(4).Backdrop()
	for _, side := range []float64{-1, 1} {
		chimney, smoke := s.At(side*16, -1, -3).Smokestack(5, 62+8*side)
		chimney.Backdrop()
		smoke.Backdrop()
		s.At(side*12.5, height+3, 2.5).Cog(8, side*8).Backdrop()
		s.At(side*19, height-8, 3).Cog(5.4, -side*12).Backdrop()
	}
}

// GreatAnvil stands an anvil here whose face is a floor at a height, and returns the middle of that floor.
func (s Spot) GreatAnvil(width, height, depth float64) Spot {
	body, worn := shape.Plain(s.Palette.Metal), shape.Plain(s.Palette.Metal.Light(0.35))
	s.landmark(named("great anvil", anvil(body, worn)), "metal").Stretch(width, height-0.2, depth)
	top := s.Up(height)
	top.Slab(Metal, width, 1, depth)
	return top
}
