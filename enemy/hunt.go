package enemy

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

// look keeps up what an enemy knows of the hero.
func (t *tick) look(a *actor) {
	if !a.aware && !within(a.body.Pos, t.HeroPos, a.Sight) || !a.hostile() {
		return
	}
	looks := (t.Tick+a.index)%lookEvery == 0
	if looks {
		reach := a.Sight
		if a.aware {
			reach = float64(reach * followFactor)
		}
		if a.aware && (a.species.persistent || a.Alert) {
			reach = max(reach, persistentRange)
		}
		a.sees = t.HeroAlive && within(a.body.Pos, t.HeroPos, reach) && seesHero(t.World, a.body.Capsule, a.body.Pos, t.HeroPos)
		if a.sees && !a.aware && t.worthChasing(a) {
			t.startChase(a)
		}
	}
	if !a.aware {
		return
	}
	a.unseen++
	if looks && a.sees || a.Alert || a.species.persistent && within(a.body.Pos, t.HeroPos, persistentRange) {
		a.unseen = 0
		if ground, found := t.heroGround(); found {
			a.lastSeen = ground
		}
	}
}

// seesHero reports whether a body's eyes have a clear line to the hero's chest or head.
func seesHero(world *physics.World, body physics.Capsule, feet, hero physics.Vec3) bool {
	eyes := feet.Up(float64(body.Height * 0.8))
	return world.Sees(eyes, chest(heroBody, hero)) || world.Sees(eyes, hero.Up(float64(heroBody.Height*0.9)))
}

// worthChasing keeps an enemy from starting over and over on a hunt that it has just given up.
func (t *tick) worthChasing(a *actor) bool {
	if lantern, safe := t.lightAround(t.HeroPos, lightRadius); safe && !a.species.steals {
		return within(a.body.Pos, lantern, waryRadius-lightMargin) // only to back away
	}
	if !a.gaveUp || within(a.body.Pos, t.HeroPos, gaveUpRange) && a.state != Return {
		return true
	}
	ground, found := t.heroGround()
	grid, rules := t.Grid(), t.rulesFor(a)
	return found && grid.Reachable(grid.Nearest(a.body.Pos, rules), grid.Nearest(ground, rules), rules)
}

// startChase sets an enemy after the hero.
func (t *tick) startChase(a *actor) {
	a.leavePost(t.World)
	a.aware, a.gaveUp, a.unseen, a.stuckTicks, a.route, a.lastSeen = true, false, 0, 0, route{}, a.body.Pos
	if a.state != Stagger && !a.inMove() {
		a.enter(Chase, 0)
	}
	t.report(a, event.Event{Kind: event.Notice})
}

// hunt is a tick of an enemy that is after the hero and free to act.
func (t *tick) hunt(a *actor) {
	lantern, safe := t.lightAround(t.HeroPos, lightRadius)
	switch {
	case !t.HeroAlive:
		a.stayIn(Idle)
		a.aware = a.Alert
	case a.unseen > lostSightTicks:
		t.search(a)
	case safe && !a.species.steals:
		t.waitOutsideLight(a, lantern)
	default:
		a.species.fight(t, a)
		if a.stuckTicks > patience && !a.Alert {
			a.aware, a.gaveUp = false, true
		}
	}
}

// chase takes an enemy after the hero, until it is within a distance.
func (t *tick) chase(a *actor, speed, distance float64) {
	a.stayIn(Chase)
	if a.waits {
		distance = max(distance, waitingRing)
	}
	if a.sees && within(a.body.Pos, a.lastSeen, distance) && t.World.Sees(a.chest(), t.heroChest()) {
		a.face(a.toward(t.HeroPos))
		if a.stuckTicks = 0; a.waits && distance == waitingRing {
			t.awaitTurn(a)
		}
		return
	}
	t.travel(a, a.lastSeen, speed)
}

// search takes an enemy to where it last saw the hero, to look round and give up.
func (t *tick) search(a *actor) {
	a.stayIn(Search)
	if a.stateLength == 0 {
		t.travel(a, a.lastSeen, a.species.speed)
		near := 0.5
		if a.crowded {
			near = 3
		}
		if within(a.body.Pos, a.lastSeen, near) || a.stuckTicks > lostSightTicks {
			a.enter(Search, lookRoundTicks)
		}
		return
	}
	const glance = 0.05 // radians a tick
	turn := glance
	if quarter := a.stateTicks * 4 / lookRoundTicks; quarter == 1 || quarter == 2 {
		turn = -glance
	}
	a.facing = a.facing.Turn(physics.SinCos(turn))
	a.aware = !a.over()
}

// waitOutsideLight holds an enemy at a wary distance from the lantern that shelters the hero, until it gives up.
func (t *tick) waitOutsideLight(a *actor, lantern physics.Vec3) {
	if a.state != Retreat && !within(a.body.Pos, lantern, waryRadius+1) && a.stuckTicks <= patience {
		t.chase(a, a.species.speed, 0)
		return
	}
	a.stayIn(Retreat)
	if within(a.body.Pos, lantern, waryRadius) {
		t.backAway(a, lantern, float64(a.species.speed*homeFraction))
	}
	a.face(a.toward(t.HeroPos))
	a.aware = a.Alert || a.stateTicks < patience
}

// leaveLight drives out an enemy that a lantern was lit beside, and reports whether it is in the light.
func (t *tick) leaveLight(a *actor) bool {
	lantern, lit := t.lightAround(a.body.Pos, lightRadius+lightMargin)
	if lit {
		a.stayIn(Retreat)
		t.backAway(a, lantern, a.species.speed)
		a.face(a.toward(lantern))
	}
	return lit
}

// touch hurts a hero who is in contact with an enemy.
func (t *tick) touch(a *actor) {
	if !a.species.touch || !a.hostile() || a.touchIn > 0 || a.state == Stagger || a.state == Dead || a.open > 0 || (a.waits || t.temper(a).timid) && a.state != Attack {
		return
	}
	touches := func(feet physics.Vec3) bool { return within(a.body.Pos, feet, touchRange) }
	if !t.HeroDodging && !touches(t.HeroPos) {
		return
	}
	if t.strikeHero(a, combat.Hit{From: a.body.Pos, Amount: 1, Element: a.Element, Knockback: touchKnockback}, touches) {
		// A lunge that has landed is over, so that the next touch comes on time.
		a.touchIn, a.rest = touchEvery, max(a.rest, 2*touchEvery)
		if a.state == Attack {
			a.enter(Chase, 0)
		}
	}
}
