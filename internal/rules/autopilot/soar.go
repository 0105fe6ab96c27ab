package autopilot

import (
	"math"

	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A wingStyle is one way of flying one stage of a soar.
type wingStyle struct {
	long    bool // take off with a long jump
	run     int  // ticks of running or rolling before the jump, at most
	late    int  // ticks past the edge at which it jumps, if that comes first
	dally   int  // ticks for which it goes straight up, to get round a ledge
	flutter float64
	glide   bool
	dodge   bool
	trust   float64 // the share of a free fall's length that it counts on
	deep    float64 // as in style; for a wisp, how low it is content to pass
	brakes  bool    // for a wisp too, as when the next is above it
	climb   float64 // metres over the next place to which it rides an updraft, at most
}

// plainWingStyles are tried first, the least demanding at the front.
var plainWingStyles = []wingStyle{
	{long: true, run: 12, late: 1, flutter: -4, trust: 0.95, deep: 0.4, climb: 99},
	{run: 12, late: 1, flutter: -2, glide: true, trust: 0.9, deep: 0.4, climb: 99},
	{flutter: 0.5, glide: true, trust: 0.8, brakes: true, climb: 99},
	{long: true, run: 28, late: 4, flutter: -3, glide: true, trust: 0.9, deep: 0.2, climb: 99},
	{run: 40, late: 5, flutter: -5, glide: true, dodge: true, trust: 0.95, climb: 2},
	{long: true, run: 28, late: 8, flutter: -6, glide: true, trust: 1, climb: 99},
}

func (p *pilot) randomWingStyle() wingStyle {
	r := p.random
	either := func() bool { return r.IntN(2) == 0 }
	s := wingStyle{
		long: r.IntN(3) > 0, run: r.IntN(1 + 15*r.IntN(3)), late: r.IntN(10), flutter: 1 - 10*r.Float64(),
		glide: r.IntN(6) > 0, dodge: either(), trust: 0.7 + 0.3*r.Float64(), deep: r.Float64(), brakes: either(), climb: 99,
	}
	if r.IntN(3) == 0 {
		s.dally, s.flutter, s.climb = r.IntN(30), 0.5, 6*r.Float64()-1
	}
	return s
}

// soar plays a link stage by stage. Where something moves, or has to come back, it waits for its moment.
func (p *pilot) soar(l *link, e destination) bool {
	from, to, aids := &p.chart.spots[l.from], &p.chart.spots[l.to], p.chart.soaring.aidsOf(l)
	patience := p.chart.patience(from.Motion, to.Motion)
	for _, a := range aids {
		patience = max(patience, p.chart.patience(from.Motion, a.Motion))
		if a.kind == wisp && p.now.sim.Taken(a.index) {
			patience = max(patience, 160)
		}
	}
	if p.movesNear(from.Pos, to.Pos) {
		patience = max(patience, 200)
	}
	wait, farthest := p.waiting.start(p.now), 0
	every := max(20, min(patience/(4<<p.effort), 40))
	for waited, tries := 0, 8<<p.effort; waited <= patience+20 && !p.spoiled(wait) && wait.footed(); waited++ {
		for try := 0; waited%every == 0 && try < len(plainWingStyles)+tries && p.ctx.Err() == nil; try++ {
			flown := p.flyStages(p.trying.copyFrom(wait), l, aids, try, e)
			if flown > len(aids) {
				p.keep(&p.trying)
				return true
			}
			farthest = max(farthest, flown)
		}
		if tries = p.effort; p.ctx.Err() != nil {
			break
		}
		wait.step(wait.stopAt(wait.sim.Where(from.Marker)), 0)
	}
	chain := p.chart.soaring.chains[l.chain]
	p.chart.soaring.doubts[[2]int{chain[farthest], chain[farthest+1]}] += 4
	return false
}

// flyStages makes one try at a soar, in which each later stage has several, and returns how many stages it flew.
func (p *pilot) flyStages(t *trial, l *link, aids []*aid, try int, e destination) (flown int) {
	to := &p.chart.spots[l.to]
	for ; flown <= len(aids); flown++ {
		w := wingFlight{next: to.Marker}
		if flown+1 < len(aids) {
			w.next = aids[flown+1].Marker
		}
		styles, arrived := len(plainWingStyles), false
		if flown == 0 {
			styles = 1
		}
		for i := 0; i < styles && !arrived; i++ {
			w.wingStyle = p.randomWingStyle()
			if try < len(plainWingStyles) {
				w.wingStyle = plainWingStyles[(try+i)%len(plainWingStyles)]
			}
			if flown < len(aids) {
				w.to = *aids[flown]
			} else {
				w.to = aid{Marker: to.Marker, kind: ground}
				w.to.Pos = to.Pos.Lerp(p.chart.patches[to.patch].Pos, w.deep).Up(-to.headroom / 2)
			}
			arrived = p.flyStage(p.staging.copyFrom(t), w, l, e)
		}
		if !arrived {
			break
		}
		if t.copyFrom(&p.staging); e.done(t.sim) {
			return len(aids) + 1
		}
	}
	return flown
}

// A wingFlight is the hands on the controls during one stage.
type wingFlight struct {
	wingStyle
	to   aid
	next level.Marker // the place after that

	tick, airTicks int
	rolled, jumped bool
}

func (p *pilot) flyStage(t *trial, w wingFlight, l *link, e destination) bool {
	const longest = 20 * physics.TicksPerSecond
	t.soaring = true
	w.jumped, w.long = !t.hero.Grounded, w.long && t.hero.Moves&level.LongJump != 0
	for stalled := 0; w.tick < longest; w.tick++ {
		goal, met := t.sim.Where(w.to.Marker), w.to.kind != ground && w.to.met(t)
		switch {
		case met && w.to.kind != updraft:
			return true
		case met:
			if stalled++; t.hero.Vel.Y > 0.5 {
				stalled = 0
			}
			if stalled > 30 || t.hero.State == player.Gliding && t.hero.Pos.Y >= min(goal.Y-0.3, t.sim.Where(w.next).Y+w.climb) {
				return true
			}
			t.step(w.ride(t, goal))
		default:
			t.step(w.steer(t, goal), w.buttons(t, goal))
		}
		switch {
		case p.spoiled(t) || w.sunk(t, goal):
			return false
		case e.done(t.sim):
			return true
		case !t.footed():
			w.airTicks++
		case w.airTicks == 0 || w.to.kind == slab && w.to.met(t):
		case w.to.kind == ground:
			return p.chart.spots[l.to].headroom == 0 && p.landed(t, l)
		case w.to.kind == updraft && t.hero.Pos.XZ().Dist(goal.XZ()) < w.to.radius+3:
			w.airTicks, w.jumped, w.long = 0, false, false // it can go in from here
		default:
			return false
		}
	}
	return false
}

// sunk reports whether the hero has fallen too far below the goal to get back up to it.
func (w *wingFlight) sunk(t *trial, goal physics.Vec3) bool {
	leeway := w.to.depth + 1.5
	if t.hero.AirJumpLeft {
		leeway += jumpHeight
	}
	if w.to.Motion != 0 {
		leeway += 4
	}
	return t.hero.Vel.Y < -1 && !t.hero.InUpdraft && t.hero.Pos.Y < goal.Y-leeway
}

// ride keeps the wings open in an updraft, on the side that it will be left by.
func (w *wingFlight) ride(t *trial, top physics.Vec3) (physics.Vec2, player.Buttons) {
	side := physics.Vec2{}.Toward(t.sim.Where(w.next).Sub(top).XZ(), w.to.radius*w.deep)
	stick := top.XZ().Add(side).Sub(t.hero.Pos.XZ())
	if t.hero.Grounded && t.holding(player.Jump) {
		return stick, 0
	}
	return stick, player.Jump
}

// secondsDownTo returns how long a free fall takes to come down to a height, or 0 if it never gets that high.
func secondsDownTo(hero *player.Status, height float64) float64 {
	room := float64(hero.Vel.Y*hero.Vel.Y) + float64(2*player.Gravity*(hero.Pos.Y-height))
	if room < 0 {
		return 0
	}
	return max(0, hero.Vel.Y+math.Sqrt(room)) / player.Gravity
}

// steer heads for the goal as fast as it can, but no faster than will bring it down there.
func (w *wingFlight) steer(t *trial, goal physics.Vec3) physics.Vec2 {
	hero := &t.hero
	if w.to.kind == wisp {
		goal.Y += 1.7 // the highest that the feet can be, and still touch it
	}
	seconds := secondsDownTo(hero, goal.Y)
	if w.to.Motion != 0 {
		goal = t.sim.World().PoseIn(w.to.Motion, int(seconds*physics.TicksPerSecond)).Apply(w.to.Pos)
	}
	way := goal.Sub(hero.Pos).XZ()
	speed := float64(4 * way.Len())
	switch {
	case w.tick < w.dally && goal.Y > hero.Pos.Y:
		return physics.Vec2{}
	case !w.jumped:
		return way.Unit()
	case w.to.kind == updraft:
		speed += float64(4 * w.to.radius)
	case seconds > 0:
		speed = 1.1 * way.Len() / max(seconds, 0.05)
	case w.to.kind == wisp && !w.brakes:
		return way.Unit()
	}
	// Nothing but pulling back slows a long jump or a glide.
	if pace := hero.Vel.XZ(); pace.Len() > speed+1.5 && (pace.Len() > player.RunSpeed+0.1 || hero.State == player.Gliding) {
		return pace.Unit().Scale(-1)
	}
	return way.Unit().Scale(speed / player.RunSpeed)
}

// buttons spends the air jump, the wings and the air dodge in turn, for as long as a free fall would come short.
// It presses only what a device can: the wings open by jump being held.
func (w *wingFlight) buttons(t *trial, goal physics.Vec3) player.Buttons {
	hero := &t.hero
	press := player.Jump &^ held(t)
	if !w.jumped {
		if w.long && !w.rolled {
			w.rolled = hero.State == player.Dodging
			return player.Dodge * player.Buttons(1-w.tick%2)
		}
		if w.jumped = press != 0 && (w.tick >= w.run || w.airTicks > w.late); w.jumped {
			return press
		}
		return 0
	}
	if w.to.kind == wisp {
		goal.Y += 1 - float64(2.5*w.deep)
	}
	speed := max(hero.Vel.XZ().Len(), player.RunSpeed)
	short := w.to.kind == updraft || float64(speed*secondsDownTo(hero, goal.Y))*w.trust <= goal.XZ().Dist(hero.Pos.XZ())
	gliding := w.glide && hero.Wings > 0
	switch {
	case hero.InUpdraft && short && hero.Moves&level.Glide != 0:
		return player.Jump
	case hero.Vel.Y > 0.6:
		return held(t)
	case !short:
	case hero.AirJumpLeft:
		if hero.Vel.Y <= w.flutter {
			return press
		}
	case w.dodge && hero.AirDodgeLeft && speed < 11 && !gliding && hero.State.Free():
		return player.Dodge
	case gliding:
		return player.Jump
	}
	return 0
}
