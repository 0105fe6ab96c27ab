package navgrid

import (
	"math"
	"slices"

	"lanternfall/internal/base/breath"
	"lanternfall/physics"
)

const (
	// A body is tested this much slimmer, in metres, since it slides along what it brushes.
	slimming = 0.03

	// A node next to a wall moves up to this far along each axis, in metres, to where a small
	// body fits. That finds a way through a door too narrow to hold the middle of any cell.
	farthestNudge = CellSize/2 - 0.005

	hazardMargin = 0.25 // metres that routes keep between a body and a hazard
)

// makeRoom takes from each node the bodies that would be in a wall there.
// Testing a capsule is slow, so only nodes near something taller than a step are tested.
func (b *baker) makeRoom() {
	for i := range b.nodes {
		if n := &b.nodes[i]; n.crowded && (b.surveys[i].tight || b.noShortcuts) {
			was := n.pos()
			b.likeliest = b.surveys[i].wall
			b.fit(n)
			b.surveys[i].nudged = n.pos() != was
		}
	}
}

// fit works out who has room on a node, moving it within its cell if that lets a small body in.
func (b *baker) fit(n *node) {
	breath.Take()
	middle, headroom := n.pos(), n.fits
	roomForLargest := b.clear(b.largest, middle)
	if roomForLargest && (b.Bodies[0] == b.largest || b.clear(b.Bodies[0], middle)) {
		return
	}
	candidates := headroom
	if i := slices.Index(b.Bodies, b.largest); i >= 0 && !roomForLargest {
		candidates &^= 1 << i
	}
	n.fits = b.roomAt(middle, candidates)
	for i, body := range b.Bodies {
		if body.Radius > CellSize || (headroom&^n.fits)&(1<<i) == 0 {
			continue
		}
		probe, lift := probeFor(body)
		out, _ := b.world.Penetration(probe, middle.Up(lift))
		nudge := out.XZ().Unit().Scale(out.Len() + slimming/2)
		if max(math.Abs(nudge.X), math.Abs(nudge.Z)) > farthestNudge {
			continue
		}
		at := middle.XZ().Add(nudge)
		floor, under := b.floorNear(at, middle.Y, stepAllowed)
		if fits := b.roomAt(at.At(floor), under); fits&n.fits == n.fits && fits != n.fits {
			n.place(at.At(floor))
			n.fits = fits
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

func (b *baker) clear(body physics.Capsule, feet physics.Vec3) bool {
	probe, lift := probeFor(body)
	return !b.sunk(probe, feet.Up(lift)) || b.ridesSteps(body, feet)
}

// ridesSteps reports whether a body has room on the lips of the steps beside a
// place, which on a steep stair hold it well above the tread under its middle.
func (b *baker) ridesSteps(body physics.Capsule, feet physics.Vec3) bool {
	body = physics.Capsule{Radius: body.Radius - slimming, Height: body.Height - slimming}
	above := feet.Up(physics.StepHeight + float64((math.Sqrt2-1)*body.Radius))
	if b.sunk(body, above) {
		return false
	}
	lip, found := b.world.Sweep(body, above, feet)
	return found && physics.Walkable(lip.Normal) && b.climbable(feet, lip.Point)
}

// probeFor returns a body with its feet drawn up by lift, so that the stairs
// or the 45° slope that it stands on do not count as walls.
func probeFor(body physics.Capsule) (probe physics.Capsule, lift float64) {
	radius, top := body.Radius-slimming, body.Height-slimming
	lift = min(physics.StepHeight+float64((math.Sqrt2-1)*radius), top-float64(2*radius))
	return physics.Capsule{Radius: radius, Height: top - lift}, lift
}

// avoidHazards takes from each node the bodies that a still hazard would hurt there.
func (b *baker) avoidHazards() {
	for _, hazard := range b.level.Hazards {
		if hazard.Motion != 0 || hazard.When != 0 {
			continue
		}
		touches := b.toucher(hazard.Shape)
		for n := range b.nodesIn(hazard.Shape.Bounds().Grow(b.largest.Radius + hazardMargin)) {
			for i, body := range b.Bodies {
				body.Radius += hazardMargin
				body.Height += hazardMargin
				if n.fits&(1<<i) != 0 && touches(body, n.pos().Up(-hazardMargin)) {
					n.fits &^= 1 << i
				}
			}
		}
	}
}
