package camera

import (
	"math"

	"lanternfall/physics"
)

// Cut jumps to the subject, with no glide.
func (r *Rig) Cut(s Subject, world *physics.World) {
	r.level, r.framing, r.arm = s.Feet.Y, 0, r.distance
	r.goal = s.Feet.Up(lookHeight)
	r.focus = r.goal
	r.extendArm(0, s, world)
}

// Follow moves the camera on by dt seconds.
func (r *Rig) Follow(dt float64, s Subject, world *physics.World) {
	if dt > 0 {
		r.turnItself(dt, s, world)
		r.trail(dt, s)
	}
	r.extendArm(max(dt, 0), s, world)
}

// trail brings the focus after the hero.
func (r *Rig) trail(dt float64, s Subject) {
	r.level = clamp(r.level, s.Feet.Y-deadZone, s.Feet.Y)
	if s.Grounded || s.Vel.Y > launchSpeed {
		r.level = s.Feet.Y
	}
	goal := s.Feet.XZ().At(r.level + lookHeight)

	// Easing toward where the goal ends the frame would make the lag depend on
	// dt, which shows as jitter. This is exact for a goal that moves steadily.
	lag := goal.Sub(r.goal).Scale(1 / (followRate * dt))
	r.focus = goal.Sub(lag).Add(r.focus.Sub(r.goal).Add(lag).Scale(1 - ease(followRate, dt)))
	r.focus.Y = clamp(r.focus.Y, s.Feet.Y+lookHeight-deadZone-mostLag, s.Feet.Y+lookHeight+mostLag)
	r.goal = goal
}

// turnItself frames a locked target, recentres, or swings behind the running hero.
func (r *Rig) turnItself(dt float64, s Subject, world *physics.World) {
	r.sinceTurn += dt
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
	case r.Swing && r.sinceTurn > swingDelay:
		toRoom := r.wayToRoom(s, world) * s.Vel.Len() * roomRate
		r.yaw = wrap(r.yaw + (toRoom-s.Vel.XZ().Dot(r.Direction(1, 0))*swingRate)*dt)
	}
	r.framing += (framing - r.framing) * ease(frameRate, dt)
}

// wayToRoom says, from −1 to 1, which way a cramped camera should turn to see
// more, as toward the open side of a shaft. It is 0 while the arm has room.
func (r *Rig) wayToRoom(s Subject, world *physics.World) (way float64) {
	cramped := 1 - r.arm/min(crampedArm, r.distance)
	if cramped <= 0 {
		return 0
	}
	head := s.Feet.Up(lookHeight)
	for _, turn := range [...]float64{-90, -60, -30, 30, 60, 90} {
		back := r.Direction(0, -1).Turn(physics.SinCos(turn * degree)).At(0)
		way += math.Copysign(room(world, head, head.Add(back.Scale(r.distance)), isPost(world)), turn)
	}
	return cramped * clamp(way, -1, 1)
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
