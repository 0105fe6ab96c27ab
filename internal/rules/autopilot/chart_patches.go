package autopilot

import (
	"math"

	"lanternfall/level"
	"lanternfall/physics"
)

const (
	patchSpots = 4 // along a side
	phases     = 32
)

// A patch is a few square metres of connected ground. Leaps are looked for
// between patches, not spots, which keeps their number small.
type patch struct {
	level.Marker // its middle, at rest
	spots        []int
	rim          []int // the spots beside a wall or a drop
	radius       float64
	travels      physics.Bounds // holds it at every tick
}

// groupSpots settles every spot's region, and sorts the spots from first on into patches.
func (c *chart) groupSpots(first int) {
	for i := range c.spots {
		c.spots[i].region = c.regionOf(i)
	}
	seen := make([]bool, len(c.spots)-first)
	for i := first; i < len(c.spots); i++ {
		if seen[i-first] {
			continue
		}
		seen[i-first] = true
		side := patchSpots * c.spots[i].spacing
		square := func(spot int) physics.Vec2 {
			return physics.Vec2{X: math.Floor(c.spots[spot].Pos.X / side), Z: math.Floor(c.spots[spot].Pos.Z / side)}
		}
		members := []int{i}
		for m := 0; m < len(members); m++ {
			for _, l := range c.spots[members[m]].links {
				if next := c.links[l].to; next >= first && !seen[next-first] && square(next) == square(i) {
					seen[next-first] = true
					members = append(members, next)
				}
			}
		}
		c.addPatch(members)
	}
}

func (c *chart) addPatch(members []int) {
	p := patch{Marker: level.Marker{Motion: c.spots[members[0]].Motion}, spots: members}
	for _, i := range members {
		s := &c.spots[i]
		s.patch = len(c.patches)
		p.Pos = p.Pos.Add(s.Pos.Scale(1 / float64(len(members))))
		if s.walks < openWalks {
			p.rim = append(p.rim, i)
		}
	}
	for _, i := range members {
		p.radius = max(p.radius, c.spots[i].Pos.Dist(p.Pos))
	}
	p.travels = physics.BoundsOf(p.Pos)
	for _, tick := range c.ticksFor(p.Motion, 0) {
		p.travels = p.travels.Union(physics.BoundsOf(c.poseAt(p.Motion, tick).Apply(p.Pos)))
	}
	p.travels = p.travels.Grow(p.radius)
	c.patches = append(c.patches, p)
}

// period returns the ticks of the slowest cycle in a motion and its parents.
func (c *chart) period(motion int) (ticks int) {
	for ; motion != 0; motion = c.level.Motions[motion].Parent {
		m := &c.level.Motions[motion]
		ticks = max(ticks, 2*m.Ticks)
		if m.Path != nil {
			ticks = max(ticks, m.Path.Ticks())
		}
		if m.Spin != 0 {
			ticks = max(ticks, int(min(360*physics.TicksPerSecond/math.Abs(m.Spin), longestWait)))
		}
	}
	return min(ticks, longestWait)
}

// patience returns how long it may take two motions to come to their best meeting.
func (c *chart) patience(a, b int) int {
	if a == b {
		return 0
	}
	first, second := c.period(a), c.period(b)
	if first != second && first > 0 && second > 0 {
		return min(4*max(first, second), longestWait)
	}
	return max(first, second)
}

// ticksFor samples the ticks at which two motions may stand differently to each other.
func (c *chart) ticksFor(a, b int) []int {
	span := c.patience(a, b)
	if span == 0 {
		return []int{0}
	}
	ticks := make([]int, phases*span/max(c.period(a), c.period(b)))
	for i := range ticks {
		ticks[i] = span * i / len(ticks)
	}
	return ticks
}

// poseAt returns where a motion is at a tick.
func (c *chart) poseAt(motion, tick int) physics.Pose {
	return physics.PoseAt(c.level.Motions, motion, tick)
}
