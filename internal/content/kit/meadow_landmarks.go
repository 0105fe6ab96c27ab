package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// ValleyTrunk stands the trunk and roots of the meadow's tree here, with a Nest on top at a height, whose middle it returns.
func (s Spot) ValleyTrunk(height float64) Spot {
	requireSizes("valley trunk", height)
	bark := func(shade float64) shape.Paint {
		return shape.Tiled(atlas.Bark, s.Palette.Wood.Light(0.25).Dark(shade))
	}
	rings := []shape.Ring{bark(0.25).Ring(6.6, -1), bark(0.15).Ring(5.3, 1.5)}
	for y := 5.0; y < height-2; y += 4.2 {
		rings = append(rings, bark(0).Ring(4.9-1.9*y/height, y))
	}
	wood := shape.Lathe(12, append(rings, bark(0).Ring(3.2, height-1.5))...).Roughen(0.2, 1)
	for angle := 15.0; angle < 360; angle += 60 {
		wood.Add(shape.Rod(shape.V(0, 2, -4), shape.V(0, -0.9, -9), 1.9, 0.8, bark(0.15)).RotateY(angle))
	}
	s.Clear(8).terrain(named("valley trunk", wood.Smooth(60)), "wood")
	return s.Up(height).Nest(5.5)
}

// Nest builds a round wooden floor with a mossy rim, centred here.
func (s Spot) Nest(radius float64) Spot {
	requireSizes("nest", radius)
	s.terrain(s.model("nest", func() shape.Mesh {
		bark, moss := shape.Tiled(atlas.Bark, s.Palette.Wood), s.Palette.ground(0.6)
		return shape.Lathe(12, bark.Ring(0, -2.6), bark.Ring(radius*0.7, -1.5), moss.Ring(radius, -0.45), moss.Ring(radius, 0)).With(disc(12, radius, moss))
	}, radius), "grass")
	for angle := 20.0; angle < 360; angle += 90 {
		s.Turn(angle).Ahead(radius - 0.7).Flowers()
	}
	return s
}

// LeafCloud hangs a mass of leaves here, 18 times size across, which bursts into blossom once a signal is on.
func (s Spot) LeafCloud(size float64, signal string) {
	cloud := func(dark, light shape.Color) func() shape.Mesh {
		return func() shape.Mesh {
			puff := func(radius float64, sides, seed int) shape.Mesh {
				return shape.Ball(radius, sides, sides/2+1, shape.Tiled(atlas.Leaves, shape.White)).Roughen(radius*0.09, seed).
					Scale(1.1, 0.72, 1.1).Gradient(-radius*0.6, dark, radius*0.6, light)
			}
			return puff(6, 9, 1).With(puff(4, 7, 2).Move(5.4, -1.2, -1.5), puff(3.8, 7, 3).Move(-5.4, -0.6, -1)).
				Glowing(shape.White) // it keeps its colour in the gloom
		}
	}
	p := s.Palette
	s.When("not " + signal).decor(s.model("leaf cloud", cloud(p.Leaf.Dark(0.4), p.LeafLight.Mix(lamplight, 0.35)))).Scale(size).Backdrop()
	s.When(signal).decor(s.model("blossom cloud", cloud(p.Blossom.Mix(0xa03880, 0.5), p.Blossom.Light(0.6)))).Scale(size * 1.08).Backdrop()
}

// Limb grows a great bough to here, from 9 m lower on a trunk whose middle is at another spot.
func (s Spot) Limb(trunk Spot) {
	s.Toward(trunk).decor(s.model("limb", func() shape.Mesh {
		return shape.Tube(5, shape.Knot{Pos: shape.V(0, -9, -18), Radius: 1.7}, shape.Knot{Pos: shape.V(0.8, -4.5, -12), Radius: 1.2},
			shape.Knot{Pos: shape.V(-0.5, -2.6, -5), Radius: 0.9}, shape.Knot{Radius: 0.5}).Paint(s.Palette.Wood.Dark(0.15)).Smooth(shape.NoCreases)
	})).Stretch(1, 1, s.Distance(trunk)/20)
}

// HangingLantern hangs a large paper lantern on a cord from here. It burns while a list holds.
func (s Spot) HangingLantern(list string) {
	const cord = 5
	s.decor(s.model("hanging lantern", func() shape.Mesh {
		dark := shape.Plain(0x705878)
		return shape.Rod(shape.V(0, -cord, 0), shape.V(0, 0, 0), 0.06, 0.06, dark).With(shape.Ball(0.55, 5, 3, dark).Move(0, -cord, 0))
	}))
	s.Up(-cord).When(list).PaperLantern().Scale(3.6).Set("wakes", "none")
}

// Arcade is a Causeway on piers that stand in the lake. It returns the far end.
func (s Spot) Arcade(width, length float64) Spot {
	requireSizes("arcade", width, length)
	const arches, pier = 5.4, 1.7 // how far the first hang down; the thickness of the second
	if bays := max(1, math.Round(length/7)); s.Pos.Y > arches {
		for n := 0.0; n <= bays; n++ {
			along := min(max(length*n/bays, pier/2), length-pier/2)
			s.At(0, -arches+1.2, along).Masonry(width-0.4, s.Pos.Y-arches+1.5, pier)
		}
	}
	return s.Causeway(width, length)
}

// Masonry is a Slab of stones twice the usual size, for what is tall.
func (s Spot) Masonry(width, height, depth float64) {
	requireSizes("masonry", width, height, depth)
	s.Slab(Stone, width/2, math.Ceil(height/2), depth/2).Scale(2)
}

// Rowboat floats a boat here, whose floor is low enough to step onto from the lake.
func (s Spot) Rowboat() {
	s.Up(-0.2).collider(2, 0.3, 3.6, "wood")
	s.decor(s.model("rowboat", func() shape.Mesh {
		p := s.Palette
		paint, rail, boards := shape.Plain(p.Roof), shape.Plain(p.Plaster), shape.Plain(p.Wood)
		hull := shape.Lathe(8, paint.Ring(1.1, -0.1), paint.Ring(1.38, 0.4)).With(
			shape.Lathe(8, rail.Ring(1.38, 0.4), rail.Ring(1.42, 0.55), boards.Ring(1.25, 0.55), boards.Ring(1.1, 0.1), boards.Ring(0, 0.1)))
		sail := shape.Polygon(p.Plaster, shape.V(0, 2.3, -1.7), shape.V(0, 5, -1.7), shape.V(1.3, 2.5, 0.4)).TwoSided()
		return hull.RotateY(22.5).Scale(1, 1, 1.9).With(shape.Rod(shape.V(0, 0, -1.7), shape.V(0, 5.2, -1.7), 0.11, 0.07, boards), sail)
	}))
	s.At(0, 1.1, 2.4).PaperLantern().Scale(1.5).Set("wakes", "none")
}
