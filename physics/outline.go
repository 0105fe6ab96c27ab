package physics

import (
	"sync"

	"github.com/solarlune/resolv"
)

// resolvLock guards resolv, which keeps shape IDs and scratch in package
// variables. Reading a Space's cells needs no lock.
var resolvLock sync.Mutex

// resolvScale is resolv units a metre: its tolerances are made for pixels.
const resolvScale = 100

// An outline is an upright box seen from above. A capsule cut at any height is
// a circle, so resolv's circle-against-polygon test finds their sideways contact.
type outline struct {
	center  Vec2
	polygon *resolv.ConvexPolygon
	probe   *resolv.Circle
}

// newOutline returns nil unless one axis is vertical and the others are level.
func newOutline(center Vec3, axes [3]Vec3) *outline {
	for i, axis := range axes {
		a, b := axes[(i+1)%3], axes[(i+2)%3]
		if axis.XZ() != (Vec2{}) || a.Y != 0 || b.Y != 0 {
			continue
		}
		first, second := a.Add(b).XZ(), a.Sub(b).XZ()
		corners := []resolv.Vector{toResolv(first), toResolv(second), toResolv(first.Scale(-1)), toResolv(second.Scale(-1))}
		resolvLock.Lock()
		defer resolvLock.Unlock()
		return &outline{center.XZ(), resolv.NewConvexPolygonVec(resolv.Vector{}, corners), resolv.NewCircle(0, 0, 1)}
	}
	return nil
}

// overlap returns how deep a circle reaches into the outline. resolv sees only
// circles that cross a side, so it reports 0 when either is wholly inside the other.
func (o *outline) overlap(center Vec2, radius float64) float64 {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	o.probe.SetPositionVec(toResolv(center.Sub(o.center)))
	o.probe.SetRadius(radius * resolvScale)
	push := o.probe.Intersection(o.polygon).MTV
	return Snap(Vec2{push.X, push.Y}.Len() / resolvScale)
}

func toResolv(v Vec2) resolv.Vector {
	v = v.Scale(resolvScale)
	return resolv.Vector{X: v.X, Y: v.Z}
}
