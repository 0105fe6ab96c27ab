package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// The ram's own moves.
const (
	stampMove = sharedMoves + iota
	chargeMove
	stormChargeMove
)

const (
	runUp        = 9   // metres that it puts between itself and the hero for a charge
	shortestRun  = 4.5 // metres; nearer than this, it makes room first
	dazedTicks   = 200 // after a crash
	windedTicks  = 170
	windedMisses = 3   // charges in a row that meet nothing
	hornHeight   = 0.9 // metres to the underside of its horns; a kerb only makes it pull up
)

func init() {
	charge := move{
		Attack:  combat.Attack{Name: "charge", WindUp: 66, Active: 70, Recovery: 30, Reach: 1.55, Damage: 1, Knockback: 10},
		trigger: 13, tracks: 30, ahead: 0.4, height: 1.9, dash: 14, rest: 50, effect: runCharge,
	}
	stormCharge := charge
	stormCharge.WindUp, stormCharge.Active, stormCharge.tracks, stormCharge.dash, stormCharge.rest = 54, 58, 18, 17, 30

	register(species{
		name: "ram", title: "The Bellwether", body: physics.Capsule{Radius: 1.1, Height: 2.5}, health: 600,
		speed: 3.5, turning: 0.14, persistent: true, fight: fightAsBellwether, guard: bossGuard,
		resists: combat.Resistances{combat.Shock: {NoEffect: true}},
		boss:    &bossRules{wakeTicks: 190, rallyTicks: 150, turnTick: 100, dyingTicks: 330},
		moves: []move{tossMove: toss, vaultMove: vault, pounceMove: pounce, stampMove: {
			Attack:  combat.Attack{Name: "stamp", WindUp: 54, Active: 8, Recovery: 24, Reach: 3.6, Damage: 1, Knockback: 9},
			trigger: 3.2, tracks: 54, height: 2.5, effect: thunder,
		}, chargeMove: charge, stormChargeMove: stormCharge},
		phases: []phase{
			{name: "The Stray", pattern: []int{chargeMove}, speed: 3.5},
			{name: "The Storm", pattern: []int{stormChargeMove, pounceMove}, speed: 4.5},
		},
	})
}

// fightAsBellwether stamps at a hero who stays close, makes room, and charges. Its fleece turns every blow,
// so the question is where to stand: with something tall behind, for it to crash into.
func fightAsBellwether(t *tick, a *actor) {
	next, near := a.nextInPattern(), within(a.body.Pos, t.HeroPos, shortestRun)
	switch {
	case t.ready(a, stampMove) && !a.justMade(stampMove) && !a.justMade(vaultMove):
		t.windUp(a, stampMove)
	case a.rest == 0 && near && !a.justMade(vaultMove) && t.tryVault(a, runUp):
		a.rest = 100 // its flight, and a moment in which the hero can choose where to stand
	case a.rest == 0 && next == pounceMove:
		t.tryPounce(a)
		a.movesMade++
	case t.ready(a, next):
		t.windUp(a, next)
		a.movesMade++
	default:
		t.chase(a, a.currentPhase().speed, runUp)
	}
}

// thunder gives the stamp a wave in the second phase.
func thunder(t *tick, a *actor) {
	if a.phase > 0 {
		sendWave(t, a)
	}
}

// runCharge ends a charge in a crash against anything tall, or else at a brink, a kerb or the end of its run.
func runCharge(t *tick, a *actor) {
	m, horns := a.currentMove(), a.body.Pos.Up(hornHeight)
	hit, met := t.World.Sweep(physics.Capsule{Radius: a.body.Radius - 0.05}, horns, horns.Add(a.facing.Scale(0.4).At(0)))
	held := a.stateTicks > 1 && a.vel.XZ().Dot(a.facing) < float64(m.dash*a.effects.Speed())/2
	switch {
	case met && !physics.Walkable(hit.Normal) && hit.Normal.XZ().Dot(a.facing) < -0.2:
		t.stun(a, dazedTicks, "crash")
	case !held && a.stateTicks < m.Active-1:
	case a.boss.misses+1 == windedMisses: // so that it can be beaten on an open floor too
		t.stun(a, windedTicks, "winded")
	default:
		a.boss.misses++
		a.enter(Recover, m.Recovery)
	}
}
