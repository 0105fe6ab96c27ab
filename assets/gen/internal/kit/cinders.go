package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// Cinders is the flora of burnt ground.
var Cinders = []Growth{
	{Plant: Spot.Snag, Every: 60, OffPath: 3, Room: 1.8},
	{Plant: func(s Spot) { s.BasaltStack(s.size()) }, Every: 55, OffPath: 2.8, Room: 1.6},
	{Plant: Spot.Vent, Every: 75, OffPath: 1.2, Room: 0.8},
	{Plant: Spot.Flowers, Every: 50, OffPath: 0.5},
	{Plant: Spot.Sedge, Every: 15, OffPath: 0.4},
}

// basaltColumn returns a six-sided column whose top is at the origin.
func basaltColumn(p *Palette, radius, length float64) *shape.Mesh {
	rock := func(color shape.Color) shape.Paint { return shape.Paint{Tile: atlas.Rock, Color: color} }
	return shape.Lathe(6, shape.R(radius, -length, rock(p.Rock.Dark(0.3))), shape.R(radius, 0, rock(p.Rock))).
		Add(disc(6, radius, shape.Paint{Tile: atlas.Dirt, Color: p.Path}))
}

// BasaltStep raises a column to stand on, of a length, whose top is centred here.
func (s Spot) BasaltStep(radius, length float64) Spot {
	const toCorner = 1.155
	s.Terrain(s.Mesh(func() *shape.Mesh { return basaltColumn(s.Palette, radius*toCorner, length) }, "basalt", radius, length), "stone")
	return s
}

// BasaltStack sets down a huddle of columns, about twice size high.
func (s Spot) BasaltStack(size float64) {
	s.Clear(size).Terrain(s.Mesh(func() *shape.Mesh {
		stack := basaltColumn(s.Palette, 0.6, 2.7).Move(0, 2.1, 0)
		for n, height := range []float64{1.4, 0.5, 0.95} {
			stack.Add(basaltColumn(s.Palette, 0.55, height+0.6).Move(0, height, 0.95).Turn(float64(n*n*30 + n*30)))
		}
		return stack
	}, "basalt stack"), "stone").Scale(size)
}

// Snag plants a charred tree whose last leaves smoulder.
func (s Spot) Snag() {
	size := s.size()
	s.Decor(s.Mesh(func() *shape.Mesh {
		p := s.Palette
		tree := trunk(0.3, 2.8, p.Wood)
		for n := 0.0; n < 3; n++ {
			tip := shape.V(0, 5.2-0.65*n, 0.5+0.6*n)
			bough := shape.Rod(shape.V(0, 2.7-0.25*n, 0), tip, 0.26, 0.1, shape.Plain(p.Wood.Dark(0.25)))
			tree.Add(bough.Add(foliage(1.5-0.2*n, p.Leaf, p.LeafLight, int(n)).Scale(1, 0.55, 1).Move(tip.X, tip.Y, tip.Z)).Turn(n * 140))
		}
		tree.Shading = shape.Smooth
		return tree
	}, "snag")).Scale(size)
	s.Collider(0.6, 3*size, 0.6, "wood")
}

// Vent sets down a few live coals, which light the ground.
func (s Spot) Vent() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		coals := &shape.Mesh{Glow: shape.White}
		for n := 0.0; n < 3; n++ {
			coal := shape.Lathe(5, shape.R(0.4, -0.1, shape.Plain(0xffc040)), shape.R(0.42, 0.16, shape.Plain(0xf05020)), shape.R(0.25, 0.42, shape.Plain(0x582838)), shape.R(0, 0.48, shape.Plain(0x40243c)))
			coals.Add(coal.Roughen(0.05, int(n)).Scale(1-0.25*n, 1-0.25*n, 1-0.25*n).Move(0.42, 0, 0).Turn(n * 125))
		}
		return coals
	}, "coals")).Set("glow", 3.5)
}

// Sedge plants tufts in the colours of the palette's leaves.
func (s Spot) Sedge() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		tuft := &shape.Mesh{CutOut: true, Shading: shape.Upward}
		for _, angle := range []float64{0, 65, 125} {
			blades := &shape.Mesh{}
			blades.Quad(shape.V(-0.5, -0.1, 0), shape.V(0.5, -0.1, 0), shape.V(0.7, 0.8, 0), shape.V(-0.7, 0.8, 0), shape.Paint{Tile: atlas.Tuft})
			tuft.Add(blades.Turn(angle))
		}
		return tuft.Gradient(0, s.Palette.Leaf, 0.8, s.Palette.LeafLight)
	}, "sedge")).Set("sway", 0.14)
}
