package enemy

// bombard is how the spitter fights: it keeps its distance, and lobs a ball whenever it has rested.
func bombard(t *tick, a *actor) {
	const spitMove = 0
	switch {
	case t.ready(a, spitMove):
		t.windUp(a, spitMove)
	case a.sees && within(a.body.Pos, t.HeroPos, spitterNearest):
		a.keep(Retreat)
		t.backAway(a, t.HeroPos, a.species.speed)
		a.face(a.toward(t.HeroPos))
	default:
		t.chase(a, a.species.speed, spitterFarthest)
	}
}

func lobOnce(t *tick, a *actor) {
	if a.stateTicks == 0 {
		t.lob(a)
	}
}
