package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

func init() {
	register(species{
		name: "shielder", body: physics.Capsule{Radius: 0.8, Height: 1.8}, health: 100,
		speed: 2.8, turning: 0.045, knockback: 0.5, weakness: combat.Shock, fight: advanceAndBash, guard: shield,
		moves: []move{{
			Attack:  combat.Attack{Name: "bash", WindUp: 40, Active: 8, Recovery: 56, Reach: 1.5, Damage: 1, Knockback: 8},
			trigger: 2.6, tracks: 20, ahead: 1.4, height: 2, rest: 20,
		}, heave},
	})
}

// advanceAndBash walks up behind its shield and bashes with it. It turns slowly, and not at all after a bash.
func advanceAndBash(t *tick, a *actor) {
	const bashMove, heaveMove = 0, 1
	switch {
	case t.heroOverhead(a):
		t.windUp(a, heaveMove)
	case t.ready(a, bashMove) && a.facing.Dot(a.toward(t.HeroPos)) > 0.5:
		t.windUp(a, bashMove)
	default:
		t.chase(a, a.species.speed, 2)
	}
}

// shield stops any blow from the front or from above, but for a shock, which the metal carries.
func shield(a *actor, hit combat.Hit) (percent int) {
	const shieldCos = 0.26 // 75° to each side of its facing
	if a.state != Stagger && hit.Element != a.species.weakness && (a.under(hit.From) || a.facing.Dot(a.toward(hit.From)) >= shieldCos) {
		return blocked
	}
	return 0
}
