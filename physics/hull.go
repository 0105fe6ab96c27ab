package physics

import (
	"math"
	"slices"
)

// A hull is a convex solid: a box, a prism, or one triangle of a mesh.
type hull struct {
	corners []Vec3
	planes  []plane
	faces   int // the first planes, which have area: a triangle's rim has none
	edges   [][2]uint8
	bounds  Bounds
	outline *outline // nil unless the hull is an upright box or prism
}

// A plane bounds a hull; its normal points out.
type plane struct {
	normal Vec3
	offset float64
}

func planeThrough(p, normal Vec3) plane { return plane{normal, normal.Dot(p)} }

// height is how far p lies outside the plane.
func (pl *plane) height(p Vec3) float64 { return pl.normal.Dot(p) - pl.offset }

var (
	boxEdges = [][2]uint8{
		{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6}, {3, 7},
	}
	triangleEdges = [][2]uint8{{0, 1}, {1, 2}, {2, 0}}
)

func box(center Vec3, axes [3]Vec3) Shape {
	h := &hull{corners: make([]Vec3, 8), planes: make([]plane, 6), faces: 6, edges: boxEdges}
	for i := range h.corners {
		h.corners[i] = center
		for bit, axis := range axes {
			h.corners[i] = h.corners[i].Add(axis.Scale(float64(i>>bit&1*2 - 1)))
		}
	}
	for i, axis := range axes {
		normal := along(axes[(i+1)%3].Cross(axes[(i+2)%3]).Unit(), axis)
		h.planes[2*i] = planeThrough(center.Add(axis), normal)
		h.planes[2*i+1] = planeThrough(center.Sub(axis), normal.Scale(-1))
	}
	return h.shape()
}

func prism(polygon []Vec3, normal, extent Vec3) Shape {
	sides := len(polygon)
	h := &hull{corners: slices.Clone(polygon), planes: make([]plane, 2+sides), faces: 2 + sides, edges: make([][2]uint8, 3*sides)}
	for i, p := range polygon {
		h.corners = append(h.corners, p.Add(extent))
		this, next, far := uint8(i), uint8((i+1)%sides), uint8(sides)
		h.edges[i], h.edges[sides+i], h.edges[2*sides+i] = [2]uint8{this, next}, [2]uint8{far + this, far + next}, [2]uint8{this, far + this}
	}
	end := along(normal, extent)
	h.planes[0] = planeThrough(h.corners[sides], end)
	h.planes[1] = planeThrough(polygon[0], end.Scale(-1))
	h.setRim(polygon, extent)
	return h.shape()
}

// shape finishes a hull whose corners and planes are set.
func (h *hull) shape() Shape {
	h.bounds = BoundsOf(h.corners[0], h.corners...)
	leans := func(pl plane) bool { return pl.normal.Y != 0 && pl.normal.XZ() != Vec2{} }
	if !slices.ContainsFunc(h.planes, leans) {
		h.outline = newOutline(slices.DeleteFunc(slices.Clone(h.corners), func(p Vec3) bool { return p.Y > h.bounds.Center().Y }))
	}
	return Shape{hull: h, bounds: h.bounds}
}

// setTriangle makes h a prism of no thickness.
func (h *hull) setTriangle(triangle *facet) {
	if h.planes == nil {
		h.planes, h.faces, h.edges = make([]plane, 5), 2, triangleEdges
	}
	h.corners, h.bounds = triangle.corners[:], triangle.bounds
	h.planes[0] = planeThrough(h.corners[0], triangle.normal)
	h.planes[1] = planeThrough(h.corners[0], triangle.normal.Scale(-1))
	h.setRim(h.corners, triangle.normal)
}

func (h *hull) setRim(polygon []Vec3, extent Vec3) {
	for i, p := range polygon {
		normal := polygon[(i+1)%len(polygon)].Sub(p).Cross(extent).Unit()
		h.planes[2+i] = planeThrough(p, along(normal, p.Sub(polygon[(i+2)%len(polygon)])))
	}
}

// along returns v or its opposite, whichever goes the way of direction.
func along(v, direction Vec3) Vec3 {
	if v.Dot(direction) < 0 {
		return v.Scale(-1)
	}
	return v
}

// A gap is the shortest way from a hull to a spine.
type gap struct {
	distance float64 // negative when the spine itself is inside
	normal   Vec3    // from the hull toward the spine
	point    Vec3    // on the hull
	edge     bool    // the point is on an edge or a corner, not within a face
}

// nearest returns the gap to a spine. If a face shows the gap to be wider than
// enough, it returns the gap to that face's plane instead, which is much quicker.
// A gap that sideways travel could not narrow to enough may be given as endless.
func (h *hull) nearest(s spine, enough, travel float64) gap {
	// The face that the spine is farthest outside, at its nearer end.
	face := gap{distance: math.Inf(-1)}
	for i := range h.faces {
		pl := &h.planes[i]
		end := s.base
		if pl.normal.Y < 0 {
			end.Y += s.length
		}
		if height := pl.height(end); height > face.distance {
			face = gap{distance: height, normal: pl.normal, point: end.Sub(pl.normal.Scale(height))}
		}
	}
	if face.distance <= enough && h.outline != nil {
		if travel == 0 && face.normal.Y == 0 && face.distance > enough-slack/2 {
			return face // resting beside it, as a body is once resolv has pushed it out
		}
		return h.uprightGap(s, face, enough+travel)
	}
	if face.distance > enough || face.distance >= 0 && h.holds(face.point) {
		return face
	}
	if face.distance < 0 {
		if enter, leave, _ := h.clip(s.base, Vec3{Y: s.length}); enter <= leave+1e-9 && enter <= 1 && leave >= 0 {
			return face
		}
	}

	var point, offset Vec3
	least := math.Inf(1)
	for _, edge := range h.edges {
		onEdge, onSpine := s.nearestOn(h.corners[edge[0]], h.corners[edge[1]])
		between := onSpine.Sub(onEdge)
		if square := between.Dot(between); square < least {
			least, point, offset = square, onEdge, between
		}
	}
	if least < tiny {
		return gap{normal: face.normal, point: point}
	}
	return gap{distance: math.Sqrt(least), normal: offset.Unit(), point: point, edge: true}
}

// uprightGap takes the sideways part of a gap from resolv, and adds the height.
func (h *hull) uprightGap(s spine, face gap, reach float64) gap {
	at := s.base.XZ()
	within := h.holds(at.At(h.bounds.Max.Y))
	if within && face.distance >= 0 {
		return face // straight over or under it
	}
	if within { // of two sides that are as near, every processor must pick the same
		at = at.Add(face.normal.XZ().Scale(1e-9))
	}
	out, distance, touches := h.outline.contact(at, reach, within)
	switch {
	case !touches:
		return gap{distance: math.Inf(1)}
	case within && face.normal.Y != 0:
		return face // buried, and the way out is shorter up or down
	case within: // resolv points away from the middle, which may not be the nearest way out
		return gap{distance: distance, normal: along(out.At(0), face.normal), point: face.point}
	}
	point := at.Sub(out.Scale(distance)).At(clamp(s.base.Y, h.bounds.Min.Y, h.bounds.Max.Y))
	if offset := out.Scale(distance).At(clamp(point.Y, s.base.Y, s.base.Y+s.length) - point.Y); offset.Y != 0 {
		return gap{distance: offset.Len(), normal: offset.Unit(), point: point, edge: true}
	}
	return gap{distance: distance, normal: out.At(0), point: point}
}

// nearestOn returns the closest pair of points on the edge from a to b and on the spine.
func (s spine) nearestOn(a, b Vec3) (onEdge, onSpine Vec3) {
	edge := b.Sub(a)
	t := 0.0
	if flat := edge.XZ().Dot(edge.XZ()); flat > tiny {
		t = clamp(s.base.Sub(a).XZ().Dot(edge.XZ())/flat, 0, 1)
	}
	onSpine = s.base
	onSpine.Y = clamp(a.Y+float64(edge.Y*t), s.base.Y, s.base.Y+s.length)
	t = clamp(onSpine.Sub(a).Dot(edge)/greater(edge.Dot(edge), tiny), 0, 1)
	onEdge = a.Add(edge.Scale(t))
	onSpine.Y = clamp(onEdge.Y, s.base.Y, s.base.Y+s.length)
	return onEdge, onSpine
}

func (h *hull) holds(p Vec3) bool {
	for i := range h.planes {
		if h.planes[i].height(p) > 1e-9 {
			return false
		}
	}
	return true
}

// clip returns the stretch of the endless line from+delta*t that lies inside
// the hull, and the normal where it enters. The line misses if enter > leave.
func (h *hull) clip(from, delta Vec3) (enter, leave float64, normal Vec3) {
	enter, leave = math.Inf(-1), math.Inf(1)
	for i := range h.planes {
		pl := &h.planes[i]
		height, rate := pl.height(from), pl.normal.Dot(delta)
		switch {
		case math.Abs(rate) < tiny:
			if height > 1e-9 {
				return 1, 0, Vec3{}
			}
		case rate > 0:
			leave = lesser(leave, -height/rate)
		case -height/rate > enter:
			enter, normal = -height/rate, pl.normal
		}
	}
	return enter, leave, normal
}

// walkableAt reports whether p borders a face gentle enough to stand on.
func (h *hull) walkableAt(p Vec3) bool {
	for i := range h.faces {
		if pl := &h.planes[i]; Walkable(pl.normal) && math.Abs(pl.height(p)) < 1e-6 {
			return true
		}
	}
	return false
}

// sweep returns the fraction of delta that a spine can travel before it comes
// within radius of the hull. The distance to a convex solid is convex along a
// line, so Newton's method closes in from outside and never oversteps.
func (h *hull) sweep(s spine, radius float64, delta Vec3) (fraction float64, g gap, hit bool) {
	travel := delta.XZ().Len()
	for range 24 {
		g = h.nearest(spine{s.base.Add(delta.Scale(fraction)), s.length}, radius+1e-6, travel)
		closing := -g.normal.Dot(delta)
		if closing < 1e-7+float64(travel/gridSize) { // a snapped normal makes a graze seem to close a little
			return 0, g, false
		}
		if g.distance-radius < 1e-7 {
			break
		}
		if fraction += (g.distance - radius) / closing; fraction > 1 {
			return 0, g, false
		}
	}
	return fraction, g, true
}
