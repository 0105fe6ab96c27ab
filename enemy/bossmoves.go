package enemy

import (
	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
)

// The moves that every boss has come first in its table.
const (
	tossMove = iota
	vaultMove
	pounceMove
	sharedMoves
)

const (
	vaultPeak  = 2   // metres
	pouncePeak = 3.5 // metres

	tideSpeed = 8.0 // metres a second
	tideRange = 26
)

var (
	// toss throws off whoever is on its head or beside it.
	toss = move{
		Attack: combat.Attack{Name: "toss", WindUp: 54, Active: 14, Recovery: 20, Reach: 2.4, Damage: 1, Knockback: 11},
		height: 9,
	}
	// vault is a leap that makes room. It is harmless, so it has no tell.
	vault = move{Attack: combat.Attack{Name: "vault", Recovery: 12}, flies: true}
	// pounce lands where the hero stood as it began.
	pounce = move{
		Attack:  combat.Attack{Name: "leap", WindUp: 36, Active: 8, Recovery: 50, Reach: 3, Damage: 1, Knockback: 9},
		trigger: 22, height: 3.6, flies: true, rest: 20, effect: sendWave,
	}
)

// nextInPattern returns the move whose turn it is. The order is fixed, so that a fight can be learnt.
func (a *actor) nextInPattern() int {
	pattern := a.currentPhase().pattern
	return pattern[a.movesMade%len(pattern)]
}

// justMade reports whether a move was the last that a boss began.
func (a *actor) justMade(move int) bool { return a.move == move }

// footholdAt returns the ground near a place, if a boss could walk straight there and it has not broken away.
func (t *tick) footholdAt(a *actor, place physics.Vec3) (ground physics.Vec3, found bool) {
	grid, rules := t.Grid(), t.rulesFor(a)
	node := grid.Nearest(place, rules)
	if node == 0 {
		return physics.Vec3{}, false
	}
	ground = grid.Pos(node)
	return ground, grid.Straight(a.body.Pos, ground, rules) && groundUnder(t.World, ground, a.body.Radius)
}

// footholdAround looks for a foothold at a distance from a place, as nearly in one direction as it can.
func (t *tick) footholdAround(a *actor, from physics.Vec3, direction physics.Vec2, distance float64) (ground physics.Vec3, found bool) {
	const eighth = 0.785398 // of a turn, in radians
	for _, eighths := range [...]float64{0, 1, -1, 2, -2, 3, -3, 4} {
		way := direction.Turn(physics.SinCos(float64(eighths * eighth))).Scale(distance)
		if ground, found = t.footholdAt(a, from.XZ().Add(way).At(a.body.Pos.Y)); found {
			return ground, true
		}
	}
	return physics.Vec3{}, false
}

// leapTo begins a move that leaps to a place, at once if it has no wind-up.
func (t *tick) leapTo(a *actor, move int, to physics.Vec3, peak float64) {
	a.jump = navgrid.Jump{From: a.body.Pos, To: to, Peak: peak}
	if a.species.moves[move].WindUp > 0 {
		t.windUp(a, move)
		return
	}
	a.move, a.state = move, WindUp
	t.advanceMove(a, a.currentMove())
}

// tryVault leaps to a distance from the hero, and reports whether there was room.
func (t *tick) tryVault(a *actor, distance float64) bool {
	away := a.facing.Scale(-1)
	if !within(a.body.Pos, t.HeroPos, 0.1) {
		away = a.body.Pos.Sub(t.HeroPos).XZ().Unit()
	}
	to, found := t.footholdAround(a, t.HeroPos, away, distance)
	if found {
		t.leapTo(a, vaultMove, to, vaultPeak)
	}
	return found
}

// tryPounce leaps at the hero, and reports whether it could.
func (t *tick) tryPounce(a *actor) bool {
	to, found := t.footholdAt(a, a.lastSeen)
	if !found || !t.ready(a, pounceMove) {
		return false
	}
	t.leapTo(a, pounceMove, to, pouncePeak)
	return true
}

// sendWave sends a wave out from the rim of the blow.
func sendWave(t *tick, a *actor) {
	if a.stateTicks == 0 {
		t.launch(a, Shot{Kind: Wave, Pos: a.aim(), Radius: a.currentMove().Reach})
	}
}

// moveTide widens a tide. It goes on hurting while it passes, which takes longer than a dodge is safe,
// and it drags the hero inward, so that one tide costs one heart.
func (t *tick) moveTide(tide *Shot) {
	tide.Radius += tideSpeed * physics.TickSeconds
	tide.spent = tide.Radius > tideRange
	offset, maker := t.HeroPos.Sub(tide.Pos), &t.actors[tide.maker]
	if behind := tide.Radius - offset.XZ().Len(); behind > 0 && behind < TideDepth && offset.Y < TideHeight && offset.Y > -WaveHeight {
		hit := tide.hit()
		hit.From = t.HeroPos.Add(offset)
		if t.hurtHero(maker, hit, tide.Pos.Up(TideHeight)) && maker.boss.spark.Carried {
			t.putOutSpark(maker)
		}
	}
}
