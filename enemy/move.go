package enemy

import (
	"lanternfall/event"
	"lanternfall/physics"
)

func (a *actor) inMove() bool {
	return a.state == WindUp || a.state == Leap || a.state == Attack || a.state == Recover
}

func (a *actor) currentMove() *move { return &a.species.moves[a.move] }

// aim returns the middle of the circle in which the current move hurts.
func (a *actor) aim() physics.Vec3 {
	m := a.currentMove()
	if m.flies && (a.state == WindUp || a.state == Leap) {
		return a.jump.To
	}
	return a.body.Pos.Add(a.facing.Scale(m.ahead).At(0))
}

// ready reports whether an enemy has rested, need not wait its turn, and sees the hero within a move's range.
func (t *tick) ready(a *actor, move int) bool {
	return a.rest == 0 && !a.waits && a.sees && within(a.body.Pos, t.HeroPos, a.species.moves[move].trigger)
}

// windUp begins a move with its tell.
func (t *tick) windUp(a *actor, move int) {
	a.move, a.landed, a.stuckTicks = move, false, 0
	a.enter(WindUp, a.currentMove().WindUp)
	if a.currentMove().Active > 0 { // a jump is no slower for being gentle
		a.stateLength = a.stateLength * t.temper(a).tells / 100
	}
	t.report(a, event.Event{Kind: event.Tell, Detail: a.currentMove().Name, Element: a.Element})
}

// runMove is a tick of a move: its wind-up, its leap if it has one, its blow and its recovery.
func (t *tick) runMove(a *actor) {
	m := a.currentMove()
	if a.over() {
		t.advanceMove(a, m)
	}
	switch a.state {
	case WindUp:
		if m.flies {
			a.face(a.toward(a.jump.To))
		} else if a.stateTicks < m.tracks {
			a.face(a.toward(t.HeroPos))
		}
	case Leap:
		t.fly(a)
	case Attack:
		t.runAttack(a, m)
	}
}

func (t *tick) advanceMove(a *actor, m *move) {
	switch {
	case a.state == WindUp && m.flies:
		a.jump.From = a.body.Pos
		a.enter(Leap, int(a.jump.Seconds(gravity)*physics.TicksPerSecond)+1)
		t.report(a, event.Event{Kind: event.Leap})
	case (a.state == WindUp || a.state == Leap) && m.Active > 0:
		a.enter(Attack, m.Active)
		t.report(a, event.Event{Kind: event.Strike, Pos: a.aim(), Detail: m.Name, Element: a.Element})
	case a.state != Recover:
		a.enter(Recover, m.Recovery)
	default:
		a.enter(Chase, 0)
		a.rest, a.route.review = max(a.rest, m.rest), 0
	}
}

// runAttack is an active tick of a move. Its circle hurts the hero once at most.
func (t *tick) runAttack(a *actor, m *move) {
	if m.dash > 0 {
		t.walk(a, a.facing.Scale(m.dash))
	}
	if m.effect != nil {
		m.effect(t, a)
	}
	if m.Reach > 0 && !a.landed {
		a.landed = t.strikeHero(a, m.Hit(a.body.Pos, a.Element), func(feet physics.Vec3) bool {
			above := feet.Y - a.body.Pos.Y
			return above > -1 && above < m.height && feet.XZ().Dist(a.aim().XZ()) <= m.Reach
		})
	}
}

// fly moves a leaping enemy after its arc. It collides as it goes, so it
// scrapes up the face of a ledge instead of passing through the corner.
func (t *tick) fly(a *actor) {
	next := a.jump.At(float64(a.stateTicks+1) / float64(a.stateLength))
	across := a.body.Pos.XZ().Toward(next.XZ(), leapCatchUp*physics.TickSeconds+a.jump.From.Dist(a.jump.To)/float64(a.stateLength))
	delta := across.At(next.Y).Sub(a.body.Pos)
	a.body.Grounded, a.walked = false, true
	a.body.Vel = physics.Vec3{Y: float64(delta.Y * physics.TicksPerSecond)}
	t.World.Move(&a.body, delta)
	a.fellFrom = a.jump.To.Y
}
