package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

func init() {
	register(species{
		name: "brute", body: physics.Capsule{Radius: 0.8, Height: 2.4}, health: 150,
		speed: 2, turning: 0.04, knockback: 0.4, fight: walkUpAndSlam, guard: frontArmour,
		moves: []move{{
			Attack:  combat.Attack{Name: "slam", WindUp: 54, Active: 8, Recovery: 66, Reach: 2, Damage: 1, Knockback: 9},
			trigger: 2.8, tracks: 24, ahead: 1.5, height: 2, rest: 24,
		}},
	})
}

// walkUpAndSlam slams the ground when the hero is near and in front.
// The brute turns slowly, so the way to its bare back is past the slam.
func walkUpAndSlam(t *tick, a *actor) {
	const slam = 0
	if t.ready(a, slam) && a.facing.Dot(a.toward(t.HeroPos)) >= 0 {
		t.windUp(a, slam)
		return
	}
	t.chase(a, a.species.speed, a.species.moves[slam].ahead)
}

// frontArmour stops half of a plain blow from the front. Elements go through it.
func frontArmour(a *actor, hit combat.Hit) (percent int) {
	const armourCos = 0.17 // 80° to each side of its facing
	if hit.Element == combat.Physical && a.facing.Dot(a.toward(hit.From)) >= armourCos {
		return 50
	}
	return 0
}
