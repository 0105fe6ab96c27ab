package camera

import (
	"math"

	"lanternfall/physics"
)

// A detour takes the eye away from the player's orbit while that has no clear view of the hero.
type detour struct {
	yaw, pitch spring // added to the orbit's
	length     spring // the longest arm, at full weight
	weight     spring // 0 on the orbit, 1 on a detour

	rate    float64 // of all four
	waiting float64 // seconds for which there has been cause to start, or to end
}

func (d *detour) active() bool { return d.weight.goal > 0 }

func (d *detour) offset() angles { return angles{d.yaw.at, d.pitch.at} }

func (d *detour) goal() angles { return angles{d.yaw.goal, d.pitch.goal} }

// aim sets where to go, by the shorter way round.
func (d *detour) aim(to angles) {
	d.yaw.at = to.yaw + wrap(d.yaw.at-to.yaw)
	d.yaw.goal, d.pitch.goal = to.yaw, to.pitch
	// A spring's top speed is its rate times the way to go, over e.
	d.rate = min(detourRate, fastestTurn*math.E/math.Hypot(d.yaw.at-to.yaw, d.pitch.at-to.pitch))
}

func (d *detour) glide(dt float64) {
	for _, s := range d.springs() {
		s.move(d.rate, dt)
	}
}

func (d *detour) springs() [4]*spring { return [...]*spring{&d.yaw, &d.pitch, &d.length, &d.weight} }

// findViewAtOnce is for a cut: it forgets the last detour, and arrives at the next with no glide.
func (r *Rig) findViewAtOnce(s Subject, world *physics.World) {
	r.detour, r.jumped = detour{}, false
	s.Vel = physics.Vec3{}
	o := r.lookAhead(s, world)
	if o.fromOrbit(0).clear() {
		return
	}
	r.goal = elbowRoom(world, s.Feet.Up(lookHeight))
	r.focus = r.goal
	r.startDetour(o)
	r.arm = longestArm
	for _, spring := range r.detour.springs() {
		spring.at = spring.goal
	}
}

// plan starts a detour, mends it or ends it.
func (r *Rig) plan(s Subject, world *physics.World) {
	if r.looking() && s.Vel.Len() < stillSpeed {
		return
	}
	d, o := &r.detour, r.lookAhead(s, world)
	if !d.active() {
		if o.allows(angles{}) {
			d.pitch.goal = 0 // a tilt by the player may have halted the return
		}
		// A post that goes by hides the hero too briefly to be worth a move.
		own := o.fromOrbit(warningSteps)
		d.wait(own.allHidden)
		if own.nearest < clearDistance || d.waiting > hiddenSeconds {
			r.startDetour(o)
		}
		return
	}

	// A script's view is owed as soon as it is clear. A player's can wait until it is a good one.
	own := o.fromOrbit(foreseenSteps)
	roomy := own.nearest >= returnDistance
	d.wait(own.clear() && (roomy || r.pinned && s.Grounded) && o.allows(angles{}))
	if roomy && d.waiting > returnSeconds && o.canReturn() || r.pinned && d.waiting > lateReturnSeconds {
		d.aim(angles{})
		d.weight.goal, d.rate, d.waiting = 0, min(d.rate, returnRate), 0
		return
	}
	best, arm := o.best()
	d.aim(best)
	if math.Abs(best.pitch-d.pitch.at) > flipAngle && r.view.HeroOpacity < 1 && !r.looking() {
		// Under a shaft's roof, the way from above the hero to below would show only wall.
		d.pitch, r.arm = spring{at: best.pitch, goal: best.pitch}, longestArm
	}
	d.length.goal = min(arm, d.length.goal+growthRate*planSeconds)
}

func (d *detour) wait(cause bool) {
	if d.waiting += planSeconds; !cause {
		d.waiting = 0
	}
}

func (r *Rig) startDetour(o *outlook) {
	d := &r.detour
	best, arm := o.best()
	d.aim(best)
	if d.weight.at == 0 {
		d.length = spring{at: arm}
	}
	d.length.goal, d.weight.goal, d.waiting = arm, 1, 0
}

// A spring goes to its goal with no jolt and no overshoot.
type spring struct{ at, speed, goal float64 }

// move is exact for any dt.
func (s *spring) move(rate, dt float64) {
	off, decay := s.at-s.goal, math.Exp(-rate*dt)
	push := (s.speed + rate*off) * dt
	s.at, s.speed = s.goal+(off+push)*decay, (s.speed-rate*push)*decay
	if math.Abs(off)+math.Abs(s.speed) < 1e-6 {
		s.at, s.speed = s.goal, 0
	}
}
