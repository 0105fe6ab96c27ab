package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// size returns one of a few scales near 1, so that no two neighbours look alike.
func (s Spot) size() float64 { return []float64{0.85, 1, 1.2}[s.level.random.IntN(3)] }

// foliage returns a lumpy ball of leaves, shaded from below.
func foliage(radius float64, dark, light shape.Color, seed int) *shape.Mesh {
	return shape.Ball(radius, 6, 4, shape.Paint{Tile: atlas.Leaves}).Roughen(radius*0.13, seed).
		Scale(1.08, 0.8, 1.08).Turn(float64(seed)*23).Gradient(-radius*0.6, dark, radius*0.7, light)
}

func trunk(radius, height float64, wood shape.Color) *shape.Mesh {
	bark := shape.Paint{Tile: atlas.Bark, Color: wood.Dark(0.1)}
	return shape.Lathe(6, shape.R(radius*1.9, -0.4, bark), shape.R(radius*1.1, height*0.16, bark), shape.R(radius*0.75, height, bark))
}

// Tree plants a broad tree, sometimes in blossom, or a pine.
func (s Spot) Tree() {
	switch pick := s.level.random.IntN(10); {
	case pick < 5:
		s.broadTree(s.Palette.Leaf, s.Palette.LeafLight)
	case pick < 8:
		s.broadTree(s.Palette.Blossom.Dark(0.25), s.Palette.Blossom.Light(0.35))
	default:
		s.Pine()
	}
}

func (s Spot) broadTree(dark, light shape.Color) {
	size := s.size()
	s.Decor(s.Mesh(func() *shape.Mesh {
		tree := trunk(0.36, 4.6, s.Palette.Wood).Add(
			foliage(2.1, dark, light, 1).Move(0, 5.7, 0),
			foliage(1.4, dark, light, 2).Move(1.5, 4.7, 0.5),
			foliage(1.5, dark, light, 3).Move(-1.2, 4.8, -0.8))
		tree.Shading = shape.Smooth
		return tree
	}, "tree", dark)).Scale(size)
	s.Collider(0.7, 4.4*size, 0.7, "wood")
	s.Up(4.2*size).Collider(2.8*size, 2.8*size, 2.8*size, "grass")
}

// Pine plants a conifer.
func (s Spot) Pine() {
	size := s.size()
	s.Decor(s.Mesh(func() *shape.Mesh {
		tree := trunk(0.3, 2.6, s.Palette.Wood)
		needles := func(color shape.Color) shape.Paint { return shape.Paint{Tile: atlas.Leaves, Color: color} }
		for tier := 0.0; tier < 3; tier++ {
			y := 2.2 + 1.5*tier
			tree.Add(shape.Lathe(8, shape.R(0, y+0.4, needles(s.Palette.Leaf.Dark(0.5))),
				shape.R(2-0.45*tier, y, needles(s.Palette.Leaf.Mix(s.Palette.LeafLight, 0.2+tier/5))),
				shape.R(0, y+2.7, needles(s.Palette.Leaf.Dark(0.2)))).Turn(tier * 20))
		}
		return tree
	}, "pine")).Scale(size)
	s.Collider(0.6, 3*size, 0.6, "wood")
	s.Up(2.4*size).Collider(1.4*size, 3.6*size, 1.4*size, "grass")
}

// Bush plants a shrub that is low enough to wade through.
func (s Spot) Bush() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		dark, light := s.Palette.Leaf, s.Palette.LeafLight
		bush := foliage(0.75, dark, light, 4).Move(0, 0.3, 0).Add(foliage(0.5, dark, light, 5).Move(0.75, 0.15, 0.3))
		bush.Shading = shape.Smooth
		return bush
	}, "bush")).Scale(s.size())
}

// Boulder sets down a mossy rock.
func (s Spot) Boulder() { s.Crag(s.size()) }

// Crag sets down a rock about twice as wide as it is high.
func (s Spot) Crag(height float64) {
	s.Clear(height).Terrain(s.Mesh(func() *shape.Mesh {
		side := shape.Paint{Tile: atlas.Rock, Color: s.Palette.Stone.Dark(0.25)}
		moss := shape.Paint{Tile: atlas.Rock, Color: s.Palette.Stone.Mix(s.Palette.Grass, 0.4)}
		return shape.Lathe(6, shape.R(0.9, -0.5, side), shape.R(1.05, 0.4, side), shape.R(0.65, 0.95, moss), shape.R(0, 1.05, moss)).Roughen(0.12, 1)
	}, "boulder"), "stone").Scale(height)
}

// Grass plants a few tufts that bend in the wind.
func (s Spot) Grass() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		patch := &shape.Mesh{CutOut: true, Shading: shape.Upward}
		for n := 0.0; n < 4; n++ {
			card := &shape.Mesh{}
			card.Quad(shape.V(-0.65, -0.1, 0), shape.V(0.65, -0.1, 0), shape.V(0.7, 0.62, 0.15), shape.V(-0.7, 0.62, 0.15), shape.Paint{Tile: atlas.Tuft})
			patch.Add(card.Move(0.3, 0, 0.1+0.16*n).Turn(n * 104))
		}
		return patch.Gradient(0, s.Palette.Grass, 0.6, s.Palette.GrassLight.Light(0.25))
	}, "grass")).Set("sway", 0.14)
}

// Flowers plants a clump of one of the palette's flowers.
func (s Spot) Flowers() {
	color := s.Palette.Flowers[s.level.random.IntN(len(s.Palette.Flowers))]
	s.Decor(s.Mesh(func() *shape.Mesh {
		clump := &shape.Mesh{CutOut: true, Shading: shape.Upward}
		stem := shape.Plain(s.Palette.Leaf)
		for n := 0.0; n < 5; n++ {
			height := 0.3 + 0.3*atlas.Hash(int(n), 0, 1)
			flower := shape.Lathe(5, shape.R(0.15, 0.04, shape.Plain(color)), shape.R(0, 0, shape.Plain(color.Mix(0xffd84a, 0.8)))).
				Pitch(30).Move(0, height, 0)
			flower.Polygon(stem.At(shape.V(-0.04, -0.1, 0), 0, 0), stem.At(shape.V(0.04, -0.1, 0), 0, 0), stem.At(shape.V(0, height, 0), 0, 0))
			clump.Add(flower.Move(0, 0, -0.2-0.14*n).Turn(n * 137))
		}
		return clump
	}, "flowers", color)).Set("sway", 0.08)
}

// Crystal grows a cluster that lights what is round it.
func (s Spot) Crystal() { s.Crystals(s.size()) }

// Crystals grows a glowing cluster about 1.6 times size high.
func (s Spot) Crystals(size float64) {
	s.Decor(s.Mesh(func() *shape.Mesh {
		cluster := &shape.Mesh{Glow: s.Palette.Crystal}
		for n := 0.0; n < 4; n++ {
			shard := shape.Lathe(5, shape.R(0.16, -0.2, shape.Plain(0x6860a0)), shape.R(0.27, 1.2, shape.Plain(0xd0d0e8)), shape.R(0, 1.65, shape.Plain(shape.White)))
			for t := range shard.Triangles { // unlit, so the facets are painted on
				for v := range 3 {
					shard.Triangles[t][v].Color = shard.Triangles[t][v].Color.Dark(float64(t/2%3) / 8)
				}
			}
			scale := 1 - 0.17*n
			cluster.Add(shard.Scale(scale, scale, scale).Pitch(min(n, 1)*28).Move(0, 0, 0.2*min(n, 1)).Turn(n * 125))
		}
		return cluster
	}, "crystal")).Scale(size).Set("glow", 3+2*size)
	s.Collider(0.6*size, 1.3*size, 0.6*size, "stone")
}

// Mushrooms grows a few small toadstools that shine.
func (s Spot) Mushrooms() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		clump := &shape.Mesh{Glow: s.Palette.Crystal.Light(0.3)}
		for n := 0.0; n < 3; n++ {
			stalk, crown := shape.Plain(0x9088b0), shape.Plain(shape.White)
			scale := 1 - 0.25*n
			clump.Add(shape.Lathe(5, shape.R(0.07, -0.1, stalk), shape.R(0.05, 0.36, stalk), shape.R(0.28, 0.33, crown), shape.R(0, 0.55, crown)).
				Scale(scale, scale, scale).Move(0.3, 0, 0).Turn(n * 130))
		}
		return clump
	}, "mushrooms")).Scale(s.size())
}

// Wheat plants a square of tall crop, three metres a side.
func (s Spot) Wheat() {
	s.Clear(1.6).Decor(s.Mesh(func() *shape.Mesh {
		field := &shape.Mesh{CutOut: true, Shading: shape.Upward}
		for n := range 12 {
			card := &shape.Mesh{}
			card.Quad(shape.V(-0.7, -0.2, 0), shape.V(0.7, -0.2, 0), shape.V(0.7, 1.15, 0), shape.V(-0.7, 1.15, 0), shape.Paint{Tile: atlas.Tuft})
			field.Add(card.Turn(float64(n)*67).Move(float64(n%3)-1, 0, float64(n/3)*0.75-1.1))
		}
		return field.Gradient(0, 0xf0b850, 1.1, 0xfff4b0)
	}, "wheat")).Set("sway", 0.22)
}

// Sunflowers plants three tall flowers.
func (s Spot) Sunflowers() {
	s.Decor(s.Mesh(func() *shape.Mesh {
		clump := &shape.Mesh{CutOut: true, Shading: shape.Upward}
		green, petal, seeds := shape.Plain(0x68a040), shape.Plain(0xffe038), shape.Plain(0x784028)
		for n := 0.0; n < 3; n++ {
			height := 1.6 - 0.3*n
			flower := shape.Lathe(7, shape.R(0.36, 0.06, petal), shape.R(0.16, 0, shape.Plain(0xffa820))).
				Add(shape.Lathe(7, shape.R(0.16, 0, seeds), shape.R(0, 0, seeds))).Pitch(55).Move(0, height, 0.06)
			flower.Polygon(green.At(shape.V(-0.06, -0.1, 0), 0, 0), green.At(shape.V(0.06, -0.1, 0), 0, 0), green.At(shape.V(0, height, 0), 0, 0))
			flower.Polygon(green.At(shape.V(0, height*0.4, 0), 0, 0), green.At(shape.V(0.45, height*0.5, 0.1), 0, 0), green.At(shape.V(0.2, height*0.65, 0), 0, 0))
			clump.Add(flower.Move(0, 0, 0.45).Turn(n * 115))
		}
		return clump
	}, "sunflowers")).Set("sway", 0.12)
}
