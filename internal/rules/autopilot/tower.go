package autopilot

import (
	"math"
	"slices"

	"lanternfall/level"
)

// towering reports whether the level is a tower with rising air. There, flights are guessed at before the boldest
// leaps, which would be tried between every two storeys, and of which nearly all would be mistaken.
func (c *chart) towering() bool {
	const height = 120 // metres
	bounds := c.still.Bounds()
	return len(c.level.Updrafts) > 0 && bounds.Max.Y-bounds.Min.Y > height
}

// misleads reports whether an updraft in a tower waits for a lantern at its own top, or for a boss's phase.
// It rises only for a hero who has been up there, and would otherwise look like the easiest way up.
func (c *chart) misleads(air *level.Updraft) bool {
	const near = 5 // metres
	return c.towering() && slices.ContainsFunc(c.level.Terms(air.When), func(term level.Term) bool {
		senders := c.level.Signals[term.Signal].Senders
		if term.Not || len(senders) != 1 {
			return false
		}
		sender := &c.level.Senders[senders[0]]
		return sender.Kind == level.KindPhase || sender.Kind == level.KindCheckpoint && sender.Pos.Y > air.Shape.Bounds().Max.Y-near
	})
}

// stayHigh looks for flights that spare a route in a tower from falling back to an earlier storey. The chart
// may know a flight only from further back, where the way into it was found first.
func (p *pilot) stayHigh(route []int, e destination) []int {
	const drop, rounds = 7, 4 // metres; looks for more flights
	c := p.chart
	falls := func(link int) bool { return c.spots[c.links[link].from].Pos.Y-c.spots[c.links[link].to].Pos.Y > drop }
	if p.now.spot == nowhere || !c.towering() || !slices.ContainsFunc(route, falls) {
		return route
	}
	for range rounds {
		high, start := p.router.find([]source{{p.now.spot, 0}}, e, func(link int) float64 {
			if falls(link) {
				return math.Inf(1)
			}
			return p.toll(link)
		})
		if start != nowhere {
			return high
		}
		if !c.linkSoars(p.reachedPatches()) {
			break
		}
	}
	return route
}
