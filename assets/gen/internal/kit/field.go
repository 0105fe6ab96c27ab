package kit

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// Field lays a flat square of grass, centred here, on a great rock. Plants grow
// on it, thinly, outside a radius.
func (s Spot) Field(size, clearing float64) {
	const cliff, cells = 4, 40
	p, step := s.Palette, size/cells
	ground := shape.Walls(size/2, cliff/2, size/2, shape.Paint{Tile: atlas.Rock, Color: p.Rock}).Scale(2, 2, 2).Move(0, -cliff, 0)
	for n := range cells * cells {
		at := func(i, j int) shape.Vertex {
			column, row := float64(n%cells+i), float64(n/cells+j)
			patch := math.Round(2+2.4*atlas.Noise(column/1.7, row/1.7, 1)) / 4
			paint := shape.Paint{Tile: atlas.Grass, Color: p.Grass.Mix(p.GrassLight, patch)}
			return paint.At(shape.V(column*step-size/2, 0, row*step-size/2), shape.Zigzag(column), shape.Zigzag(row))
		}
		ground.Polygon(at(0, 0), at(0, 1), at(1, 1), at(1, 0))
	}
	s.Solid("Field", ground, "grass")
	keel := shape.Paint{Tile: atlas.Rock, Color: p.RockDeep}
	s.Up(-cliff).Decor(shape.Lathe(4, shape.R(0, -30, keel), shape.R(size/math.Sqrt2, 0, keel)))

	between := s.level.between
	for _, growth := range p.Flora {
		for range int(size * size / growth.Every / 7) {
			at := s.At(math.Round(between(2-size/2, size/2-2)), 0, math.Round(between(2-size/2, size/2-2)))
			if at.claimed(growth.Room+growth.OffPath) || growth.Room > 0 && at.Distance(s) < clearing {
				continue
			}
			growth.Plant(at.Turn(float64(s.level.random.IntN(5) * 72)).Clear(growth.Room / 2))
		}
	}
}

// Track wears a strip of bare earth into flat ground, from here so far ahead.
func (s Spot) Track(length float64) Spot {
	const piece = 5
	strip := s.Mesh(func() *shape.Mesh {
		mesh, paint := &shape.Mesh{}, shape.Paint{Tile: atlas.Dirt, Color: s.Palette.Path}
		edges := []float64{1.3, 1.36, 1.34, 1.27, 1.3}
		for n := 1; n < len(edges); n++ {
			at := func(i int, x float64) shape.Vertex {
				return paint.At(shape.V(x, 0.05, -piece*float64(i)/4), 0.5+x/piece, float64(i)/4)
			}
			mesh.Polygon(at(n-1, edges[n-1]-2.7), at(n-1, edges[4-n+1]), at(n, edges[4-n]), at(n, edges[n]-2.7))
		}
		return mesh
	}, "track")
	for along := 0.0; along < length; along += piece {
		s.Ahead(along).Decor(strip)
		s.Ahead(along + piece/2).Clear(2.6)
	}
	return s.Ahead(length)
}

// Roundabout wears a ring of bare earth into flat ground, with flowers inside it.
func (s Spot) Roundabout(radius float64) {
	earth := shape.Paint{Tile: atlas.Dirt, Color: s.Palette.Path}
	s.Decor(shape.Lathe(24, shape.R(radius+1.4, 0.07, earth), shape.R(radius-1.4, 0.07, earth)))
	for angle := 15.0; angle < 360; angle += 30 {
		s.Turn(angle).Ahead(radius).Clear(2.6).Ahead(-2.6).Flowers()
		s.Turn(angle).Ahead(radius + 3.4).Bush()
	}
}
