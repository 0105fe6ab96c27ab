package physics

import "math"

const leafTriangles = 4

// A terrain is a sheet of triangles in a tree of bounds.
type terrain struct {
	triangles []facet
	nodes     []terrainNode // depth first, so a node's first child follows it
}

// A facet is one triangle of terrain.
type facet struct {
	corners [3]Vec3
	normal  Vec3 // of its upper side
	bounds  Bounds
}

// plainlyMisses reports whether a spine keeps well over a radius from the facet's plane, which spares making its hull.
func (f *facet) plainlyMisses(s spine, radius float64) bool {
	low := s.base.Sub(f.corners[0]).Dot(f.normal)
	return low > radius+slack || low+float64(s.length*f.normal.Y) < -radius-slack
}

type terrainNode struct {
	bounds      Bounds
	first, last int32 // a leaf's triangles; empty for a branch
	next        int32 // the node after all that hangs from this one
}

// NewTerrain returns a sheet of triangles, solid from both sides.
func NewTerrain(triangles [][3]Vec3) Shape {
	t := &terrain{triangles: make([]facet, 0, len(triangles))}
	for _, corners := range triangles {
		if normal := triangleNormal(corners); normal != (Vec3{}) {
			t.triangles = append(t.triangles, facet{corners, normal, BoundsOf(corners[0], corners[1:]...)})
		}
	}
	if len(t.triangles) == 0 {
		return Shape{}
	}
	t.nodes = make([]terrainNode, 0, len(t.triangles)*3/4) // about as many as there will be
	t.grow(0, len(t.triangles))
	return Shape{terrain: t, bounds: t.nodes[0].bounds}
}

func (t *terrain) grow(first, last int) {
	index := len(t.nodes)
	bounds := t.triangles[first].bounds
	for i := first; i < last; i++ {
		bounds = bounds.Union(t.triangles[i].bounds)
	}
	t.nodes = append(t.nodes, terrainNode{bounds: bounds})
	if last-first <= leafTriangles {
		t.nodes[index].first, t.nodes[index].last = int32(first), int32(last)
	} else {
		middle := first + split(t.triangles[first:last], bounds)
		t.grow(first, middle)
		t.grow(middle, last)
	}
	t.nodes[index].next = int32(len(t.nodes))
}

// split sorts the triangles to either side of the middle of the longest axis
// of bounds, and returns where the second side starts.
func split(triangles []facet, bounds Bounds) int {
	size, axis := bounds.Max.Sub(bounds.Min), Vec3{X: 1}
	if size.Z > size.X {
		axis = Vec3{Z: 1}
	}
	if size.Y > size.Dot(axis) {
		axis = Vec3{Y: 1}
	}
	cut, low := bounds.Center().Dot(axis), 0
	for i := range triangles {
		if triangles[i].bounds.Center().Dot(axis) < cut {
			triangles[i], triangles[low] = triangles[low], triangles[i]
			low++
		}
	}
	// A lopsided cut would make the tree as deep as the sheet is large.
	least := max(1, len(triangles)/8)
	return min(max(low, least), len(triangles)-least)
}

// each visits the triangles whose bounds touch area, leaving out the branches that enter, if it is not nil, refuses.
func (t *terrain) each(area Bounds, enter func(*Bounds) bool, visit func(*facet)) {
	for i := 0; i < len(t.nodes); {
		node := &t.nodes[i]
		if !node.bounds.touches(&area) || enter != nil && !enter(&node.bounds) {
			i = int(node.next)
			continue
		}
		for j := node.first; j < node.last; j++ {
			if triangle := &t.triangles[j]; triangle.bounds.touches(&area) {
				visit(triangle)
			}
		}
		i++
	}
}

// ray returns the first fraction of delta, below limit, that meets the sheet.
func (t *terrain) ray(from, delta Vec3, limit float64) (fraction float64, normal Vec3, hit bool) {
	area := BoundsOf(from, from.Add(delta)).Grow(1e-9)
	var enter func(*Bounds) bool
	if delta.XZ().Len() > 2 { // a shorter line's bounds are tight enough
		enter = func(b *Bounds) bool { return b.crossedBy(from, delta, limit) }
	}
	t.each(area, enter, func(triangle *facet) {
		if at, ok := pierce(&triangle.corners, from, delta); ok && at >= 0 && at < limit {
			limit, normal, hit = at, along(triangle.normal, delta.Scale(-1)), true
		}
	})
	return limit, normal, hit
}

// pierce returns where the endless line from+delta*t meets a triangle. The
// triangle is taken a hair too large, so no line slips between two neighbours.
func pierce(triangle *[3]Vec3, from, delta Vec3) (t float64, ok bool) {
	const hair = 1e-9
	first, second := triangle[1].Sub(triangle[0]), triangle[2].Sub(triangle[0])
	across := delta.Cross(second)
	determinant := first.Dot(across)
	if math.Abs(determinant) < tiny {
		return 0, false
	}
	offset := from.Sub(triangle[0])
	u := offset.Dot(across) / determinant
	if u < -hair || u > 1+hair {
		return 0, false
	}
	swept := offset.Cross(first)
	if v := delta.Dot(swept) / determinant; v < -hair || u+v > 1+hair {
		return 0, false
	}
	return second.Dot(swept) / determinant, true
}
