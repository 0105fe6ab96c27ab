package autopilot

import (
	"math"
	"slices"

	"lanternfall/level"
	"lanternfall/physics"
)

// A style is one way of making a leap.
type style struct {
	back    int     // ticks of backing off, for a run-up
	run     int     // ticks of running before the jump, at most
	late    int     // ticks past the edge at which it jumps, if that comes first
	jump    bool    // or just run off
	hold    int     // ticks for which the jump is held
	flutter float64 // the upward speed at which it jumps again; never if −Inf
	dodge   float64 // the upward speed at which it then dodges; never if −Inf
	deep    float64 // how far from the landing spot toward its patch's middle it aims, 0 to 1

	veer      physics.Vec2 // the stick at first, to get round an overhang or to a wall
	veerTicks int

	kicks   bool
	kickTo  float64 // it kicks from wall to wall until this far below the landing
	kickAim float64 // how much each kick is steered toward the landing
}

var never = math.Inf(-1)

// plainStyles are tried first, so that a run looks like a player's.
var plainStyles = []style{
	{flutter: never, dodge: never, deep: 0.5},
	{jump: true, run: 12, hold: 99, flutter: never, dodge: never, deep: 0.5},
	{jump: true, run: 0, hold: 99, flutter: never, dodge: never, deep: 0.3},
	{jump: true, run: 12, hold: 99, flutter: 0.5, dodge: never, deep: 0.5},
	{jump: true, run: 0, hold: 99, flutter: 0.5, dodge: never, deep: 0.2},
	{jump: true, run: 30, late: 2, hold: 99, flutter: -5, dodge: never},
	{jump: true, run: 40, late: 6, hold: 99, flutter: -7, dodge: 0},
}

func (p *pilot) randomStyle(l *link) style {
	r := p.random
	s := style{
		jump: r.IntN(8) > 0, run: r.IntN(1 + 15*r.IntN(4)), late: r.IntN(7), hold: 99,
		flutter: 1 - 10*r.Float64()*float64(r.IntN(2)), dodge: never, deep: r.Float64(),
	}
	if r.IntN(4) == 0 {
		s.back = r.IntN(45)
		s.run += s.back
	}
	if r.IntN(6) == 0 {
		s.hold = r.IntN(15)
	}
	if r.IntN(6) == 0 {
		s.flutter = never
	}
	if r.IntN(3) == 0 {
		s.dodge = 6 - 12*r.Float64()
	}
	if r.IntN(3) == 0 {
		s.veer, s.veerTicks = compass[r.IntN(len(compass))].Scale(r.Float64()), r.IntN(50)
	}
	if l.kind == climb || l.strain > easyLeaps.strain && r.IntN(4) == 0 {
		s.jump, s.hold, s.flutter = true, 99, 1-3*r.Float64()*float64(r.IntN(2))
		s.kicks, s.kickTo, s.kickAim = true, 4.5*r.Float64()-1, r.Float64()*r.Float64()*1.5
		if walls := p.chart.wallsAround(p.now.sim.HeroBody().Pos.Up(2.5)); len(walls) > 0 && r.IntN(5) > 0 {
			s.veer, s.veerTicks = walls[r.IntN(len(walls))].Normal.XZ().Scale(-1), 120
		}
	}
	return s
}

// leap plays a link that leaves the ground. Where something moves, it waits for its moment.
func (p *pilot) leap(l *link, e destination) bool {
	switch l.kind {
	case soar:
		return p.soar(l, e)
	case sink:
		return p.sink(l, e)
	}
	from, to := &p.chart.spots[l.from], &p.chart.spots[l.to]
	patience, tries := p.chart.patience(from.Motion, to.Motion), 16
	switch {
	case l.kind == climb:
		tries = 80
	case patience > 0:
		tries = 3
	}
	tries <<= 2 * p.effort
	if patience > 0 {
		patience += patience/4 + 60
	} else if l.kind == leap && p.movesNear(from.Pos, to.Pos) {
		patience = 200 << p.effort
	} else if l.kind == leap {
		patience = 35 + 35*p.effort // only to come to rest
	}

	wait := p.waiting.start(p.now)
	for waited, next, first := 0, 0, true; waited <= patience && !p.spoiled(wait) && p.ctx.Err() == nil; waited++ {
		if waited >= next && wait.footed() && p.atBestMoment(l, wait) {
			for i := 0; i < len(plainStyles)+tries && p.ctx.Err() == nil; i++ {
				s := p.randomStyle(l)
				if i < len(plainStyles) && l.kind != climb {
					s = plainStyles[i]
				}
				if t := p.trying.copyFrom(wait); p.fly(t, l, s, e) {
					p.keep(t)
					return true
				}
			}
			if next = waited + 15; from.Motion == to.Motion {
				next = waited + 35
			}
			if first && p.effort == 0 {
				first, tries = false, 1
			}
		}
		wait.step(wait.stopAt(wait.sim.Where(from.Marker)), 0)
	}
	return false
}

// movesNear reports whether anything near a leap moves, so that waiting might clear the way.
func (p *pilot) movesNear(from, to physics.Vec3) bool {
	s, area := p.now.sim, physics.BoundsOf(from, to).Grow(6)
	return s.World().MovesThrough(area) || s.Crumbling() ||
		slices.ContainsFunc(p.level.Hazards, func(h level.Hazard) bool { return h.Motion != 0 }) ||
		p.nearestEnemy(func(i int) bool { return s.Crowd().Pos(i).Dist(from) < 25 }) != nowhere
}

// atBestMoment reports whether a leap is now nearly as easy as it ever gets.
func (p *pilot) atBestMoment(l *link, t *trial) bool {
	from, to := &p.chart.spots[l.from], &p.chart.spots[l.to]
	if from.Motion == to.Motion || l.kind == climb {
		return true
	}
	const flight = 35 // ticks
	start, end := t.sim.Where(from.Marker), t.sim.World().PoseIn(to.Motion, flight).Apply(to.Pos)
	return strain(end.Sub(start).Up(-to.headroom), p.chart.spring(from)) <= max(l.strain+0.1, 0.3+0.3*float64(p.effort))
}

// landed reports whether a trial has come down where a link leads, or as good as.
func (p *pilot) landed(t *trial, l *link) bool {
	at := p.spotOf(t)
	if at == nowhere {
		return false
	}
	here, from, to := &p.chart.spots[at], &p.chart.spots[l.from], &p.chart.spots[l.to]
	if here.region != to.region {
		return false
	}
	if from.region == to.region && here.Pos.Dist(to.Pos) > here.Pos.Dist(from.Pos)/2 {
		return false
	}
	return (here.patch == to.patch || here.Pos.Dist(to.Pos) < 4 && p.chart.canWalk(here.Pos, to.Pos, to.Motion)) && p.secure(t)
}
