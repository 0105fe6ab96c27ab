package autopilot

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/physics"
	"lanternfall/player"
)

// What the hero can do, in metres, for guessing only: trials have the last word.
const (
	jumpHeight = 1.6
	extraReach = 4.5 // from coyote time, a dodge, and spots that lie back from the edge
	wallReach  = 5.5 // to a wall that can be kicked
	climbSpan  = 30  // the longest and tallest run of kicks
)

// A leapRule says how bold the guesses are. The chart starts with easy leaps,
// and gains the others only where those lead nowhere.
type leapRule struct {
	strain   float64 // the most; see strain
	distance float64 // metres
	drop     float64
	walls    bool
}

var (
	easyLeaps = leapRule{strain: 0.56, distance: 14, drop: 14}
	boldLeaps = []leapRule{
		{strain: 0.8, distance: 30, drop: 1000},
		{strain: 1, distance: 60, drop: 1000, walls: true},
	}
)

// strain returns a leap's length as a fraction of the longest that gains its
// height. It is over 1 when the height cannot be gained.
func strain(offset physics.Vec3, spring float64) float64 {
	first := jumpHeight
	if spring > 0 {
		first = spring
	}
	spare := first + jumpHeight + physics.StepHeight - offset.Y
	if spare < 0 {
		return 1 - spare
	}
	seconds := fallTime(first) + fallTime(jumpHeight) + 2*fallTime(spare/2)
	return offset.XZ().Len() / (seconds*player.RunSpeed + extraReach)
}

func fallTime(height float64) float64 { return math.Sqrt(2 * height / player.Gravity) }

// linkLeaps guesses at leaps between the wanted pairs of patches, and reports whether it found any.
func (c *chart) linkLeaps(rule leapRule, wanted func(from, to int) bool) bool {
	links := c.gather(len(c.patches), func(own *chart, i int) []link { return own.leapsFrom(i, rule, wanted) })
	for _, l := range links {
		c.paired[[2]int{c.spots[l.from].patch, c.spots[l.to].patch}] = true
		c.addLink(l)
	}
	return len(links) > 0
}

func (c *chart) leapsFrom(i int, rule leapRule, wanted func(from, to int) bool) (links []link) {
	from := &c.patches[i]
	if c.spots[from.spots[0]].headroom > 0 {
		return nil
	}
	spring := c.spring(&c.spots[from.spots[0]])
	area := from.travels.Grow(rule.distance + spring)
	area.Min.Y = from.travels.Min.Y - rule.drop
	for j := range c.patches {
		to := &c.patches[j]
		if i == j || !area.Touches(to.travels) || !wanted(i, j) || c.paired[[2]int{i, j}] || c.ctx.Err() != nil {
			continue
		}
		if l, ok := c.guessLeap(from, to, spring, rule); ok {
			links = append(links, l)
		}
	}
	return links
}

// A hop is a candidate for a leap, with its ends where they are at the best tick.
type hop struct {
	link
	start, end physics.Vec3
}

func (c *chart) guessLeap(from, to *patch, spring float64, rule leapRule) (link, bool) {
	starts, ends := from.spots, to.spots
	sameRegion := c.spots[starts[0]].region == c.spots[ends[0]].region
	if sameRegion {
		starts, ends = from.rim, to.rim
	}
	if len(starts) == 0 || len(ends) == 0 {
		return link{}, false
	}
	fromPose, toPose := c.bestMeeting(from, to, spring)
	gap := toPose.Apply(to.Pos).Sub(fromPose.Apply(from.Pos))
	slack := from.radius + to.radius
	gap = gap.XZ().Toward(physics.Vec2{}, slack).At(gap.Y - slack - c.spots[ends[0]].headroom)
	if strain(gap, spring) > rule.strain && (!rule.walls || gap.Len() > climbSpan) {
		return link{}, false
	}

	hops := c.listHops(starts, ends, fromPose, toPose, spring, rule)
	if len(hops) == 0 || sameRegion && c.plainGround(hops[0].start, hops[0].end) {
		return link{}, false
	}
	// The shortest may start under an overhang, so sample ever longer ones.
	for i := 0; i < len(hops); i += 1 + i/2 {
		h := hops[i]
		beside := c.spots[h.to].headroom > 0 && h.start.Dist(h.end) < 1.2 // a target is touched from a little way off
		if h.kind == climb && !c.canClimb(h.start, h.end) || h.kind == leap && !beside && !c.arcClear(h.start, c.footing(h), spring) {
			continue
		}
		h.gate = c.gateBetween(h.start, h.end)
		h.cost = 0.6 + h.start.Dist(h.end)/player.RunSpeed + 12*h.strain*h.strain
		if spring > 0 && c.spots[h.from].solid == c.spots[h.to].solid {
			h.cost += 3 // a bounce across one wide spring takes as long as a leap from it
		}
		h.cost += float64(c.patience(from.Motion, to.Motion)) * physics.TickSeconds / 8
		return h.link, true
	}
	return link{}, false
}

// footing returns where the feet must get to at the end of a hop, which for a target may be well below it.
func (c *chart) footing(h hop) physics.Vec3 {
	return h.end.Up(-min(c.spots[h.to].headroom, max(0, h.end.Y-h.start.Y)))
}

// bestMeeting returns the poses at which a leap between two patches is easiest.
func (c *chart) bestMeeting(from, to *patch, spring float64) (fromPose, toPose physics.Pose) {
	if from.Motion == to.Motion {
		return physics.Rest(), physics.Rest()
	}
	least := math.Inf(1)
	for _, tick := range c.ticksFor(from.Motion, to.Motion) {
		a, b := c.poseAt(from.Motion, tick), c.poseAt(to.Motion, tick)
		if s := strain(b.Apply(to.Pos).Sub(a.Apply(from.Pos)), spring); s < least {
			least, fromPose, toPose = s, a, b
		}
	}
	return fromPose, toPose
}

// listHops pairs each start with its easiest end, and each end with its easiest start; easiest first.
func (c *chart) listHops(starts, ends []int, fromPose, toPose physics.Pose, spring float64, rule leapRule) []hop {
	best := make([]hop, len(starts)+len(ends))
	for i, from := range starts {
		for j, to := range ends {
			h := hop{link{from: from, to: to, kind: leap}, fromPose.Apply(c.spots[from].Pos), toPose.Apply(c.spots[to].Pos)}
			offset := h.end.Sub(h.start).Up(-c.spots[to].headroom)
			if h.strain = strain(offset, spring); h.strain > 1 && rule.walls {
				h.kind, h.strain = climb, 1+offset.Len()/climbSpan
			} else if h.strain > rule.strain {
				continue
			}
			for _, slot := range [...]*hop{&best[i], &best[len(starts)+j]} {
				if slot.kind == walk || h.strain < slot.strain {
					*slot = h
				}
			}
		}
	}
	best = slices.DeleteFunc(best, func(h hop) bool { return h.kind == walk })
	slices.SortStableFunc(best, func(a, b hop) int { return cmp.Compare(a.strain, b.strain) })
	return slices.Compact(best)
}

// plainGround reports whether there seems to be nothing to leap over between two places.
func (c *chart) plainGround(from, to physics.Vec3) bool { return c.plainIn(c.still, from, to) }

func (c *chart) plainIn(world *physics.World, from, to physics.Vec3) bool {
	if !world.Sees(from.Up(0.7), to.Up(0.7)) {
		return false
	}
	samples := int(from.Dist(to)/1.2) + 1
	for i := 1; i < samples; i++ {
		p := from.Lerp(to, float64(i)/float64(samples))
		if world.Sees(p.Up(0.7), p.Up(-0.7)) || c.harmful(p) {
			return false
		}
	}
	return true
}

// arcClear reports whether the chest could go up, across and down at some height that a leap reaches.
func (c *chart) arcClear(from, to physics.Vec3, spring float64) bool {
	defer c.layFloors(from, to)()
	highest := from.Y + max(jumpHeight, spring) + jumpHeight + physics.StepHeight
	for height := min(max(from.Y, to.Y), highest); height <= highest; height += 1.1 {
		if c.pathClear(from, to, height) {
			return true
		}
	}
	return false
}

// roomy reports whether the hero's whole width could cross where a link does. Leaps are guessed
// with lines, which pass through any slit, and no effort would make one of those work.
func (c *chart) roomy(l *link) bool {
	from, to := &c.spots[l.from], &c.spots[l.to]
	if l.kind != leap || from.Motion != 0 || to.Motion != 0 {
		return true
	}
	end := c.footing(hop{*l, from.Pos, to.Pos})
	if to.headroom > 0 {
		end = end.XZ().Toward(from.Pos.XZ(), 1.4).At(end.Y) // a target is touched from a little way off
	}
	ball := physics.Capsule{Radius: player.Radius - 0.02}
	highest := from.Pos.Y + max(jumpHeight, c.spring(from)) + jumpHeight + physics.StepHeight
	for height := min(max(from.Pos.Y, end.Y), highest); height <= highest; height += 0.55 {
		if _, blocked := c.still.Sweep(ball, from.Pos.XZ().At(height+0.6), end.XZ().At(height+0.6)); !blocked {
			return true
		}
	}
	return false
}

// pathClear follows the feet and the head up to a height, across, and down.
func (c *chart) pathClear(from, to physics.Vec3, height float64) bool {
	const feet, head = 0.3, player.Height - 0.1
	top, over := from.XZ().At(height), to.XZ().At(height)
	// The upright lines are far cheaper to test, and under a storey or a roof they settle most.
	return c.still.Sees(over.Up(head), to.Up(feet)) && c.still.Sees(from.Up(feet), top.Up(head)) &&
		c.still.Sees(top.Up(feet), over.Up(feet)) && c.still.Sees(top.Up(head), over.Up(head))
}

// canClimb reports whether there seem to be walls to kick off all the way between two places.
func (c *chart) canClimb(from, to physics.Vec3) bool {
	if from.Dist(to) > climbSpan || !c.pathClear(from, to, max(from.Y, to.Y)) {
		return false
	}
	// One kick gains about a jump, and needs just one wall.
	if strain(to.Sub(from).Up(-jumpHeight), 0) <= 0.6 {
		return len(c.wallsAround(from.Up(2.5))) > 0
	}
	for _, fraction := range [...]float64{0.3, 0.5, 0.7} {
		p := from.Lerp(to, fraction)
		if len(c.wallsAround(p.Up(0.5))) < 2 && len(c.wallsAround(from.XZ().At(p.Y+0.5))) < 2 {
			return false
		}
	}
	return true
}

// wallsAround returns a hit on each differently facing wall near a point, nearest first.
func (c *chart) wallsAround(p physics.Vec3) []physics.Hit {
	var walls []physics.Hit
	for _, heading := range compass {
		hit, found := c.built.Ray(p, p.Add(heading.Scale(wallReach).At(0)))
		if found && hit.Fraction > 0 && math.Abs(hit.Normal.Y) < 0.3 &&
			!slices.ContainsFunc(walls, func(w physics.Hit) bool { return w.Normal.Dot(hit.Normal) > 0.8 }) {
			walls = append(walls, hit)
		}
	}
	slices.SortStableFunc(walls, func(a, b physics.Hit) int {
		return cmp.Compare(p.Sub(a.Point).Dot(a.Normal), p.Sub(b.Point).Dot(b.Normal))
	})
	return walls
}

var compass = [...]physics.Vec2{
	{X: 1}, {X: -1}, {Z: 1}, {Z: -1},
	{X: 0.707, Z: 0.707}, {X: -0.707, Z: 0.707}, {X: 0.707, Z: -0.707}, {X: -0.707, Z: -0.707},
}
