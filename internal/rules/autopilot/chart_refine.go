package autopilot

import (
	"math"

	"lanternfall/level"
	"lanternfall/physics"
)

// The first chart is a grid, which misses what is narrower than its spacing: a
// doorway, a winding stair, a small ledge in a large mesh. Those are looked for
// only where a search needs them.

const (
	feelsAtOnce = 400 // spots
	spotCover   = 0.8 // of its spacing: how much of the ground round it a spot stands for
)

// refine feels for ways on from the reached spots nearest to a place, and
// reports whether anything was left to look at.
func (c *chart) refine(focus physics.Vec3, reached func(spot int) bool) (looked bool) {
	first := len(c.spots)
	if !c.treadsSown {
		c.treadsSown, looked = true, true
		c.sowTreads()
		c.linkWalks(first)
	}
	var waiting frontier
	offer := func(i int) {
		if s := &c.spots[i]; !s.felt && !s.open() && s.headroom == 0 && c.spring(s) == 0 {
			waiting.put(source{i, s.Pos.Dist(focus)})
		}
	}
	for i := range first {
		if reached(i) {
			offer(i)
		}
	}
	for feels := 0; feels < feelsAtOnce && len(waiting) > 0 && c.ctx.Err() == nil; feels++ {
		from, added := waiting.take().spot, len(c.spots)
		c.spots[from].felt, looked = true, true
		for _, heading := range compass {
			c.feel(from, heading)
		}
		for i := added; i < len(c.spots); i++ {
			offer(i)
		}
	}
	if len(c.spots) > first {
		c.groupSpots(first)
	}
	return looked
}

// sowTreads adds a spot on each level triangle of a mesh that has none near it.
func (c *chart) sowTreads() {
	most := len(c.spots) + mostArea
	for i := range c.level.Solids {
		solid := &c.level.Solids[i]
		for t := range solid.Shape.Triangles() {
			if solid.Gate || len(c.spots) >= most || c.ctx.Err() != nil {
				break
			}
			normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit()
			normal.Y = math.Abs(normal.Y)
			middle := t[0].Add(t[1]).Add(t[2]).Scale(1.0 / 3)
			if !physics.Walkable(normal) || c.covering(middle, solid.Motion, func(s *spot) float64 { return s.spacing }) != nowhere {
				continue
			}
			// Making room is slow among many faces, and feeling the way finds the places that need it.
			if _, cramped := c.worldOf(solid.Motion).Overlaps(aboveKnees, middle.Up(kneeHeight)); !cramped {
				c.sowAt(middle, normal, i, 1)
			}
		}
	}
}

// covering returns the nearest spot that stands for the ground at a place, or nowhere.
func (c *chart) covering(feet physics.Vec3, motion int, spacing func(*spot) float64) int {
	best, least := nowhere, math.Inf(1)
	c.eachNear(motion, feet, spotCover*c.coarsest+physics.StepHeight, func(i int) {
		s := &c.spots[i]
		distance := s.Pos.XZ().Dist(feet.XZ())
		if distance < min(least, spotCover*spacing(s)) && math.Abs(s.Pos.Y-feet.Y) < distance+physics.StepHeight {
			best, least = i, distance
		}
	})
	return best
}

// feel walks a body from a spot, letting it slide along walls and so into any
// opening. It leaves a spot where it comes to ground that is uncharted, or not yet joined to its own.
func (c *chart) feel(from int, heading physics.Vec2) {
	start := c.spots[from]
	world := c.worldOf(start.Motion)
	body := physics.Body{Capsule: heroShape, Pos: start.Pos, Grounded: true}
	for range int(1.75 * start.spacing / stride) {
		before := body.Pos
		world.Move(&body, heading.Scale(stride).At(0))
		feet := body.Pos
		if !body.Grounded || feet.Dist(before) < 0.03 || !c.safe(&body, start.Motion) ||
			c.level.Solids[body.Ground].Motion != start.Motion || world.Sees(feet.Up(0.3), feet.Up(-0.6)) {
			return
		}
		near := c.covering(feet, start.Motion, func(s *spot) float64 {
			if s.open() {
				return s.spacing
			}
			return 1
		})
		if near != nowhere && (c.regionOf(near) == c.regionOf(from) || c.join(from, near)) {
			continue
		}
		if near != nowhere && c.spots[near].Pos.Dist(feet) < 0.15 || feet.Dist(start.Pos) < 0.3 || !c.canWalk(start.Pos, feet, start.Motion) {
			continue
		}
		added := len(c.spots)
		c.addSpot(spot{Marker: level.Marker{Pos: feet, Motion: start.Motion}, solid: body.Ground, spacing: 1})
		for _, l := range c.walksFrom(added, added) {
			c.addWalk(l)
		}
		c.join(from, added)
		if near != nowhere {
			c.join(added, near)
		}
		// Ground that cannot be joined to its neighbour would otherwise gain spots without end.
		c.spots[added].felt = near != nowhere && c.regionOf(near) != c.regionOf(added) && c.crowded(added)
		return
	}
}

// join makes one region of two spots' if the first can walk to the second, and reports whether they are one.
func (c *chart) join(from, to int) bool {
	if c.regionOf(from) != c.regionOf(to) && c.spring(&c.spots[to]) == 0 {
		c.addWalk(c.tryWalk(from, to))
	}
	return c.regionOf(from) == c.regionOf(to)
}

// crowded reports whether another spot of its region is within a stride of a spot.
func (c *chart) crowded(spot int) (found bool) {
	s := &c.spots[spot]
	c.eachNear(s.Motion, s.Pos, stride, func(i int) {
		found = found || i != spot && c.spots[i].Pos.Dist(s.Pos) < stride && c.regionOf(i) == c.regionOf(spot)
	})
	return found
}
