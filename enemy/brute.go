package enemy

import "lanternfall/combat"

// lumber is how the brute fights: it walks up, and slams the ground when the hero is before it.
// It turns slowly, so the way to its bare back is past the slam.
func lumber(t *tick, a *actor) {
	const slam = 0
	if t.ready(a, slam) && a.facing.Dot(a.toward(t.HeroPos)) >= 0 {
		t.windUp(a, slam)
		return
	}
	t.chase(a, a.species.speed, a.species.moves[slam].ahead)
}

// frontArmour turns plain blows from the front. Elements go through it.
func frontArmour(a *actor, hit combat.Hit) (percent int) {
	if hit.Element == combat.Physical && a.facing.Dot(a.toward(hit.From)) >= armourCos {
		return armourPercent
	}
	return 0
}
