package autopilot

import (
	"lanternfall/enemy"
	"lanternfall/internal/rules/bot"
	"lanternfall/physics"
)

const (
	markEvery   = physics.TicksPerSecond // between the moments that a duel can go back to
	marksKept   = 4
	triesAtHurt = 8   // before a hurt is borne
	mostRewinds = 300 // in one duel
	dullTicks   = 90 * physics.TicksPerSecond
	fallenOut   = 12   // metres under an arena, from where the bot knows no way back
	strollPace  = 0.35 // of a run
	duelTicks   = 15 * 60 * physics.TicksPerSecond
)

// duel beats a boss. A boss has answers that no short search would stumble on, so the bot that knows them
// plays. Whenever it is hurt, the duel goes back a little, and it plays on after a step in some other direction.
func (p *pilot) duel(boss int) bool {
	t, play := new(trial).start(p.now), bot.Late()
	marks := []*trial{new(trial).copyFrom(t)}
	var aside physics.Vec2
	var asideTicks, tries, rewinds, hurtAt, harmedAt int
	health, floor := t.sim.Crowd().Status(boss).Health, t.hero.Pos.Y

	for len(t.inputs) < min(harmedAt+dullTicks, duelTicks) && rewinds < mostRewinds && p.ctx.Err() == nil {
		if t.sim.Finished() || !t.sim.Crowd().Alive(boss) && t.hero.Grounded && p.calm(t) {
			p.keep(t)
			return true
		}
		in, hurts := play(t.sim), t.hurts
		stick := in.Move()
		if state := t.sim.Crowd().Status(boss).State; stick.Len() < strollPace && (state == enemy.Waking || state == enemy.Rallying || state == enemy.Dying) {
			stick = stroll(t, t.sim.Where(p.level.Enemies[boss].Marker))
		}
		if asideTicks--; asideTicks >= 0 { // while a new bot has yet to see anything
			stick = aside
		}
		t.step(stick, in.Buttons)
		if now := t.sim.Crowd().Status(boss).Health; now < health {
			health, harmedAt = now, len(t.inputs)
		}
		if len(t.inputs) > hurtAt+markEvery {
			tries = 0
		}
		if t.lost || t.hero.Pos.Y < floor-fallenOut || t.hurts > hurts && tries < triesAtHurt {
			hurtAt, tries, rewinds = max(hurtAt, len(t.inputs)), tries+1, rewinds+1
			marks = marks[:max(1, len(marks)-tries%2)]
			t.copyFrom(marks[len(marks)-1])
			play, asideTicks = bot.Late(), p.random.IntN(bot.Lag+1)
			aside = physics.Vec2{Z: 1}.Turn(physics.SinCos(float64(p.random.IntN(8)) * 0.785))
		} else if len(t.inputs) >= len(marks[len(marks)-1].inputs)+markEvery && t.hero.Grounded {
			marks = append(marks[max(0, len(marks)-marksKept):], new(trial).copyFrom(t))
		}
	}
	return false
}

// stroll walks round a boss's post while it makes its entrance, rallies or dies, and turns aside where there is no floor.
func stroll(t *trial, post physics.Vec3) physics.Vec2 {
	const away = 3.8 // metres
	toward := post.Sub(t.hero.Pos).XZ()
	way := toward.Unit().Turn(1, 0).Add(toward.Unit().Scale(min(max(toward.Len()-away, -1), 1))).Unit()
	for range 4 {
		if ahead := t.hero.Pos.Add(way.At(0)); !t.sim.World().Sees(ahead.Up(0.5), ahead.Up(-0.5)) {
			return way.Scale(strollPace)
		}
		way = way.Turn(1, 0)
	}
	return physics.Vec2{}
}
