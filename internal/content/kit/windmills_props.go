package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

// stoppedSails hangs sails here that turn at so many degrees a second, but only while a signal is on.
func (s Spot) stoppedSails(model *glb.Model, signal string, speed float64) [2]*Piece {
	return [2]*Piece{s.decor(model).Set("when", "not "+signal), s.decor(model).Set("when", signal).Set("roll", speed)}
}

// steeple stands an unseen, pointed column here, to make decor solid without making it a step.
func (s Spot) steeple(radius, height float64) {
	s.terrain(s.model("steeple", func() shape.Mesh {
		paint := shape.Plain(shape.White)
		return shape.Lathe(8, paint.Ring(1.05, 0), paint.Ring(0.8, 0.68), paint.Ring(0, 1))
	}), "stone").Stretch(radius, height, radius).Set("hidden", true)
}

// StoppedMill is a Windmill whose sails turn only while a signal is on.
func (s Spot) StoppedMill(size float64, signal string) {
	requireSizes("stopped mill", size)
	s.Clear(3.4 * size).decor(s.millModel()).Scale(size)
	s.steeple(2.5*size, 11*size)
	s.millWindows(size)
	for _, piece := range s.At(0, 8.2*size, 2.9*size).stoppedSails(s.sailsModel(), signal, math.Floor(90/size)) {
		piece.Scale(size)
	}
}

// StoppedGreatMill is a mill 48 high and 8 in radius, whose sails turn only while a signal is on.
func (s Spot) StoppedGreatMill(signal string) {
	const size = 4
	s.Clear(9).decor(s.millModel()).Stretch(3, size, 3).Backdrop()
	s.steeple(8, 11*size)
	for _, piece := range s.At(0, 8.2*size, 9).stoppedSails(named("great sails", sails(s.Palette, 25)), signal, 18) {
		piece.Backdrop()
	}
	for n := 0.0; n < 8; n++ {
		height := 11 + 2*n
		s.Turn(n*135).At(0, height, 7.3-height*0.075).Window().Scale(2).Backdrop()
	}
}

// MillVent is a Vent that blows only while a signal is on.
func (s Spot) MillVent(signal string, width, height float64) Spot {
	s.well(width / 2)
	s.MovesWhen(signal).fan(width / 2)
	s.Updraft(width, height).Set("when", signal)
	return s.Up(height)
}

// Hoop hangs a ring of flags round this spot, to be flown through.
func (s Spot) Hoop() {
	const radius, flags = 4.4, 12
	s.decor(s.model("hoop", func() shape.Mesh {
		return shape.Repeat(flags, func(n int) shape.Mesh {
			from, to := shape.V(-0.27*radius, radius, 0), shape.V(0.27*radius, radius, 0)
			flag := shape.Polygon(s.Palette.flag(n), from.Lerp(to, 0.25), from.Lerp(to, 0.75), shape.V(0, radius+0.9, -1.1)).TwoSided()
			return flag.With(shape.Rod(from, to, 0.1, 0.1, shape.Plain(lamplight))).RotateZ(float64(n) * 360 / flags)
		}).Glowing(shape.White)
	})).Set("roll", 30)
}

// Windsock stands a pole here, whose sock is blown the way that the spot faces.
func (s Spot) Windsock() {
	s.Clear(0.6).decor(s.model("windsock", func() shape.Mesh {
		sock := shape.Repeat(4, func(n float64) shape.Mesh {
			cloth := shape.Plain([]shape.Color{s.Palette.Roof, s.Palette.Plaster}[int(n)%2])
			return shape.Lathe(5, cloth.Ring(0.4-0.07*n, 0.55*n), cloth.Ring(0.33-0.07*n, 0.55*(n+1)))
		})
		pole := shape.Rod(shape.V(0, 0, 0), shape.V(0, 4.2, 0), 0.11, 0.06, shape.Plain(s.Palette.Wood.Dark(0.3)))
		return sock.TwoSided().RotateX(-97).Move(0, 3.8, -0.1).With(pole)
	})).Set("sway", 0.25)
}

// Kite flies a kite from here, the way that the spot faces.
func (s Spot) Kite() {
	s.decor(s.model("kite", func() shape.Mesh {
		p, middle := s.Palette, shape.V(0, 0.4, 0.3)
		tips := shape.Mesh{}
		for _, side := range []float64{-1.3, 1.3} {
			tips.Add(shape.Polygon(p.flag(int(side+1.5)), middle, shape.V(side, 0.4, 0), shape.V(0, 1.5, 0)),
				shape.Polygon(p.flag(1), middle, shape.V(side, 0.4, 0), shape.V(0, -1.7, 0)))
		}
		for n := 0.0; n < 5; n++ {
			bow := shape.V(0.4*shape.Zigzag(n)-0.2, -2.1-0.6*n, -0.8*n)
			tips.Add(shape.Polygon(p.flag(int(n)), bow, bow.Add(shape.V(-0.3, -0.4, 0)), bow.Add(shape.V(0.3, -0.4, 0))))
		}
		line := shape.Rod(shape.V(0, 0, 0), shape.V(0, 11.4, -11.7), 0.025, 0.025, shape.Plain(p.Plaster))
		return tips.CutOut().Move(0, 11, -12).With(line)
	})).Set("sway", 1.2)
}

// Gallery builds a timber floor whose top is centred here, propped against a wall behind it.
func (s Spot) Gallery(width, depth float64) Spot {
	s.Slab(Wood, width, 0.55, depth)
	s.decor(s.model("gallery props", func() shape.Mesh {
		timber, x, wall := shape.Tiled(atlas.Bark, s.Palette.Wood.Dark(0.2)), width/2-0.4, depth/2+4
		return shape.Rod(shape.V(x, -0.8, -depth/2), shape.V(x, -0.8, wall), 0.3, 0.3, timber).
			With(shape.Rod(shape.V(x, -0.8, 1-depth/2), shape.V(x, -8, wall), 0.25, 0.25, timber)).Mirrored()
	}, width, depth))
	return s
}

// Bench stands a seat here, and beside it a telescope that looks at the sky ahead.
func (s Spot) Bench() {
	s.Clear(2.4).decor(s.model("bench", func() shape.Mesh {
		wood, brass := shape.Tiled(atlas.Planks, s.Palette.Wood), shape.Plain(lamplight)
		leg := shape.Box(0.16, 0.55, 0.7, wood).With(shape.Box(0.16, 1.4, 0.12, wood).Move(0, 0, 0.35)).Move(1, 0, 0)
		seat := leg.Mirrored().With(shape.Box(2.5, 0.12, 0.8, wood).Move(0, 0.55, 0), shape.Box(2.5, 0.45, 0.1, wood).Move(0, 0.95, 0.28))
		tripod := shape.Rod(shape.V(0, 0, 0.6), shape.V(0, 1.5, 0), 0.05, 0.05, wood).Around(3)
		glass := shape.Lathe(6, brass.Ring(0, -0.8), brass.Ring(0.08, -0.8), brass.Ring(0.13, 0), shape.Plain(s.Palette.Roof).Ring(0.18, 0), brass.Ring(0.24, 1.1), brass.Ring(0, 1.1))
		return seat.With(tripod.With(glass.RotateX(-62).Move(0, 1.6, 0)).Move(2.2, 0, -0.9))
	}))
	s.collider(2.5, 0.67, 0.8, "wood")
}

const cactusGreen shape.Color = 0x58a870

// Cactus plants a tall cactus with two arms.
func (s Spot) Cactus() {
	size := s.size()
	s.CactusShape(size)
	s.steeple(0.4*size, 3.8*size)
}

// CactusShape is a Cactus of a size that is only drawn, for ground that is out of reach.
func (s Spot) CactusShape(size float64) {
	s.decor(s.model("cactus", func() shape.Mesh {
		knot := func(x, y, radius float64) shape.Knot { return shape.Knot{Pos: shape.V(x, y, 0), Radius: radius} }
		arm := func(side, y float64) shape.Mesh {
			return shape.Tube(4, knot(0, y, 0.24), knot(side*0.9, y+0.15, 0.28), knot(side, y+1.2, 0.27), knot(side, y+1.45, 0))
		}
		stem := shape.Tube(6, knot(0, -0.2, 0.36), knot(0, 3.4, 0.42), knot(0, 3.8, 0))
		return stem.With(arm(1, 1.3), arm(-1, 1.9)).Gradient(0, cactusGreen.Dark(0.25), 3.8, cactusGreen.Light(0.25))
	})).Scale(size)
}

// Agave plants a low star of fleshy leaves.
func (s Spot) Agave() {
	s.decor(s.model("agave", func() shape.Mesh {
		return shape.Repeat(9, func(n float64) shape.Mesh {
			leaf := shape.Polygon(shape.White, shape.V(0, 0, 0), shape.V(0.17, 0.4, 0), shape.V(0, 1.15, 0), shape.V(-0.17, 0.4, 0))
			return leaf.Gradient(0, cactusGreen.Dark(0.3), 1.1, s.Palette.Roof.Light(0.5)).RotateX(65 - 6*n).RotateY(n * 137)
		}).CutOut()
	}))
}

// Cottonwood plants a clump of riverside trees, which are only drawn.
func (s Spot) Cottonwood() {
	s.Turn(s.level.anyHeading()).decor(s.model("cottonwood", func() shape.Mesh {
		dark, light := s.Palette.Leaf, s.Palette.LeafLight
		return trunk(0.4, 3, s.Palette.Wood).With(foliage(2.6, dark, light, 1).Move(0, 4, 0), foliage(1.9, dark, light, 2).Move(2.6, 1.4, 1)).Smooth(shape.NoCreases)
	}))
}
