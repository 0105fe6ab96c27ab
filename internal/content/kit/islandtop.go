package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const (
	groundCell   = 2.6 // metres between the ground's vertices
	cellsPerTile = 2
)

// A sample is a vertex of the ground, seen from above.
type sample struct {
	pos              physics.Vec2
	u, v             float64
	outside, offPath float64
}

// top returns the ground, and its brink as loops that run anticlockwise. It
// lays a grid of triangles, cuts away what is outside the island, and cuts
// what is left along the path's edge so that the edge is crisp.
func (i *Island) top() (shape.Mesh, [][]physics.Vec3) {
	mesh, bounds := shape.Mesh{}, i.bounds()
	var brink [][2]physics.Vec3
	for row := math.Floor(bounds.Min.Z / groundCell); row*groundCell < bounds.Max.Z; row++ {
		for column := math.Floor(bounds.Min.X / groundCell); column*groundCell < bounds.Max.X; column++ {
			a, b, c, d := i.sample(column, row), i.sample(column, row+1), i.sample(column+1, row+1), i.sample(column+1, row)
			halves := [][]sample{{a, b, c}, {a, c, d}}
			if b.offPath+d.offPath < min(a.offPath+c.offPath, groundCell) { // a diagonal across the path would pinch it
				halves = [][]sample{{a, b, d}, {b, c, d}}
			}
			for _, triangle := range halves {
				land := keepNegative(triangle, func(s sample) float64 { return s.outside })
				i.cover(&mesh, keepNegative(land, func(s sample) float64 { return -s.offPath }), false)
				i.cover(&mesh, keepNegative(land, func(s sample) float64 { return s.offPath }), true)
				for n, from := range land {
					brink = append(brink, [2]physics.Vec3{i.onGround(from), i.onGround(land[(n+1)%len(land)])})
				}
			}
		}
	}
	return mesh, outline(brink)
}

// sample returns a point of the grid. One close to the brink is moved onto
// it, which spares the cut from making slivers.
func (i *Island) sample(column, row float64) sample {
	s := sample{pos: physics.Vec2{X: column * groundCell, Z: row * groundCell},
		u: shape.Zigzag(column / cellsPerTile), v: shape.Zigzag(row / cellsPerTile)}
	s.outside = i.outside(s.pos)
	if math.Abs(s.outside) < 0.36*groundCell {
		slope := physics.Vec2{
			X: i.outside(s.pos.Add(physics.Vec2{X: 0.1})) - s.outside,
			Z: i.outside(s.pos.Add(physics.Vec2{Z: 0.1})) - s.outside,
		}
		s.pos, s.outside = s.pos.Sub(slope.Unit().Scale(s.outside)), 0
	}
	if s.offPath = i.offPath(s.pos); math.Abs(s.offPath) < 0.25 {
		s.offPath = 0
	}
	return s
}

// keepNegative returns the part of a polygon where a field is below zero.
func keepNegative(polygon []sample, field func(sample) float64) []sample {
	var kept []sample
	for n, from := range polygon {
		to := polygon[(n+1)%len(polygon)]
		if field(from) <= 0 {
			kept = append(kept, from)
		}
		if field(from)*field(to) < 0 {
			if field(from) > 0 { // the same sum from either side, so that neighbours agree
				from, to = to, from
			}
			t := field(from) / (field(from) - field(to))
			mix := func(a, b float64) float64 { return a + (b-a)*t }
			kept = append(kept, sample{from.pos.Add(to.pos.Sub(from.pos).Scale(t)), mix(from.u, to.u), mix(from.v, to.v),
				mix(from.outside, to.outside), mix(from.offPath, to.offPath)})
		}
	}
	if len(kept) < 3 {
		return nil
	}
	return kept
}

func (i *Island) onGround(s sample) physics.Vec3 {
	p := shape.Round(s.pos.At(0), 8)
	return p.Up(math.Round(i.height(p.XZ())*32) / 32)
}

func (i *Island) cover(mesh *shape.Mesh, polygon []sample, path bool) {
	palette := i.origin.Palette
	var corners []shape.Vertex
	onEdge := 0
	for _, s := range polygon {
		patch := math.Round(2+2.4*atlas.Noise(s.pos.X/6, s.pos.Z/6, i.seed+7)) / 4
		paint := palette.ground(patch)
		if path {
			paint = shape.Tiled(atlas.Dirt, palette.Path)
		}
		if s.offPath == 0 {
			onEdge++
		}
		corners = append(corners, paint.At(i.onGround(s), math.Round(s.u*16)/16, math.Round(s.v*16)/16))
	}
	if path || onEdge < len(polygon) { // a face wholly on the path's edge is drawn once, as path
		mesh.Add(shape.Face(corners...))
	}
}

// outline joins the edges that belong to only one face into loops.
func outline(edges [][2]physics.Vec3) [][]physics.Vec3 {
	present := map[[2]physics.Vec3]bool{}
	for _, edge := range edges {
		present[edge] = true
	}
	next := map[physics.Vec3]physics.Vec3{}
	for _, edge := range edges {
		if !present[[2]physics.Vec3{edge[1], edge[0]}] {
			next[edge[0]] = edge[1]
		}
	}
	var loops [][]physics.Vec3
	for _, edge := range edges {
		var loop []physics.Vec3
		for at := edge[0]; ; {
			following, ok := next[at]
			if !ok {
				break
			}
			delete(next, at)
			loop, at = append(loop, at), following
		}
		if len(loop) > 2 {
			loops = append(loops, loop)
		}
	}
	return loops
}
