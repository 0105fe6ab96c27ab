package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// heave is the answer to being bounced on: a thrust that reaches above the top of a bounce.
var heave = move{
	Attack: combat.Attack{Name: "heave", WindUp: 30, Active: 10, Recovery: 24, Reach: 1.5, Damage: 1, Knockback: 7},
	height: 5.5, upward: true,
}

// under reports whether a place is over an enemy's head, or near enough for a downward strike.
func (a *actor) under(pos physics.Vec3) bool {
	return pos.Y > a.chest().Y && pos.XZ().Dist(a.body.Pos.XZ()) <= a.body.Radius+0.7
}

func (t *tick) heroOverhead(a *actor) bool {
	return a.under(t.HeroPos) && t.HeroPos.Y < a.body.Pos.Y+heave.height && !t.heroStands()
}

// heroStands reports whether the hero's feet are on the ground.
func (t *tick) heroStands() bool {
	ground, found := t.heroGround()
	return found && t.HeroVel.Y <= 0 && t.HeroPos.Y-ground.Y < physics.StepHeight
}
