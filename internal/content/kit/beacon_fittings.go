package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// TowerChain hangs a chain of a length, whose lower end is here.
func (s Spot) TowerChain(length float64) {
	requireSizes("tower chain", length)
	s.decor(s.model("tower chain", func() shape.Mesh {
		iron := shape.Plain(s.Palette.Metal.Dark(0.45))
		link := shape.Lathe(4, iron.Ring(0.08, 0), iron.Ring(0.34, 0.7), iron.Ring(0.08, 1.4)).Scale(1, 1, 0.35)
		return shape.Repeat(int(length/1.3), func(n float64) shape.Mesh { return link.RotateY(90*n).Move(0, 1.3*n, 0) })
	}, length))
}

// Chandelier hangs a wheel of lights to stand on, whose top is centred here.
func (s Spot) Chandelier(radius float64) {
	requireSizes("chandelier", radius)
	s.terrain(s.model("chandelier", func() shape.Mesh {
		f := Metal.paints(s.Palette)
		return shape.Lathe(12, f.rim.Ring(0, -radius*0.6-0.6), f.side.Ring(radius*0.25, -1.1), f.band.Ring(radius, -0.6), f.rim.Ring(radius, 0),
			shape.Tiled(atlas.Carving, s.Palette.Roof.Light(0.3)).Ring(radius-0.3, 0), f.rim.Ring(radius*0.4, 0), f.rim.Ring(0, 0))
	}, radius), "metal")
	lights := math.Ceil(radius * 1.7)
	for n := 0.0; n < lights; n++ {
		s.Turn(360*n/lights).At(0, -1, radius+0.3).PaperLantern().Scale(2).Set("glow", 7).Set("wakes", "none")
	}
}

// BrokenLens lays the great lens's frame here, half sunk in the floor, with a jagged edge of glass.
func (s Spot) BrokenLens() {
	const radius, shards = 4, 15
	brass := shape.Plain(s.Palette.Trim)
	s.Up(1.4).terrain(named("lens frame", shape.Lathe(shards, brass.Ring(radius, -0.3), brass.Ring(radius+0.6, -0.3), brass.Ring(radius+0.6, 0.3), brass.Ring(radius, 0.3), brass.Ring(radius, -0.3))), "metal").Pitch(62)
	s.Up(1.4).decor(named("lens stubs", shape.Repeat(shards, func(n int) shape.Mesh {
		stub := shape.Polygon(s.Palette.Crystal, shape.V(-0.85, 0, radius), shape.V(0.85, 0, radius), shape.V(0.3, 0, radius-0.5-1.2*atlas.Hash(n, 1, 1)))
		return stub.TwoSided().RotateY(float64(n) * 360 / shards)
	}).Glowing(shape.White))).Pitch(62).Set("glow", 8)
}

// GreatBell hangs a bell whose lip is centred here, 3.2 in radius and 7 high.
func (s Spot) GreatBell() {
	brass, band, dark := shape.Plain(s.Palette.Trim), shape.Tiled(atlas.Carving, s.Palette.Trim.Dark(0.15)), shape.Plain(s.Palette.Trim.Dark(0.5))
	s.terrain(named("great bell", shape.Lathe(16, dark.Ring(0, 3), dark.Ring(2.9, 0), brass.Ring(3.2, 0), band.Ring(2.6, 0.9), brass.Ring(2.15, 1.9),
		band.Ring(1.85, 4), brass.Ring(1.7, 4.8), brass.Ring(1.2, 5.6), brass.Ring(0, 7)).Smooth(50)), "metal")
	s.decor(named("clapper", shape.Ball(0.7, 8, 4, shape.Plain(shape.White)).Glowing(lamplight))).Set("glow", 12)
}

// MooringMast stands a mast here, with a hoop at its head and a cut rope that streams in the wind.
func (s Spot) MooringMast(height float64) {
	requireSizes("mooring mast", height)
	s.decor(s.model("mooring mast", func() shape.Mesh {
		timber, brass := shape.Tiled(atlas.Bark, s.Palette.Wood), shape.Plain(s.Palette.Trim)
		hoop := shape.Lathe(12, brass.Ring(1.3, -0.15), brass.Ring(1.6, 0), brass.Ring(1.3, 0.15), brass.Ring(1.3, -0.15)).RotateX(90)
		return shape.Lathe(6, timber.Ring(0.5, 0), timber.Ring(0.25, height)).With(hoop.Move(0, height+1.4, 0))
	}, height))
	s.collider(0.8, height, 0.8, "wood")
	s.Up(height+0.5).decor(s.model("cut rope", func() shape.Mesh {
		rope := shape.Tube(4, shape.Knot{Radius: 0.12}, shape.Knot{Pos: shape.V(2.5, 0.2, -1), Radius: 0.12}, shape.Knot{Pos: shape.V(5, 1.2, -2), Radius: 0.12}, shape.Knot{Pos: shape.V(7, 2.8, -2.5)})
		return rope.Paint(s.Palette.Path).With(shape.Polygon(s.Palette.Cloth, shape.V(2.5, 0.2, -1), shape.V(5.6, -0.9, -2), shape.V(5, 1.2, -2)).TwoSided())
	})).Set("sway", 0.8)
}

// WindTorn floats a block that the storm has torn from a wall, tumbling here.
func (s Spot) WindTorn(size, speed float64) {
	s.decor(s.model("torn block", func() shape.Mesh {
		brick := shape.Tiled(atlas.Brick, s.Palette.Plaster)
		return shape.Box(1.6, 0.9, 1, brick).With(shape.Box(0.9, 0.6, 0.9, shape.Tiled(atlas.Brick, s.Palette.Cloth)).Move(0.5, 0.9, 0)).Move(0, -0.6, 0).RotateX(35)
	})).Scale(size).Set("roll", speed)
}

// CloudDeck spreads a storm's cloud round here, from this height to about 15 below it. It is dark beneath and bright above.
func (s Spot) CloudDeck() {
	const reach, middle = 170, -7
	p := s.Palette
	dark, gleam := shape.Plain(p.Far), shape.Plain(p.Far.Mix(p.CloudShade, 0.4))
	under := shape.Lathe(20, gleam.Ring(0, -2), dark.Ring(30, -5), gleam.Ring(55, -1), dark.Ring(85, -5), gleam.Ring(120, -1), dark.Ring(reach, 0)).Roughen(1, 2)
	over := shape.Lathe(20, shape.Plain(p.CloudShade).Ring(reach, 1), shape.Plain(p.CloudShade).Ring(70, 1), shape.Plain(p.CloudShade).Ring(0, 1))
	s.Up(middle).decor(named("cloud deck", under.With(over).Smooth(shape.NoCreases))).Backdrop()

	bright := s.model("billows", func() shape.Mesh { return cloudHeap(p.CloudShade, p.Cloud) })
	hanging := s.model("storm billows", func() shape.Mesh { return cloudHeap(p.Far.Mix(p.CloudShade, 0.4), p.Far).Scale(1, -1, 1) })
	for n := range 5 { // these hide where the tower goes in
		s.Turn(72*float64(n)).At(0, middle, 19).decor(bright).Stretch(1, 0.85, 1).Backdrop()
	}
	for ring, radius := range []float64{36, 64, 102, 152} {
		count, size := 8+ring, 1+0.5*float64(ring)
		for n := range count {
			luck := atlas.Hash(n, ring, 5)
			at := s.Turn(360*(float64(n)+0.5*float64(ring)+0.3*luck)/float64(count)).At(0, middle, radius+8*luck)
			at.decor(bright).Stretch(size, (0.9+0.3*luck)*(1+0.3*float64(ring)), size).Backdrop()
			if n%2 == 0 {
				at.Up(-1).Turn(40).decor(hanging).Stretch(size*1.2, 0.8+0.3*float64(ring), size*1.2).Backdrop()
			}
		}
	}
}

// cloudHeap returns domes that stand on the origin, about 34 wide and 8 high.
func cloudHeap(foot, head shape.Color) (heap shape.Mesh) {
	for n, at := range []physics.Vec3{{Y: 8}, {X: 10, Y: 6, Z: 3}, {X: -10, Y: 6.5, Z: -2}, {X: -2, Y: 4.6, Z: 9}, {X: 4, Y: 5, Z: -9}} {
		var white shape.Paint
		dome := shape.Lathe(12-min(n, 1)*3, white.Ring(1.15, 0), white.Ring(1, 0.48), white.Ring(0.58, 0.87), white.Ring(0, 1))
		heap.Add(dome.Grow(at.Y).Gradient(0, foot, at.Y*0.8, head).Move(at.X, 0, at.Z))
	}
	return heap.Smooth(shape.NoCreases)
}

// TowerHorns cups a WardensCrown here in six horns, each hung with a light.
func (s Spot) TowerHorns() {
	const radius = CrownRadius
	p, horns := s.Palette, shape.Mesh{}
	for n := 0.0; n < 6; n++ {
		curve := []physics.Vec3{{Y: -2.4, Z: radius - 1.6}, {Y: 0, Z: radius + 1.8}, {Y: 8, Z: radius + 3}, {Y: 16, Z: radius}, {Y: 22, Z: radius - 7}}
		for i := 1; i < len(curve); i++ {
			horns.Add(shape.Rod(curve[i-1], curve[i].Lerp(curve[i-1], -0.04), 1.5-0.28*float64(i-1), 1.5-0.28*float64(i), shape.Tiled(atlas.Bark, shape.White)).RotateY(n*60 + 30))
		}
		s.Turn(n*60+30).At(0, 20.5, radius-7).PaperLantern().Scale(4).Backdrop()
	}
	s.terrain(named("spire crown", horns.Gradient(-2, p.Stone.Mix(p.Roof, 0.5), 14, p.Trim)), "stone").Backdrop()
}
