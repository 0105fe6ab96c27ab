package navgrid

import (
	"lanternfall/physics"
)

const (
	// A body is tested this much slimmer, in metres, since it slides along what it brushes.
	slimming = 0.03

	// A node next to a wall moves by one or two of these, in metres, to where a body fits.
	// That finds a way through a door too narrow to hold the middle of any cell.
	nudgeStep = 0.12

	hazardMargin = 0.25 // metres that routes keep between a body and a hazard
)

var compass = [8]physics.Vec2{
	{X: 1}, {Z: 1}, {X: -1}, {Z: -1}, {X: 1, Z: 1}, {X: -1, Z: 1}, {X: -1, Z: -1}, {X: 1, Z: -1},
}

// makeRoom takes from each node the bodies that would be in a wall there.
// Testing a capsule is slow, so only nodes near something upright are tested.
func (b *baker) makeRoom() {
	for i, solid := range b.level.Solids {
		if !b.world.Open(i) {
			solid.Shape.Obstacles(b.markCrowded)
		}
	}
	for i := range b.nodes {
		if n := &b.nodes[i]; n.crowded {
			b.fit(n)
		}
	}
}

func (b *baker) markCrowded(obstacle physics.Bounds) {
	for n := range b.nodesIn(obstacle.Grow(b.largest.Radius)) {
		if y := float64(n.y); obstacle.Max.Y > y+stepAllowed && obstacle.Min.Y < y+b.largest.Height {
			n.crowded = true
		}
	}
}

// fit works out who has room on a node, moving it within its cell if that lets a small body in.
func (b *baker) fit(n *node) {
	middle, headroom := n.pos(), n.fits
	n.fits = b.roomAt(middle, headroom)

	var small bodySet
	for i, body := range b.Bodies {
		if body.Radius <= CellSize {
			small |= 1 << i
		}
	}
	small &= headroom
	// A node all but in a wall is left out: a nudge could take it to the other side.
	if n.fits&small == small || !b.clear(physics.Capsule{Radius: 0.2, Height: 1}, middle) {
		return
	}
	for _, distance := range [...]float64{nudgeStep, 2 * nudgeStep} {
		for _, direction := range compass {
			at := middle.XZ().Add(direction.Scale(distance))
			fits := b.roomAt(at.At(middle.Y), small)
			if fits&n.fits != n.fits&small || fits == n.fits&small {
				continue
			}
			if y, under := b.floorNear(at, middle.Y, stepAllowed); under&fits == fits {
				n.place(at.At(y))
				if n.fits = fits; fits == small {
					return
				}
			}
		}
	}
}

// roomAt returns those of the candidates that can stand at a place.
func (b *baker) roomAt(feet physics.Vec3, candidates bodySet) (fits bodySet) {
	for i, body := range b.Bodies {
		if candidates&(1<<i) != 0 && b.clear(body, feet) {
			fits |= 1 << i
		}
	}
	return fits
}

// clear reports whether a body is free of walls. Its feet are drawn up, so
// that the stairs or the 45° slope that it stands on do not count.
func (b *baker) clear(body physics.Capsule, feet physics.Vec3) bool {
	lift := physics.StepHeight + float64(0.42*body.Radius)
	probe := physics.Capsule{Radius: body.Radius - slimming, Height: body.Height - lift - slimming}
	// The probe cannot be shorter than it is wide, so it may need a narrower waist.
	probe.Radius = min(probe.Radius, (probe.Height+float64(0.42*body.Radius))/2)
	lift = min(lift, body.Height-slimming-float64(2*probe.Radius))
	_, sunk := b.world.Overlaps(probe, feet.Up(lift))
	return !sunk
}

// avoidHazards takes from each node the bodies that a still hazard would hurt there.
func (b *baker) avoidHazards() {
	for _, hazard := range b.level.Hazards {
		if hazard.Motion != 0 {
			continue
		}
		for n := range b.nodesIn(hazard.Shape.Bounds().Grow(b.largest.Radius + hazardMargin)) {
			for i, body := range b.Bodies {
				body.Radius += hazardMargin
				body.Height += hazardMargin
				if n.fits&(1<<i) != 0 && hazard.Shape.Touches(body, n.pos().Up(-hazardMargin)) {
					n.fits &^= 1 << i
				}
			}
		}
	}
}
