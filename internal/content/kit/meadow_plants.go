package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// LilyRadius is that of a LilyPad.
const LilyRadius = 2.4

// LilyPad floats a great round leaf whose top is centred here.
func (s Spot) LilyPad() Spot {
	s.solid("Lily", s.model("lily pad", func() shape.Mesh {
		const sides = 12
		p := s.Palette
		under, rim := shape.Plain(p.Leaf.Mix(p.Blossom, 0.25)), shape.Plain(p.LeafLight.Light(0.5))
		pad := shape.Lathe(sides, under.Ring(0, -0.3), under.Ring(LilyRadius, -0.3), rim.Ring(LilyRadius, 0), rim.Ring(LilyRadius-0.25, 0))
		for n, wedge := range shape.Lathe(sides, rim.Ring(LilyRadius-0.25, 0), rim.Ring(0, 0)) {
			green := p.Leaf.Mix(p.LeafLight, 0.3+0.2*float64(n/2%2))
			pad.Add(shape.Mesh{wedge}.PaintBy(func(at physics.Vec3) shape.Color { return p.LeafLight.Mix(green, at.Len()) }))
		}
		return pad
	}), "grass")
	return s
}

// petals returns a ring of so many, from a radius of 0.3 to one of 1, whose tips are at a height.
func petals(count int, tip float64, inner, outer shape.Color) shape.Mesh {
	half := 2.7 / float64(count)
	corner := func(color shape.Color, x, y, z float64) shape.Vertex {
		return shape.Plain(color).At(shape.V(x, y, z), 0, 0)
	}
	return shape.Face(corner(inner, 0, 0, 0.15), corner(outer, -half, tip*0.6, 0.72), corner(outer.Light(0.4), 0, tip, 1), corner(outer, half, tip*0.6, 0.72)).Around(count)
}

// FlowerSpring opens a flower whose top is centred here, and which throws the hero to a height.
func (s Spot) FlowerSpring(radius, height float64) Spot {
	requireSizes("flower spring", radius, height)
	const thickness = 0.1 // of its radius
	s.Clear(radius).solid("Spring", s.model("flower spring", func() shape.Mesh {
		pink, gold := s.Palette.Blossom.Mix(0xff4080, 0.5), shape.Plain(0xffc838)
		return petals(8, 0.06, pink.Light(0.7), pink).Move(0, -0.07, 0).TwoSided().With(
			petals(8, 0.02, pink, pink.Dark(0.15)).RotateY(22.5).Move(0, -thickness, 0).TwoSided(),
			shape.Lathe(8, gold.Ring(0.36, -0.07), gold.Ring(0.28, -0.01), shape.Plain(0xfff0a0).Ring(0, 0))).Glowing(0xe8e0e0)
	}), "grass").Stretch(radius, 2.5, radius).Set("height", math.Round(height*10)/10).Set("collision", "box")
	return s
}

// Stalk grows a stem from the lake to just under here.
func (s Spot) Stalk() {
	s.Up(-s.Pos.Y).decor(s.model("stalk", func() shape.Mesh {
		green := shape.Plain(s.Palette.Leaf.Mix(s.Palette.LeafLight, 0.35))
		return shape.Lathe(4, green.Ring(0.3, 0), green.Ring(0.2, 1.2), green.Ring(0.16, 3), green.Ring(0.24, 3.8), green.Ring(0.7, 4)).
			Warp(func(p physics.Vec3) physics.Vec3 {
				bend, _ := shape.SinCos(p.Y * 90)
				return p.Add(shape.V(0.45*bend, 0, 0))
			}).Smooth(shape.NoCreases)
	})).Stretch(1, max(s.Pos.Y-0.25, 0.1)/4, 1)
}

// Twig grows a shoot to just under here, from an upright stem whose middle is at another spot.
func (s Spot) Twig(stem Spot, color shape.Color) {
	reach := s.Distance(stem)
	s.Toward(stem).Up(-0.3).decor(s.model("twig", func() shape.Mesh {
		return shape.Tube(4, shape.Knot{Pos: shape.V(0, -4.5, -10), Radius: 0.7}, shape.Knot{Pos: shape.V(0, -1.9, -5.5), Radius: 0.45},
			shape.Knot{Pos: shape.V(0, -1, -1), Radius: 0.28}, shape.Knot{Pos: shape.V(0, -0.05, 0), Radius: 0.4}).Paint(color).Smooth(shape.NoCreases)
	}, color)).Stretch(1, 1, reach/10)
}

// A wayPoint gives the place a share of the way along a curve, by distance.
type wayPoint func(share float64) Spot

// curveTo bends from here toward one spot and on to another, climbing evenly. It also returns its length.
func (s Spot) curveTo(via, to Spot) (wayPoint, float64) {
	const steps = 64
	at := func(t float64) Spot { return s.Between(via, t).Between(via.Between(to, t), t) }
	var lengths [steps + 1]float64
	for n := 1; n <= steps; n++ {
		lengths[n] = lengths[n-1] + at(float64(n-1)/steps).Distance(at(float64(n)/steps))
	}
	return func(share float64) Spot {
		n := 1
		for n < steps && lengths[n] < share*lengths[steps] {
			n++
		}
		point := at((float64(n) - (lengths[n]-share*lengths[steps])/(lengths[n]-lengths[n-1])) / steps)
		point.Pos.Y = s.Pos.Y + (to.Pos.Y-s.Pos.Y)*share
		return point
	}, lengths[steps]
}

// LilyWay raises lily pads while a list holds, in a curve from this brink to another. One plain jump makes each gap.
func (s Spot) LilyWay(list string, via, to Spot) {
	const widestGap, highestStep = 3.1, 1.25
	at, length := s.When(list).curveTo(via, to)
	rise := to.Pos.Y - s.Pos.Y
	count := max(math.Ceil((length-widestGap)/(2*LilyRadius+widestGap)), math.Ceil(rise/highestStep)-1)
	gap := (length - count*2*LilyRadius) / (count + 1)
	require(gap > 0.3, "a lily way is too short for its climb")
	s.level.Gaps = append(s.level.Gaps, gap)
	for n := 1.0; n <= count; n++ {
		pad := at((n*(gap+2*LilyRadius) - LilyRadius) / length)
		pad.Pos.Y, pad.Heading = s.Pos.Y+rise*n/(count+1), s.level.anyHeading()
		pad.LilyPad().Stalk()
		if int(n)%2 == 1 {
			pad.Ember()
		}
	}
}

// FlowerWay opens flower springs while a list holds, in a line from this brink to another.
// Each throws a hero who keeps running onto the next, and the last a little way inland.
func (s Spot) FlowerWay(list string, to Spot) {
	const radius, lead, inland, stride, runSpeed, gravity = 2.7, 4.6, 3.5, 10, 8, 20
	s = s.When(list).Toward(to)
	span := s.Distance(to) - lead + inland
	count := max(1, math.Round(span/stride))
	seconds, rise := span/count/runSpeed, (to.Pos.Y-s.Pos.Y)/count
	speed := rise/seconds + gravity*seconds/2
	height := max(speed*speed/(2*gravity), rise+2, 2.5) + 0.3
	for n := 0.0; n < count; n++ {
		flower := s.At(0, rise*n, lead+span*n/count)
		flower.FlowerSpring(radius, height).Stalk()
		if int(n)%2 == 0 {
			flower.At(0, height-0.5, runSpeed*math.Sqrt(2*height/gravity)).Ember()
		}
	}
}

// DriftingWay raises lily pads while a list holds, in a line from this brink to another. Each
// drifts from side to side against its neighbours, and is never out of one plain jump's reach.
func (s Spot) DriftingWay(list string, to Spot) {
	const stride, drift, seconds = 6.9, 2.1, 2.4
	s = s.When(list).Toward(to)
	count := math.Round(s.Distance(to) / stride)
	for n := 0.0; n < count-1; n++ {
		middle, side := s.Between(to, (n+1)/count), drift*(1-2*shape.Zigzag(n))
		if n == 0 || n == count-2 {
			middle = middle.Ahead(math.Copysign(1.2, n-1)) // a brink has no radius to shorten the gap
		}
		middle.Right(side).Slide(middle.Right(-side), seconds).LilyPad().Stalk()
		middle.Ember()
	}
}

// GreatSunflower grows one from the lake, whose head is a floor of radius 8.4 centred here.
func (s Spot) GreatSunflower() Spot {
	const gold, orange, glow = 0xffd830, 0xf89820, 0xe0d8d0 // it glows, to keep its colour in the gloom
	green, seeds := shape.Plain(s.Palette.Leaf.Mix(s.Palette.LeafLight, 0.3)), shape.Tiled(atlas.Dirt, 0x985830)
	floor := shape.Plain(orange) // smooth, under petals that are only drawn
	s.terrain(named("sunflower", shape.Lathe(14, green.Ring(1.5, -s.Pos.Y-0.5), green.Ring(0.9, -3.5), green.Ring(3, -1), green.Ring(8.4, -0.5), green.Ring(8.4, -0.2)).
		With(shape.Lathe(14, floor.Ring(8.4, -0.2), seeds.Ring(5.2, -0.2), seeds.Ring(4.6, 0), seeds.Ring(0, 0)))), "grass")
	rays := petals(14, 0.014, orange, gold).Grow(9.8).Move(0, -0.19, 0).With(
		petals(14, 0.008, orange, 0xfcb828).RotateY(180.0/14).Grow(9.8).Move(0, -0.19, 0),
		petals(14, -0.35, orange, gold).Grow(8.6).Move(0, -0.8, 0))
	s.decor(named("sunflower petals", rays.TwoSided().Glowing(glow)))
	return s
}

// Bellflower stands a switch here, in a ring of petals that open once it has been struck.
func (s Spot) Bellflower(signal string) {
	const blue = 0x7880ff
	s.Clear(2).Switch(signal)
	s.When("not " + signal).decor(s.model("shut bell", func() shape.Mesh { return petals(6, 0.9, shape.White, blue).Scale(1.1, 1, 1.1).TwoSided() }))
	s.Up(0.05).When(signal).decor(s.model("open bell", func() shape.Mesh {
		return petals(6, 0.15, shape.White, blue).Grow(2.3).TwoSided().Glowing(shape.White)
	}))
}

// WaterLilies floats a few small leaves and a flower on the lake here.
func (s Spot) WaterLilies() {
	s.decor(s.model("water lilies", func() shape.Mesh {
		leaf := shape.Lathe(7, shape.Plain(s.Palette.Leaf).Ring(1, 0.06), shape.Plain(s.Palette.LeafLight).Ring(0, 0.1))
		leaves := shape.Repeat(4, func(n float64) shape.Mesh {
			return leaf.Scale(1.2-0.2*n, 1, 1.2-0.2*n).Move(1.4+0.4*n, 0, 0).RotateY(n * 100)
		})
		return leaves.With(petals(6, 0.6, shape.White, s.Palette.Blossom).Grow(0.8).Move(1.4, 0.12, 0).CutOut())
	})).Scale(s.size())
}

// Reeds plants a stand of bulrushes here.
func (s Spot) Reeds() {
	s.decor(s.model("reeds", func() shape.Mesh {
		return shape.Repeat(7, func(n float64) shape.Mesh {
			top := 2.4 - 0.15*n
			blade := shape.Polygon(s.Palette.LeafLight, shape.V(-0.1, -0.1, 0), shape.V(0.1, -0.1, 0), shape.V(0.5, top*0.8, 0.2))
			stem := shape.Polygon(s.Palette.Leaf, shape.V(-0.06, -0.1, 0), shape.V(0.06, -0.1, 0), shape.V(0, top, 0))
			head := shape.Polygon(0x985830, shape.V(0, top-0.7, 0), shape.V(0.11, top-0.35, 0), shape.V(0, top, 0), shape.V(-0.11, top-0.35, 0))
			return blade.With(stem, head).Move(0, 0, 0.3+0.17*n).RotateY(n * 137)
		}).CutOut()
	})).Scale(s.size()).Set("sway", 0.2)
}
