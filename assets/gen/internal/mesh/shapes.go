package mesh

import "math"

// Polygon returns a fan from the first corner; corners run anticlockwise.
func Polygon(corners ...Vec3) Mesh {
	var m Mesh
	for i := 2; i < len(corners); i++ {
		m = m.with(corner(corners[0], 0, 0), corner(corners[i-1], 0, 0), corner(corners[i], 0, 0))
	}
	return m
}

// Quad returns a face that shows the whole texture, from its corners in the
// order bottom left, bottom right, top right, top left.
func Quad(a, b, c, d Vec3) Mesh {
	return Mesh{}.
		with(corner(a, 0, 1), corner(b, 1, 1), corner(c, 1, 0)).
		with(corner(a, 0, 1), corner(c, 1, 0), corner(d, 0, 0))
}

func corner(p Vec3, u, v float64) Vertex { return Vertex{Pos: p, Color: White, UV: UV{u, v}} }

// with appends a triangle unless it has no area, as at the pole of a sphere.
func (m Mesh) with(a, b, c Vertex) Mesh {
	if t := (Triangle{a, b, c}); t.areaVector().Len() > 1e-10 {
		return append(m, t)
	}
	return m
}

// Box returns a box centred on the origin. Each face shows the whole texture.
func Box(width, height, depth float64) Mesh {
	face := Quad(V(-1, -1, 1), V(1, -1, 1), V(1, 1, 1), V(-1, 1, 1))
	return Join(face.Around(4), face.RotateX(90), face.RotateX(-90)).Scale(width/2, height/2, depth/2)
}

// Sheet stretches a surface over rows of points, all of one length. Seen from
// the front, a row runs left to right and the rows bottom to top. The texture
// is spread over the whole.
func Sheet(rows ...[]Vec3) Mesh {
	at := func(row, column int) Vertex {
		return corner(rows[row][column], float64(column)/float64(len(rows[row])-1), 1-float64(row)/float64(len(rows)-1))
	}
	var m Mesh
	for row := range len(rows) - 1 {
		for column := range len(rows[row]) - 1 {
			m = m.with(at(row, column), at(row, column+1), at(row+1, column+1))
			m = m.with(at(row, column), at(row+1, column+1), at(row+1, column))
		}
	}
	return m
}

// Loft is a Sheet over closed loops, listed bottom to top, each anticlockwise
// seen from above. Its ends are open.
func Loft(loops ...[]Vec3) Mesh {
	rows := make([][]Vec3, len(loops))
	for i, loop := range loops {
		rows[i] = append(append(rows[i], loop...), loop[0])
	}
	return Sheet(rows...)
}

// Circle returns a level loop for Loft, which starts on +Z.
func Circle(radius, y float64, sides int) []Vec3 {
	loop := make([]Vec3, sides)
	for i := range loop {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		loop[i] = V(sin*radius, y, cos*radius)
	}
	return loop
}

// Ring is one step of a lathe's outline.
type Ring struct{ Radius, Y float64 }

// R is shorthand for a Ring.
func R(radius, y float64) Ring { return Ring{Radius: radius, Y: y} }

// Lathe spins an outline, listed bottom to top, about Y. A radius of 0 closes an end.
func Lathe(sides int, outline ...Ring) Mesh {
	loops := make([][]Vec3, len(outline))
	for i, ring := range outline {
		loops[i] = Circle(ring.Radius, ring.Y, sides)
	}
	return Loft(loops...)
}

// Cone returns a cone that stands on the origin, open underneath.
func Cone(radius, height float64, sides int) Mesh { return Lathe(sides, R(radius, 0), R(0, height)) }

// Blob returns an ellipsoid centred on the origin, of 2·sides·(bands-1) triangles.
func Blob(radii Vec3, sides, bands int) Mesh {
	outline := make([]Ring, bands+1)
	for i := range outline {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(bands))
		outline[i] = R(sin, -cos)
	}
	return Lathe(sides, outline...).Scale(radii.X, radii.Y, radii.Z)
}

// Knot is one step of a tube's path.
type Knot struct {
	Pos    Vec3
	Radius float64
}

// K is shorthand for a Knot.
func K(x, y, z, radius float64) Knot { return Knot{Pos: V(x, y, z), Radius: radius} }

// Tube follows a path without twisting: a limb, branch, horn or rope. Its
// ends are open unless their radius is 0.
func Tube(sides int, path ...Knot) Mesh {
	loops := make([][]Vec3, len(path))
	turn, heading := NoTurn, Vec3{Y: 1}
	for i, knot := range path {
		behind, ahead := path[max(i-1, 0)].Pos, path[min(i+1, len(path)-1)].Pos
		next := knot.Pos.Sub(behind).Unit().Add(ahead.Sub(knot.Pos).Unit())
		turn, heading = Between(heading, next).Mul(turn), next
		for _, p := range Circle(knot.Radius, 0, sides) {
			loops[i] = append(loops[i], knot.Pos.Add(turn.Apply(p)))
		}
	}
	return Loft(loops...)
}
