package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

func init() {
	register(species{
		name: "chaser", body: physics.Capsule{Radius: 0.45, Height: 1.2}, health: 50,
		speed: 3.5, turning: 0.2, knockback: 1, patrols: true, touch: true,
		fight: chaseAndLunge, moves: []move{lunge},
	})
}

var lunge = move{
	Attack:  combat.Attack{Name: "lunge", WindUp: 24, Active: 16, Recovery: 24},
	trigger: 3, tracks: 16, dash: 9, rest: 90,
}

// chaseAndLunge runs after the hero, and covers the last stretch with the species' first move.
func chaseAndLunge(t *tick, a *actor) {
	const lungeMove = 0
	const shortestLunge, nearest = 1.8, 0.95 // metres
	near := within(a.body.Pos, t.HeroPos, shortestLunge)
	switch timid := t.temper(a).timid; {
	case timid && near && t.ready(a, lungeMove):
		t.windUp(a, lungeMove)
	case timid:
		t.chase(a, a.species.speed, shortestLunge-0.2)
	case !near && t.ready(a, lungeMove) && a.route.direct && !a.crowded && !t.heroFlees(a):
		t.windUp(a, lungeMove)
	default:
		t.chase(a, a.species.speed, nearest)
	}
}

// heroFlees reports whether the hero is leaving so fast that stopping to wind up would only lose ground.
func (t *tick) heroFlees(a *actor) bool {
	return t.HeroVel.XZ().Dot(a.toward(t.HeroPos)) > a.species.speed/2
}
