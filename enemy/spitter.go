package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

func init() {
	register(species{
		name: "spitter", body: physics.Capsule{Radius: 0.5, Height: 1.4}, health: 25,
		speed: 2.5, turning: 0.15, knockback: 1, fight: spitFromAfar,
		moves: []move{{
			Attack:  combat.Attack{Name: "spit", WindUp: 36, Active: 8, Recovery: 22},
			trigger: 13, tracks: 36, rest: 75, effect: lobOnce,
		}},
	})
}

// spitFromAfar keeps its distance, and lobs a ball whenever it has rested.
func spitFromAfar(t *tick, a *actor) {
	const spitMove = 0
	const nearest, farthest = 6, 10 // metres
	switch {
	case t.ready(a, spitMove):
		t.windUp(a, spitMove)
	case a.sees && within(a.body.Pos, t.HeroPos, nearest):
		a.stayIn(Retreat)
		t.backAway(a, t.HeroPos, a.species.speed)
		a.face(a.toward(t.HeroPos))
	default:
		t.chase(a, a.species.speed, farthest)
	}
}

func lobOnce(t *tick, a *actor) {
	if a.stateTicks == 0 {
		t.lob(a)
	}
}
