package enemy

import (
	"slices"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

// BatShot sends shot i of Shots back. It ignores waves and shots already batted.
func (c *Crowd) BatShot(i int, direction physics.Vec2, events *event.List) {
	shot := &c.shots[i]
	if shot.Kind != Ball || shot.Batted || shot.spent {
		return
	}
	heading := direction.Unit().At(0)
	// A swing roughly its way is enough: nobody can aim a staff to the degree.
	if maker := &c.actors[shot.maker]; maker.state != Dead {
		if back := maker.chest().Sub(shot.Pos); back.XZ().Unit().Dot(heading.XZ()) >= battedHoming {
			heading, shot.homing = back.Unit(), true
		}
	}
	shot.Vel, shot.Batted, shot.age = heading.Scale(battedSpeed), true, 0
	events.Add(event.Event{Kind: event.Bat, Pos: shot.Pos, Element: shot.Element})
}

func (t *tick) launch(a *actor, shot Shot) {
	t.shotsMade++
	shot.ID, shot.maker, shot.Element = t.shotsMade, a.index, a.Element
	t.shots = append(t.shots, shot)
}

// lob throws a ball that comes down on the hero's chest, if the hero stays put.
func (t *tick) lob(a *actor) {
	from, to := a.body.Pos.Up(float64(a.body.Height*0.75)), t.heroChest()
	seconds := max(ballQuickest, min(from.Dist(to)/ballSpeed, ballSlowest))
	// Under a low roof it throws flatter and faster.
	if top := from.Lerp(to, 0.5).Up(float64(ballGravity*seconds*seconds/8) + ballRadius); !t.World.Sees(from, top) || !t.World.Sees(top, to) {
		seconds = ballQuickest
	}
	vel := to.Sub(from).Scale(1 / seconds).Up(float64(ballGravity * seconds / 2))
	t.launch(a, Shot{Kind: Ball, Pos: from, Vel: vel, Radius: ballRadius})
}

// removeShots ends every shot that an enemy has in flight.
func (t *tick) removeShots(a *actor) {
	for i := range t.shots {
		if shot := &t.shots[i]; shot.maker == a.index {
			shot.spent = true
		}
	}
}

func (t *tick) moveShots() {
	if len(t.shots) == 0 {
		return
	}
	for i := range t.shots {
		shot := &t.shots[i]
		shot.age++
		switch {
		case shot.spent:
		case shot.Kind == Wave:
			t.moveWave(shot)
		case shot.Kind == Tide:
			t.moveTide(shot)
		default:
			t.moveBall(shot)
		}
		if shot.spent && shot.Kind == Ball {
			t.events.Add(event.Event{Kind: event.Splash, Pos: shot.Pos, Element: shot.Element})
		}
	}
	t.shots = slices.DeleteFunc(t.shots, func(shot Shot) bool { return shot.spent })
}

// moveWave widens a wave, which hurts once if it finds the hero's feet on the ground.
func (t *tick) moveWave(wave *Shot) {
	wave.Radius += waveSpeed * physics.TickSeconds
	wave.spent = wave.Radius > waveRange
	offset := t.HeroPos.Sub(wave.Pos)
	outside := offset.XZ().Len() - wave.Radius
	const touching = waveWidth + 0.25 // the hero's ankles are slimmer than its body
	if !wave.landed && outside < touching && outside > -touching && offset.Y < WaveHeight && offset.Y > -WaveHeight {
		wave.landed = t.hurtHero(&t.actors[wave.maker], wave.hit(), wave.Pos.Up(WaveHeight))
	}
}

// moveBall moves a ball, which bursts on the first solid, light or target that it meets.
func (t *tick) moveBall(ball *Shot) {
	maker, start := &t.actors[ball.maker], ball.Pos
	if ball.homing && maker.state != Dead {
		ball.Vel = maker.chest().Sub(start).Unit().Scale(battedSpeed)
	}
	ball.Pos = start.Add(ball.Vel.Scale(physics.TickSeconds))
	if !ball.Batted {
		ball.Pos.Y -= ballGravity * physics.TickSeconds * physics.TickSeconds / 2
		ball.Vel.Y -= ballGravity * physics.TickSeconds
	}
	if hit, blocked := t.World.Ray(start, ball.Pos); blocked {
		ball.Pos, ball.spent = hit.Point, true
		return
	}
	ball.spent = ball.age > ballTicks
	if ball.Batted {
		t.strikeWith(ball)
	} else if _, lit := t.lightAround(ball.Pos, lightRadius); lit {
		ball.spent = true
	} else if ball.touches(heroBody, t.HeroPos) {
		hit := ball.hit()
		hit.From = t.HeroPos.Sub(ball.Vel) // so that the hero is knocked the way it flew
		ball.spent = t.hurtHero(maker, hit, ball.Pos) || ball.spent
	}
}

// strikeWith lets a batted ball hit the first enemy in its way. It is plain damage, and no armour weakens it.
func (t *tick) strikeWith(ball *Shot) {
	for i := range t.actors {
		if a := &t.actors[i]; a.state != Dead && ball.touches(a.body.Capsule, a.body.Pos) && t.World.Sees(ball.Pos, a.chest()) {
			ball.spent = true
			t.turnOnAttacker(a, t.HeroPos)
			t.takeHit(a, combat.Hit{From: a.body.Pos.Sub(ball.Vel), Amount: battedDamage, Knockback: shotKnockback, Stagger: staggerTicks}, 0)
			a.effectsDone = false // its turn in this tick is over
			return
		}
	}
}

func (s *Shot) hit() combat.Hit {
	return combat.Hit{From: s.Pos, Amount: 1, Element: s.Element, Knockback: shotKnockback}
}

func (s *Shot) touches(body physics.Capsule, feet physics.Vec3) bool {
	height := max(body.Radius, min(s.Pos.Y-feet.Y, body.Height-body.Radius))
	return within(s.Pos, feet.Up(height), s.Radius+body.Radius)
}
