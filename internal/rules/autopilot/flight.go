package autopilot

import (
	"math"

	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A flight is the hands on the controls during one try at a leap.
type flight struct {
	style
	landing level.Marker

	airTicks          int
	jumpedAt          int // the tick of the jump, or nowhere
	fluttered, dodged bool
	kicked            bool
}

// fly makes one try at a link in one style, and reports whether it got there.
func (p *pilot) fly(t *trial, l *link, s style, e destination) bool {
	to := &p.chart.spots[l.to]
	f := flight{style: s, landing: to.Marker, jumpedAt: nowhere}
	f.landing.Pos = to.Pos.Lerp(p.chart.patches[to.patch].Pos, s.deep).Up(-to.headroom / 2)
	if t.spring != nowhere {
		f.jumpedAt, f.back = 0, 0
	}
	for range f.back {
		t.step(t.toward(t.sim.Where(f.landing), player.RunSpeed).Scale(-1), 0)
	}

	limit := 360
	if s.kicks {
		limit = 900
	}
	lowest := min(t.hero.Pos.Y, t.sim.Where(f.landing).Y) - 4
	for tick, grounded := 0, 0; tick < limit && grounded < 100+f.run; tick++ {
		t.step(f.controls(t, tick))
		switch {
		case p.spoiled(t) || t.hero.Pos.Y < lowest && t.hero.Pos.Y < t.sim.Where(f.landing).Y-4:
			return false
		case e.done(t.sim):
			return true
		case !t.footed():
			f.airTicks++
			continue
		case to.headroom == 0 && (f.airTicks > 0 || tick%4 == 0 || t.spring != nowhere) && p.landed(t, l):
			return true
		case f.jumpedAt != nowhere && to.headroom == 0:
			return false
		}
		f.airTicks = 0
		grounded++
	}
	return false
}

func (f *flight) controls(t *trial, tick int) (physics.Vec2, player.Buttons) {
	if t.kicked {
		f.kicked, f.veer, f.veerTicks = true, t.hero.Facing, tick+120
	}
	goal := t.sim.Where(f.landing)
	climbing := f.kicks && (t.hero.Pos.Y < goal.Y-f.kickTo || goal.XZ().Dist(t.hero.Pos.XZ()) > 7)
	stick := f.homeIn(t)
	switch {
	case f.kicks && !climbing && f.kicked:
	case f.kicks && tick < f.veerTicks && f.veer != (physics.Vec2{}):
		// Across to the other wall, and along it toward the landing.
		across := f.veer.Unit()
		along := goal.Sub(t.hero.Pos).XZ()
		along = physics.Vec2{}.Toward(along.Sub(across.Scale(along.Dot(across))), 1)
		stick = across.Add(along.Scale(f.kickAim))
	case tick < f.veerTicks:
		stick = f.veer
	}
	return stick, f.buttons(t, tick, climbing)
}

// homeIn returns the stick that brings the hero down on the landing, wherever that will be by then.
func (f *flight) homeIn(t *trial) physics.Vec2 {
	hero, goal := &t.hero, t.sim.Where(f.landing)
	room := hero.Vel.Y*hero.Vel.Y + 2*player.Gravity*(hero.Pos.Y-goal.Y)
	if hero.Grounded {
		return t.toward(goal, player.RunSpeed)
	}
	if room < 0 || f.flutter != never && !f.fluttered {
		return t.stopAt(goal)
	}
	seconds := max(0.1, (hero.Vel.Y+math.Sqrt(room))/player.Gravity)
	if f.landing.Motion != 0 {
		goal = t.sim.World().PoseIn(f.landing.Motion, int(seconds*physics.TicksPerSecond)).Apply(f.landing.Pos)
	}
	wanted := goal.Sub(hero.Pos).XZ().Scale(1.15 / seconds)
	// The stick does not know of speed lent by a platform, so take that off.
	lent := hero.Vel.XZ().Sub(t.sim.HeroBody().Vel.XZ())
	return wanted.Sub(lent).Scale(1 / player.RunSpeed)
}

func (f *flight) buttons(t *trial, tick int, climbing bool) player.Buttons {
	hero := &t.hero
	// press makes a fresh press of jump, which takes a tick more if it is still held.
	press := func(made func()) player.Buttons {
		if t.holding(player.Jump) {
			return 0
		}
		made()
		return player.Jump
	}
	switch {
	case f.jump && f.jumpedAt == nowhere:
		if tick >= f.run || f.airTicks > f.late {
			return press(func() { f.jumpedAt = tick })
		}
	case hero.Grounded:
	case f.kicks && hero.State == player.WallSliding:
		return press(func() {})
	case !f.fluttered && hero.Vel.Y <= f.flutter && !climbing && f.airTicks > 2:
		return press(func() { f.fluttered, f.hold = true, 999 })
	case !f.dodged && hero.Vel.Y <= f.dodge && (f.fluttered || f.flutter == never) && !climbing:
		f.dodged = true
		return player.Dodge | held(t)
	case hero.Vel.Y > 0.6 && tick-f.jumpedAt <= f.hold:
		return held(t)
	}
	return 0
}

// held returns the jump button if it is down, so that it can be kept down without being pressed.
func held(t *trial) player.Buttons {
	if t.holding(player.Jump) {
		return player.Jump
	}
	return 0
}
