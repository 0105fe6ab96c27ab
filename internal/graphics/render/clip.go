package render

import (
	"math"

	"lanternfall/internal/graphics/raster"
)

// viewPlanes are the near, left, right, bottom and top planes in clip space, facing inward.
var viewPlanes = [...]struct{ x, y, near float64 }{{near: 1}, {x: 1}, {x: -1}, {y: 1}, {y: -1}}

// planesBeyond has a bit for each of the viewPlanes that a point is beyond. One that is not a number is beyond them all.
func planesBeyond(x, y, w, near float32) uint32 {
	return unless(w >= near) | unless(x >= -w)<<1 | unless(x <= w)<<2 | unless(y >= -w)<<3 | unless(y <= w)<<4
}

func unless(inside bool) uint32 {
	if inside {
		return 0
	}
	return 1
}

// mostCorners is what a triangle can have once each plane has cut it.
const mostCorners = 3 + len(viewPlanes)

// blendable is a corner's x, y and w, its UV and its colour. It has double
// precision because a face a kilometre wide may be cut a few centimetres from the eye.
type blendable [9]float64

// addClipped adds what is in view of a triangle that crosses some of the
// viewPlanes. Neither Tetra3D nor Ebitengine cuts one that reaches behind the eye.
func (a *assembler) addClipped(corners [3]corner, crossed uint32) {
	var buffers [2][2 * mostCorners]blendable // with room for what rounding may add
	polygon, spare := buffers[0][:0], buffers[1][:0]
	for i := range corners {
		c := &corners[i]
		if sum := float64(c.x + c.y + c.w); math.IsNaN(sum) || math.IsInf(sum, 0) {
			return
		}
		uv, color := a.looks(c)
		polygon = append(polygon, blendable{
			float64(c.x), float64(c.y), float64(c.w), float64(uv.U), float64(uv.V),
			float64(color.R), float64(color.G), float64(color.B), float64(color.A),
		})
	}
	for plane := range viewPlanes {
		if crossed>>plane&1 != 0 {
			polygon, spare = a.cut(spare[:0], polygon, plane), polygon
		}
	}
	var first, last point
	for i := range polygon {
		next := a.addCutCorner(&polygon[i])
		if i == 0 {
			first = next
		} else if i > 1 && a.shows(&first, &last, &next) {
			a.indices = append(a.indices, first.number-1, last.number-1, next.number-1)
		}
		last = next
	}
}

// cut appends to kept the part of the polygon that is inside a plane.
func (a *assembler) cut(kept, polygon []blendable, plane int) []blendable {
	p := &viewPlanes[plane]
	height := func(c *blendable) float64 { return p.x*c[0] + p.y*c[1] + c[2] - p.near*float64(a.near) }
	for i := range polygon {
		inner, outer := &polygon[i], &polygon[(i+len(polygon)-1)%len(polygon)]
		// An edge is cut from its inner end, so that both of its triangles get the very same point.
		inside := height(inner) >= 0
		if !inside {
			inner, outer = outer, inner
		}
		if above, below := height(inner), height(outer); above >= 0 && below < 0 {
			crossing, share := *inner, above/(above-below)
			for k := range crossing {
				crossing[k] += (outer[k] - inner[k]) * share
			}
			kept = append(kept, crossing)
		}
		if inside {
			kept = append(kept, polygon[i])
		}
	}
	return kept
}

func (a *assembler) addCutCorner(c *blendable) point {
	w := max(float32(c[2]), a.near)
	p := a.place(&corner{x: max(-w, min(float32(c[0]), w)), y: max(-w, min(float32(c[1]), w)), w: w})
	color := raster.Color{R: float32(c[5]), G: float32(c[6]), B: float32(c[7]), A: float32(c[8])}
	p.number = 1 + a.addVertex(&p, w, raster.UV{U: float32(c[3]), V: float32(c[4])}, &color)
	return p
}
