package autopilot

import (
	"math"
	"slices"

	"lanternfall/physics"
	"lanternfall/player"
)

// A spot with fewer walks than this is beside a wall or a drop.
const openWalks = 8

// linkWalks joins each spot from first on to the neighbours that a body can walk to.
func (c *chart) linkWalks(first int) {
	walks := c.gather(len(c.spots)-first, func(own *chart, job int) []link { return own.walksFrom(first+job, first) })
	added := len(c.links)
	c.links = slices.Grow(c.links, 2*len(walks))
	for _, l := range walks {
		c.addWalk(l)
	}
	// Keep to the middle of the path.
	for i := added; i < len(c.links); i++ {
		if l := &c.links[i]; c.spots[l.to].walks < openWalks {
			l.cost *= 1.5
		}
	}
}

// walksFrom tries the walks from one spot. Those that cannot be made are marked as failed.
func (c *chart) walksFrom(i, firstNew int) (walks []link) {
	from := &c.spots[i]
	if c.spring(from) > 0 {
		return nil
	}
	reach := 1.75 * from.spacing
	c.eachNear(from.Motion, from.Pos, reach, func(j int) {
		to := &c.spots[j]
		// Each pair is tried once: by the newer spot, or else by the one that looks farther.
		theirs := j >= firstNew && (to.spacing > from.spacing || to.spacing == from.spacing && j <= i)
		if !theirs && c.spring(to) == 0 && from.Pos.XZ().Dist(to.Pos.XZ()) <= reach {
			walks = append(walks, c.tryWalk(i, j))
		}
	})
	return walks
}

func (c *chart) tryWalk(i, j int) link {
	from, to := &c.spots[i], &c.spots[j]
	l := link{from: i, to: j, cost: from.Pos.Dist(to.Pos) / player.RunSpeed, gate: nowhere}
	if l.failed = !c.canWalk(from.Pos, to.Pos, from.Motion); !l.failed && from.Motion == 0 {
		l.gate = max(c.gateBetween(from.Pos, to.Pos), c.gateBetween(to.Pos, from.Pos))
	}
	return l
}

// addWalk links two spots both ways or, if the walk failed, notes that something is between them.
func (c *chart) addWalk(l link) {
	from, to := &c.spots[l.from], &c.spots[l.to]
	if l.failed {
		from.hemmed, to.hemmed = true, true
		return
	}
	c.addLink(l)
	c.addLink(link{from: l.to, to: l.from, cost: l.cost, gate: l.gate})
	from.walks++
	to.walks++
	a, b := c.regionOf(l.from), c.regionOf(l.to)
	c.spots[max(a, b)].region = min(a, b)
}

// regionOf follows a spot's region through those that it has been merged into.
func (c *chart) regionOf(spot int) int {
	for c.spots[spot].region != spot {
		s := &c.spots[spot]
		s.region = c.spots[s.region].region
		spot = s.region
	}
	return spot
}

// open reports whether a spot has ground all round it.
func (s *spot) open() bool { return s.walks >= openWalks && !s.hemmed }

// worldOf returns the world in which things of one motion are walked on.
func (c *chart) worldOf(motion int) *physics.World {
	if motion != 0 {
		return c.whole
	}
	return c.still
}

// canWalk walks the hero's body in a straight line between two places at rest.
func (c *chart) canWalk(from, to physics.Vec3, motion int) bool {
	defer c.layFloors(from, to)()
	return walkBetween(c.worldOf(motion), heroShape, from, to, func(body *physics.Body) bool { return c.safe(body, motion) })
}

// safe reports whether a walk may go on from where a body stands.
func (c *chart) safe(body *physics.Body, motion int) bool {
	return (motion != 0 || !c.harmful(body.Pos)) && c.level.Solids[body.Ground].Spring == 0
}

const stride = 0.35 // metres

// walkBetween reports whether a body that heads straight for a place gets there
// on its feet. It asks goOn after each stride.
func walkBetween(world *physics.World, shape physics.Capsule, from, to physics.Vec3, goOn func(*physics.Body) bool) bool {
	distance := from.XZ().Dist(to.XZ())
	if math.Abs(to.Y-from.Y) > distance+physics.StepHeight {
		return false
	}
	body := physics.Body{Capsule: shape, Pos: from, Grounded: true}
	for strides := int(distance/stride) + 2; strides > 0; strides-- {
		before := body.Pos
		world.Move(&body, physics.Vec2{}.Toward(to.Sub(body.Pos).XZ(), stride).At(0))
		if !body.Grounded || !goOn(&body) {
			return false
		}
		if body.Pos.XZ().Dist(to.XZ()) < 0.15 {
			return math.Abs(body.Pos.Y-to.Y) < physics.StepHeight
		}
		if body.Pos.Dist(before) < 0.01 {
			return false
		}
	}
	return false
}
