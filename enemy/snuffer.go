package enemy

import (
	"math"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

// The snuffer's moves.
const (
	clapMove = iota
	snuffMove
	jabMove
)

const (
	scareRange    = 8   // metres from the hero within which it runs
	snuffReach    = 1.3 // metres from a lantern
	roamFactor    = 2   // of its sight: how far from its post it goes, to a lantern or from the hero
	raidRestTicks = 420 // for which it leaves lanterns alone, after a try or a blow
	breathTicks   = 330 // of running before it must stop
)

func init() {
	register(species{
		name: "snuffer", body: physics.Capsule{Radius: 0.4, Height: 2}, health: 75,
		speed: 6.8, turning: 0.3, knockback: 1.4, weakness: combat.Frost, steals: true, fight: keepAway, guard: pointedHat,
		moves: []move{clapMove: {
			Attack:  combat.Attack{Name: "clap", WindUp: 42, Active: 6, Recovery: 50, Reach: 1.2, Damage: 1, Knockback: 7},
			trigger: 14, tracks: 42, height: 2, rest: 70, effect: sendSoot,
		}, snuffMove: {
			Attack: combat.Attack{Name: "snuff", WindUp: 54, Active: 10, Recovery: 8},
			effect: takeFlame,
		}, jabMove: heave},
	})
}

// pointedHat stops a blow from above.
func pointedHat(a *actor, hit combat.Hit) (percent int) {
	if a.under(hit.From) {
		return blocked
	}
	return 0
}

// raid takes a snuffer to a burning lantern to put it out, and reports whether it is doing so. Only a blow turns it back.
func (t *tick) raid(a *actor) bool {
	if a.state == Stagger || a.raiding && a.stuckTicks > lostSightTicks {
		a.raidIn = raidRestTicks
	}
	lantern, found := t.lanternToRaid(a)
	if found != a.raiding {
		a.raiding, a.route, a.stuckTicks = found, route{}, 0
	}
	if !found {
		return false
	}
	a.stayIn(Chase)
	if pos := t.lanternPos(lantern); !within(a.body.Pos, pos, snuffReach) {
		t.travel(a, pos, a.species.speed)
	} else {
		a.lantern, a.raidIn, a.facing = lantern, raidRestTicks, a.facing.Face(a.toward(pos), 1)
		t.windUp(a, snuffMove)
	}
	return true
}

// lanternToRaid returns the nearest burning lantern that a snuffer can walk to, if it wants one.
func (t *tick) lanternToRaid(a *actor) (lantern int, found bool) {
	if a.carries || a.raidIn > 0 {
		return 0, false
	}
	least := math.Inf(1)
	// The navgrid is asked for last, as a level starts while that is still being baked.
	reachable := func(pos physics.Vec3) bool {
		grid, rules := t.Grid(), t.rulesFor(a)
		return grid.Reachable(grid.Nearest(a.body.Pos, rules), grid.Nearest(pos, rules), rules)
	}
	for i, lit := range t.Lit {
		lit = lit && t.holds(t.roster.level.Checkpoints[i].When)
		if pos := t.lanternPos(i); lit && within(pos, a.Pos, roamFactor*a.Sight) && pos.Dist(a.body.Pos) < least && reachable(pos) {
			lantern, found, least = i, true, pos.Dist(a.body.Pos)
		}
	}
	return lantern, found
}

func takeFlame(t *tick, a *actor) {
	if a.stateTicks == 0 && t.Lit[a.lantern] {
		a.carries = true
		t.report(a, event.Event{Kind: event.Snuff, Pos: t.lanternPos(a.lantern), Amount: a.lantern})
	}
}

// dropFlame gives a stolen flame back to its lantern.
func (t *tick) dropFlame(a *actor) {
	if a.carries {
		a.carries = false
		t.report(a, event.Event{Kind: event.Rekindle, Pos: t.lanternPos(a.lantern), Amount: a.lantern})
	}
}

// keepAway runs from a hero who is near, until it is cornered or out of breath. From afar it sends rings of soot.
func keepAway(t *tick, a *actor) {
	chased := t.HeroVel.XZ().Dot(a.toward(t.HeroPos)) < -2
	switch {
	case t.heroOverhead(a):
		t.windUp(a, jabMove)
	case a.state == Retreat && (a.stateTicks > breathTicks || a.stuckTicks > lostSightTicks):
		t.windUp(a, clapMove)
	case within(a.body.Pos, t.HeroPos, scareRange) || chased && within(a.body.Pos, t.HeroPos, a.Sight):
		t.flee(a)
	case t.ready(a, clapMove):
		t.windUp(a, clapMove)
	default:
		t.chase(a, a.species.speed/2, scareRange+3)
	}
}

// sendSoot sends a ring out along the ground.
func sendSoot(t *tick, a *actor) {
	if a.stateTicks == 0 {
		t.launch(a, Shot{Kind: Wave, Pos: a.body.Pos, Radius: a.currentMove().Reach})
	}
}

// Stolen reports whether a snuffer has put out a checkpoint's lantern, and still has its flame.
func (c *Crowd) Stolen(checkpoint int) bool {
	for _, i := range c.roster.thieves {
		if a := &c.actors[i]; a.carries && a.lantern == checkpoint {
			return true
		}
	}
	return false
}

// Relight takes a lantern's flame from any snuffer that has it, because the hero has lit the lantern again.
func (c *Crowd) Relight(checkpoint int) {
	for _, i := range c.roster.thieves {
		if a := &c.actors[i]; a.carries && a.lantern == checkpoint {
			a.carries, a.raidIn = false, raidRestTicks
		}
	}
}

// withoutStolen returns which of the lit lanterns are burning. The list lasts for the tick.
func (t *tick) withoutStolen(lit []bool) []bool {
	if len(t.roster.thieves) == 0 {
		return lit
	}
	t.burning = t.burning[:0]
	for i := range lit {
		t.burning = append(t.burning, lit[i] && !t.Stolen(i))
	}
	return t.burning
}
