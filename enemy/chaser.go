package enemy

// harry is how the chaser and the leaper fight: they run the hero down, and lunge over the last stretch.
func harry(t *tick, a *actor) {
	const lungeMove = 0
	if t.ready(a, lungeMove) && a.route.direct && !a.jostled && !within(a.body.Pos, t.HeroPos, lungeMinimum) && !t.heroFlees(a) {
		t.windUp(a, lungeMove)
		return
	}
	t.chase(a, a.species.speed, heelRange)
}

// heroFlees reports whether the hero is leaving so fast that stopping to wind up would only lose ground.
func (t *tick) heroFlees(a *actor) bool {
	return t.HeroVel.XZ().Dot(a.toward(t.HeroPos)) > a.species.speed/2
}
