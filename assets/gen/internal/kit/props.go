package kit

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// Post stands a wooden post here.
func (s Spot) Post(height float64) {
	s.Decor(s.Mesh(func() *shape.Mesh {
		wood := shape.Paint{Tile: atlas.Bark, Color: s.Palette.Wood.Dark(0.25)}
		return shape.Lathe(4, shape.R(0.17, -0.2, wood), shape.R(0.13, 0.94, wood), shape.R(0, 1, wood))
	}, "post")).Stretch(1, height, 1)
	s.Collider(0.25, height, 0.25, "wood")
}

// Lamp stands a small light on a post here.
func (s Spot) Lamp() {
	s.Clear(0.4).Post(1.7)
	s.Up(1.9).PaperLantern().Set("glow", 4)
}

// Sconce fixes a light to a wall here, that faces the way that the spot does.
func (s Spot) Sconce() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		return shape.Rod(shape.V(0, 0.3, 0), shape.V(0, 0.6, -0.85), 0.08, 0.05, shape.Plain(s.Palette.Wood.Dark(0.5)))
	}, "bracket"))
	s.Ahead(0.75).PaperLantern().Scale(1.5).Set("glow", 5)
}

// PaperLantern hangs a round light here.
func (s Spot) PaperLantern() Piece {
	return s.Decor(s.Mesh(func() *shape.Mesh {
		dark, lit := shape.Plain(0x604050), shape.Plain(shape.White)
		rim := shape.Plain(0xffa058)
		light := shape.Lathe(6, shape.R(0, -0.27, rim), shape.R(0.24, -0.16, lit), shape.R(0.24, 0.1, rim), shape.R(0.14, 0.22, rim)).
			Add(shape.Lathe(6, shape.R(0.26, 0.19, dark), shape.R(0, 0.36, dark)))
		light.Glow = 0xffe498
		return light
	}, "paper lantern"))
}

// Brazier stands a bowl of fire here.
func (s Spot) Brazier() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		metal := shape.Plain(s.Palette.Metal.Dark(0.4))
		return shape.Lathe(6, shape.R(0.3, 0, metal), shape.R(0.2, 0.15, metal), shape.R(0.62, 0.5, metal), shape.R(0, 0.4, metal))
	}, "brazier"))
	s.Up(0.4).Decor(s.Mesh(func() *shape.Mesh {
		flame := shape.Lathe(5, shape.R(0.3, 0, shape.Plain(shape.White)), shape.R(0.42, 0.3, shape.Plain(0xffe0a0)), shape.R(0, 1.15, shape.Plain(0xff7040))).Roughen(0.06, 1)
		flame.Glow = lamplight
		return flame
	}, "flame")).Set("glow", 6).Set("sway", 0.15)
}

// Fence runs a rail fence over the ground, from here to another spot.
func (s Spot) Fence(to Spot) {
	s.railing(to)
	to.Ground().Post(1.15)
}

// railing is a Fence without its last post.
func (s Spot) railing(to Spot) {
	bays := max(1, math.Round(s.Distance(to)/2.4))
	rails := s.Mesh(func() *shape.Mesh {
		wood := shape.Plain(s.Palette.Wood.Light(0.15))
		return shape.Rod(shape.V(0, 0.4, 0), shape.V(0, 0.45, -1), 0.08, 0.08, wood).Add(shape.Rod(shape.V(0, 0.85, 0), shape.V(0, 0.8, -1), 0.08, 0.08, wood))
	}, "rails")
	s = s.Toward(to)
	for n := 0.0; n < bays; n++ {
		from, next := s.Between(to, n/bays).Ground(), s.Between(to, (n+1)/bays).Ground()
		span, degrees := slope(from.Distance(next), next.Pos.Y-from.Pos.Y)
		from.Clear(0.5).Post(1.15)
		from.Decor(rails).Stretch(1, 1, span).Pitch(degrees)
		from.Up(0.9).incline(0.15, 0.9, from.Distance(next), next.Pos.Y-from.Pos.Y, "wood")
	}
}

// Banner hangs a cloth from here.
func (s Spot) Banner() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		cloth, gold, banner := shape.Plain(s.Palette.Cloth), shape.Plain(lamplight), &shape.Mesh{}
		at := func(paint shape.Paint, x, y, z float64) shape.Vertex { return paint.At(shape.V(x, y, z), 0, 0) }
		banner.Polygon(at(cloth, 0, -3.4, 0), at(cloth, 0.7, -2.8, 0), at(cloth, 0.7, 0, 0), at(cloth, -0.7, 0, 0), at(cloth, -0.7, -2.8, 0))
		banner.TwoSided().Polygon(at(gold, 0, -2.1, 0.06), at(gold, 0.38, -1.5, 0.06), at(gold, 0, -0.6, 0.06), at(gold, -0.38, -1.5, 0.06))
		return banner.Add(shape.Rod(shape.V(-0.9, 0, 0), shape.V(0.9, 0, 0), 0.08, 0.08, gold))
	}, "banner"))
}

// Bunting strings flags and lights over the way here, between two poles.
func (s Spot) Bunting(width float64) {
	const height = 4.6
	for _, side := range []float64{-width / 2, width / 2} {
		s.At(side, -0.6, 0).Clear(0.5).Post(height + 0.8)
		s.At(side*0.86, height-0.75, 0.1).PaperLantern().Scale(1.2)
	}
	sag := func(x float64) float64 { return height - 0.7*(1-4*x*x/(width*width)) }
	s.Decor(s.Mesh(func() *shape.Mesh {
		flags := &shape.Mesh{CutOut: true, Shading: shape.Upward}
		for n := range 10 {
			paint := shape.Plain(append(s.Palette.Flowers[:], s.Palette.Cloth)[n%4])
			left, right := width*(float64(n)/10-0.5), width*(float64(n+1)/10-0.5)
			flags.Polygon(paint.At(shape.V(left, sag(left), 0), 0, 0), paint.At(shape.V((left+right)/2, sag(left)-0.65, 0), 0, 0), paint.At(shape.V(right, sag(right), 0), 0, 0))
		}
		return flags
	}, "bunting", width))
}

// Crate stands a wooden box here and returns its top.
func (s Spot) Crate(size float64) Spot { return s.Block(Wood, size, size, size) }

// Haystack heaps hay here.
func (s Spot) Haystack() {
	s.Clear(1.3).Terrain(s.Mesh(func() *shape.Mesh {
		hay := func(color shape.Color) shape.Paint { return shape.Paint{Tile: atlas.Bark, Color: color} }
		return shape.Lathe(7, shape.R(1, -0.3, hay(0xe0a048)), shape.R(1.2, 0.7, hay(0xffd068)), shape.R(0.7, 1.6, hay(0xffe890)), shape.R(0, 2.1, hay(0xfff0b0))).
			Roughen(0.07, 1).Add(shape.Rod(shape.V(0, 1.9, 0), shape.V(0.1, 2.7, 0), 0.06, 0.04, shape.Plain(s.Palette.Wood.Dark(0.3))))
	}, "haystack"), "grass").Scale(s.size())
}
