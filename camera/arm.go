package camera

import (
	"math"

	"lanternfall/physics"
)

// The probe is a sphere that holds the eye and the whole near plane.
var probe = physics.Capsule{Radius: probeRadius}

// extendArm finds how far back the eye can go: shorter at once, longer with ease.
func (r *Rig) extendArm(dt float64, s Subject, world *physics.World) {
	// The focus trails the hero and may be inside a wall, so the arm starts from
	// the last free place on the way to it.
	head := s.Feet.Up(lookHeight)
	focus := r.focus.Add(r.toward.Scale(r.framing))
	pivot := head.Lerp(focus, room(world, head, focus, func(int) bool { return false }))

	back := r.orbitDirection(r.pitch)
	wanted := r.distance + r.framing*frameWiden
	free := wanted * room(world, pivot, pivot.Add(back.Scale(wanted)), isPost(world))
	r.arm = min(free, r.arm+(free-r.arm)*ease(armRate, dt))
	r.arm = beforePosts(world, pivot, back, r.arm)

	eye := pivot.Add(back.Scale(r.arm))
	spread := math.Tan(r.FOV * degree / 2)
	opacity := clamp((eye.Dist(head)-fadeEnd)/(fadeStart-fadeEnd), 0, 1)
	ahead := r.orbitDirection(r.pitch - opacity*r.tiltUp(eye, head)).Scale(-1)
	r.view = View{
		Eye: eye, Target: eye.Add(ahead.Scale(max(r.arm, 1))), FOV: r.FOV, HeroOpacity: opacity,
		Near: min(mostNear, probeRadius/math.Sqrt(1+spread*spread*(1+widestShape*widestShape))),
	}
}

// orbitDirection points from the focus to an eye at the given pitch.
func (r *Rig) orbitDirection(pitch float64) physics.Vec3 {
	sin, cos := math.Sincos(pitch)
	return r.Direction(0, -cos).At(sin)
}

// tiltUp returns the angle that keeps a rising hero in the picture while the
// focus trails below, as after a spring, or in a shaft where the arm is short.
func (r *Rig) tiltUp(eye, head physics.Vec3) float64 {
	aboveCentre := func(point physics.Vec3) float64 {
		to := point.Sub(eye)
		return r.pitch + math.Atan2(to.Y, to.XZ().Dot(r.Direction(0, 1)))
	}
	over := aboveCentre(head.Up(crownHeight)) - tiltFrom*r.FOV*degree/2
	if over <= 0 {
		return 0
	}
	over -= tiltKnee * ease(1/tiltKnee, over) // so that it starts gently
	return max(0, min(over, aboveCentre(head), r.pitch+steepestLook))
}

func isPost(world *physics.World) func(solid int) bool {
	return func(solid int) bool { return world.Width(solid) <= postWidth }
}

// beforePosts shortens an arm that ends inside one of the posts that it passes through.
func beforePosts(world *physics.World, pivot, back physics.Vec3, arm float64) float64 {
	for range 16 {
		eye := pivot.Add(back.Scale(arm))
		post, inside := world.Overlaps(probe, eye.Up(-probeRadius))
		if !inside {
			return arm
		}
		arm *= room(world, pivot, eye, func(solid int) bool { return solid != post })
	}
	return 0
}

// room returns the fraction of a line that the probe can travel.
func room(world *physics.World, from, to physics.Vec3, pass func(solid int) bool) float64 {
	if hit, blocked := world.SweepPast(probe, from.Up(-probeRadius), to.Up(-probeRadius), pass); blocked {
		return hit.Fraction
	}
	return 1
}
