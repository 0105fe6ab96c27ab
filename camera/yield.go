package camera

import "math"

// looking reports whether the player has the camera in hand.
func (r *Rig) looking() bool { return r.sinceLook < lookSeconds }

// yield hands a detour over to a player who turns the camera: the orbit takes its yaw,
// so that nothing swings back later. It returns what is left of a tilt that first undoes the detour's.
func (r *Rig) yield(yaw, pitch float64) (pitchLeft float64) {
	d := &r.detour
	r.yaw, r.stickOffset = r.yaw+d.yaw.at, wrap(r.stickOffset-d.yaw.at)
	d.yaw = spring{}

	if !r.looking() {
		r.tilting = 0
	}
	r.sinceLook = 0
	if math.Abs(pitch) > math.Abs(yaw)*tiltShare {
		r.tilting = pitch
		if (d.pitch.goal-d.pitch.at)*pitch < 0 {
			d.pitch = spring{at: d.pitch.at, goal: d.pitch.at}
		}
	}
	undone := clamp(pitch, min(-d.pitch.at, 0), max(-d.pitch.at, 0))
	d.pitch.at += undone
	if d.active() {
		d.pitch.goal += undone
	}
	shown := r.detoured(d.offset()).pitch // a tilt that cannot show is not kept for later
	return clamp(pitch-undone, -highestEye-shown, highestEye-shown)
}

// settleStick lets the stick's directions catch up with a detour: at once when the
// player lets go or pushes another way, and only by degrees under a held stick.
func (r *Rig) settleStick(dt float64, s Subject) {
	behind := wrap(r.detour.yaw.at - r.stickOffset)
	if held := s.Steer.Unit().Dot(r.steer.Unit()) > heldCosine; held {
		most := stickDrift * s.Vel.XZ().Len() * dt
		behind = clamp(behind, -most, most)
	}
	r.stickOffset, r.steer = wrap(r.stickOffset+behind), s.Steer
}
