package autopilot

import (
	"math"

	"lanternfall/physics"
	"lanternfall/player"
)

const (
	lookAhead    = 6   // links walked as one straight leg
	lanternRange = 9.0 // metres that the hero turns aside for a lantern
)

// follow plays a route until it ends, a link fails, or the hero is drawn off it.
func (p *pilot) follow(route []int, e destination) {
	for len(route) > 0 && p.ctx.Err() == nil && !e.done(p.now.sim) && (e.stale == nil || !e.stale()) {
		if !p.racing && (p.skirmish() || p.lightLantern()) {
			return
		}
		first := &p.chart.links[route[0]]
		if first.kind != walk {
			if !p.leap(first, e) {
				p.strikeOff(first)
			}
			return // it may have landed anywhere near
		}
		played := p.walk(route, e)
		if played == 0 {
			p.strikeOff(first)
			return
		}
		route = route[played:]
	}
}

// strikeOff takes a link that could not be played off the chart. When several
// bold leaps between two regions have failed, the rest go too, until the pilot tries harder.
func (p *pilot) strikeOff(l *link) {
	l.failed, l.effort = true, max(l.effort, p.effort)
	p.failures++
	if l.strain <= easyLeaps.strain {
		return
	}
	key := p.chart.passageOf(l)
	if p.boldFailures[key]++; p.boldFailures[key] < 4<<p.effort {
		return
	}
	for i := range p.chart.links {
		if other := &p.chart.links[i]; other.strain > easyLeaps.strain && p.chart.passageOf(other) == key {
			other.failed, other.effort = true, max(other.effort, p.effort)
		}
	}
}

// A passage is all the links of one kind from one region to another.
type passage struct {
	from, to int
	kind     linkKind
}

func (c *chart) passageOf(l *link) passage {
	return passage{c.spots[l.from].region, c.spots[l.to].region, l.kind}
}

// A gait is one way of getting along a stretch of ground.
type gait struct {
	careful bool           // stop at the end
	wait    int            // ticks
	button  player.Buttons // pressed on the way
	pressAt int            // ticks after setting out
}

// walk plays the first few links of a route, and returns how many.
func (p *pilot) walk(route []int, e destination) int {
	count := 0
	for count < min(len(route), lookAhead) && p.chart.links[route[count]].kind == walk {
		count++
	}
	end := func(links int) int { return p.chart.links[route[links-1]].to }
	for links := count; links > 0; links /= 2 {
		if p.tryWalk(end(links), gait{}, e) || p.tryWalk(end(links), gait{careful: true}, e) {
			return links
		}
	}
	// Something that moves is in the way: wait for it, jump it or dodge through it.
	for try := 0; try < 60<<p.effort && p.ctx.Err() == nil; try++ {
		g := gait{
			careful: p.random.IntN(2) == 0, wait: p.random.IntN(1 + 120*p.random.IntN(4)),
			button: [...]player.Buttons{0, player.Jump, player.Jump, player.Dodge}[p.random.IntN(4)], pressAt: p.random.IntN(25),
		}
		if links := 1 + p.random.IntN(count); p.tryWalk(end(links), g, e) {
			return links
		}
	}
	return 0
}

func (p *pilot) tryWalk(to int, g gait, e destination) bool {
	t := p.trying.start(p.now)
	end := p.chart.spots[to].Marker
	for range g.wait {
		t.step(t.stopAt(t.sim.Where(p.chart.spots[p.now.spot].Marker)), 0)
	}
	limit := 70 + int(20*t.sim.Where(end).Dist(t.hero.Pos))
	for tick := 0; tick < limit && !p.spoiled(t); tick++ {
		goal := t.sim.Where(end)
		arrived := tick > 0 && t.hero.Grounded && t.hero.State.Free() &&
			goal.XZ().Dist(t.hero.Pos.XZ()) < 0.4 && math.Abs(goal.Y-t.hero.Pos.Y) < 0.7
		if arrived && g.careful && t.hero.Vel.Len() > 2 {
			arrived = false
		}
		if e.done(t.sim) || arrived && p.secure(t) && p.spotOf(t) != nowhere {
			p.keep(t)
			return true
		}
		if arrived && !g.careful || t.hero.Pos.Y < goal.Y-6 {
			return false
		}
		stick, buttons := t.toward(goal, player.RunSpeed), player.Buttons(0)
		if g.careful || !t.hero.Grounded {
			stick = t.stopAt(goal)
		}
		if tick > g.pressAt && tick < g.pressAt+25 {
			buttons = g.button
		}
		t.step(stick, buttons)
	}
	return false
}

// secure reports whether the hero could stop here, so that the next leg does not start doomed.
func (p *pilot) secure(t *trial) bool {
	if t.spring != nowhere {
		return true
	}
	probe := p.probing.copyFrom(t)
	ticks := 8
	if t.onIce() {
		ticks = 40
	}
	for range ticks {
		stick := physics.Vec2{}
		if probe.onIce() {
			stick = probe.hero.Vel.XZ().Scale(-1)
		}
		probe.step(stick, 0)
	}
	return !p.spoiled(probe) && (probe.hero.Grounded || !probe.sim.World().Sees(probe.hero.Pos.Up(0.3), probe.hero.Pos.Up(-1)))
}

// lightLantern turns aside to an unlit lantern close by, as a player would.
func (p *pilot) lightLantern() bool {
	s := p.now.sim
	feet := s.HeroBody().Pos
	for i, lantern := range p.level.Checkpoints {
		if s.Lit(i) || !s.Holds(lantern.When) || p.puzzle.shunned != nil || lantern.Motion != 0 || lantern.Pos.Dist(feet) > lanternRange || !p.chart.plainGround(feet, lantern.Pos) {
			continue
		}
		t := p.trying.start(p.now)
		for tick := 0; tick < 120 && t.hero.Grounded && !t.sim.Lit(i); tick++ {
			t.step(t.toward(lantern.Pos, player.RunSpeed), 0)
		}
		if t.sim.Lit(i) && !p.spoiled(t) && p.secure(t) && p.spotOf(t) != nowhere {
			p.keep(t)
			return true
		}
	}
	return false
}
