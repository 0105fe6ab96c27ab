package enemy

import (
	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/event"
)

// The warden's moves.
const (
	slamMove = iota
	sweepMove
	volleyMove
	pounceMove
)

// duel is how the warden fights: it goes through its phase's moves in a fixed
// order, so that the fight can be learnt, and walks up to the hero between them.
func duel(t *tick, a *actor) {
	phase := &a.species.phases[a.phase]
	next := phase.pattern[a.sequence%len(phase.pattern)]
	stalked := a.state == Chase && a.stateTicks > stalkTicks
	switch {
	case next == volleyMove && within(a.body.Pos, t.HeroPos, volleyRoom), next == pounceMove && a.rest == 0 && !t.canPounce(a):
		a.sequence++
	case t.ready(a, next):
		a.sequence++
		t.windUp(a, next)
	case stalked && phase.far == pounceMove && t.ready(a, pounceMove) && t.canPounce(a):
		t.windUp(a, pounceMove)
	case stalked && t.ready(a, volleyMove):
		t.windUp(a, volleyMove)
	default:
		t.chase(a, phase.speed, a.species.moves[slamMove].ahead)
	}
}

// canPounce aims a leap at where the hero stands, and reports whether the warden could also have walked there.
func (t *tick) canPounce(a *actor) bool {
	grid, rules := t.Grid(), t.rulesFor(a)
	landing := grid.Nearest(a.lastSeen, rules)
	if landing == 0 || !grid.Straight(a.body.Pos, a.lastSeen, rules) {
		return false
	}
	a.jump = navgrid.Jump{From: a.body.Pos, To: grid.Pos(landing), Peak: pouncePeak}
	return true
}

// quake sends a wave out from the rim of the blow.
func quake(t *tick, a *actor) {
	if a.stateTicks == 0 {
		t.launch(a, Shot{Kind: Wave, Pos: a.aim(), Radius: a.currentMove().Reach})
	}
}

func lobVolley(t *tick, a *actor) {
	a.face(a.toward(t.HeroPos))
	if a.stateTicks%volleyEvery == 0 {
		t.lob(a)
	}
}

// wardenGuard turns most of any blow but those that answer a move, and more of those of the wrong element.
func wardenGuard(a *actor, hit combat.Hit) (percent int) {
	through := 100
	if a.state != Recover {
		through -= guardPercent
	}
	if ward := a.ward(); ward != combat.Physical && hit.Element != ward {
		through = through * (100 - wardPercent) / 100
	}
	return 100 - through
}

// beginPhase stops a boss with a roar, and clears the air so that the hero has time to fetch an element.
func (t *tick) beginPhase(a *actor, phase int) {
	a.phase, a.sequence, a.effects = phase, 0, combat.Effects{}
	a.enter(Stagger, roarTicks)
	t.dispelShots(a)
	t.report(a, event.Event{Kind: event.Phase, Amount: phase + 1, Element: a.element()})
}

// element returns what an enemy's touch and shots are made of.
func (a *actor) element() combat.Element {
	if a.Element == combat.Physical && len(a.species.phases) > 0 {
		return a.species.phases[a.phase].element
	}
	return a.Element
}

func (a *actor) ward() combat.Element {
	if len(a.wards) == 0 {
		return combat.Physical
	}
	return a.wards[a.phase]
}
