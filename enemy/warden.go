package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// The warden's own moves.
const (
	slamMove = sharedMoves + iota
	sweepMove
	tideMove
	volleyMove
	plummetMove
	lastPlummetMove
	fallMove
)

const (
	farMoveTicks = 150 // of walking after the hero before it leaps or throws instead
	volleyEvery  = 40  // ticks: just longer than the hero's swing, so that each ball can be batted
	volleyRoom   = 6   // metres; a ball from nearer would leave no time to answer
	tideRoom     = 11  // metres that it puts between itself and the hero for a tide
	leastRoom    = 7   // metres; nearer than this, it vaults first
)

func init() {
	plummet := move{
		Attack:  combat.Attack{Name: "plummet", WindUp: 45, Active: 8, Recovery: 30, Reach: 2.8, Damage: 1, Knockback: 9},
		trigger: 30, height: 3.6, flies: true, rest: 70, effect: landPlummet,
	}
	lastPlummet := plummet
	lastPlummet.Recovery, lastPlummet.opens = 170, true

	register(species{
		name: "warden", title: "The Warden", body: physics.Capsule{Radius: 1.1, Height: 3.6}, health: 1080,
		speed: 3, turning: 0.08, persistent: true, fight: fightAsWarden, guard: bossGuard,
		resists: combat.Resistances{combat.Shock: {NoEffect: true}},
		boss: &bossRules{
			wakeTicks: 240, rallyTicks: 250, turnTick: wardenTurnTick, dyingTicks: 480,
			always: keepSpark, rally: rallyAtPost, struck: answerFlameOrWings,
		},
		moves: []move{tossMove: toss, vaultMove: vault, pounceMove: withSpark(pounce), slamMove: withSpark(move{
			Attack:  combat.Attack{Name: "slam", WindUp: 60, Active: 8, Recovery: 130, Reach: 2.5, Damage: 1, Knockback: 9},
			trigger: 5.5, tracks: 24, ahead: 2, height: 3.6, rest: 24, opens: true, effect: sendWave,
		}), sweepMove: {
			Attack:  combat.Attack{Name: "sweep", WindUp: 54, Active: 8, Recovery: 90, Reach: 5, Damage: 1, Knockback: 9},
			trigger: 4, tracks: 54, height: 4, rest: 24, opens: true,
		}, tideMove: {
			Attack:  combat.Attack{Name: "tide", WindUp: 54, Active: 12, Recovery: 160},
			trigger: 18, tracks: 54, rest: 24, opens: true, effect: sendTide,
		}, volleyMove: {
			Attack:  combat.Attack{Name: "volley", WindUp: 48, Active: 3 * volleyEvery, Recovery: 20},
			trigger: 30, tracks: 48, rest: 30, effect: lobVolley,
		}, plummetMove: plummet, lastPlummetMove: lastPlummet, fallMove: {
			Attack: combat.Attack{Name: "fall", Active: 1, Recovery: 180},
			flies:  true, rest: 70, opens: true,
		}},
		phases: []phase{
			{name: "The Vigil", pattern: []int{slamMove, sweepMove, tideMove}, speed: 3},
			{name: "The Shroud", pattern: []int{slamMove, sweepMove, pounceMove}, speed: 3.6, shrouded: true},
			{name: "The Last Flight", pattern: []int{plummetMove, volleyMove, plummetMove, volleyMove, lastPlummetMove}, speed: 5, flies: true},
		},
	})
}

// fightAsWarden goes through the moves of the phase, and walks up to the hero between them.
func fightAsWarden(t *tick, a *actor) {
	if a.currentPhase().flies {
		t.fightAloft(a)
		return
	}
	next := a.nextInPattern()
	switch chasedLong := a.state == Chase && a.stateTicks > farMoveTicks; {
	case a.boss.spark.Carried && !a.boss.shied:
		a.boss.shied = t.tryTide(a) // it shrinks from the flame, and tries to drown it
	case a.rest > 0:
		t.chase(a, a.currentPhase().speed, a.species.moves[slamMove].ahead)
	case next == tideMove:
		if t.tryTide(a) {
			a.movesMade++
		}
	case next == pounceMove:
		t.tryPounce(a)
		a.movesMade++
	case t.ready(a, next):
		t.windUp(a, next)
		a.movesMade++
	case chasedLong && t.tryPounce(a):
	case chasedLong && t.ready(a, volleyMove):
		t.windUp(a, volleyMove)
	default:
		t.chase(a, a.currentPhase().speed, a.species.moves[slamMove].ahead)
	}
}

// tryTide makes room and then sends a tide. It reports whether that is over: begun, or given up.
func (t *tick) tryTide(a *actor) (over bool) {
	if within(a.body.Pos, t.HeroPos, leastRoom) && !a.justMade(vaultMove) {
		return !t.tryVault(a, tideRoom)
	}
	if a.rest = 0; t.ready(a, tideMove) {
		t.windUp(a, tideMove)
	}
	return true
}

func sendTide(t *tick, a *actor) {
	if a.stateTicks == 0 {
		t.launch(a, Shot{Kind: Tide, Pos: a.body.Pos})
	}
}

func lobVolley(t *tick, a *actor) {
	a.face(a.toward(t.HeroPos))
	if a.stateTicks%volleyEvery == 0 && t.HeroPos.XZ().Dist(a.body.Pos.XZ()) > volleyRoom {
		t.lob(a)
	}
}

// answerFlameOrWings opens the warden to the two blows that its later phases ask for.
func answerFlameOrWings(t *tick, a *actor, hit combat.Hit) {
	switch {
	case a.shrouded() && a.state != Leap && (a.boss.spark.Carried || hit.Element == combat.Fire):
		a.boss.spark = Spark{}
		t.stun(a, strippedTicks, "light")
	case a.boss.aloft && a.boss.bounces <= 1 && hit.From.Y > t.postOf(a).Y+flightHeight+overWings:
		t.knockDown(a)
	}
}
