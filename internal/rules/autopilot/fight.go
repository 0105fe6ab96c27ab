package autopilot

import (
	"cmp"
	"slices"

	"lanternfall/physics"
	"lanternfall/player"
)

const (
	beamWidth = 5
	boutTicks = 18      // that each tactic is kept up for
	dullBouts = 70      // without harming the foe, before giving up
	mostBouts = 20 * 60 // six minutes
)

// A tactic is what the hero does for one bout.
type tactic struct {
	forward, right float64 // the stick, relative to the foe
	button         player.Buttons
	spars          bool // it goes by rule instead
}

var tactics = []tactic{
	{forward: 1, button: player.Attack},
	{spars: true},
	{forward: 1},
	{},
	{forward: 1, button: player.Attack | player.Dodge},
	{forward: -1}, {right: 1}, {right: -1},
	{forward: 1, button: player.Jump}, {button: player.Jump}, {forward: -1, button: player.Jump},
	{forward: 1, button: player.Dodge}, {forward: -1, button: player.Dodge},
	{right: 1, button: player.Dodge}, {right: -1, button: player.Dodge},
}

// A line is one way that a fight has gone so far.
type line struct {
	*trial
	score float64
}

// fight kills one enemy, by rule if that is enough, or else by a beam search: that plays every tactic from each of
// the few best lines so far, and keeps the few best of those.
func (p *pilot) fight(foe int) bool {
	if status := p.now.sim.Crowd().Status(foe); status.Boss != "" && status.Hostile {
		return p.duel(foe)
	}
	if p.spar(foe) {
		return true
	}
	floor := min(p.now.sim.HeroBody().Pos.Y, p.now.sim.Crowd().Pos(foe).Y)
	beam := []line{{trial: new(trial).start(p.now)}}
	var next []line
	var spare []*trial
	weakest, dull := p.now.sim.Crowd().Status(foe).Health, 0

	for bout := 0; bout < mostBouts && dull < dullBouts && len(beam) > 0 && p.ctx.Err() == nil; bout++ {
		next = next[:0]
		for range len(beam) * len(tactics) {
			t := new(trial)
			if last := len(spare) - 1; last >= 0 {
				t, spare = spare[last], spare[:last]
			}
			next = append(next, line{trial: t})
		}
		play := func(job int) {
			t := next[job].copyFrom(beam[job/len(tactics)].trial)
			p.playBout(t, foe, tactics[job%len(tactics)])
			next[job].score = p.judge(t, foe, floor)
		}
		if onEveryCore(p.ctx, len(next), func(bool) func(int) { return play }); p.ctx.Err() != nil {
			return false
		}
		for _, from := range beam {
			spare = append(spare, from.trial)
		}
		slices.SortStableFunc(next, func(a, b line) int { return cmp.Compare(b.score, a.score) })

		beam = beam[:0]
		for _, l := range next {
			if l.lost || len(beam) == beamWidth<<p.effort || slices.ContainsFunc(beam, l.resembles) {
				spare = append(spare, l.trial)
			} else {
				beam = append(beam, l)
			}
		}
		if dull++; len(beam) == 0 {
			break
		}
		best := beam[0].trial
		health := best.sim.Crowd().Status(foe).Health
		if health < weakest {
			weakest, dull = health, 0
		}
		if best.sim.Finished() || health == 0 && best.hero.Grounded && !best.hero.Effects.Burning() && p.calm(best) {
			p.keep(best)
			return true
		}
	}
	return false
}

// calm reports whether the hero can finish what it is doing unhurt, and plays that if so.
func (p *pilot) calm(t *trial) bool {
	probe := p.probing.copyFrom(t)
	for !probe.hero.State.Free() && !probe.lost && !probe.sim.Finished() {
		probe.step(physics.Vec2{}, 0)
	}
	if probe.lost || probe.hurts > t.hurts || p.spotOf(probe) == nowhere {
		return false
	}
	t.copyFrom(probe)
	return true
}

func (l line) resembles(other line) bool {
	return l.hero.Pos.Dist(other.hero.Pos) < 0.7 && l.hero.State == other.hero.State && l.hero.Hearts == other.hero.Hearts
}

func (p *pilot) playBout(t *trial, foe int, tactic tactic) {
	if tactic.spars && t.sim.Crowd().Alive(foe) { // or else the bout would take no time, and never be hurt
		b := sparring{trial: t, foe: foe, sidestep: sidesteps[0]}
		for tick := 0; tick < boutTicks && !t.lost && t.sim.Crowd().Alive(foe); tick++ {
			b.step()
		}
		return
	}
	pressed := false
	for tick := 0; tick < boutTicks && !t.lost; tick++ {
		aim, awaiting := p.aimOf(t, foe)
		offset := aim.Sub(t.hero.Pos).XZ()
		ahead := offset.Unit()
		stick := ahead.Scale(tactic.forward).Add(physics.Vec2{X: -ahead.Z, Z: ahead.X}.Scale(tactic.right))

		buttons := tactic.button & held(t)
		inRange := tactic.button&player.Attack == 0 || !awaiting && offset.Len() < 2.2
		if !pressed && inRange && t.hero.State.Free() && !t.holding(tactic.button) {
			buttons, pressed = tactic.button, true
		} else if !pressed {
			buttons = 0
		}
		if !t.hero.State.Free() && t.hero.Grounded {
			stick = physics.Vec2{} // it would do nothing, but lengthen the script
		}
		t.step(stick, buttons)
	}
}

// aimOf returns where the hero wants to be: at the foe or, once that is dead, back where the fight began.
func (p *pilot) aimOf(t *trial, foe int) (aim physics.Vec3, awaiting bool) {
	status := t.sim.Crowd().Status(foe)
	if status.Health == 0 || status.Stone && status.Hostile { // a flyer comes to the hero
		return t.from.sim.HeroBody().Pos, true
	}
	return status.Pos, false
}

// judge scores a line, in points of damage dealt.
func (p *pilot) judge(t *trial, foe int, floor float64) float64 {
	crowd, hero := t.sim.Crowd(), &t.hero
	score := 400 * float64(hero.Hearts)
	for i := range crowd.Len() {
		if crowd.Alive(i) {
			score -= float64(crowd.Status(i).Health)
		}
	}
	score -= float64(crowd.Status(foe).Health)
	if aim, awaiting := p.aimOf(t, foe); crowd.Alive(foe) {
		score -= 3 * max(0, aim.Dist(hero.Pos)-1.7)
		if awaiting {
			score -= 30 + hero.Pos.Dist(aim)
		}
	} else {
		score += 100
	}
	if crowd.Open(foe) {
		score += 60 // a counter is to come
	}
	if hero.Effects.Burning() {
		score -= 200
	}
	if hero.State == player.Attacking && hero.StateTicks <= hero.Attack.WindUp {
		score += 2 // it may be about to land
	}
	if !hero.Grounded {
		score -= 3
		if t.sim.World().Sees(hero.Pos.Up(0.3), hero.Pos.XZ().At(floor-2)) {
			score -= 1000 // over the edge
		}
	}
	return score - 50*max(0, floor-2-hero.Pos.Y)
}
