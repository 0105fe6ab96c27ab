package enemy

import (
	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
)

// The warden's moves.
const (
	slamMove = iota
	sweepMove
	volleyMove
	pounceMove
)

const (
	guardPercent = 75  // stopped unless it is recovering from a move
	wardPercent  = 60  // stopped of any element but the one that breaks its ward
	farMoveTicks = 150 // of walking after the hero before it uses its far move
	volleyEvery  = 40  // ticks: just longer than the hero's swing, so that each ball can be batted
	volleyRoom   = 5   // metres; a volley is skipped when the hero is closer
	pouncePeak   = 3.5 // metres
)

func init() {
	register(species{
		name: "warden", title: "The Warden", body: physics.Capsule{Radius: 1.1, Height: 3.6}, health: 900,
		speed: 2.6, turning: 0.07, persistent: true, fight: followPattern, guard: wardenGuard,
		resists: combat.Resistances{combat.Shock: {NoEffect: true}},
		moves: []move{slamMove: {
			Attack:  combat.Attack{Name: "slam", WindUp: 60, Active: 8, Recovery: 120, Reach: 2.5, Damage: 1, Knockback: 9},
			trigger: 5.5, tracks: 24, ahead: 2, height: 3.6, rest: 30, effect: sendWave,
		}, sweepMove: {
			Attack:  combat.Attack{Name: "sweep", WindUp: 48, Active: 10, Recovery: 120, Reach: 6, Damage: 1, Knockback: 9},
			trigger: 4, tracks: 48, height: 4, rest: 30,
		}, volleyMove: {
			Attack:  combat.Attack{Name: "volley", WindUp: 48, Active: 3 * volleyEvery, Recovery: 60},
			trigger: 30, tracks: 48, rest: 30, effect: lobVolley,
		}, pounceMove: {
			Attack:  combat.Attack{Name: "leap", WindUp: 40, Active: 8, Recovery: 120, Reach: 3, Damage: 1, Knockback: 9},
			trigger: 22, height: 3.6, flies: true, rest: 30, effect: sendWave,
		}},
		phases: []phase{
			{pattern: []int{slamMove, slamMove, volleyMove}, far: volleyMove, speed: 2.6},
			{pattern: []int{sweepMove, slamMove, sweepMove, volleyMove}, far: volleyMove, speed: 3.2, element: combat.Frost, ward: combat.Fire},
			{pattern: []int{pounceMove, sweepMove, volleyMove, slamMove, sweepMove}, far: pounceMove, speed: 3.8, element: combat.Fire, ward: combat.Frost},
		},
	})
}

// followPattern goes through the moves of the current phase in a fixed order,
// so that the fight can be learnt, and walks up to the hero between them.
func followPattern(t *tick, a *actor) {
	phase := &a.species.phases[a.phase]
	next := phase.pattern[a.movesMade%len(phase.pattern)]
	chasedLong := a.state == Chase && a.stateTicks > farMoveTicks
	switch {
	case next == volleyMove && within(a.body.Pos, t.HeroPos, volleyRoom), next == pounceMove && a.rest == 0 && !t.canPounce(a):
		a.movesMade++
	case t.ready(a, next):
		a.movesMade++
		t.windUp(a, next)
	case chasedLong && phase.far == pounceMove && t.ready(a, pounceMove) && t.canPounce(a):
		t.windUp(a, pounceMove)
	case chasedLong && t.ready(a, volleyMove):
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

// sendWave sends a wave out from the rim of the blow.
func sendWave(t *tick, a *actor) {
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

// wardenGuard stops most of any blow but those that answer a move, and more of those of the wrong element.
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
