package navgrid

import (
	"math"

	"lanternfall/physics"
)

// Asking the world about every node is slow, and most answers are plain from afar. This file
// gives those. All close calls are left to the world, so the grid is the same without it.

// closeCall is the margin, in metres, within which an answer is not plain.
const closeCall = 0.01

// A prism is an upright box or prism, as its outline and its heights.
type prism struct {
	sides     []prismSide
	middle    physics.Vec2
	low, high float64
}

type prismSide struct {
	start, along, out physics.Vec2 // the last two are of unit length
	length            float64
}

// prismOf returns nil for any other shape.
func (b *baker) prismOf(shape physics.Shape) *prism {
	for range shape.Triangles() {
		return nil
	}
	p, upright := &prism{low: shape.Bounds().Min.Y, high: shape.Bounds().Max.Y}, !b.noShortcuts
	shape.Edges(func(from, to physics.Vec3) {
		upright = upright && (from.XZ() == to.XZ() || from.Y == to.Y && (from.Y == p.low || from.Y == p.high))
		if edge := to.Sub(from).XZ(); from.Y == p.low && to.Y == p.low {
			p.sides, p.middle = append(p.sides, prismSide{start: from.XZ(), along: edge.Unit(), length: edge.Len()}), p.middle.Add(from.XZ()).Add(to.XZ())
		}
	})
	if !upright || len(p.sides) < 3 {
		return nil
	}
	p.middle = p.middle.Scale(0.5 / float64(len(p.sides)))
	for i := range p.sides {
		s := &p.sides[i]
		if s.out = (physics.Vec2{X: s.along.Z, Z: -s.along.X}); s.out.Dot(s.start.Sub(p.middle)) < 0 {
			s.out = s.out.Scale(-1)
		}
	}
	return p
}

// gap is the distance from the prism to a body, which is negative if they overlap.
func (p *prism) gap(body physics.Capsule, feet physics.Vec3) float64 {
	var aside float64 // squared
	for i := range p.sides {
		s := &p.sides[i]
		offset := feet.XZ().Sub(s.start)
		if out := offset.Dot(s.out); out > 0 {
			along := offset.Dot(s.along)
			past := max(0, -along, along-s.length)
			if squared := float64(out*out) + float64(past*past); aside == 0 || squared < aside {
				aside = squared
			}
		}
	}
	over := max(0, feet.Y+body.Radius-p.high, p.low-feet.Y-max(body.Height-body.Radius, body.Radius))
	return math.Sqrt(aside+float64(over*over)) - body.Radius
}

// plainlyTouches reports whether a body is well into the prism, which may be nil.
func (p *prism) plainlyTouches(body physics.Capsule, feet physics.Vec3) bool {
	return p != nil && p.gap(body, feet) < -closeCall && feet.XZ().Dist(p.middle) > closeCall // from the very middle, no way is out
}

// toucher returns a quick [physics.Shape.Touches].
func (b *baker) toucher(shape physics.Shape) func(physics.Capsule, physics.Vec3) bool {
	p := b.prismOf(shape)
	return func(body physics.Capsule, feet physics.Vec3) bool {
		return p.plainlyTouches(body, feet) || shape.Touches(body, feet)
	}
}

// sunk reports whether a body is in some solid. The likeliest is tried first.
func (b *baker) sunk(body physics.Capsule, feet physics.Vec3) bool {
	if b.likeliest.plainlyTouches(body, feet) {
		return true
	}
	_, sunk := b.world.Overlaps(body, feet)
	return sunk
}
