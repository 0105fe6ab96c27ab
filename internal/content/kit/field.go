package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Field lays a flat square of grass, centred here, on a great rock. Plants grow
// on it, thinly, outside a radius.
func (s Spot) Field(size, clearing float64) {
	const cliff, cells = 4, 40
	requireSizes("field", size)
	p, step := s.Palette, size/cells
	ground := shape.Walls(size/2, cliff/2, size/2, shape.Tiled(atlas.Rock, p.Rock)).Grow(2).Move(0, -cliff, 0)
	for n := range cells * cells {
		at := func(i, j int) shape.Vertex {
			column, row := float64(n%cells+i), float64(n/cells+j)
			patch := math.Round(2+2.4*atlas.Noise(column/1.7, row/1.7, 1)) / 4
			paint := shape.Tiled(atlas.Grass, p.Grass.Mix(p.GrassLight, patch))
			return paint.At(shape.V(column*step-size/2, 0, row*step-size/2), shape.Zigzag(column), shape.Zigzag(row))
		}
		ground.Add(shape.Face(at(0, 0), at(0, 1), at(1, 1), at(1, 0)))
	}
	s.solid("Field", named("field", ground), "grass")
	keel := shape.Tiled(atlas.Rock, p.RockDeep)
	s.Up(-cliff).decor(named("field keel", shape.Lathe(4, keel.Ring(0, -30), keel.Ring(size/math.Sqrt2, 0))))

	between := s.level.between
	for _, planting := range p.Flora {
		for range int(size * size / planting.area() / 7) {
			at := s.At(math.Round(between(2-size/2, size/2-2)), 0, math.Round(between(2-size/2, size/2-2)))
			if at.crowded(planting.Room+planting.OffPath) || planting.Room > 0 && at.Distance(s) < clearing {
				continue
			}
			planting.Plant(at.Turn(s.level.anyHeading()).Clear(planting.Room / 2))
		}
	}
}

// Track wears a strip of bare earth into flat ground, from here so far ahead.
func (s Spot) Track(length float64) Spot {
	const piece = 5
	strip := s.model("track", func() shape.Mesh {
		paint, edges := shape.Tiled(atlas.Dirt, s.Palette.Path), []float64{1.3, 1.36, 1.34, 1.27, 1.3}
		return shape.Grid(1, 4, func(_, row, right, up int) shape.Vertex {
			x, along := [...]float64{edges[row+up] - 2.7, edges[4-row-up]}[right], float64(row+up)/4
			return paint.At(shape.V(x, 0.05, -piece*along), 0.5+x/piece, along)
		})
	})
	for along := 0.0; along < length; along += piece {
		s.Ahead(along).decor(strip)
		s.Ahead(along + piece/2).Clear(2.6)
	}
	return s.Ahead(length)
}

// Roundabout wears a ring of bare earth into flat ground, with flowers inside it.
func (s Spot) Roundabout(radius float64) {
	earth := shape.Tiled(atlas.Dirt, s.Palette.Path)
	s.decor(named("roundabout", shape.Lathe(24, earth.Ring(radius+1.4, 0.07), earth.Ring(radius-1.4, 0.07))))
	for angle := 15.0; angle < 360; angle += 30 {
		s.Turn(angle).Ahead(radius).Clear(2.6).Ahead(-2.6).Flowers()
		s.Turn(angle).Ahead(radius + 3.4).Bush()
	}
}
