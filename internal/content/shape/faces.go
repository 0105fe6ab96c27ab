package shape

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/physics"
)

// tileMetres is about how much wall or floor one tile covers.
const tileMetres = 2.4

// Face returns a fan from the first corner; corners run anticlockwise.
func Face(corners ...Vertex) (m Mesh) {
	for i := 2; i < len(corners); i++ {
		m = append(m, Triangle{Corners: [3]Vertex{corners[0], corners[i-1], corners[i]}})
	}
	return m
}

// Polygon returns a Face of one plain colour.
func Polygon(color Color, points ...physics.Vec3) Mesh {
	corners := make([]Vertex, len(points))
	for i, p := range points {
		corners[i] = Plain(color).At(p, 0, 0)
	}
	return Face(corners...)
}

// Quad returns a face that shows a whole tile. The corners go anticlockwise from the bottom left.
func Quad(a, b, c, d physics.Vec3, paint Paint) Mesh {
	return Face(paint.At(a, 0, 1), paint.At(b, 1, 1), paint.At(c, 1, 0), paint.At(d, 0, 0))
}

// Repeat joins the meshes that part returns for 0, 1 and so on up to count.
func Repeat[Number int | float64](count int, part func(n Number) Mesh) (m Mesh) {
	for n := range count {
		m.Add(part(Number(n)))
	}
	return m
}

// Grid returns a surface of four-sided cells, row by row. It asks for each
// corner of each cell: right and up are 0 or 1.
func Grid(columns, rows int, corner func(column, row, right, up int) Vertex) (m Mesh) {
	for row := range rows {
		for column := range columns {
			m.Add(Face(corner(column, row, 0, 0), corner(column, row, 1, 0), corner(column, row, 1, 1), corner(column, row, 0, 1)))
		}
	}
	return m
}

// Sheet returns a parallelogram covered in tiles, from its bottom left corner.
// One narrower than a tile shows part of it rather than squeeze it.
func Sheet(corner, across, up physics.Vec3, paint Paint) Mesh {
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
	return Grid(int(columns), int(rows), func(column, row, i, j int) Vertex {
		x, y := float64(column+i), float64(row+j)
		return paint.At(corner.Add(across.Scale(x/columns)).Add(up.Scale(y/rows)), width*Zigzag(x), height*float64(1-j))
	})
}

// Zigzag folds t back and forth between 0 and 1. A tile cannot repeat inside
// an atlas, but it can be mirrored, and mirrored faces share their vertices.
func Zigzag(t float64) float64 { return math.Abs(t - 2*math.Round(t/2)) }

// Walls returns the four sides of a box that stands on the origin.
func Walls(width, height, depth float64, paint Paint) Mesh {
	x, z, up := width/2, depth/2, V(0, height, 0)
	return Join(
		Sheet(V(-x, 0, z), V(width, 0, 0), up, paint), Sheet(V(x, 0, z), V(0, 0, -depth), up, paint),
		Sheet(V(x, 0, -z), V(-width, 0, 0), up, paint), Sheet(V(-x, 0, -z), V(0, 0, depth), up, paint))
}

// Floor returns a rectangle round the origin that faces up.
func Floor(width, depth float64, paint Paint) Mesh {
	return Sheet(V(-width/2, 0, depth/2), V(width, 0, 0), V(0, 0, -depth), paint)
}

// Box returns a box that stands on the origin.
func Box(width, height, depth float64, paint Paint) Mesh {
	floor := Floor(width, depth, paint)
	return Walls(width, height, depth, paint).With(floor.Move(0, height, 0), floor.RotateZ(180))
}
