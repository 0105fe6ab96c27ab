package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// GreatFurnace stands a blast furnace here, 13 in radius at its foot. A crucible
// on its top pours to the ground 19 ahead, and its stacks are 70 high.
func (s Spot) GreatFurnace() {
	const height, scale = 36, 2 // it is built small, for bricks that read from afar
	p := s.Palette
	band := shape.Paint{Tile: atlas.Carving, Color: p.Trim}
	rock := func(depth float64) shape.Paint {
		return shape.Paint{Tile: atlas.Rock, Color: p.Rock.Mix(p.RockDeep, depth)}
	}
	root := shape.Lathe(10, shape.R(0, -16, rock(1)), shape.R(6, -10, rock(0.7)), shape.R(10.5, -4, rock(0.4)), shape.R(11.5, -0.6, rock(0)), shape.R(5, 0, rock(0))).Roughen(0.4, 1)
	s.landmark(shape.Lathe(12, shape.R(6.6, -1, brickwork(p.Stone)), shape.R(6.2, 4, band), shape.R(6.2, 4.8, brickwork(p.Plaster)), shape.R(6.2, 10, band),
		shape.R(6.2, 10.8, riveted(p.Roof)), shape.R(3.6, 16.4, band), shape.R(4.4, height/scale, shape.Plain(p.Trim)), shape.R(0, height/scale, shape.Plain(p.Trim))).Add(root), "stone").Scale(scale)
	for angle := 30.0; angle < 360; angle += 60 {
		s.Turn(angle).At(0, 11, 12.1).fireMouth().Stretch(2.2, 3.4, 3).Set("backdrop", true)
	}

	s.At(0, height-1, -1).Decor(crucible(p, 12)).Scale(10).Pitch(-32).Set("backdrop", true)
	s.At(0, height+6.4, 13).Decor(pour(6, 6, height+7.4)).Set("flow", 0.16).Set("glow", 16).Set("backdrop", true)
	s.At(0, height+11, 4).smoke(4).Set("backdrop", true)
	for _, side := range []float64{-1, 1} {
		s.At(side*16, -1, -3).smokestack(5, 62+8*side, true)
		s.At(side*12.5, height+3, 2.5).Cog(8, side*8).Set("backdrop", true)
		s.At(side*19, height-8, 3).Cog(5.4, -side*12).Set("backdrop", true)
	}
}

// GreatAnvil stands an anvil here whose face is a floor at a height, and returns the middle of that floor.
func (s Spot) GreatAnvil(width, height, depth float64) Spot {
	body, worn := shape.Plain(s.Palette.Metal), shape.Plain(s.Palette.Metal.Light(0.35))
	s.landmark(anvil(body, worn), "metal").Stretch(width, height-0.2, depth)
	top := s.Up(height)
	top.Slab(Metal, width, 1, depth)
	return top
}
