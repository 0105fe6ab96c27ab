package shape

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/physics"
)

// tileMetres is about how much wall or floor one tile covers.
const tileMetres = 2.4

// Sheet adds a parallelogram covered in tiles, from its bottom left corner.
// One narrower than a tile shows part of it rather than squeeze it.
func (m *Mesh) Sheet(corner, across, up physics.Vec3, paint Paint) {
	fit := func(length float64) (count, part float64) {
		if paint.Tile == atlas.Plain {
			return 1, 1
		}
		return max(1, math.Round(length/tileMetres)), min(1, math.Ceil(4*length/tileMetres)/4)
	}
	columns, width := fit(across.Len())
	rows, height := fit(up.Len())
	if paint.Tile == atlas.Carving {
		rows, height = 1, 1
	}
	for row := 0.0; row < rows; row++ {
		for column := 0.0; column < columns; column++ {
			at := func(i, j float64) Vertex {
				pos := corner.Add(across.Scale((column + i) / columns)).Add(up.Scale((row + j) / rows))
				return paint.At(pos, width*Zigzag(column+i), height*(1-j))
			}
			m.Polygon(at(0, 0), at(1, 0), at(1, 1), at(0, 1))
		}
	}
}

// Walls returns the four sides of a box that stands on the origin.
func Walls(width, height, depth float64, paint Paint) *Mesh {
	m, x, z, up := &Mesh{}, width/2, depth/2, V(0, height, 0)
	m.Sheet(V(-x, 0, z), V(width, 0, 0), up, paint)
	m.Sheet(V(x, 0, z), V(0, 0, -depth), up, paint)
	m.Sheet(V(x, 0, -z), V(-width, 0, 0), up, paint)
	m.Sheet(V(-x, 0, -z), V(0, 0, depth), up, paint)
	return m
}

// Floor returns a rectangle round the origin that faces up.
func Floor(width, depth float64, paint Paint) *Mesh {
	m := &Mesh{}
	m.Sheet(V(-width/2, 0, depth/2), V(width, 0, 0), V(0, 0, -depth), paint)
	return m
}

// Box returns a box that stands on the origin.
func Box(width, height, depth float64, paint Paint) *Mesh {
	return Walls(width, height, depth, paint).Add(
		Floor(width, depth, paint).Move(0, height, 0), Floor(width, depth, paint).Roll(180))
}

// A Ring is one circle of a lathed outline, and the paint of the band that follows it.
type Ring struct {
	Radius, Y float64
	Paint     Paint
}

// R is short for a Ring.
func R(radius, y float64, paint Paint) Ring { return Ring{radius, y, paint} }

// Lathe turns an outline, listed from the bottom up, about Y. Flat sides face
// the axes. Where two bands show the same tile their colours blend.
func Lathe(sides int, rings ...Ring) *Mesh {
	m := &Mesh{}
	for i := 1; i < len(rings); i++ {
		low, high := rings[i-1], rings[i]
		if high.Paint.Tile != low.Paint.Tile {
			high.Paint = low.Paint
		}
		rows := 1.0
		if repeats(low.Paint.Tile) {
			rows = max(1, math.Round(math.Hypot(high.Y-low.Y, high.Radius-low.Radius)/tileMetres))
		}
		for row := 0.0; row < rows; row++ {
			m.band(sides, low.toward(high, row/rows), low.toward(high, (row+1)/rows))
		}
	}
	return m
}

// repeats reports whether a tile shows things of a known size, such as bricks.
func repeats(tile atlas.Tile) bool {
	return tile == atlas.Brick || tile == atlas.Paving || tile == atlas.Planks || tile == atlas.Shingle || tile == atlas.Metal
}

func (r Ring) toward(other Ring, t float64) Ring {
	return Ring{r.Radius + (other.Radius-r.Radius)*t, r.Y + (other.Y-r.Y)*t,
		Paint{r.Paint.Tile, r.Paint.Color.Mix(other.Paint.Color, t)}}
}

func (m *Mesh) band(sides int, low, high Ring) {
	for side := range sides {
		at := func(ring Ring, step int, v float64) Vertex {
			sin, cos := SinCos((float64((side+step)%sides) + 0.5) * 360 / float64(sides))
			u := Zigzag(float64(side + step))
			if ring.Radius == 0 {
				u = 0.5
			}
			return ring.Paint.At(V(ring.Radius*sin, ring.Y, ring.Radius*cos), u, v)
		}
		m.Polygon(at(low, 0, 1), at(low, 1, 1), at(high, 1, 0), at(high, 0, 0))
	}
}

// Rod returns an open, four-sided pole between two points.
func Rod(from, to physics.Vec3, fromRadius, toRadius float64, paint Paint) *Mesh {
	along := to.Sub(from).Unit()
	side := along.Cross(V(0, 1, 0)).Unit()
	if side == (physics.Vec3{}) {
		side = V(1, 0, 0)
	}
	third := side.Cross(along)
	rod := &Mesh{}
	rod.band(4, Ring{fromRadius, 0, paint}, Ring{toRadius, 1, paint})
	return rod.Warp(func(p physics.Vec3) physics.Vec3 {
		return from.Lerp(to, p.Y).Add(side.Scale(p.X)).Add(third.Scale(p.Z))
	})
}

// Ball returns a coarse sphere round the origin.
func Ball(radius float64, sides, bands int, paint Paint) *Mesh {
	m := &Mesh{}
	ring := func(band int) Ring {
		sin, cos := SinCos(180 * float64(band) / float64(bands))
		if band == 0 || band == bands {
			sin = 0
		}
		return Ring{radius * sin, -radius * cos, paint}
	}
	for band := range bands {
		m.band(sides, ring(band), ring(band+1))
	}
	return m
}

// TwoSided adds a back to every face.
func (m *Mesh) TwoSided() *Mesh {
	for _, t := range m.Triangles {
		m.Polygon(t[2], t[1], t[0])
	}
	return m
}
