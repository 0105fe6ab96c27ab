package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// Column stands a pillar here and returns its top.
func (s Spot) Column(height float64) Spot {
	s.Clear(1).Decor(s.Mesh(func() *shape.Mesh {
		f := Stone.finish(s.Palette)
		shaft := shape.Paint{Tile: atlas.Bark, Color: s.Palette.Stone.Light(0.25)}
		return shape.Box(1.3, 0.8, 1.3, f.side).Move(0, -0.4, 0).Add(
			shape.Lathe(8, shape.R(0.58, 0.4, shaft), shape.R(0.5, height-0.35, shaft)),
			shape.Box(1.3, 0.35, 1.3, f.band).Move(0, height-0.35, 0))
	}, "column", height))
	s.Collider(1.15, height, 1.15, "stone")
	return s.Up(height)
}

// Arch spans the way here with two columns and a lintel, and returns its top.
func (s Spot) Arch(width, height float64) Spot {
	s.Right(-width / 2).Column(height)
	s.Right(width / 2).Column(height)
	s.Up(height+0.9).Slab(Stone, width+2, 0.9, 1.5)
	s.At(width/4, height+0.9, 0).Bush()
	return s.Up(height + 0.9)
}

// Ruin stands the broken corner of a building here.
func (s Spot) Ruin() {
	s.Block(Stone, 1, 3.4, 2)
	s.Ahead(2).Block(Stone, 0.9, 2.2, 2)
	s.Ahead(4).Block(Stone, 1, 1, 2)
	s.At(1.5, 0, -0.5).Block(Stone, 2, 1.6, 0.9)
	s.Up(3.4).Grass()
	s.On(1.3, 1).Bush()
}

// Tower stands a round tower with a pointed roof and lit windows here.
func (s Spot) Tower(radius, height float64) {
	s.Clear(radius+0.5).Terrain(s.Mesh(func() *shape.Mesh {
		f, roof := Stone.finish(s.Palette), shape.Paint{Tile: atlas.Shingle, Color: s.Palette.Roof}
		foot := shape.Paint{Tile: atlas.Brick, Color: s.Palette.Stone.Dark(0.25)}
		return shape.Lathe(8, shape.R(radius*1.12, -0.5, foot), shape.R(radius, height-0.8, f.side)).Add(
			shape.Lathe(8, shape.R(radius, height-0.8, f.band), shape.R(radius*1.15, height, shape.Plain(s.Palette.Wood.Dark(0.4))),
				shape.R(radius*1.4, height-0.1, roof), shape.R(radius*0.6, height+radius*1.1, roof), shape.R(0, height+radius*2.6, roof)))
	}, "tower", radius, height), "stone")
	for angle := 0.0; angle < 360; angle += 90 {
		s.Turn(angle).At(0, height-2.6, radius*0.95).Window()
	}
}

// Window sets a lit window here, facing the way that the spot does.
func (s Spot) Window() Piece {
	return s.Decor(s.Mesh(func() *shape.Mesh {
		frame := shape.Box(0.9, 1.3, 0.16, shape.Plain(0x503850))
		for n := range 4 {
			pane, x, y := shape.Plain(shape.White), float64(n%2)*0.38-0.04, 0.12+float64(n/2)*0.56
			frame.Quad(shape.V(x, y, -0.13), shape.V(x-0.3, y, -0.13), shape.V(x-0.3, y+0.48, -0.13), shape.V(x, y+0.48, -0.13), pane)
		}
		frame.Glow = lamplight
		return frame
	}, "window"))
}

// Cottage stands a small house here, with its door the way that the spot faces.
func (s Spot) Cottage() {
	const width, wall, depth, ridge = 5, 2.9, 4.4, 5.2
	s.Clear(3.8).Terrain(s.Mesh(func() *shape.Mesh {
		p := s.Palette
		plaster, timber := shape.Paint{Tile: atlas.Plaster, Color: p.Plaster}, shape.Plain(p.Wood.Dark(0.35))
		half := &shape.Mesh{}
		half.Polygon(plaster.At(shape.V(-width/2, wall, depth/2), 0, 1), plaster.At(shape.V(width/2, wall, depth/2), 1, 1), plaster.At(shape.V(0, ridge, depth/2), 0.5, 0))
		half.Add(shape.Box(4.3, 0.22, depth+1, shape.Paint{Tile: atlas.Shingle, Color: p.Roof}).Turn(90).Scale(4.3/(depth+1), 1, (depth+1)/4.3).Move(2.1, 0, 0).Roll(-42).Move(0, ridge, 0),
			shape.Box(width+0.1, 0.2, 0.2, timber).Move(0, wall-0.1, depth/2),
			shape.Walls(0.3, wall, 0.3, timber).Move(width/2, 0, depth/2), shape.Walls(0.3, wall, 0.3, timber).Move(-width/2, 0, depth/2))
		return (&shape.Mesh{}).Add(half).Turn(180).Add(half,
			shape.Walls(width, wall-0.6, depth, plaster).Move(0, 0.6, 0),
			shape.Box(width+0.16, 1.4, depth+0.16, shape.Paint{Tile: atlas.Brick, Color: p.Stone}).Move(0, -0.8, 0),
			shape.Box(0.8, 2.2, 0.8, shape.Paint{Tile: atlas.Brick, Color: p.Stone}).Move(1.3, 3.6, 0.8),
			shape.Box(1.2, 2.2, 0.3, shape.Paint{Tile: atlas.Bark, Color: p.Cloth}).Move(-1, 0, -depth/2))
	}, "cottage"), "wood")
	s.At(1.1, 1.1, depth/2).Window().Set("glow", 4)
	s.At(0, 3.2, depth/2).Window().Scale(0.7)
	for _, side := range []float64{90, -90} {
		s.Turn(side).At(0, 1.1, width/2).Window()
	}
}

// sails returns four sails round the Z axis.
func sails(p *Palette, radius float64) *shape.Mesh {
	mesh := &shape.Mesh{}
	for n := range 4 {
		cloth := shape.Paint{Tile: atlas.Sail, Color: []shape.Color{p.Plaster, p.Cloth.Light(0.3)}[n%2]}
		sail := &shape.Mesh{}
		sail.Quad(shape.V(0, 0.22, 0), shape.V(0.2, 0.22, 0.03), shape.V(0.24, 0.6, 0.03), shape.V(0, 0.6, 0), cloth)
		sail.Quad(shape.V(0, 0.6, 0), shape.V(0.24, 0.6, 0.03), shape.V(0.28, 0.98, 0.03), shape.V(0, 0.98, 0), cloth)
		sail.TwoSided().Add(shape.Rod(shape.V(0, 0, 0), shape.V(0, 1, 0), 0.03, 0.016, shape.Plain(p.Wood.Dark(0.35))))
		mesh.Add(sail.Roll(float64(n)*90 + 20))
	}
	return mesh.Scale(radius, radius, radius)
}

// Windmill stands a mill here, 11 times size high, with its sails the way that the spot faces.
func (s Spot) Windmill(size float64) {
	s.Clear(3.4*size).Terrain(s.millMesh(), "stone").Scale(size)
	s.millSails(size)
	s.At(0, 3.4*size, 2.1*size).Window().Scale(size)
	s.Turn(90).At(0, 5.4*size, 1.9*size).Window().Scale(size)
	s.Turn(-90).At(0, 5.4*size, 1.9*size).Window().Scale(size)
}

func (s Spot) millSails(size float64) Piece {
	return s.At(0, 8.2*size, 2.9*size).Decor(s.Mesh(func() *shape.Mesh { return sails(s.Palette, 5.4) }, "sails")).
		Scale(size).Set("roll", float64(int(30/size)+6))
}

func (s Spot) millMesh() *shape.Mesh {
	return s.Mesh(func() *shape.Mesh {
		p := s.Palette
		wall, roof := shape.Paint{Tile: atlas.Plaster, Color: p.Plaster}, shape.Paint{Tile: atlas.Shingle, Color: p.Roof}
		timber := shape.Plain(p.Wood.Dark(0.3))
		return shape.Lathe(8, shape.R(2.8, -0.6, shape.Paint{Tile: atlas.Brick, Color: p.Stone}), shape.R(2.6, 1.8, shape.Paint{Tile: atlas.Carving, Color: p.Trim}),
			shape.R(2.4, 2.4, wall), shape.R(2.12, 5, wall), shape.R(1.85, 7.5, timber), shape.R(2.4, 7.4, roof), shape.R(1.8, 9.3, roof), shape.R(0, 11, roof)).Add(
			shape.Rod(shape.V(0, 8.2, 0), shape.V(0, 8.2, -3.1), 0.4, 0.25, timber),
			shape.Box(1.2, 2, 0.5, shape.Paint{Tile: atlas.Bark, Color: p.Cloth}).Move(0, 0, -2.4))
	}, "mill")
}
