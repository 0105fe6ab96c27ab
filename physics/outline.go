package physics

import (
	"cmp"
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
	corners []Vec3
	center  Vec2
	inUse   sync.Mutex // resolv writes to both shapes, and every clone of a World shares them
	polygon *resolv.ConvexPolygon
	circle  *resolv.Circle
}

// newOutline takes the corners of a convex polygon, in any order.
func newOutline(corners []Vec3) *outline {
	o := &outline{corners: corners}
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

// contact reports whether a circle touches the outline, and if so which way is
// out and how far its centre is from the outline: a negative distance, if within.
func (o *outline) contact(at Vec2, radius float64, within bool) (out Vec2, distance float64, touches bool) {
	// resolv sees only a circle that crosses a side, so neither may be wholly inside the other.
	if radius = lesser(radius, at.Dist(o.center)); within {
		for _, corner := range o.corners {
			radius = greater(radius, float64(0.999*at.Dist(corner.XZ())))
		}
	}
	o.inUse.Lock()
	defer o.inUse.Unlock()
	o.circle.SetPositionVec(o.toResolv(at))
	o.circle.SetRadius(radius * resolvScale)
	push := o.circle.Intersection(o.polygon).MTV
	out = Vec2{push.X, push.Y}
	return out.Unit().At(0).Snap().XZ().Unit(), Snap(radius - out.Len()/resolvScale), out.Len() > tiny
}

func (o *outline) toResolv(p Vec2) resolv.Vector {
	p = p.Sub(o.center).Scale(resolvScale)
	return resolv.Vector{X: p.X, Y: p.Z}
}
