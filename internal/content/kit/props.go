package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Post stands a wooden post here.
func (s Spot) Post(height float64) {
	s.decor(s.model("post", func() shape.Mesh {
		wood := shape.Tiled(atlas.Bark, s.Palette.Wood.Dark(0.25))
		return shape.Lathe(4, wood.Ring(0.17, -0.2), wood.Ring(0.13, 0.94), wood.Ring(0, 1))
	})).Stretch(1, height, 1)
	s.collider(0.25, height, 0.25, "wood")
}

// Lamp stands a small light on a post here.
func (s Spot) Lamp() {
	s.Clear(0.4).Post(1.7)
	s.Up(1.9).PaperLantern().Set("glow", 4)
}

// Sconce fixes a light to a wall here, that faces the way that the spot does.
func (s Spot) Sconce() {
	s.decor(s.model("bracket", func() shape.Mesh {
		return shape.Rod(shape.V(0, 0.3, 0), shape.V(0, 0.6, -0.85), 0.08, 0.05, shape.Plain(s.Palette.Wood.Dark(0.5)))
	}))
	s.Ahead(0.75).PaperLantern().Scale(1.5).Set("glow", 5)
}

// PaperLantern hangs a round light here.
func (s Spot) PaperLantern() *Piece {
	return s.decor(s.model("paper lantern", func() shape.Mesh {
		dark, lit := shape.Plain(0x604050), shape.Plain(shape.White)
		rim := shape.Plain(0xffa058)
		light := shape.Lathe(6, rim.Ring(0, -0.27), lit.Ring(0.24, -0.16), rim.Ring(0.24, 0.1), rim.Ring(0.14, 0.22)).
			With(shape.Lathe(6, dark.Ring(0.26, 0.19), dark.Ring(0, 0.36)))
		return light.Glowing(0xffe498)
	})).Set("wakes", "glow")
}

// Brazier stands a bowl of fire here.
func (s Spot) Brazier() {
	s.brazierBowl()
	s.brazierFlame()
}

func (s Spot) brazierBowl() {
	s.decor(s.model("brazier", func() shape.Mesh {
		metal := shape.Plain(s.Palette.Metal.Dark(0.4))
		return shape.Lathe(6, metal.Ring(0.3, 0), metal.Ring(0.2, 0.15), metal.Ring(0.62, 0.5), metal.Ring(0, 0.4))
	}))
}

func (s Spot) brazierFlame() {
	s.Up(0.4).decor(s.model("flame", func() shape.Mesh {
		return shape.Lathe(5, shape.Plain(shape.White).Ring(0.3, 0), shape.Plain(0xffe0a0).Ring(0.42, 0.3), shape.Plain(0xff7040).Ring(0, 1.15)).Roughen(0.06, 1).Glowing(lamplight)
	})).Set("glow", 6).Set("sway", 0.15)
}

// Fence runs a rail fence over the ground, from here to another spot.
func (s Spot) Fence(to Spot) {
	s.railing(to)
	to.Ground().Post(1.15)
}

// railing is a Fence without its last post.
func (s Spot) railing(to Spot) {
	bays := max(1, math.Round(s.Distance(to)/2.4))
	rails := s.model("rails", func() shape.Mesh {
		wood := shape.Plain(s.Palette.Wood.Light(0.15))
		return shape.Rod(shape.V(0, 0.4, 0), shape.V(0, 0.45, -1), 0.08, 0.08, wood).With(shape.Rod(shape.V(0, 0.85, 0), shape.V(0, 0.8, -1), 0.08, 0.08, wood))
	})
	s = s.Toward(to)
	for n := 0.0; n < bays; n++ {
		from, next := s.Between(to, n/bays).Ground(), s.Between(to, (n+1)/bays).Ground()
		span, degrees := slope(from.Distance(next), next.Pos.Y-from.Pos.Y)
		from.Clear(0.5).Post(1.15)
		from.decor(rails).Stretch(1, 1, span).Pitch(degrees)
		from.Up(0.9).incline(0.15, 0.9, from.Distance(next), next.Pos.Y-from.Pos.Y, "wood")
	}
}

// Banner hangs a cloth from here.
func (s Spot) Banner() {
	s.decor(s.model("banner", func() shape.Mesh {
		cloth := shape.Polygon(s.Palette.Cloth, shape.V(0, -3.4, 0), shape.V(0.7, -2.8, 0), shape.V(0.7, 0, 0), shape.V(-0.7, 0, 0), shape.V(-0.7, -2.8, 0))
		badge := shape.Polygon(lamplight, shape.V(0, -2.1, 0.06), shape.V(0.38, -1.5, 0.06), shape.V(0, -0.6, 0.06), shape.V(-0.38, -1.5, 0.06))
		return cloth.TwoSided().With(badge, shape.Rod(shape.V(-0.9, 0, 0), shape.V(0.9, 0, 0), 0.08, 0.08, shape.Plain(lamplight)))
	}))
}

// Bunting strings flags and lights over the way here, between two poles.
func (s Spot) Bunting(width float64) {
	const height = 4.6
	for _, side := range []float64{-width / 2, width / 2} {
		s.At(side, -0.6, 0).Clear(0.5).Post(height + 0.8)
		s.At(side*0.86, height-0.75, 0.1).PaperLantern().Scale(1.2)
	}
	sag := func(x float64) float64 { return height - 0.7*(1-4*x*x/(width*width)) }
	s.decor(s.model("bunting", func() shape.Mesh {
		return shape.Repeat(10, func(n int) shape.Mesh {
			left, right := width*(float64(n)/10-0.5), width*(float64(n+1)/10-0.5)
			return shape.Polygon(append(s.Palette.Flowers[:], s.Palette.Cloth)[n%4], shape.V(left, sag(left), 0), shape.V((left+right)/2, sag(left)-0.65, 0), shape.V(right, sag(right), 0))
		}).CutOut()
	}, width))
}

// Crate stands a wooden box here and returns its top.
func (s Spot) Crate(size float64) Spot { return s.Block(Wood, size, size, size) }

// Haystack heaps hay here.
func (s Spot) Haystack() {
	s.Clear(1.3).terrain(s.model("haystack", func() shape.Mesh {
		hay := func(color shape.Color) shape.Paint { return shape.Tiled(atlas.Bark, color) }
		return shape.Lathe(7, hay(0xe0a048).Ring(1, -0.3), hay(0xffd068).Ring(1.2, 0.7), hay(0xffe890).Ring(0.7, 1.6), hay(0xfff0b0).Ring(0, 2.1)).
			Roughen(0.07, 1).With(shape.Rod(shape.V(0, 1.9, 0), shape.V(0.1, 2.7, 0), 0.06, 0.04, shape.Plain(s.Palette.Wood.Dark(0.3))))
	}), "grass").Scale(s.size())
}
