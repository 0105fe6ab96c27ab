package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Each of these that may wait for a signal is one mesh, since the game draws every such piece by itself.

// ShutPortal is a Portal that is dark and boarded up. The game tells whoever tries it why it is locked.
func (s Spot) ShutPortal(level string) *Piece {
	return s.Clear(2.4).add(s.level.numbered("Portal"), s.model("shut portal", func() shape.Mesh {
		stone, dark := shape.Tiled(atlas.Brick, 0xa8a0c0), shape.Plain(0x30285c)
		ring := shape.Lathe(12, dark.Ring(0, -0.05), stone.Ring(1.3, -0.05), stone.Ring(1.35, -0.3), stone.Ring(1.75, -0.3),
			stone.Ring(1.75, 0.3), stone.Ring(1.35, 0.3), dark.Ring(1.3, 0.05), dark.Ring(0, 0.05)).RotateX(90)
		board := shape.Box(3.2, 0.4, 0.08, shape.Tiled(atlas.Planks, 0xc08858)).Move(0, -0.2, 0.34)
		return ring.With(board.RotateZ(24), board.RotateZ(-32).Move(0, 0, 0.08)).Move(0, 1.5, 0)
	})).Set("level", level)
}

// PortalNumber hangs an arc of so many gems over a portal that stands here.
func (s Spot) PortalNumber(count int) {
	requireSizes("portal number", float64(count))
	s.decor(s.model("portal number", func() shape.Mesh {
		gem := shape.Lathe(4, shape.Plain(0xffa058).Ring(0, -0.3), shape.Plain(shape.White).Ring(0.2, 0), shape.Plain(shape.White).Ring(0, 0.3)).RotateY(45)
		return shape.Repeat(count, func(n float64) shape.Mesh {
			return gem.Move(0, 2.7, 0).RotateZ(11 * (n - float64(count-1)/2))
		}).Move(0, 1.5, 0).Glowing(lamplight)
	}, count))
}

// MarketStall stands a counter here, open the way that the spot faces, under a striped awning
// that bounces the hero onto a cottage's roof. It returns the top of the counter.
func (s Spot) MarketStall(stripe shape.Color) Spot {
	const width, depth, height, stripes = 3.5, 2.4, 2.5, 7
	s.Clear(2.2).decor(s.model("stall", func() shape.Mesh {
		pole := shape.Rod(shape.V(1.55, 0, 1), shape.V(1.55, height+0.1, 1), 0.09, 0.07, shape.Plain(s.Palette.Wood.Dark(0.3)))
		return pole.With(pole.Move(0, 0, -2)).Mirrored()
	}))
	s.Up(height).solid("Spring", s.model("awning", func() shape.Mesh {
		return shape.Repeat(stripes, func(n int) shape.Mesh {
			color, left := [...]shape.Color{stripe, s.Palette.Plaster}[n%2], width*(float64(n)/stripes-0.5)
			right := left + width/stripes
			half := shape.Polygon(color, shape.V(left, 0.1, depth/2), shape.V(right, 0.1, depth/2), shape.V(right, 0.3, 0), shape.V(left, 0.3, 0)).With(
				shape.Polygon(color, shape.V(left, 0.1, depth/2), shape.V((left+right)/2, -0.3, depth/2), shape.V(right, 0.1, depth/2)))
			return half.With(half.Scale(1, 1, -1)).TwoSided()
		})
	}, stripe), "wood").Set("height", 4.5).Set("collision", "box")
	return s.Block(Wood, 3, 0.9, 1.9)
}

// Wares heaps round goods of a colour on a MarketStall's counter here.
func (s Spot) Wares(color shape.Color) {
	s.decor(s.model("wares", func() shape.Mesh {
		return shape.Repeat(7, func(n int) shape.Mesh {
			row := float64(n % 2)
			return shape.Ball(0.25+0.06*row, 5, 3, shape.Paint{}).Fade(color.Dark(0.2), color.Light(0.4)).Smooth(shape.NoCreases).Move(0.38*float64(n-3), 0.2+0.08*row, 0.55*row-0.6)
		})
	}, color))
}

// WashingLine hangs two lines of washing from posts, at a height, between here and another spot. They bounce the hero.
func (s Spot) WashingLine(to Spot, height float64) {
	requireSizes("washing line", height)
	bays := math.Round(s.Distance(to) / 4.4)
	span := s.Distance(to) / bays
	washing := s.model("washing", func() shape.Mesh {
		colors := append(s.Palette.Flowers[:], s.Palette.Cloth, s.Palette.Plaster)
		return shape.Repeat(2, func(line int) shape.Mesh {
			x := 1.1*float64(line) - 0.55
			return shape.Rod(shape.V(x, 0, 0), shape.V(x, 0, -span), 0.04, 0.04, shape.Plain(s.Palette.Plaster)).With(shape.Repeat(4, func(n int) shape.Mesh {
				near, drop := -span*(float64(n)+0.15)/4, 0.5+0.45*atlas.Hash(n, line, 1)
				far := near - 0.7*span/4
				return shape.Polygon(colors[(n+2*line)%len(colors)], shape.V(x, 0, near), shape.V(x, -drop, near+0.08), shape.V(x, -drop, far-0.08), shape.V(x, 0, far)).TwoSided()
			}))
		})
	}, span)
	crossbar := s.model("crossbar", func() shape.Mesh {
		return shape.Rod(shape.V(-0.7, 0, 0), shape.V(0.7, 0, 0), 0.09, 0.09, shape.Plain(s.Palette.Wood.Dark(0.25)))
	})
	for n := 0.0; n <= bays; n++ {
		at := s.Toward(to).Ahead(n * span)
		at.Post(height - 0.05)
		if at.Up(height - 0.1).decor(crossbar); n < bays {
			at.Up(height).solid("Spring", washing, "wood").Set("height", 3).Set("collision", "box")
		}
	}
}

// Garland strings flags of two colours, and small lights, from here to another spot.
func (s Spot) Garland(to Spot, first, second shape.Color) {
	s = s.Toward(to)
	end, flags := s.local(to.Pos), math.Round(s.Distance(to)/0.7)
	along := func(n float64) physics.Vec3 { return end.Scale(n / flags).Up(-2.4 * n / flags * (1 - n/flags)) }
	s.decor(named("garland", shape.Repeat(int(flags), func(n float64) shape.Mesh {
		from, next := along(n), along(n+1)
		middle := from.Lerp(next, 0.5)
		if int(n)%3 < 2 {
			return shape.Polygon([...]shape.Color{first, second}[int(n)%3], from, middle.Up(-0.55), next).CutOut()
		}
		bulb := shape.Lathe(3, shape.Plain(0xffa058).Ring(0, -0.32), shape.Plain(shape.White).Ring(0.13, -0.17), shape.Plain(shape.White).Ring(0, 0))
		return bulb.At(middle).Glowing(0xffe498).With(shape.Polygon(first, from, middle.Up(-0.1), next).CutOut())
	})))
}

// Tulips plants a row of tall flowers here, three metres long, across the way.
func (s Spot) Tulips(color shape.Color) {
	s.Clear(1).decor(s.model("tulips", func() shape.Mesh {
		cup := shape.Lathe(4, shape.Plain(color.Dark(0.15)).Ring(0, -0.08), shape.Plain(color).Ring(0.17, 0.06), shape.Plain(color.Light(0.35)).Ring(0.11, 0.28))
		return shape.Repeat(9, func(n int) shape.Mesh {
			height := 0.45 + 0.35*atlas.Hash(n, 2, 1)
			stem := shape.Polygon(s.Palette.Leaf, shape.V(-0.1, -0.1, 0), shape.V(0.1, -0.1, 0), shape.V(0, height, 0))
			return cup.Move(0, height, 0).With(stem).RotateY(70*float64(n)).Move(0.36*float64(n-4), 0, 0.5*float64(n%2)-0.25)
		}).CutOut()
	}, color)).Set("sway", 0.08)
}

// PatchedBalloon stands a balloon here, 12 m high, that has been mended with every colour of cloth.
func (s Spot) PatchedBalloon() *Piece {
	return s.decor(s.model("patched balloon", func() shape.Mesh {
		patches := []shape.Color{0xff6858, 0xfff0d8, 0xffc850, 0x68c0e0, 0xff98b8, 0x88d078}
		cloth, rope := shape.Plain(shape.White), shape.Plain(s.Palette.Wood.Dark(0.3))
		bag := shape.Lathe(12, cloth.Ring(0.8, 3.4), cloth.Ring(2, 4.8), cloth.Ring(3.2, 6.4), cloth.Ring(3.8, 8.2), cloth.Ring(3.3, 10.1), cloth.Ring(1.9, 11.5), cloth.Ring(0, 12))
		for panel := range len(bag) / 2 {
			color := patches[panel%2]
			if (panel+panel/12)%2 == 0 && atlas.Hash(panel, 1, 4) < 0.8 {
				color = patches[2+int(3.99*atlas.Hash(panel, 7, 9))]
			}
			copy(bag[2*panel:], bag[2*panel:2*panel+2].Paint(color))
		}
		wicker := shape.Tiled(atlas.Planks, s.Palette.Wood.Light(0.25))
		basket := shape.Lathe(8, wicker.Ring(0, 0), wicker.Ring(0.85, 0), rope.Ring(1.05, 1), rope.Ring(1.05, 1.15), rope.Ring(0.85, 1.15), rope.Ring(0, 0.6))
		flame := shape.Lathe(5, shape.Plain(shape.White).Ring(0, 2.5), shape.Plain(0xffe0a0).Ring(0.3, 2.8), shape.Plain(0xff7040).Ring(0, 3.6)).Glowing(lamplight)
		return bag.Smooth(shape.NoCreases).With(basket, flame, shape.Rod(shape.V(0.95, 1.1, 0), shape.V(1.3, 4, 0), 0.04, 0.04, rope).Around(4))
	}))
}
