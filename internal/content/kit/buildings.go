package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

// Column stands a pillar here and returns its top.
func (s Spot) Column(height float64) Spot {
	s.Clear(1).decor(s.model("column", func() shape.Mesh {
		f := Stone.paints(s.Palette)
		shaft := shape.Tiled(atlas.Bark, s.Palette.Stone.Light(0.25))
		return shape.Box(1.3, 0.8, 1.3, f.side).Move(0, -0.4, 0).With(
			shape.Lathe(8, shaft.Ring(0.58, 0.4), shaft.Ring(0.5, height-0.35)),
			shape.Box(1.3, 0.35, 1.3, f.band).Move(0, height-0.35, 0))
	}, height))
	s.collider(1.15, height, 1.15, "stone")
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
	s.Clear(radius+0.5).terrain(s.model("tower", func() shape.Mesh {
		f, roof := Stone.paints(s.Palette), shape.Tiled(atlas.Shingle, s.Palette.Roof)
		foot := shape.Tiled(atlas.Brick, s.Palette.Stone.Dark(0.25))
		return shape.Lathe(8, foot.Ring(radius*1.12, -0.5), f.side.Ring(radius, height-0.8)).With(
			shape.Lathe(8, f.band.Ring(radius, height-0.8), shape.Plain(s.Palette.Wood.Dark(0.4)).Ring(radius*1.15, height),
				roof.Ring(radius*1.4, height-0.1), roof.Ring(radius*0.6, height+radius*1.1), roof.Ring(0, height+radius*2.6)))
	}, radius, height), "stone")
	for angle := 0.0; angle < 360; angle += 90 {
		s.Turn(angle).At(0, height-2.6, radius*0.95).Window()
	}
}

// Window sets a lit window here, facing the way that the spot does.
func (s Spot) Window() *Piece {
	return s.decor(s.model("window", func() shape.Mesh {
		frame := shape.Box(0.9, 1.3, 0.16, shape.Plain(0x503850))
		for n := range 4 {
			pane, x, y := shape.Plain(shape.White), float64(n%2)*0.38-0.04, 0.12+float64(n/2)*0.56
			frame.Add(shape.Quad(shape.V(x, y, -0.13), shape.V(x-0.3, y, -0.13), shape.V(x-0.3, y+0.48, -0.13), shape.V(x, y+0.48, -0.13), pane))
		}
		return frame.Glowing(lamplight)
	}))
}

// Cottage stands a small house here, with its door the way that the spot faces.
func (s Spot) Cottage() {
	const width, wall, depth, ridge = 5, 2.9, 4.4, 5.2
	s.Clear(3.8).terrain(s.model("cottage", func() shape.Mesh {
		p := s.Palette
		plaster, timber := shape.Tiled(atlas.Plaster, p.Plaster), shape.Plain(p.Wood.Dark(0.35))
		half := shape.Face(plaster.At(shape.V(-width/2, wall, depth/2), 0, 1), plaster.At(shape.V(width/2, wall, depth/2), 1, 1), plaster.At(shape.V(0, ridge, depth/2), 0.5, 0))
		half.Add(shape.Box(4.3, 0.22, depth+1, shape.Tiled(atlas.Shingle, p.Roof)).RotateY(90).Scale(4.3/(depth+1), 1, (depth+1)/4.3).Move(2.1, 0, 0).RotateZ(-42).Move(0, ridge, 0),
			shape.Box(width+0.1, 0.2, 0.2, timber).Move(0, wall-0.1, depth/2),
			shape.Walls(0.3, wall, 0.3, timber).Move(width/2, 0, depth/2), shape.Walls(0.3, wall, 0.3, timber).Move(-width/2, 0, depth/2))
		return half.RotateY(180).With(half,
			shape.Walls(width, wall-0.6, depth, plaster).Move(0, 0.6, 0),
			shape.Box(width+0.16, 1.4, depth+0.16, shape.Tiled(atlas.Brick, p.Stone)).Move(0, -0.8, 0),
			shape.Box(0.8, 2.2, 0.8, shape.Tiled(atlas.Brick, p.Stone)).Move(1.3, 3.6, 0.8),
			shape.Box(1.2, 2.2, 0.3, shape.Tiled(atlas.Bark, p.Cloth)).Move(-1, 0, -depth/2))
	}), "wood")
	s.At(1.1, 1.1, depth/2).Window().Set("glow", 4)
	s.At(0, 3.2, depth/2).Window().Scale(0.7)
	for _, side := range []float64{90, -90} {
		s.Turn(side).At(0, 1.1, width/2).Window()
	}
}

// sails returns four sails round the Z axis.
func sails(p *Palette, radius float64) shape.Mesh {
	return shape.Repeat(4, func(n float64) shape.Mesh {
		cloth := shape.Tiled(atlas.Sail, []shape.Color{p.Plaster, p.Cloth.Light(0.3)}[int(n)%2])
		sail := shape.Quad(shape.V(0, 0.22, 0), shape.V(0.2, 0.22, 0.03), shape.V(0.24, 0.6, 0.03), shape.V(0, 0.6, 0), cloth).With(
			shape.Quad(shape.V(0, 0.6, 0), shape.V(0.24, 0.6, 0.03), shape.V(0.28, 0.98, 0.03), shape.V(0, 0.98, 0), cloth))
		spar := shape.Rod(shape.V(0, 0, 0), shape.V(0, 1, 0), 0.03, 0.016, shape.Plain(p.Wood.Dark(0.35)))
		return sail.TwoSided().With(spar).RotateZ(n*90 + 20)
	}).Grow(radius)
}

// Windmill stands a mill here, 11 times size high, with its sails the way that the spot faces.
func (s Spot) Windmill(size float64) {
	s.Clear(3.4*size).terrain(s.millModel(), "stone").Scale(size)
	s.At(0, 8.2*size, 2.9*size).decor(s.sailsModel()).Scale(size).Set("roll", math.Floor(30/size)+6)
	s.millWindows(size)
}

func (s Spot) sailsModel() *glb.Model {
	return s.model("sails", func() shape.Mesh { return sails(s.Palette, 5.4) })
}

func (s Spot) millModel() *glb.Model {
	return s.model("mill", func() shape.Mesh {
		p := s.Palette
		wall, roof := shape.Tiled(atlas.Plaster, p.Plaster), shape.Tiled(atlas.Shingle, p.Roof)
		timber := shape.Plain(p.Wood.Dark(0.3))
		return shape.Lathe(8, shape.Tiled(atlas.Brick, p.Stone).Ring(2.8, -0.6), shape.Tiled(atlas.Carving, p.Trim).Ring(2.6, 1.8),
			wall.Ring(2.4, 2.4), wall.Ring(2.12, 5), timber.Ring(1.85, 7.5), roof.Ring(2.4, 7.4), roof.Ring(1.8, 9.3), roof.Ring(0, 11)).With(
			shape.Rod(shape.V(0, 8.2, 0), shape.V(0, 8.2, -3.1), 0.4, 0.25, timber),
			shape.Box(1.2, 2, 0.5, shape.Tiled(atlas.Bark, p.Cloth)).Move(0, 0, -2.4))
	})
}

func (s Spot) millWindows(size float64) {
	s.At(0, 3.4*size, 2.1*size).Window().Scale(size)
	s.Turn(90).At(0, 5.4*size, 1.9*size).Window().Scale(size)
	s.Turn(-90).At(0, 5.4*size, 1.9*size).Window().Scale(size)
}
