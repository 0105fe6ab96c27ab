package physics

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/solarlune/resolv"
)

// resolvIDs is held to make a resolv shape, whose ID comes from an unguarded counter.
var resolvIDs sync.Mutex

const resolvScale = 100 // units a metre, as resolv's tolerances are made for pixels

// An outline is an upright box or prism seen from above. A capsule seen from
// above is a circle, so resolv's circle-against-polygon test finds their contact.
type outline struct {
	center  Vec2
	inUse   sync.Mutex // resolv writes to both shapes, and every clone of a World shares them
	polygon *resolv.ConvexPolygon
	circle  *resolv.Circle
}

// newOutline takes the corners of a convex polygon, in any order.
func newOutline(corners []Vec3) *outline {
	o := new(outline)
	for _, corner := range corners {
		o.center = o.center.Add(corner.XZ().Scale(1 / float64(len(corners))))
	}
	var ring []resolv.Vector
	for _, corner := range corners {
		ring = append(ring, o.toResolv(corner.XZ()))
	}
	slices.SortFunc(ring, func(a, b resolv.Vector) int { return cmp.Compare(angle(a.Y, a.X), angle(b.Y, b.X)) })
	resolvIDs.Lock()
	defer resolvIDs.Unlock()
	o.polygon, o.circle = resolv.NewConvexPolygonVec(resolv.Vector{}, ring), resolv.NewCircle(0, 0, 1)
	return o
}

// contact reports whether a circle about a point outside the outline touches
// it, and if so which way is out and how far the point is from the outline.
func (o *outline) contact(at Vec2, radius float64) (out Vec2, distance float64, touches bool) {
	// resolv misses a polygon that is wholly inside the circle. This one cannot be.
	radius = lesser(radius, at.Dist(o.center))
	o.inUse.Lock()
	defer o.inUse.Unlock()
	o.circle.SetPositionVec(o.toResolv(at))
	o.circle.SetRadius(radius * resolvScale)
	push := o.circle.Intersection(o.polygon).MTV
	out = Vec2{push.X, push.Y}
	return snapDirection(out), Snap(radius - out.Len()/resolvScale), out.Len() > tiny
}

// escape is contact for a point inside, where resolv's test may see nothing but its projections do.
func (o *outline) escape(at Vec2) (out Vec2, distance float64) {
	point, distance := o.toResolv(at), math.Inf(-1)
	for _, axis := range o.polygon.SATAxes() {
		outward := Vec2{axis.X, axis.Y}
		if beyond := Snap((outward.Dot(Vec2{point.X, point.Y}) - o.polygon.Project(axis).Max) / resolvScale); beyond > distance {
			out, distance = snapDirection(outward), beyond
		}
	}
	return out, distance
}

func (o *outline) toResolv(p Vec2) resolv.Vector {
	p = p.Sub(o.center).Scale(resolvScale)
	return resolv.Vector{X: p.X, Y: p.Z}
}

func snapDirection(v Vec2) Vec2 { return v.Unit().At(0).Snap().XZ().Unit() }
