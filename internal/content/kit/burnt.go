package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// BurntFlora returns the flora of burnt ground.
func BurntFlora() []Planting {
	return []Planting{
		{Plant: Spot.CharredTree, Every: 60, OffPath: 3, Room: 1.8},
		{Plant: func(s Spot) { s.BasaltStack(s.size()) }, Every: 55, OffPath: 2.8, Room: 1.6},
		{Plant: Spot.Coals, Every: 75, OffPath: 1.2, Room: 0.8},
		{Plant: Spot.Flowers, Every: 50, OffPath: 0.5},
		{Plant: Spot.DryGrass, Every: 15, OffPath: 0.4},
	}
}

// basaltColumn returns a six-sided column whose top is at the origin.
func basaltColumn(p *Palette, radius, length float64) shape.Mesh {
	return shape.Lathe(6, shape.Tiled(atlas.Rock, p.Rock.Dark(0.3)).Ring(radius, -length), p.rock(0).Ring(radius, 0)).
		With(disc(6, radius, shape.Tiled(atlas.Dirt, p.Path)))
}

// BasaltStep raises a column to stand on, of a length, whose top is centred here.
func (s Spot) BasaltStep(radius, length float64) Spot {
	const toCorner = 1.155
	s.terrain(s.model("basalt", func() shape.Mesh { return basaltColumn(s.Palette, radius*toCorner, length) }, radius, length), "stone")
	return s
}

// BasaltStack sets down a huddle of columns, about twice size high.
func (s Spot) BasaltStack(size float64) {
	s.Clear(size).terrain(s.model("basalt stack", func() shape.Mesh {
		stack := basaltColumn(s.Palette, 0.6, 2.7).Move(0, 2.1, 0)
		for n, height := range []float64{1.4, 0.5, 0.95} {
			stack.Add(basaltColumn(s.Palette, 0.55, height+0.6).Move(0, height, 0.95).RotateY(float64(n*n*30 + n*30)))
		}
		return stack
	}), "stone").Scale(size)
}

// CharredTree plants a charred tree whose last leaves smoulder.
func (s Spot) CharredTree() {
	size := s.size()
	s.decor(s.model("charred tree", func() shape.Mesh {
		p := s.Palette
		tree := trunk(0.3, 2.8, p.Wood)
		for n := 0.0; n < 3; n++ {
			tip := shape.V(0, 5.2-0.65*n, 0.5+0.6*n)
			bough := shape.Rod(shape.V(0, 2.7-0.25*n, 0), tip, 0.26, 0.1, shape.Plain(p.Wood.Dark(0.25)))
			tree.Add(bough.With(foliage(1.5-0.2*n, p.Leaf, p.LeafLight, int(n)).Scale(1, 0.55, 1).At(tip)).RotateY(n * 140))
		}
		return tree.Smooth(shape.NoCreases)
	})).Scale(size)
	s.collider(0.6, 3*size, 0.6, "wood")
}

// Coals sets down a few live coals, which light the ground.
func (s Spot) Coals() {
	s.decor(s.model("coals", func() shape.Mesh {
		return shape.Repeat(3, func(n float64) shape.Mesh {
			coal := shape.Lathe(5, shape.Plain(0xffc040).Ring(0.4, -0.1), shape.Plain(0xf05020).Ring(0.42, 0.16), shape.Plain(0x582838).Ring(0.25, 0.42), shape.Plain(0x40243c).Ring(0, 0.48))
			return coal.Roughen(0.05, int(n)).Grow(1-0.25*n).Move(0.42, 0, 0).RotateY(n * 125)
		}).Glowing(shape.White)
	})).Set("glow", 3.5)
}

// DryGrass plants tufts in the colours of the palette's leaves.
func (s Spot) DryGrass() {
	s.decor(s.model("dry grass", func() shape.Mesh {
		card := tuft(0.5, -0.1, 0.8, 0)
		return card.With(card.RotateY(65), card.RotateY(125)).Gradient(0, s.Palette.Leaf, 0.8, s.Palette.LeafLight).CutOut()
	})).Set("sway", 0.14)
}
