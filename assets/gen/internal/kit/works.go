package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

func riveted(color shape.Color) shape.Paint { return shape.Paint{Tile: atlas.Metal, Color: color} }

func brickwork(color shape.Color) shape.Paint { return shape.Paint{Tile: atlas.Brick, Color: color} }

// Smokestack stands a tall, smoking chimney here.
func (s Spot) Smokestack(radius, height float64) { s.smokestack(radius, height, false) }

func (s Spot) smokestack(radius, height float64, afar bool) {
	p := s.Palette
	// It is built at one girth and scaled, so that a great one has no more faces than a small one.
	const girth = 1.5
	scale := radius / girth
	tall := height / scale
	parts := []Piece{s.Clear(radius+0.6).Terrain(s.Mesh(func() *shape.Mesh {
		band := shape.Paint{Tile: atlas.Carving, Color: p.Trim}
		return shape.Lathe(8, shape.R(1.75, -0.6, brickwork(p.Stone.Dark(0.15))), shape.R(1.6, 1.6, band), shape.R(1.45, 2.1, brickwork(p.Plaster)),
			shape.R(1.1, tall-1.6, riveted(p.Roof)), shape.R(1.4, tall-0.5, shape.Plain(p.Trim)), shape.R(1.4, tall, shape.Plain(furnaceRed)), shape.R(0, tall, shape.Plain(furnaceRed)))
	}, "smokestack", tall), "stone").Scale(scale), s.Up(height).smoke(scale)}
	for _, part := range parts {
		if afar {
			part.Set("backdrop", true)
		}
	}
}

// smoke stands a plume here, lit by the fire under it. All plumes lean with one wind.
func (s Spot) smoke(size float64) Piece {
	s.Heading = 0
	return s.Decor(s.Mesh(func() *shape.Mesh {
		plume := &shape.Mesh{Glow: shape.White}
		for n := 0.0; n < 4; n++ {
			plume.Add(shape.Ball(0.9+0.36*n, 6, 4, shape.Plain(0)).Roughen(0.16, int(n)).Move(0.36*n*n, 0.6+1.3*n+0.2*n*n, 0.3*shape.Zigzag(n)))
		}
		return plume.Tint(func(v shape.Vertex) shape.Color {
			return shape.Color(0xffb050).Mix(s.Palette.Cloud, v.Pos.Y/2.5).Mix(s.Palette.CloudShade, (v.Pos.Y-2)/5)
		})
	}, "smoke")).Scale(size).Set("sway", min(0.7*size, 3))
}

// fireMouth sets a barred arch with a fire behind it here, 2 wide and high, facing the way that the spot does.
func (s Spot) fireMouth() Piece {
	return s.Decor(s.Mesh(func() *shape.Mesh {
		arch := func(radius, z float64, foot, crown shape.Color) *shape.Mesh {
			corners := []shape.Vertex{shape.Plain(foot).At(shape.V(radius, 0, z), 0, 0), shape.Plain(foot).At(shape.V(-radius, 0, z), 0, 0)}
			for angle := 0.0; angle <= 180; angle += 45 {
				sin, cos := shape.SinCos(angle)
				corners = append(corners, shape.Plain(crown).At(shape.V(-radius*cos, 1+radius*sin, z), 0, 0))
			}
			face := &shape.Mesh{}
			face.Polygon(corners...)
			return face
		}
		const soot = 0x40243c
		mouth := arch(1.2, -0.06, soot, soot).Add(arch(0.95, -0.12, 0xffe070, furnaceRed))
		for _, x := range []float64{-0.5, 0, 0.5} {
			mouth.Quad(shape.V(x+0.06, 0.4, -0.18), shape.V(x-0.06, 0.4, -0.18), shape.V(x-0.06, 2, -0.18), shape.V(x+0.06, 2, -0.18), shape.Plain(soot))
		}
		mouth.Glow = shape.White
		return mouth
	}, "fire mouth"))
}

// Hearth stands a small furnace here, with its mouth the way that the spot faces.
func (s Spot) Hearth(width float64) {
	const height, depth = 3, 2.6
	s.Clear(width/2+0.6).Terrain(s.Mesh(func() *shape.Mesh {
		hood := shape.Lathe(4, shape.R(0, 0, shape.Plain(s.Palette.Trim)), shape.R(0.78, 0, shape.Plain(s.Palette.Trim)), shape.R(0.78, 0.25, riveted(s.Palette.Roof)),
			shape.R(0.22, 1.7, riveted(s.Palette.Metal)), shape.R(0.2, 3.4, shape.Plain(furnaceRed)), shape.R(0, 3.4, shape.Plain(furnaceRed)))
		return shape.Walls(width, height+0.5, depth, brickwork(s.Palette.Plaster)).Move(0, -0.5, 0).Add(hood.Scale(width, 1, depth).Move(0, height, 0))
	}, "hearth", width), "stone")
	s.Ahead(depth/2).fireMouth().Stretch((width-1.2)/2, 1.1, 1).Set("glow", 5)
	s.Up(height + 3.3).smoke(0.5)
}

// Forge stands a workshop here, with its fire the way that the spot faces and a wheel on its right.
func (s Spot) Forge() {
	const width, wall, depth = 6.4, 3.6, 5.0
	s.Clear(4.6).Terrain(s.Mesh(func() *shape.Mesh {
		p := s.Palette
		// The vault is half of a drum that lies along the building.
		vault := shape.Lathe(10, shape.R(0, -depth/2, shape.Plain(p.Plaster.Dark(0.15))), shape.R(2.9, -depth/2, shape.Plain(p.Trim)), shape.R(3.3, -depth/2-0.3, riveted(p.Roof)),
			shape.R(3.3, depth/2+0.3, shape.Plain(p.Trim)), shape.R(2.9, depth/2, shape.Plain(p.Plaster.Dark(0.15))), shape.R(0, depth/2, shape.Plain(p.Plaster.Dark(0.15)))).Pitch(90)
		house := &shape.Mesh{}
		for _, t := range vault.Scale(1, 0.7, 1).Triangles {
			if max(t[0].Pos.Y, t[1].Pos.Y, t[2].Pos.Y) > 0.01 {
				house.Polygon(t[:]...)
			}
		}
		return house.Move(0, wall, 0).Add(shape.Walls(width, wall+0.4, depth, brickwork(p.Plaster)).Move(0, -0.8, 0),
			shape.Box(width+0.5, 0.5, depth+0.5, shape.Paint{Tile: atlas.Carving, Color: p.Trim}).Move(0, wall-0.45, 0))
	}, "forge"), "metal")
	s.At(-1.2, 0, depth/2).fireMouth().Scale(1.2).Set("glow", 4)
	s.At(1.8, 1.3, depth/2).Window()
	s.At(0, wall+0.3, depth/2).Window()
	s.Turn(-90).At(0, 1.3, width/2).Window()
	s.Turn(180).At(-1.5, 1.3, depth/2).Window()
	s.Turn(90).At(0, 1.9, width/2+0.5).Cog(1.8, 25)
	s.At(-2, 0, -depth/2-0.4).Smokestack(1.1, 11)
}

// ForgeGate builds a way from here through a wall with a Gate, too wide and
// high to jump round. It returns the far end.
func (s Spot) ForgeGate(group string) Spot {
	const door, wing, height = 4.4, 6.5, 7.5
	s.At(0, 0.08, -0.8).Catwalk(door+0.6, 14.6)
	wall := s.Ahead(6.5)
	wall.Gate(group, door, 4.6)
	wall.Up(height+0.8).Slab(Metal, door, height-3.8, 1.6)
	wall.At(0, height-0.2, -1.2).Cog(2.3, 20)
	for _, side := range []float64{-1, 1} {
		face := wall.Right(side * (door + wing) / 2)
		face.Up(height-0.8).Slab(Stone, wing, height+1.2, 2)
		face.At(0, 1, -1).Turn(180).fireMouth().Scale(1.3).Set("glow", 5)
		wall.At(side*3.3, height-1.3, -1.3).Cog(1.3, -35)
		wall.At(side*(door/2+wing+1), -2, -2.5).Islet(2.5).Smokestack(1.8, 15)
	}
	return s.Ahead(13)
}

// Catwalk builds an iron deck on a truss from here, and returns its far end.
func (s Spot) Catwalk(width, length float64) Spot {
	s.Ahead(length/2).Slab(Metal, width, 0.55, length)
	bays := float64(max(1, int(length/3.5)))
	bay := s.Mesh(func() *shape.Mesh {
		truss, iron := &shape.Mesh{}, shape.Plain(s.Palette.Roof.Dark(0.15))
		for _, x := range []float64{-1.7, 1.7} {
			for _, z := range []float64{-1.75, 1.75} {
				truss.Add(shape.Rod(shape.V(x, 0, z), shape.V(0, -2, 0), 0.16, 0.16, iron))
			}
		}
		return truss
	}, "truss")
	main := s.Mesh(func() *shape.Mesh {
		copper, brass := shape.Plain(s.Palette.Roof), shape.Plain(s.Palette.Trim)
		return shape.Lathe(6, shape.R(0.3, -1.75, copper), shape.R(0.3, 1.4, copper)).
			Add(shape.Lathe(6, shape.R(0, 1.35, brass), shape.R(0.44, 1.4, brass), shape.R(0.44, 1.75, brass), shape.R(0, 1.75, brass))).Pitch(90)
	}, "gas main")
	for n := 0.0; n < bays; n++ {
		for _, side := range []float64{-1, 1} {
			s.At(side*(width/2+0.25), -0.7, length*(n+0.5)/bays).Decor(main).Stretch(1, 1, length/bays/3.5)
		}
		s.At(0, -0.5, length*(n+0.5)/bays).Decor(bay).Stretch(width/4, 1, length/bays/3.5)
	}
	return s.Ahead(length)
}

// Ingots stacks bars of brass here.
func (s Spot) Ingots() {
	s.Clear(1.1).Solid("Ingots", s.Mesh(func() *shape.Mesh {
		stack := &shape.Mesh{}
		for n := range 6 {
			brass := shape.Plain(s.Palette.Trim.Light(float64(n%3) / 6))
			bar := shape.Lathe(4, shape.R(0.707, 0, brass), shape.R(0.56, 1, brass), shape.R(0, 1, brass)).Scale(0.55, 0.3, 1.4)
			stack.Add(bar.Move(float64(n%2)*0.64-0.32, float64(n/2)*0.3, 0).Turn(float64(n/2) * 90))
		}
		return stack
	}, "ingots"), "metal")
}

// anvil returns one that is 1 high, with a face 1 wide and 1 deep, and its horn toward +X.
func anvil(body, face shape.Paint) *shape.Mesh {
	const corner = 0.707 // of a square of side 1
	mesh := shape.Lathe(4, shape.R(corner*0.95, -0.1, body), shape.R(corner*0.9, 0.16, body), shape.R(corner*0.45, 0.34, body),
		shape.R(corner*0.45, 0.52, body), shape.R(corner*0.98, 0.76, body), shape.R(corner*0.98, 0.99, face), shape.R(0, 0.99, face))
	horn := shape.Lathe(6, shape.R(0.22, 0, body), shape.R(0.15, 0.35, face), shape.R(0, 0.72, face)).Roll(-76).Scale(1, 1, 1.7)
	return mesh.Add(horn.Move(0.4, 0.77, 0))
}

// Anvil stands a smith's anvil here.
func (s Spot) Anvil() {
	s.Clear(1.2).Decor(s.Mesh(func() *shape.Mesh {
		return anvil(shape.Plain(s.Palette.Metal.Dark(0.35)), shape.Plain(s.Palette.Metal.Light(0.25))).Scale(1.3, 1.1, 0.75)
	}, "anvil"))
	s.Collider(1.3, 1.1, 0.75, "metal")
}

// Smeltery furnishes an outlier with a hearth and its fall of lava.
func (s Spot) Smeltery() {
	s.Ahead(outlierRadius).Rill(2.4, 5)
	s.At(-3.2, 0, -2).Smokestack(1.5, 14)
	s.At(3.4, 0, -1.5).BasaltStack(1.3)
}

// Smithy furnishes an outlier with a forge.
func (s Spot) Smithy() {
	s.Turn(-20).Forge()
	s.At(-3.5, 0, 3.5).Snag()
}

// Wheelhouse furnishes an outlier with a great turning cog between two stacks.
func (s Spot) Wheelhouse() {
	s.At(0, 5, 2).Cog(5.5, 10)
	s.At(6.2, 10.6, 2).Cog(3.2, -17)
	s.Right(-2).Smokestack(1.8, 15)
	s.At(3, 0, -1).Smokestack(1.5, 14)
}
