package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Waterfall runs a stream from a spring among rocks, a few metres behind this
// brink, over it and down into a cloud.
func (s Spot) Waterfall(width, drop float64) {
	const run = 3.5
	s.Ahead(-run/2).Clear(width/2+0.8).Ahead(run/2).decor(s.model("waterfall", func() shape.Mesh {
		return cascade(s.Palette, width, drop, run, 0.3)
	}, width, drop)).Set("flow", 0.35)
	s.On(0, -run-0.6).BigRock(width*0.55 + 0.3)
	s.On(-width/2-0.5, -1.6).BigRock(0.6)
	s.On(width/2+0.5, -2.4).BigRock(0.8)
	s.At(0, -drop, 3).Cloud(width * 0.25)
}

// cascade returns water that runs from so far behind the origin, and so high above it, and falls.
func cascade(p *Palette, width, drop, run, head float64) shape.Mesh {
	course := []physics.Vec3{{Y: head, Z: run}, {Y: min(head, 0.16), Z: -0.4}, {Y: -0.6, Z: -1.3}, {Y: -3, Z: -2}, {Y: -drop / 2, Z: -2.8}, {Y: -drop, Z: -3}}
	fallen := []float64{0, 0.25, 0.32, 0.45, 0.75, 1}
	return shape.Grid(1, len(course)-1, func(_, step, right, down int) shape.Vertex {
		side, along := float64(right), fallen[step+down]
		return shape.Tiled(atlas.Water, p.Water.Light(along*0.7)).At(course[step+down].Add(shape.V((side-0.5)*width*(1+along*0.5), 0, 0)), side, along)
	}).TwoSided().Glowing(shape.White)
}

// Cloud floats a cloud here, about 20 times size long.
func (s Spot) Cloud(size float64) { s.cloud(size, true) }

// cloud takes its random numbers even if it is not shown, so that a level's plants do not move with its sky.
func (s Spot) cloud(size float64, shown bool) {
	variant := s.level.random.IntN(2)
	if s.Heading = s.level.anyHeading(); !shown {
		return
	}
	s.Pos = shape.Round(s.Pos, 1)
	s.decor(s.model("cloud", func() shape.Mesh {
		cloud := shape.Mesh{}
		for n, radius := range []float64{4.6, 3.6, 3.2, 2.3} {
			x := []float64{0, 4.8, -5, 8.3}[n] * float64(1-2*variant)
			puff := shape.Ball(radius, 12-n/2*2, 6, shape.Paint{}).Roughen(0.12, n+variant*4).Scale(1.15, 0.8, 1.15)
			puff = puff.Gradient(-0.25*radius, s.Palette.CloudShade, 0.8*radius, s.Palette.Cloud)
			cloud.Add(puff.Move(x, radius*0.25, 5*atlas.Hash(n, variant, 2)-2.5))
		}
		cloud = cloud.Warp(func(p physics.Vec3) physics.Vec3 { return shape.V(p.X, max(p.Y, p.Y*0.3), p.Z) })
		return cloud.Glowing(shape.White)
	}, variant)).Scale(float64(int(size*10)) / 10).Backdrop()
}

// Skyline surrounds a level that runs from here to another spot, and reaches
// so far to either side, with far islands. Over the sea, whose sky has none so low, it adds a few clouds.
func (s Spot) Skyline(end Spot, reach float64) {
	between := s.level.between
	s = s.Toward(end)
	// around starts out from the point of the level's length that is nearest that way.
	around := func(angle float64) Spot {
		_, cos := shape.SinCos(angle)
		return s.Between(end, atlas.Ease(0.5+0.62*cos)).Turn(angle)
	}
	for n := 0.0; n < 20; n++ {
		at := s.Between(end, n/19)
		at.Turn(n*137.5).At(0, between(-52, -36)-(at.Pos.Y-s.Pos.Y)/2, between(15, reach+50)).cloud(between(2, 3.6), s.level.overSea && int(n)%2 == 0)
	}
	for n := 0.0; n < 16; n++ {
		around(n*22.5+between(0, 12)).At(0, between(-25, 25), reach+between(90, 150)).cloud(between(2.2, 4), s.level.overSea && int(n)%4 == 0)
		variant := int(n) % 3
		around(n*22.5+between(10, 22)).At(0, between(-10, 40), reach+between(80, 150)).
			decor(s.model("far island", func() shape.Mesh { return farIsland(s.Palette, variant) }, variant)).
			Scale(float64(int(between(8, 16))) / 10).Backdrop()
	}
}

// farIsland is an unlit silhouette that pales toward its foot, as if in haze.
func farIsland(p *Palette, variant int) shape.Mesh {
	paint := shape.Paint{}
	spire := func(radius, wall, tip float64) shape.Mesh {
		return shape.Lathe(5, paint.Ring(radius, 0), paint.Ring(radius*0.85, wall), paint.Ring(radius*1.3, wall), paint.Ring(0, tip))
	}
	mesh := shape.Lathe(7, paint.Ring(0, -19), paint.Ring(6, -11), paint.Ring(12, -4), paint.Ring(13, 0), paint.Ring(0, 2.5)).Roughen(1.5, variant)
	mesh.Add(shape.Lathe(5, paint.Ring(0, -9), paint.Ring(4.5, -3), paint.Ring(0, -2)).Roughen(0.7, variant).Move(20, float64(variant*5-4), 3))
	for n := range 5 {
		tree := shape.Lathe(4, paint.Ring(1.7, 0), paint.Ring(0, 5+4*atlas.Hash(n, variant, 1)))
		mesh.Add(tree.Move(5+float64(n), 0, 0).RotateY(float64(n*80 + variant*40)))
	}
	if variant > 0 {
		mesh.Add(spire(2, 12, 18))
	}
	if variant > 1 {
		mesh.Add(spire(1.5, 7, 12).Move(3.6, 0, 1))
	}
	return mesh.Gradient(-20, p.CloudShade, 2, p.Far).Glowing(shape.White)
}
