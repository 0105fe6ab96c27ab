package kit

import "lanternfall/internal/content/shape"

// Gate bars the way here, until a group of enemies is dead.
func (s Spot) Gate(group string, width, height float64) {
	s.bars("Gate", width, height).Set("group", group)
}

func (s Spot) bars(name string, width, height float64) *Piece {
	return s.solid(name, s.model("gate", func() shape.Mesh {
		gate := shape.Mesh{}
		bars := float64(int(width / 0.55))
		for n := 0.0; n <= bars; n++ {
			gate.Add(shape.Box(0.14, height, 0.3, shape.Paint{}).Move((width-0.14)*(n/bars-0.5), 0, 0))
		}
		for _, y := range []float64{0.25, 0.7} {
			gate.Add(shape.Box(width-0.1, 0.16, 0.2, shape.Paint{}).Move(0, height*y, 0))
		}
		return gate.Gradient(0, shape.White, height, 0x7060a8).Glowing(s.Palette.Crystal)
	}, width, height), "metal").Set("collision", "box")
}

// Gatehouse builds a causeway from here through a wall with a Gate, too wide
// and high to jump round. It returns the far end.
func (s Spot) Gatehouse(group string) Spot {
	const door, wing, height = 4, 6.5, 7.5
	s.At(0, 0.08, -0.8).Causeway(door+0.6, 14.6)
	wall := s.Ahead(6.5)
	wall.Gate(group, door, 4.6)
	wall.Up(height).Slab(Stone, door, height-4.6, 1.6)
	wall.At(0, height, -0.5).battlements(door + 0.6)
	for _, side := range []float64{-1, 1} {
		wall.At(side*(door+wing)/2, height-0.8, 0).Slab(Stone, wing, height+1.2, 2)
		wall.At(side*(door/2+wing+1), -2, -2.5).Islet(2.5).Tower(1.9, height+2.5)
		wall.At(side*(door/2+3.6), height-1.6, -1.08).Banner()
		wall.At(side*(door+wing)/2, height-0.8, -0.7).battlements(wing)
		wall.At(side*(door/2+1.1), 3.1, -1).Turn(180).Sconce()
	}
	return s.Ahead(13)
}

// battlements stands a row of merlons here, across the way.
func (s Spot) battlements(width float64) {
	s.decor(s.model("battlements", func() shape.Mesh {
		row, f := shape.Mesh{}, Stone.paints(s.Palette)
		for x := 0.5 - width/2; x < width/2; x += 1.8 {
			row.Add(shape.Walls(1, 0.8, 0.6, f.side).With(shape.Floor(1, 0.6, f.rim).Move(0, 0.8, 0)).Move(x, 0, 0))
		}
		return row
	}, width))
}
