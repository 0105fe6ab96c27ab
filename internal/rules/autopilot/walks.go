package autopilot

import (
	"math"

	"lanternfall/physics"
	"lanternfall/player"
)

// A spot with fewer walks than this is beside a wall or a drop.
const openWalks = 8

// linkWalks joins each spot to the neighbours that a body can walk to.
func (c *chart) linkWalks() {
	for i := range c.spots {
		from := &c.spots[i]
		if c.spring(from) > 0 || i%256 == 0 && c.ctx.Err() != nil {
			continue
		}
		reach := 1.75 * from.spacing
		c.eachNear(from.Motion, from.Pos, reach, func(j int) {
			to := &c.spots[j]
			// Each pair is tried once, by the spot that looks farther.
			if to.spacing > from.spacing || to.spacing == from.spacing && j <= i || c.spring(to) > 0 {
				return
			}
			if from.Pos.XZ().Dist(to.Pos.XZ()) > reach || !c.canWalk(from.Pos, to.Pos, from.Motion) {
				return
			}
			cost, gate := from.Pos.Dist(to.Pos)/player.RunSpeed, nowhere
			if from.Motion == 0 {
				gate = max(c.gateBetween(from.Pos, to.Pos), c.gateBetween(to.Pos, from.Pos))
			}
			c.addLink(link{from: i, to: j, cost: cost, gate: gate})
			c.addLink(link{from: j, to: i, cost: cost, gate: gate})
			from.walks++
			to.walks++
		})
	}
	// Keep to the middle of the path.
	for i := range c.links {
		if l := &c.links[i]; c.spots[l.to].walks < openWalks {
			l.cost *= 1.5
		}
	}
}

// canWalk walks a body in a straight line between two places at rest.
func (c *chart) canWalk(from, to physics.Vec3, motion int) bool {
	world := c.still
	if motion != 0 {
		world = c.whole
	}
	distance := from.XZ().Dist(to.XZ())
	if math.Abs(to.Y-from.Y) > distance+physics.StepHeight {
		return false
	}
	body := physics.Body{Capsule: heroShape, Pos: from, Grounded: true}
	for strides := int(distance/0.35) + 2; strides > 0; strides-- {
		stride := physics.Vec2{}.Toward(to.Sub(body.Pos).XZ(), 0.35)
		world.Move(&body, stride.At(0))
		if !body.Grounded || motion == 0 && c.harmful(body.Pos) || c.level.Solids[body.Ground].Spring > 0 {
			return false
		}
		if body.Pos.XZ().Dist(to.XZ()) < 0.15 {
			return math.Abs(body.Pos.Y-to.Y) < physics.StepHeight
		}
	}
	return false
}
