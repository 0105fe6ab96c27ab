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

	sin, cos := math.Sincos(r.pitch)
	back := r.Direction(0, -cos).At(sin)
	wanted := r.distance + r.framing*frameWiden
	free := wanted * room(world, pivot, pivot.Add(back.Scale(wanted)), func(solid int) bool {
		return world.Width(solid) <= postWidth
	})
	r.arm = min(free, r.arm+(free-r.arm)*ease(armRate, dt))
	r.arm = beforePosts(world, pivot, back, r.arm)

	eye := pivot.Add(back.Scale(r.arm))
	spread := math.Tan(r.FOV * degree / 2)
	r.view = View{
		Eye: eye, Target: eye.Sub(back.Scale(max(r.arm, 1))), FOV: r.FOV,
		Near:        min(mostNear, probeRadius/math.Sqrt(1+spread*spread*(1+widestShape*widestShape))),
		HeroOpacity: clamp((eye.Dist(head)-fadeEnd)/(fadeStart-fadeEnd), 0, 1),
	}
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
