package shape

import (
	"math"

	"lanternfall/physics"
)

// A Ring is one circle of a lathed outline, and the paint of the band that follows it.
type Ring struct {
	Radius, Y float64
	Paint     Paint
}

// Ring returns a ring in this paint.
func (p Paint) Ring(radius, y float64) Ring { return Ring{radius, y, p} }

// Lathe turns an outline, listed from the bottom up, about Y. A radius of 0 closes an
// end, and a flat side faces +Z. Where two bands show the same tile their colours blend.
func Lathe(sides int, rings ...Ring) (m Mesh) {
	for i := 1; i < len(rings); i++ {
		low, high := rings[i-1], rings[i]
		if high.Paint.Tile != low.Paint.Tile {
			high.Paint = low.Paint
		}
		rows := 1.0
		if low.Paint.Tile.Repeats() {
			rows = max(1, math.Round(math.Hypot(high.Y-low.Y, high.Radius-low.Radius)/tileMetres))
		}
		part := func(t float64) Ring {
			paint := Paint{low.Paint.Tile, low.Paint.Color.Mix(high.Paint.Color, t)}
			return paint.Ring(low.Radius+(high.Radius-low.Radius)*t, low.Y+(high.Y-low.Y)*t)
		}
		m.Add(Repeat(int(rows), func(row float64) Mesh { return band(sides, part(row/rows), part((row+1)/rows)) }))
	}
	return m
}

func band(sides int, low, high Ring) Mesh {
	return Grid(sides, 1, func(side, _, right, up int) Vertex {
		ring, u := [...]Ring{low, high}[up], Zigzag(float64(side+right))
		if ring.Radius == 0 {
			u = 0.5
		}
		sin, cos := SinCos((float64((side+right)%sides) + 0.5) * 360 / float64(sides))
		return ring.Paint.At(V(ring.Radius*sin, ring.Y, ring.Radius*cos), u, float64(1-up))
	})
}

// Ball returns a coarse sphere round the origin.
func Ball(radius float64, sides, bands int, paint Paint) Mesh {
	ring := func(n float64) Ring {
		sin, cos := SinCos(180 * n / float64(bands))
		if n == float64(bands) {
			sin = 0
		}
		return paint.Ring(radius*sin, -radius*cos)
	}
	return Repeat(bands, func(n float64) Mesh { return band(sides, ring(n), ring(n+1)) })
}

// Rod returns an open, four-sided pole between two points, with a flat side up.
func Rod(from, to physics.Vec3, fromRadius, toRadius float64, paint Paint) Mesh {
	along := to.Sub(from).Unit()
	side := along.Cross(V(0, 1, 0)).Unit()
	if side == (physics.Vec3{}) {
		side = V(1, 0, 0)
	}
	return band(4, paint.Ring(fromRadius, 0), paint.Ring(toRadius, 1)).Warp(func(p physics.Vec3) physics.Vec3 {
		return from.Lerp(to, p.Y).Add(side.Scale(p.X)).Add(side.Cross(along).Scale(p.Z))
	})
}

// Circle returns a level loop for Loft, which starts on +Z.
func Circle(radius, y float64, sides int) (loop []physics.Vec3) {
	for i := range sides {
		sin, cos := SinCos(360 * float64(i) / float64(sides))
		loop = append(loop, V(sin*radius, y, cos*radius))
	}
	return loop
}

// Loft stretches a white skin over loops of one length, listed from the bottom up, each
// anticlockwise seen from above. Its ends are open.
func Loft(loops ...[]physics.Vec3) (m Mesh) {
	for i := 1; i < len(loops); i++ {
		sides := min(len(loops[i-1]), len(loops[i]))
		m.Add(Grid(sides, 1, func(side, _, right, up int) Vertex {
			return Plain(White).At(loops[i-1+up][(side+right)%sides], 0, 0)
		}))
	}
	return m
}

// A Knot is one step of a tube's path.
type Knot struct {
	Pos    physics.Vec3
	Radius float64
}

// Tube follows a path without twisting: a limb, branch, horn or rope. Its
// ends are open unless their radius is 0.
func Tube(sides int, path ...Knot) Mesh {
	loops := make([][]physics.Vec3, len(path))
	turn, heading := Quat{W: 1}, V(0, 1, 0)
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
