package navgrid

import (
	"math"

	"lanternfall/internal/base/breath"
	"lanternfall/physics"
)

// A survey is what is plain about a node's surroundings, as shortcuts.go means that.
type survey struct {
	wall    *prism // the nearest, if any is near
	wallGap float32
	tight   bool    // something may touch the largest body or the first
	hemmed  bool    // something that may be a fence reaches into its cell
	bridged [2]bool // toward the east and the south, a mesh has ground halfway to the next cell's middle
	nudged  bool    // it has left the middle of its cell, so the rest may not hold
}

// An obstacle is a convex part of a solid.
type obstacle struct {
	physics.Bounds
	wall          *prism       // if it is one
	point, normal physics.Vec3 // if it is a triangle
}

// survey visits each obstacle once, which is far quicker than a search from each node.
func (b *baker) survey() {
	b.surveys = make([]survey, len(b.nodes))
	for i, solid := range b.level.Solids {
		if b.world.Open(i) {
			continue
		}
		isMesh := false
		for t := range solid.Shape.Triangles() {
			normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit()
			b.surveyObstacle(&obstacle{Bounds: physics.BoundsOf(t[0], t[1], t[2]), point: t[0], normal: normal})
			b.surveyGround(t, normal)
			isMesh = true
		}
		if !isMesh {
			solid.Shape.Obstacles(func(bounds physics.Bounds) { b.surveyObstacle(&obstacle{Bounds: bounds, wall: b.prismOf(solid.Shape)}) })
		}
	}
}

// gap is at most the distance from the obstacle to a body.
func (o *obstacle) gap(body physics.Capsule, feet physics.Vec3) float64 {
	if o.wall != nil {
		return o.wall.gap(body, feet)
	}
	return o.fromPlane(feet.Up(body.Radius), body.Height-float64(2*body.Radius)) - body.Radius
}

// fromPlane is the distance from a triangle's plane to an upright line, and 0 for any other obstacle.
func (o *obstacle) fromPlane(base physics.Vec3, height float64) float64 {
	half := float64(height * o.normal.Y / 2)
	return math.Abs(base.Sub(o.point).Dot(o.normal)+half) - math.Abs(half)
}

// surveyObstacle notes the nodes that an obstacle crowds or hems in.
func (b *baker) surveyObstacle(o *obstacle) {
	const fenceTop = stepAllowed + CellSize + chestHeight // a neighbour may be higher
	first, firstLift := probeFor(b.Bodies[0])
	largest, largestLift := probeFor(b.largest)
	low, high := b.cellAt(o.Grow(closeCall).Min.XZ()), b.cellAt(o.Grow(closeCall).Max.XZ())
	halfCell := float64((math.Abs(o.normal.X)+math.Abs(o.normal.Z))*CellSize/2) + closeCall // as the plane sees it
	lowest := min(firstLift, largestLift, stepAllowed) - closeCall
	for c := range b.cellsIn(o.Grow(b.largest.Radius)) {
		within := c.x >= low.x && c.x <= high.x && c.z >= low.z && c.z <= high.z
		for i := b.column(c); i != 0; i = b.nodes[i].next {
			n, s := &b.nodes[i], &b.surveys[i]
			feet := n.pos()
			if o.Max.Y < feet.Y+lowest {
				continue
			}
			if within && o.Min.Y < feet.Y+fenceTop+closeCall && o.fromPlane(feet.Up(kneeHeight), fenceTop-kneeHeight) < halfCell {
				s.hemmed = true
			}
			if o.Min.Y >= feet.Y+b.largest.Height {
				continue
			}
			n.crowded = n.crowded || o.Max.Y > feet.Y+stepAllowed
			gap := o.gap(first, feet.Up(firstLift))
			s.tight = s.tight || gap < closeCall || o.gap(largest, feet.Up(largestLift)) < closeCall
			if o.wall != nil && (s.wall == nil || float32(gap) < s.wallGap) {
				s.wall, s.wallGap = o.wall, float32(gap)
			}
		}
	}
}

// surveyGround notes the nodes beside which a triangle is ground.
func (b *baker) surveyGround(t [3]physics.Vec3, normal physics.Vec3) {
	breath.Take()
	if math.Abs(normal.Y) < 0.5 {
		return
	}
	var inward [3]physics.Vec2
	for i := range t {
		edge := t[(i+1)%3].Sub(t[i]).XZ().Unit()
		inward[i] = physics.Vec2{X: edge.Z, Z: -edge.X}.Scale(math.Copysign(1, normal.Y))
	}
	const margin = closeCall / 10 // more than a node's place is rounded by
	area := physics.BoundsOf(t[0], t[1], t[2])
	area.Min = area.Min.Sub(physics.Vec3{X: CellSize / 2, Z: CellSize / 2})
	for c := range b.cellsIn(area) {
		for side, halfway := range [...]physics.Vec2{east: {X: CellSize / 2}, south: {Z: CellSize / 2}} {
			at := b.middleOf(c).Add(halfway)
			if at.Sub(t[0].XZ()).Dot(inward[0]) < margin || at.Sub(t[1].XZ()).Dot(inward[1]) < margin || at.Sub(t[2].XZ()).Dot(inward[2]) < margin {
				continue
			}
			y := t[0].Y - at.Sub(t[0].XZ()).Dot(normal.XZ())/normal.Y
			for i := b.column(c); i != 0; i = b.nodes[i].next {
				if math.Abs(float64(b.nodes[i].y)-y) < footing-(stepAllowed+CellSize)/2-closeCall {
					b.surveys[i].bridged[side] = true
				}
			}
		}
	}
}
