package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// size returns one of a few scales near 1, so that no two neighbours look alike.
func (s Spot) size() float64 {
	if s.level.onePart {
		return 1
	}
	return []float64{0.85, 1, 1.2}[s.level.random.IntN(3)]
}

// foliage returns a lumpy ball of leaves, shaded from below.
func foliage(radius float64, dark, light shape.Color, seed int) shape.Mesh {
	return shape.Ball(radius, 6, 4, shape.Tiled(atlas.Leaves, shape.White)).Roughen(radius*0.13, seed).
		Scale(1.08, 0.8, 1.08).RotateY(float64(seed)*23).Gradient(-radius*0.6, dark, radius*0.7, light)
}

func trunk(radius, height float64, wood shape.Color) shape.Mesh {
	bark := shape.Tiled(atlas.Bark, wood.Dark(0.1))
	return shape.Lathe(6, bark.Ring(radius*1.9, -0.4), bark.Ring(radius*1.1, height*0.16), bark.Ring(radius*0.75, height))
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
	s.decor(s.model("tree", func() shape.Mesh {
		return trunk(0.36, 4.6, s.Palette.Wood).With(
			foliage(2.1, dark, light, 1).Move(0, 5.7, 0),
			foliage(1.4, dark, light, 2).Move(1.5, 4.7, 0.5),
			foliage(1.5, dark, light, 3).Move(-1.2, 4.8, -0.8)).Smooth(shape.NoCreases)
	}, dark)).Scale(size)
	s.collider(0.7, 4.4*size, 0.7, "wood")
	s.Up(4.2*size).collider(2.8*size, 2.8*size, 2.8*size, "grass")
}

// Pine plants a conifer.
func (s Spot) Pine() {
	size := s.size()
	s.decor(s.model("pine", func() shape.Mesh {
		tree := trunk(0.3, 2.6, s.Palette.Wood)
		needles := func(color shape.Color) shape.Paint { return shape.Tiled(atlas.Leaves, color) }
		for tier := 0.0; tier < 3; tier++ {
			y := 2.2 + 1.5*tier
			tree.Add(shape.Lathe(8, needles(s.Palette.Leaf.Dark(0.5)).Ring(0, y+0.4),
				needles(s.Palette.Leaf.Mix(s.Palette.LeafLight, 0.2+tier/5)).Ring(2-0.45*tier, y),
				needles(s.Palette.Leaf.Dark(0.2)).Ring(0, y+2.7)).RotateY(tier * 20))
		}
		return tree
	})).Scale(size)
	s.collider(0.6, 3*size, 0.6, "wood")
	s.Up(2.4*size).collider(1.4*size, 3.6*size, 1.4*size, "grass")
}

// Bush plants a shrub that is low enough to wade through.
func (s Spot) Bush() {
	s.decor(s.model("bush", func() shape.Mesh {
		dark, light := s.Palette.Leaf, s.Palette.LeafLight
		return foliage(0.75, dark, light, 4).Move(0, 0.3, 0).With(foliage(0.5, dark, light, 5).Move(0.75, 0.15, 0.3)).Smooth(shape.NoCreases)
	})).Scale(s.size())
}

// Boulder sets down a mossy rock.
func (s Spot) Boulder() { s.BigRock(s.size()) }

// BigRock sets down a rock about twice as wide as it is high.
func (s Spot) BigRock(height float64) {
	s.Clear(height).terrain(s.model("boulder", func() shape.Mesh {
		side := shape.Tiled(atlas.Rock, s.Palette.Stone.Dark(0.25))
		moss := shape.Tiled(atlas.Rock, s.Palette.Stone.Mix(s.Palette.Grass, 0.4))
		return shape.Lathe(6, side.Ring(0.9, -0.5), side.Ring(1.05, 0.4), moss.Ring(0.65, 0.95), moss.Ring(0, 1.05)).Roughen(0.12, 1)
	}), "stone").Scale(height)
}

// tuft returns a card of blades that spread from a root to tips 0.7 either side.
func tuft(root, bottom, top, lean float64) shape.Mesh {
	return shape.Quad(shape.V(-root, bottom, 0), shape.V(root, bottom, 0), shape.V(0.7, top, lean), shape.V(-0.7, top, lean), shape.Tiled(atlas.Tuft, shape.White))
}

// Grass plants a few tufts that bend in the wind.
func (s Spot) Grass() {
	s.decor(s.model("grass", func() shape.Mesh {
		return shape.Repeat(4, func(n float64) shape.Mesh {
			return tuft(0.65, -0.1, 0.62, 0.15).Move(0.3, 0, 0.1+0.16*n).RotateY(n * 104)
		}).Gradient(0, s.Palette.Grass, 0.6, s.Palette.GrassLight.Light(0.25)).CutOut()
	})).Set("sway", 0.14)
}

// Flowers plants a clump of one of the palette's flowers.
func (s Spot) Flowers() {
	color := s.Palette.Flowers[s.level.random.IntN(len(s.Palette.Flowers))]
	s.decor(s.model("flowers", func() shape.Mesh {
		petal := shape.Polygon(color, shape.V(0, 0, 0), shape.V(-0.068, 0.035, 0.115), shape.V(-0.03, 0.05, 0.18), shape.V(0.03, 0.05, 0.18), shape.V(0.068, 0.035, 0.115))
		head := petal.Gradient(0, color.Mix(0xffc030, 0.9), 0.035, color).Around(5).RotateX(30)
		return shape.Repeat(5, func(n float64) shape.Mesh {
			height := 0.3 + 0.3*atlas.Hash(int(n), 0, 1)
			stem := shape.Polygon(s.Palette.Leaf, shape.V(-0.04, -0.1, 0), shape.V(0.04, -0.1, 0), shape.V(0, height, 0))
			return head.Move(0, height, 0).With(stem).Move(0, 0, -0.2-0.14*n).RotateY(n * 137)
		}).CutOut()
	}, color)).Set("sway", 0.08)
}

// Crystal grows a cluster that lights what is round it.
func (s Spot) Crystal() { s.Crystals(s.size()) }

// Crystals grows a glowing cluster about 1.6 times size high.
func (s Spot) Crystals(size float64) {
	s.decor(s.model("crystal", func() shape.Mesh {
		return shape.Repeat(4, func(n float64) shape.Mesh {
			shard := shape.Lathe(5, shape.Plain(0x6860a0).Ring(0.16, -0.2), shape.Plain(0xd0d0e8).Ring(0.27, 1.2), shape.Plain(shape.White).Ring(0, 1.65))
			return facets(2, 8, shard).Grow(1-0.17*n).RotateX(min(n, 1)*28).Move(0, 0, 0.2*min(n, 1)).RotateY(n * 125)
		}).Glowing(s.Palette.Crystal)
	})).Scale(size).Set("glow", 3+2*size)
	s.collider(0.6*size, 1.3*size, 0.6*size, "stone")
}

// Mushrooms grows a few small toadstools that shine.
func (s Spot) Mushrooms() {
	s.decor(s.model("mushrooms", func() shape.Mesh {
		stalk, crown := shape.Plain(0x9088b0), shape.Plain(shape.White)
		mushroom := shape.Lathe(5, stalk.Ring(0.07, -0.1), stalk.Ring(0.05, 0.36), crown.Ring(0.28, 0.33), crown.Ring(0, 0.55))
		clump := shape.Repeat(3, func(n float64) shape.Mesh { return mushroom.Grow(1-0.25*n).Move(0.3, 0, 0).RotateY(n * 130) })
		return clump.Glowing(s.Palette.Crystal.Light(0.3))
	})).Scale(s.size())
}

// Wheat plants a square of tall crop, three metres a side.
func (s Spot) Wheat() {
	s.Clear(1.6).decor(s.model("wheat", func() shape.Mesh {
		return shape.Repeat(12, func(n int) shape.Mesh {
			return tuft(0.7, -0.2, 1.15, 0).RotateY(float64(n)*67).Move(float64(n%3)-1, 0, float64(n/3)*0.75-1.1)
		}).Gradient(0, 0xf0b850, 1.1, 0xfff4b0).CutOut()
	})).Set("sway", 0.22)
}

// Sunflowers plants three tall flowers.
func (s Spot) Sunflowers() {
	s.decor(s.model("sunflowers", func() shape.Mesh {
		const green = 0x68a040
		petals, seeds := shape.Lathe(7, shape.Plain(0xffe038).Ring(0.36, 0.06), shape.Plain(0xffa820).Ring(0.16, 0)), disc(7, 0.16, shape.Plain(0x784028))
		return shape.Repeat(3, func(n float64) shape.Mesh {
			height := 1.6 - 0.3*n
			stem := shape.Polygon(green, shape.V(-0.06, -0.1, 0), shape.V(0.06, -0.1, 0), shape.V(0, height, 0))
			leaf := shape.Polygon(green, shape.V(0, height*0.4, 0), shape.V(0.45, height*0.5, 0.1), shape.V(0.2, height*0.65, 0))
			return petals.With(seeds).RotateX(55).Move(0, height, 0.06).With(stem, leaf).Move(0, 0, 0.45).RotateY(n * 115)
		}).CutOut()
	})).Set("sway", 0.12)
}
