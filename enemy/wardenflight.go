package enemy

import (
	"cmp"

	"lanternfall/event"
	"lanternfall/physics"
)

const (
	flightHeight = 3   // metres from the post to the warden's feet
	overWings    = 1.2 // metres above that from which a blow gets past its wings; two jumps fall short
	hoverRoom    = 8   // metres that it keeps from a hero on the ground
	hoverLeash   = 5   // metres that it strays from over its post
	plummetPeak  = 0.8

	// The ticks of a rally at which it takes off, drops, and lands as the next phase begins.
	wardenRiseTick = 50
	wardenDropTick = 178
	wardenTurnTick = 190
)

// hover flies a boss toward a place.
func (t *tick) hover(a *actor, to physics.Vec3, speed float64) {
	way := to.Sub(a.body.Pos)
	a.boss.aloft, a.walked, a.body.Grounded, a.body.Vel = true, true, false, physics.Vec3{}
	t.World.Move(&a.body, way.Unit().Scale(min(way.Len(), float64(speed*physics.TickSeconds))))
	a.fellFrom = a.body.Pos.Y
}

// rallyAtPost takes the warden back to the middle of its floor, on which it comes down with all its weight.
func rallyAtPost(t *tick, a *actor) {
	const flying, dropping = 9, 18 // metres a second
	switch {
	case a.stateTicks < wardenRiseTick:
	case a.stateTicks < wardenDropTick:
		t.hover(a, t.postOf(a).Up(flightHeight), flying)
	case a.stateTicks < wardenTurnTick:
		t.hover(a, a.body.Pos.XZ().At(t.postOf(a).Y), dropping)
	default:
		a.boss.aloft = false
	}
}

// fightAloft keeps the warden over its post and away from the hero between its plummets and volleys.
// It holds its place while the hero is high in the air, so that a glide can be aimed.
func (t *tick) fightAloft(a *actor) {
	a.stayIn(Chase)
	post, next := t.postOf(a), a.nextInPattern()
	away := cmp.Or(post.Sub(t.HeroPos).XZ().Unit(), a.facing.Scale(-1))
	place := post.XZ().Toward(t.HeroPos.XZ().Add(away.Scale(hoverRoom)), hoverLeash)
	if t.HeroPos.Y > post.Y+flightHeight {
		place = a.body.Pos.XZ()
	}
	a.face(a.toward(t.HeroPos))
	t.hover(a, place.At(post.Y+flightHeight), a.currentPhase().speed)
	if a.rest > 0 || a.stateTicks < 20 || !t.ready(a, next) && next != lastPlummetMove {
		return
	}
	a.movesMade++
	switch room := t.canLand(a, a.lastSeen) && t.HeroPos.Y < a.lastSeen.Y+flightHeight; {
	case next != volleyMove && room:
		t.leapTo(a, next, a.lastSeen, plummetPeak)
	case next == lastPlummetMove: // it tires wherever the hero is, so the fight can always be won on foot
		t.leapTo(a, next, post, plummetPeak)
	default:
		t.windUp(a, volleyMove)
	}
}

// canLand reports whether the warden can fly straight to a place and stand there unharmed.
func (t *tick) canLand(a *actor, place physics.Vec3) bool {
	_, cramped := t.World.Overlaps(a.body.Capsule, place.Up(physics.StepHeight))
	_, harmful := t.hazardAt(a.body.Capsule, place)
	_, lit := t.lightAround(place, lightRadius+lightMargin)
	return !cramped && !harmful && !lit && groundUnder(t.World, place, 0.3) && t.World.Sees(a.body.Pos.Up(1), place.Up(1))
}

func landPlummet(t *tick, a *actor) {
	a.boss.aloft = false
	sendWave(t, a)
}

// knockDown drops the warden to the floor under it, or to its post if there is none.
func (t *tick) knockDown(a *actor) {
	to := t.postOf(a)
	if under := a.body.Pos.XZ().At(to.Y); t.canLand(a, under) {
		to = under
	}
	a.movesMade, a.boss.aloft, a.boss.trodden = 0, false, false
	t.leapTo(a, fallMove, to, 0.2)
	t.removeShots(a)
	t.report(a, event.Event{Kind: event.Opening, Pos: a.chest(), Detail: "fall"})
}

// falling reports whether a boss has been knocked out of the air, and has yet to land.
func (a *actor) falling() bool {
	return (a.state == Leap || a.state == Attack) && a.currentMove().Name == "fall"
}
