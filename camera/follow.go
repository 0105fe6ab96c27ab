package camera

import (
	"math"

	"lanternfall/physics"
)

// Cut jumps to the subject, with no glide.
func (r *Rig) Cut(s Subject, world *physics.World) {
	r.level, r.framing, r.arm = s.Feet.Y, 0, r.distance
	r.fightView, r.rush = fightView{}, rush{}
	r.goal = s.Feet.Up(lookHeight)
	r.focus, r.feet = r.goal, s.Feet
	r.findViewAtOnce(s, world)
	r.stickOffset = r.detour.yaw.at
	r.extendArm(0, s, world)
}

// Follow moves the camera on by dt seconds.
func (r *Rig) Follow(dt float64, s Subject, world *physics.World) {
	if r.jumped {
		r.findViewAtOnce(s, world)
	}
	// Plans keep a clock of their own, and split the frame, so that they are the same at any frame rate.
	for left := min(dt, longestFrame); left > instant; {
		step, then := min(left, planSeconds-r.sincePlan), s
		left -= step
		then.Feet = s.Feet.Lerp(r.feet, left/dt)
		r.turnItself(step, then)
		r.detour.glide(step)
		r.watch(step, then, world)
		r.rush.follow(step, then, r.Calm)
		r.trail(step, then, world)
		if r.sincePlan += step; r.sincePlan > planSeconds-instant {
			r.sincePlan = 0
			r.plan(then, world)
		}
	}
	r.feet = s.Feet
	if dt > 0 {
		r.settleStick(dt, s)
	}
	r.extendArm(max(dt, 0), s, world)
}

// trail brings the focus after the hero.
func (r *Rig) trail(dt float64, s Subject, world *physics.World) {
	r.level = clamp(r.level, s.Feet.Y-deadZone, s.Feet.Y)
	if s.Grounded || s.Vel.Y > launchSpeed {
		r.level = s.Feet.Y
	}
	goal := s.Feet.XZ().At(r.level + lookHeight - soarDrop*r.rush.soar)
	if weight := r.detour.weight.at; weight > 0 {
		goal = goal.Lerp(elbowRoom(world, s.Feet.Up(lookHeight)), weight)
	}

	// Easing toward where the goal ends the frame would make the lag depend on
	// dt, which shows as jitter. This is exact for a goal that moves steadily.
	lag := goal.Sub(r.goal).Scale(1 / (followRate * dt))
	r.focus = goal.Sub(lag).Add(r.focus.Sub(r.goal).Add(lag).Scale(1 - ease(followRate, dt)))
	r.focus.Y = clamp(r.focus.Y, s.Feet.Y+lookHeight-deadZone-mostLag, s.Feet.Y+lookHeight+mostLag)
	r.goal = goal
}

// turnItself frames a locked target, recentres, or swings behind the running hero.
func (r *Rig) turnItself(dt float64, s Subject) {
	r.sinceTurn += dt
	r.sinceLook += dt
	framing := 0.0
	switch {
	case r.pinned:
	case s.Locked:
		framing, r.recentring = 1, false
		r.frame(dt, s)
	case r.recentring:
		yawLeft, pitchLeft := wrap(yawBehind(s.Facing)-r.yaw), defaultPitch-r.pitch
		r.yaw = wrap(r.yaw + yawLeft*ease(recentreRate, dt))
		r.pitch += pitchLeft * ease(recentreRate, dt)
		r.recentring = math.Hypot(yawLeft, pitchLeft) > degree/2
	case r.Swing && r.sinceTurn > swingDelay && s.Foe.Boss:
		r.faceBoss(dt, s)
	case r.Swing && r.sinceTurn > swingDelay:
		// It rests during a detour, which it would carry into the wall.
		right := physics.Vec2{X: 1}.Turn(physics.SinCos(r.yaw))
		r.yaw = wrap(r.yaw - s.Vel.XZ().Dot(right)*swingRate*(1-r.detour.weight.at)*dt)
	}
	r.framing += (framing - r.framing) * ease(frameRate, dt)
}

// frame keeps the hero and its target in view, side by side.
func (r *Rig) frame(dt float64, s Subject) {
	offset := s.Target.Sub(s.Feet)
	shift := offset.Unit().Scale(min(offset.Len()*frameShare, frameReach))
	r.toward = r.toward.Lerp(shift, ease(frameRate, dt))

	// A target underfoot has no steady direction, so it pulls less.
	pull := ease(frameRate*clamp(offset.XZ().Len()-1, 0, 1), dt)
	off := wrap(r.yaw - yawBehind(offset.XZ()))
	r.yaw = wrap(r.yaw + (math.Copysign(frameOffset, off)-off)*pull)
}
