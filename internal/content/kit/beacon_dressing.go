package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// ClockFace hangs a lit dial on a wall here, facing the way that the spot does. Its hand races while a signal is on.
func (s Spot) ClockFace(radius float64, signal string) {
	brass, ink := shape.Plain(s.Palette.Trim), shape.Plain(0x403058)
	s.decor(s.model("dial", func() shape.Mesh {
		hour := shape.Floor(0.05, 0.17, ink).Move(0, 0.06, 0.74)
		return shape.Lathe(12, shape.Plain(0xffc878).Ring(0.9, 0.04), shape.Plain(0xfff8e0).Ring(0, 0.04)).With(hour.Around(12)).Glowing(shape.White).
			With(shape.Lathe(12, brass.Ring(1, 0), brass.Ring(0.97, 0.1), brass.Ring(0.88, 0.04))).RotateX(-90)
	})).Scale(radius).Set("glow", 3*radius)
	hand := s.model("clock hand", func() shape.Mesh {
		return shape.Polygon(0x403058, shape.V(0, -0.18, -0.09), shape.V(-0.07, 0.1, -0.09), shape.V(0, 0.8, -0.09), shape.V(0.07, 0.1, -0.09))
	})
	s.decor(hand).Stretch(radius, 0.65*radius, radius).Set("roll", 2)
	s.decor(hand).Scale(radius).Set("when", "not "+signal)
	s.decor(hand).Scale(radius).Set("when", signal).Set("roll", 90)
}

// Bookcase stands shallow shelves against a wall here, facing the way that the spot does.
func (s Spot) Bookcase() {
	const width, shelf, shelves, books = 6.4, 1.15, 3, 11
	s.decor(s.model("bookcase", func() shape.Mesh {
		wood := shape.Tiled(atlas.Planks, s.Palette.Wood.Dark(0.35))
		spines := shape.Repeat(shelves*books, func(n int) shape.Mesh {
			color := []shape.Color{0xe05858, 0x58a878, 0xf0c060, 0x6088e0, 0xf0e0c8}[int(4.99*atlas.Hash(n, 0, 3))]
			x, y, tall := width*(float64(n%books)+0.2)/(books+0.4)-width/2, shelf*float64(n/books)+0.15, 0.55+0.35*atlas.Hash(n, 0, 4)
			return shape.Quad(shape.V(x+0.5, y, -0.37), shape.V(x, y, -0.37), shape.V(x, y+tall, -0.37), shape.V(x+0.5, y+tall, -0.37), shape.Plain(color))
		})
		return shape.Box(width, shelves*shelf+0.15, 0.6, wood).With(spines)
	}))
}

// TowerWreck floats a piece of the lighthouse that the storm has torn off, with its window still lit. It turns over and over.
func (s Spot) TowerWreck(size, speed float64) {
	s.decor(s.model("wreck", func() shape.Mesh {
		p := s.Palette
		courses := shape.Repeat(6, func(n int) shape.Mesh {
			brick := shape.Tiled(atlas.Brick, []shape.Color{p.Cloth, p.Plaster}[n/3])
			return shape.Box([]float64{3, 5.5, 7, 6.4, 4.6, 2.2}[n], 1.3, 1.2, brick).Move(1.6*atlas.Hash(n, 0, 8)-0.8, 1.3*float64(n)-3.9, 0)
		})
		pane := shape.Polygon(shape.White, shape.V(0.8, -1.6, -0.65), shape.V(-0.8, -1.6, -0.65), shape.V(-0.8, 0.8, -0.65), shape.V(0, 1.8, -0.65), shape.V(0.8, 0.8, -0.65))
		return courses.With(pane.Around(2).Glowing(lamplight))
	})).Scale(size).Pitch(20).Set("roll", speed)
}

// StormBuoy floats a red light here, under a small balloon, as Orrin set them out to show the way home.
func (s Spot) StormBuoy() {
	s.decor(s.model("storm buoy", func() shape.Mesh {
		red, white := shape.Plain(0xff6858), shape.Plain(0xffe8c8)
		bag := shape.Lathe(6, white.Ring(0.25, 1.1), white.Ring(0.95, 2.1)).With(shape.Lathe(6, red.Ring(0.95, 2.1), red.Ring(0.8, 2.8), red.Ring(0, 3.2)))
		lamp := shape.Lathe(4, shape.Plain(lamplight).Ring(0, -0.4), shape.Plain(shape.White).Ring(0.35, 0), shape.Plain(lamplight).Ring(0.04, 0.4), red.Ring(0.04, 1.1))
		return bag.With(lamp).Glowing(0xf0e0e0)
	})).Set("sway", 0.5)
}

// BalloonFrame hangs the ribs of a balloon that was never finished over its basket, which is here. It is 16 m high.
func (s Spot) BalloonFrame() {
	s.decor(s.model("balloon frame", func() shape.Mesh {
		const ribs = 8
		wood, cloth := shape.Plain(s.Palette.Wood), shape.Plain(s.Palette.Cloth)
		outline := [][2]float64{{1.3, 1.4}, {1.5, 4.5}, {4.2, 7.6}, {5.2, 11}, {3.8, 14.4}, {0, 16}}
		rib := shape.Repeat(len(outline)-1, func(n int) shape.Mesh {
			return shape.Rod(shape.V(0, outline[n][1], outline[n][0]), shape.V(0, outline[n+1][1], outline[n+1][0]), 0.14, 0.14, wood)
		})
		skin := shape.Lathe(ribs, cloth.Ring(4.1, 7.6), cloth.Ring(5.1, 11), shape.Plain(s.Palette.Plaster).Ring(3.7, 14.4), cloth.Ring(0, 15.9)).
			Without(func(t shape.Triangle) bool { return t.Center().X+0.5*(t.Center().Y-11) < 0.5 })
		basket := shape.Tiled(atlas.Planks, s.Palette.Wood)
		return rib.Around(ribs).With(skin.TwoSided(), shape.Lathe(ribs, basket.Ring(0, 0), basket.Ring(1.2, 0), basket.Ring(1.5, 1.5), basket.Ring(0, 1.3)))
	})).Set("sway", 0.4)
	s.Up(5).PaperLantern().Scale(3).Set("glow", 14).Set("wakes", "none")
}

// TowerLawn lays turf on a TowerFloor here, between two radii.
func (s Spot) TowerLawn(inner, outer float64) Spot {
	const height = 0.12
	requireSizes("tower lawn", inner, outer)
	s.terrain(s.model("tower lawn", func() shape.Mesh {
		kerb, p := shape.Plain(s.Palette.Path), s.Palette
		return shape.Lathe(2*crownSides, kerb.Ring(outer+0.5, -0.1), kerb.Ring(outer, height)).With(
			shape.Lathe(2*crownSides, p.ground(0.2).Ring(outer, height), p.ground(0.9).Ring((inner+2*outer)/3, height), p.ground(0.5).Ring((2*inner+outer)/3, height), p.ground(0).Ring(inner, height)))
	}, inner, outer), "grass")
	return s.Up(height)
}

// TowerCreeper hangs a mass of blossom on a wall here. It is not solid.
func (s Spot) TowerCreeper() {
	s.decor(s.model("creeper", func() shape.Mesh {
		p := s.Palette
		return blossom(p, 1.7, 6, 1).With(blossom(p, 1.2, 5, 2).Move(1.7, -1.1, 0.4), blossom(p, 0.9, 5, 3).Move(-1.4, 1.2, 0.3)).Smooth(shape.NoCreases)
	}))
	s.At(0.4, -1.6, 1.2).PaperLantern().Scale(2)
}
