package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Gap leaves a jump of the main route, marked by an ember at its top, and returns where it lands.
func (s Spot) Gap(length, rise float64) Spot {
	s.level.Gaps = append(s.level.Gaps, length)
	s.At(0, max(rise, 0)/2+1, length/2).Ember()
	return s.At(0, rise, length)
}

// Bridge builds a rope bridge from here and returns its far end.
func (s Spot) Bridge(length, rise float64) Spot {
	const width, lift, lap = 3.2, 0.1, 0.9
	bays := math.Round(length / 3)
	bay := s.model("bridge bay", func() shape.Mesh { return bridgeBay(s.Palette, width) })
	span, degrees := slope(length, rise)
	for n := 0.0; n < bays; n++ {
		s.At(0, lift+rise*n/bays, length*n/bays).decor(bay).Stretch(1, 1, span/bays/3).Pitch(degrees)
	}
	s.Up(lift).incline(width, 0.25, length, rise, "wood")
	for _, side := range []float64{-1, 1} { // the ropes hold, unless they are jumped
		s.At(side*(width/2+0.05), lift+1, 0).incline(0.12, 1, length, rise, "wood")
	}
	end := s.At(0, rise, length)
	for _, head := range []Spot{s.Turn(180), end} {
		head.At(0, lift, lap/2).Slab(Wood, width+0.6, 0.5, lap)
		head.At(-width/2-0.1, 0, lap/2).Lamp()
		head.At(width/2+0.1, 0, lap/2).Post(1.4)
	}
	return end
}

func bridgeBay(p *Palette, width float64) shape.Mesh {
	mesh, rope := shape.Mesh{}, shape.Plain(p.Path.Light(0.2))
	for n := range 4 {
		paint := shape.Tiled(atlas.Planks, p.Wood.Light(0.1+0.1*float64(n%3)))
		mesh.Add(shape.Box(width-0.2*float64(n%2), 0.16, 0.66, paint).Move(0, -0.16, -0.375-0.75*float64(n)))
	}
	for _, x := range []float64{-width/2 - 0.05, width/2 + 0.05} {
		sag := shape.V(x, 0.8, -1.5)
		mesh.Add(shape.Rod(shape.V(x, -0.4, 0), shape.V(x, 1.15, 0), 0.1, 0.07, shape.Plain(p.Wood.Dark(0.3))),
			shape.Rod(shape.V(x, 1.05, 0), sag, 0.05, 0.05, rope), shape.Rod(sag, shape.V(x, 1.05, -3), 0.05, 0.05, rope),
			shape.Rod(shape.V(x*0.8, -0.26, 0), shape.V(x*0.8, -0.26, -3), 0.12, 0.12, shape.Plain(p.Wood.Dark(0.4))))
	}
	return mesh
}

// Causeway builds a length of stone viaduct from here and returns its far end.
func (s Spot) Causeway(width, length float64) Spot {
	s.Ahead(length/2).Slab(Stone, width, 1, length)
	bays := max(1, math.Round(length/7))
	arch := s.model("arch", func() shape.Mesh { return archMesh(s.Palette) })
	for n := 0.0; n < bays; n++ {
		s.At(0, -1, length*(n+0.5)/bays).Turn(90).terrain(arch, "stone").Stretch(length/bays/7, 1, width-0.6)
	}
	return s.Ahead(length)
}

// Deck builds a round, railed floor whose near edge is here, and returns its middle.
func (s Spot) Deck(style Style, radius float64) Spot {
	const sides = 8
	requireSizes("deck", radius)
	middle, corner, f := s.Ahead(radius), radius/math.Cos(math.Pi/sides), style.paints(s.Palette)
	middle.terrain(named("deck", shape.Lathe(sides, f.side.Ring(0, -radius), f.side.Ring(corner*0.6, -1.5), f.band.Ring(corner, -0.6),
		f.rim.Ring(corner, 0), f.top.Ring(corner-0.3, 0), f.top.Ring(0, 0))), f.surface)
	post := func(n float64) Spot { return middle.Turn(180 + (n+0.5)*360/sides).Ahead(corner - 0.25) }
	for n := 0.0; n < sides-1; n++ {
		post(n).railing(post(n + 1))
		if n > 0 && n != 3 && n != 4 { // none in the way, or behind what stands in the middle
			post(n).Up(1.4).PaperLantern().Set("glow", 4)
		}
	}
	post(sides - 1).Post(1.15)
	return middle
}

// archMesh hangs below the origin: 7 wide, 1 thick and 4.5 deep at its piers.
func archMesh(p *Palette) shape.Mesh {
	curve := [][2]float64{{0, -0.5}, {1.3, -0.8}, {2.3, -1.8}, {2.7, -3.2}, {3.5, -4.5}}
	brick, half := shape.Tiled(atlas.Brick, shape.White), shape.Mesh{}
	for n := 1; n < len(curve); n++ {
		a, b := curve[n-1], curve[n]
		at := func(x, y, z float64) shape.Vertex { return brick.At(shape.V(x, y, z), x/3.5, -y/4.5) }
		half.Add(shape.Face(at(a[0], a[1], 0.5), at(b[0], b[1], 0.5), at(b[0], 0, 0.5), at(a[0], 0, 0.5)))
		half.Add(shape.Face(at(a[0], 0, -0.5), at(b[0], 0, -0.5), at(b[0], b[1], -0.5), at(a[0], a[1], -0.5)))
		half.Add(shape.Quad(shape.V(a[0], a[1], -0.5), shape.V(b[0], b[1], -0.5), shape.V(b[0], b[1], 0.5), shape.V(a[0], a[1], 0.5), brick))
	}
	half.Add(shape.Quad(shape.V(3.5, -4.5, 0.5), shape.V(3.5, -4.5, -0.5), shape.V(3.5, 0, -0.5), shape.V(3.5, 0, 0.5), brick))
	return half.RotateY(180).With(half).Gradient(-4.5, p.Stone.Dark(0.45), 0, p.Stone)
}

// Raft builds a wooden platform centred here, held up by a turning rotor.
func (s Spot) Raft(size float64) Spot {
	s.Platform(Wood, size, size)
	for _, side := range []float64{-1, 1} {
		s.At(side*(size/2+0.25), -0.3, 0).PaperLantern().Scale(1.2)
	}
	s.Up(-0.8 - size*0.23).Spin(200).decor(s.model("rotor", func() shape.Mesh {
		rotor := shape.Rod(shape.V(0, -0.6, 0), shape.V(0, 0.2, 0), 0.1, 0.2, shape.Plain(s.Palette.Trim))
		return rotor.With(sails(s.Palette, 2.2).RotateX(90).Move(0, -0.45, 0))
	}))
	return s
}

// Ferry builds a Raft that plies between here and a landing, which it returns.
func (s Spot) Ferry(right, up, ahead, seconds float64) Spot {
	const size, clearance = 4.4, 0.5
	landing := s.At(right, up, ahead)
	from, to := s.Ahead(size/2+clearance), landing.Ahead(-size/2-clearance)
	from.Slide(to, seconds).Raft(size)
	from.Between(to, 0.25).Trail(from.Between(to, 0.75), 3)
	return landing
}

// Carousel builds a windmill laid on its back, centred here: four sails to
// walk on, of a radius, that turn clockwise at so many degrees a second. It
// returns the turning middle.
func (s Spot) Carousel(radius, speed float64) Spot {
	const hub, width = 4.4, 3.2
	wheel := s.Spin(speed)
	wheel.Up(0.1).Slab(Wood, hub, 1, hub)
	for n := 0.0; n < 4; n++ {
		length, stripe := radius-hub/2, math.Mod(n, 2)/2
		arm := wheel.Turn(90 * n).Ahead(hub/2 + length/2)
		arm.solid("Sail", s.model("carousel sail", func() shape.Mesh {
			f := Wood.paints(s.Palette)
			f.top = shape.Tiled(atlas.Sail, s.Palette.Plaster.Mix(s.Palette.Cloth, stripe))
			return blockMesh(f, width, 0.4, length)
		}, radius, stripe), "wood")
	}
	s.Up(-0.9).terrain(s.model("carousel mill", func() shape.Mesh {
		p := s.Palette
		wall := shape.Tiled(atlas.Plaster, p.Plaster)
		roof := shape.Tiled(atlas.Shingle, p.Roof)
		// No ledge round its foot: one who fell there could never climb back.
		return shape.Lathe(8, p.rock(1).Ring(0, -13), p.rock(0.5).Ring(1.7, -11), wall.Ring(2.6, -8.2), wall.Ring(2.3, -5.5), shape.Plain(p.Wood).Ring(2, -2.8),
			roof.Ring(2.7, -2.9), shape.Plain(p.Wood).Ring(0.6, -0.6), shape.Plain(p.Wood).Ring(0.5, 0))
	}), "wood")
	for angle := 0.0; angle < 360; angle += 90 {
		s.Turn(angle).At(0, -6.4, 2.12).Window()
	}
	return wheel
}

// Spring builds a drum here that throws the hero to a height above its top.
func (s Spot) Spring(height float64) {
	s.Clear(2).solid("Spring", s.model("spring", func() shape.Mesh {
		brass, skin := shape.Plain(0xe8b050), shape.Plain(0xff5a6a)
		coil := shape.Plain(0x705060)
		drum := shape.Lathe(8, coil.Ring(1.1, -0.3), coil.Ring(1.1, 0.06), coil.Ring(0.85, 0.1), brass.Ring(1.2, 0.17), brass.Ring(1.2, 0.3), brass.Ring(1, 0.3))
		return drum.With(shape.Lathe(8, skin.Ring(1, 0.3), skin.Ring(0.65, 0.3)),
			shape.Lathe(8, shape.Plain(0xfff0d8).Ring(0.65, 0.3), shape.Plain(0xfff0d8).Ring(0.35, 0.3)),
			shape.Lathe(8, skin.Ring(0.35, 0.3), skin.Ring(0, 0.3)))
	}), "wood").Set("height", height).Set("collision", "box")
}

// Chimney stands two walls here, either side of the way ahead, to wall-jump
// between, and a third that closes the far end. It returns the far edge of their top.
func (s Spot) Chimney(style Style, height float64) Spot {
	const gap, thickness, depth = 3, 1.6, 4
	for _, side := range []float64{-1, 1} {
		s.At(side*(gap+thickness)/2, 0, depth/2).Block(style, thickness, height, depth)
	}
	s.At(0, height/2, depth).Turn(180).Window().Set("glow", 5)
	for y := 2.0; y < height; y += 2 {
		s.At(0, y, depth/2).Ember()
	}
	return s.Ahead(depth+1.5).Block(style, gap+2*thickness, height, 3).Ahead(1.5)
}
