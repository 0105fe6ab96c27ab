package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

func init() {
	hop := move{Attack: combat.Attack{Name: "leap", WindUp: 12, Recovery: 4}, flies: true}
	register(species{
		name: "leaper", body: physics.Capsule{Radius: 0.4, Height: 1.3}, health: 50,
		speed: 5, turning: 0.25, knockback: 1, patrols: true, touch: true, jumps: true,
		fight: chaseAndLunge, moves: []move{lunge, hop},
	})
}
