package enemy

import (
	"math"

	"lanternfall/physics"
)

const (
	refugeWays  = 12 // directions tried
	refugeEvery = 30 // ticks between choices
)

// flee runs from the hero over the navgrid, from one refuge to the next.
func (t *tick) flee(a *actor) {
	a.stayIn(Retreat)
	if a.stateTicks%refugeEvery == 0 || within(a.body.Pos, a.refuge, 1) && a.stateTicks%reviewTicks == 0 {
		a.refuge, a.route = t.findRefuge(a), route{}
	}
	t.travel(a, a.refuge, a.species.speed)
}

// findRefuge returns a place that an enemy can walk to, near enough to its post, and far from the hero without passing it.
func (t *tick) findRefuge(a *actor) physics.Vec3 {
	grid, rules := t.Grid(), t.rulesFor(a)
	here, toHero := grid.Nearest(a.body.Pos, rules), a.toward(t.HeroPos)
	refuge, best := a.body.Pos, math.Inf(-1)
	for _, metres := range [...]float64{8, 4} {
		for i := range refugeWays {
			way := physics.Vec2{X: 1}.Turn(physics.SinCos(float64(float64(i) * (2 * math.Pi / refugeWays))))
			spot := a.body.Pos.Add(way.Scale(metres).At(0))
			// It counts against a way that it leads at the hero, and for it that it needs no turn.
			score := spot.Dist(t.HeroPos) - float64(8*max(0, way.Dot(toHero))) + way.Dot(a.facing)
			if score <= best || !within(spot, a.Pos, max(roamFactor*a.Sight, a.body.Pos.Dist(a.Pos))) {
				continue
			}
			floor, found := t.World.Ray(spot.Up(a.body.Height), spot.Up(-metres/2))
			if !found {
				continue
			}
			if node := grid.Nearest(floor.Point, rules); node != 0 && grid.Reachable(here, node, rules) {
				refuge, best = grid.Pos(node), score
			}
		}
	}
	return refuge
}
