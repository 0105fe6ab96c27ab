package raster

import "math"

// maxClipped is the most corners a triangle can have after five planes.
const maxClipped = 8

// clipCorner is a corner of a polygon being clipped. It has double precision
// because a face a kilometre wide may be cut a few centimetres from the eye.
type clipCorner struct {
	x, y, w float64
	weights [3]float64 // of the triangle's own corners
	own     int        // which of those it is, or -1 for a new corner
}

// inside is the corner's signed distance from a plane.
func (c *clipCorner) inside(plane planeSet, view *viewport) float64 {
	side := float64(c.w * float64(view.reach))
	switch plane {
	case planeNear:
		return c.w - float64(view.near)
	case planeLeft:
		return side + c.x
	case planeRight:
		return side - c.x
	case planeBottom:
		return side + c.y
	default:
		return side - c.y
	}
}

// addClipped adds what is within reach of a triangle that the viewport does not hold.
func (b *batch) addClipped(view *viewport, draw *Draw, drawIndex int32, from trio, vertices []vertex) {
	sources, crossed := [3]int32{int32(from.a), int32(from.b), int32(from.c)}, vertices[from.a].outside|vertices[from.b].outside|vertices[from.c].outside
	var buffers [2][maxClipped]clipCorner
	polygon, spare := buffers[0][:3], buffers[1][:0]
	for i, source := range sources {
		p := &draw.Positions[source]
		c := &polygon[i]
		c.x = float64(dot(&view.projection[0], p))
		c.y = float64(dot(&view.projection[1], p))
		c.w = float64(dot(&view.projection[2], p))
		c.weights[i], c.own = 1, i
		if !(math.Abs(c.x)+math.Abs(c.y) <= math.MaxFloat32 && math.Abs(c.w) <= farthest) {
			return
		}
	}
	if !draw.TwoSided && facesAway(&polygon[0], &polygon[1], &polygon[2]) {
		return
	}
	for plane := planeNear; plane <= planeTop; plane <<= 1 {
		if crossed&plane != 0 {
			polygon, spare = clipPolygon(spare[:0], polygon, plane, view), polygon
		}
	}

	var corners [maxClipped]vertex
	var made [maxClipped]int32
	for i := range polygon {
		c := &polygon[i]
		if c.own >= 0 && view.holds(&vertices[sources[c.own]]) {
			corners[i].point, made[i] = vertices[sources[c.own]].point, sources[c.own]
			continue
		}
		w := greater(float32(c.w), view.near)
		side := w * view.reach
		corners[i].point = view.snap(lesser(greater(float32(c.x), -side), side), lesser(greater(float32(c.y), -side), side), w)
		made[i] = ^int32(len(b.cut))
		b.cut = append(b.cut, draw.mix(sources, c.weights))
	}
	first := len(b.triangles)
	b.add(view, draw, drawIndex, corners[:], fan[:max(len(polygon)-2, 0)])
	for i := first; i < len(b.triangles); i++ {
		s := &b.triangles[i].sources
		s[0], s[1], s[2] = made[s[0]], made[s[1]], made[s[2]]
	}
}

var fan = [maxClipped - 2]trio{{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {0, 4, 5}, {0, 5, 6}, {0, 6, 7}}

// facesAway holds for corners on either side of the eye.
func facesAway(a, b, c *clipCorner) bool {
	return float64(a.x*(b.y*c.w-c.y*b.w))+float64(b.x*(c.y*a.w-a.y*c.w))+float64(c.x*(a.y*b.w-b.y*a.w)) < 0
}

// clipPolygon appends to kept the part of the polygon that is inside the plane.
func clipPolygon(kept, polygon []clipCorner, plane planeSet, view *viewport) []clipCorner {
	if len(polygon) == 0 {
		return kept
	}
	from := &polygon[len(polygon)-1]
	fromSide := from.inside(plane, view)
	for i := range polygon {
		to := &polygon[i]
		toSide := to.inside(plane, view)
		// An edge is always cut starting from its inner end, so that both
		// triangles that share it get the very same point.
		switch {
		case len(kept) == maxClipped:
		case fromSide >= 0 && toSide < 0:
			kept = append(kept, between(from, to, fromSide/(fromSide-toSide)))
		case fromSide < 0 && toSide >= 0:
			kept = append(kept, between(to, from, toSide/(toSide-fromSide)))
		}
		if toSide >= 0 && len(kept) < maxClipped {
			kept = append(kept, *to)
		}
		from, fromSide = to, toSide
	}
	return kept
}

func between(a, b *clipCorner, t float64) clipCorner {
	lerp := func(from, to float64) float64 { return from + float64((to-from)*t) }
	c := clipCorner{x: lerp(a.x, b.x), y: lerp(a.y, b.y), w: lerp(a.w, b.w), own: -1}
	for i := range c.weights {
		c.weights[i] = lerp(a.weights[i], b.weights[i])
	}
	return c
}

// mix blends the attributes of three vertices.
func (d *Draw) mix(sources [3]int32, weights [3]float64) attributes {
	var sum attributes
	for i, source := range sources {
		a, weight := d.attributesAt(source), float32(weights[i])
		sum.uv.U += float32(a.uv.U * weight)
		sum.uv.V += float32(a.uv.V * weight)
		sum.color.R += float32(a.color.R * weight)
		sum.color.G += float32(a.color.G * weight)
		sum.color.B += float32(a.color.B * weight)
		sum.color.A += float32(a.color.A * weight)
	}
	return sum
}
