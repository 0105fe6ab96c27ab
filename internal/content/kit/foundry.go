package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Smokestack stands a tall, smoking chimney here.
func (s Spot) Smokestack(radius, height float64) (chimney, smoke *Piece) {
	p := s.Palette
	// It is built at one girth and scaled, so that a great one has no more faces than a small one.
	const girth = 1.5
	scale := radius / girth
	tall := height / scale
	return s.Clear(radius+0.6).terrain(s.model("smokestack", func() shape.Mesh {
		band := shape.Tiled(atlas.Carving, p.Trim)
		return shape.Lathe(8, shape.Tiled(atlas.Brick, p.Stone.Dark(0.15)).Ring(1.75, -0.6), band.Ring(1.6, 1.6), shape.Tiled(atlas.Brick, p.Plaster).Ring(1.45, 2.1),
			shape.Tiled(atlas.Metal, p.Roof).Ring(1.1, tall-1.6), shape.Plain(p.Trim).Ring(1.4, tall-0.5), shape.Plain(furnaceRed).Ring(1.4, tall), shape.Plain(furnaceRed).Ring(0, tall))
	}, tall), "stone").Scale(scale), s.Up(height).smoke(scale)
}

// smoke stands a plume here, lit by the fire under it. All plumes lean with one wind.
func (s Spot) smoke(size float64) *Piece {
	s.Heading = 0
	return s.decor(s.model("smoke", func() shape.Mesh {
		return shape.Repeat(4, func(n float64) shape.Mesh {
			return shape.Ball(0.9+0.36*n, 6, 4, shape.Paint{}).Roughen(0.16, int(n)).Move(0.36*n*n, 0.6+1.3*n+0.2*n*n, 0.3*shape.Zigzag(n))
		}).PaintBy(func(v physics.Vec3) shape.Color {
			return shape.Color(0xffb050).Mix(s.Palette.Cloud, v.Y/2.5).Mix(s.Palette.CloudShade, (v.Y-2)/5)
		}).Glowing(shape.White)
	})).Scale(size).Set("sway", min(0.7*size, 3))
}

// fireMouth sets a barred arch with a fire behind it here, 2 wide and high, facing the way that the spot does.
func (s Spot) fireMouth() *Piece {
	return s.decor(s.model("fire mouth", func() shape.Mesh {
		arch := func(radius, z float64, foot, crown shape.Color) shape.Mesh {
			corners := []shape.Vertex{shape.Plain(foot).At(shape.V(radius, 0, z), 0, 0), shape.Plain(foot).At(shape.V(-radius, 0, z), 0, 0)}
			for angle := 0.0; angle <= 180; angle += 45 {
				sin, cos := shape.SinCos(angle)
				corners = append(corners, shape.Plain(crown).At(shape.V(-radius*cos, 1+radius*sin, z), 0, 0))
			}
			return shape.Face(corners...)
		}
		const soot = 0x40243c
		mouth := arch(1.2, -0.06, soot, soot).With(arch(0.95, -0.12, 0xffe070, furnaceRed))
		for _, x := range []float64{-0.5, 0, 0.5} {
			mouth.Add(shape.Quad(shape.V(x+0.06, 0.4, -0.18), shape.V(x-0.06, 0.4, -0.18), shape.V(x-0.06, 2, -0.18), shape.V(x+0.06, 2, -0.18), shape.Plain(soot)))
		}
		return mouth.Glowing(shape.White)
	}))
}

// Hearth stands a small furnace here, with its mouth the way that the spot faces.
func (s Spot) Hearth(width float64) {
	const height, depth = 3, 2.6
	s.Clear(width/2+0.6).terrain(s.model("hearth", func() shape.Mesh {
		hood := shape.Lathe(4, shape.Plain(s.Palette.Trim).Ring(0, 0), shape.Plain(s.Palette.Trim).Ring(0.78, 0), shape.Tiled(atlas.Metal, s.Palette.Roof).Ring(0.78, 0.25),
			shape.Tiled(atlas.Metal, s.Palette.Metal).Ring(0.22, 1.7), shape.Plain(furnaceRed).Ring(0.2, 3.4), shape.Plain(furnaceRed).Ring(0, 3.4))
		return shape.Walls(width, height+0.5, depth, shape.Tiled(atlas.Brick, s.Palette.Plaster)).Move(0, -0.5, 0).With(hood.Scale(width, 1, depth).Move(0, height, 0))
	}, width), "stone")
	s.Ahead(depth/2).fireMouth().Stretch((width-1.2)/2, 1.1, 1).Set("glow", 5)
	s.Up(height + 3.3).smoke(0.5)
}

// Forge stands a workshop here, with its fire the way that the spot faces and a wheel on its right.
func (s Spot) Forge() {
	const width, wall, depth = 6.4, 3.6, 5.0
	s.Clear(4.6).terrain(s.model("forge", func() shape.Mesh {
		p := s.Palette
		// The vault is half of a drum that lies along the building.
		vault := shape.Lathe(10, shape.Plain(p.Plaster.Dark(0.15)).Ring(0, -depth/2), shape.Plain(p.Trim).Ring(2.9, -depth/2), shape.Tiled(atlas.Metal, p.Roof).Ring(3.3, -depth/2-0.3),
			shape.Plain(p.Trim).Ring(3.3, depth/2+0.3), shape.Plain(p.Plaster.Dark(0.15)).Ring(2.9, depth/2), shape.Plain(p.Plaster.Dark(0.15)).Ring(0, depth/2)).RotateX(90)
		house := vault.Scale(1, 0.7, 1).Without(func(t shape.Triangle) bool {
			return max(t.Corners[0].Pos.Y, t.Corners[1].Pos.Y, t.Corners[2].Pos.Y) <= 0.01
		})
		return house.Move(0, wall, 0).With(shape.Walls(width, wall+0.4, depth, shape.Tiled(atlas.Brick, p.Plaster)).Move(0, -0.8, 0),
			shape.Box(width+0.5, 0.5, depth+0.5, shape.Tiled(atlas.Carving, p.Trim)).Move(0, wall-0.45, 0))
	}), "metal")
	s.At(-1.2, 0, depth/2).fireMouth().Scale(1.2).Set("glow", 4)
	s.At(1.8, 1.3, depth/2).Window()
	s.At(0, wall+0.3, depth/2).Window()
	s.Turn(-90).At(0, 1.3, width/2).Window()
	s.Turn(180).At(-1.5, 1.3, depth/2).Window()
	s.Turn(90).At(0, 1.9, width/2+0.5).Cog(1.8, 25)
	s.At(-2, 0, -depth/2-0.4).Smokestack(1.1, 11)
}

// Catwalk builds an iron deck on a truss from here, and returns its far end.
func (s Spot) Catwalk(width, length float64) Spot {
	s.Ahead(length/2).Slab(Metal, width, 0.55, length)
	bays := float64(max(1, int(length/3.5)))
	bay := s.model("truss", func() shape.Mesh {
		strut := func(x, z float64) shape.Mesh {
			return shape.Rod(shape.V(x, 0, z), shape.V(0, -2, 0), 0.16, 0.16, shape.Plain(s.Palette.Roof.Dark(0.15)))
		}
		return shape.Join(strut(-1.7, -1.75), strut(-1.7, 1.75), strut(1.7, -1.75), strut(1.7, 1.75))
	})
	main := s.model("gas main", func() shape.Mesh {
		copper, brass := shape.Plain(s.Palette.Roof), shape.Plain(s.Palette.Trim)
		return shape.Lathe(6, copper.Ring(0.3, -1.75), copper.Ring(0.3, 1.4)).
			With(shape.Lathe(6, brass.Ring(0, 1.35), brass.Ring(0.44, 1.4), brass.Ring(0.44, 1.75), brass.Ring(0, 1.75))).RotateX(90)
	})
	for n := 0.0; n < bays; n++ {
		for _, side := range []float64{-1, 1} {
			s.At(side*(width/2+0.25), -0.7, length*(n+0.5)/bays).decor(main).Stretch(1, 1, length/bays/3.5)
		}
		s.At(0, -0.5, length*(n+0.5)/bays).decor(bay).Stretch(width/4, 1, length/bays/3.5)
	}
	return s.Ahead(length)
}

// Ingots stacks bars of brass here.
func (s Spot) Ingots() {
	s.Clear(1.1).solid("Ingots", s.model("ingots", func() shape.Mesh {
		return shape.Repeat(6, func(n int) shape.Mesh {
			brass := shape.Plain(s.Palette.Trim.Light(float64(n%3) / 6))
			bar := shape.Lathe(4, brass.Ring(0.707, 0), brass.Ring(0.56, 1), brass.Ring(0, 1)).Scale(0.55, 0.3, 1.4)
			return bar.Move(float64(n%2)*0.64-0.32, float64(n/2)*0.3, 0).RotateY(float64(n/2) * 90)
		})
	}), "metal").Set("collision", "box")
}

// anvil returns one that is 1 high, with a face 1 wide and 1 deep, and its horn toward +X.
func anvil(body, face shape.Paint) shape.Mesh {
	const corner = 0.707 // of a square of side 1
	mesh := shape.Lathe(4, body.Ring(corner*0.95, -0.1), body.Ring(corner*0.9, 0.16), body.Ring(corner*0.45, 0.34),
		body.Ring(corner*0.45, 0.52), body.Ring(corner*0.98, 0.76), face.Ring(corner*0.98, 0.99), face.Ring(0, 0.99))
	horn := shape.Lathe(6, body.Ring(0.22, 0), face.Ring(0.15, 0.35), face.Ring(0, 0.72)).RotateZ(-76).Scale(1, 1, 1.7)
	return mesh.With(horn.Move(0.4, 0.77, 0))
}

// Anvil stands a smith's anvil here.
func (s Spot) Anvil() {
	s.Clear(1.2).decor(s.model("anvil", func() shape.Mesh {
		return anvil(shape.Plain(s.Palette.Metal.Dark(0.35)), shape.Plain(s.Palette.Metal.Light(0.25))).Scale(1.3, 1.1, 0.75)
	}))
	s.collider(1.3, 1.1, 0.75, "metal")
}
