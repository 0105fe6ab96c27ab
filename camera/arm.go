package camera

import (
	"math"

	"lanternfall/physics"
)

// The probe is a sphere that holds the eye and the whole near plane.
var probe = physics.Capsule{Radius: probeRadius}

// extendArm finds how far back the eye can go: shorter at once, longer with ease.
func (r *Rig) extendArm(dt float64, s Subject, world *physics.World) {
	head := s.Feet.Up(lookHeight)
	open := 1 - r.detour.weight.at // a detour has no room for a view of a fight
	pivot, offset := r.pivot(head, r.fightView.shift.Scale(open), world), r.detour.offset()
	offset.pitch += open * r.fightView.pitch
	way := r.detoured(offset)
	back := way.back()
	wanted := r.distance + max(r.framing*frameWiden, r.fightView.widen, soarBack*r.rush.soar)
	wanted += (min(max(wanted, roomyDistance), r.detour.length.at) - wanted) * r.detour.weight.at
	free := wanted * room(world, pivot, pivot.Add(back.Scale(wanted)), isPost(world))
	r.arm = min(free, r.arm+(free-r.arm)*ease(armRate, dt))
	r.arm = beforePosts(world, pivot, back, r.arm)

	eye := pivot.Add(back.Scale(r.arm))
	fov := r.FOV + rushWiden*r.rush.speed
	spread := math.Tan(fov * degree / 2)
	opacity := clamp((eye.Dist(head)-fadeEnd)/(fadeStart-fadeEnd), 0, 1)
	way.pitch = clamp(way.pitch+opacity*r.tilt(way, eye, head), -steepestGaze, steepestGaze)
	ahead := way.back().Scale(-1)
	r.view = View{
		Eye: eye, Target: eye.Add(ahead.Scale(max(r.arm, 1))), FOV: fov, HeroOpacity: opacity,
		Near: min(mostNear, probeRadius/math.Sqrt(1+spread*spread*(1+widestShape*widestShape))),
	}
}

// pivot is where the arm starts. The focus trails the hero and may be inside
// a wall, so this is the last free place on the way to it.
func (r *Rig) pivot(head, shift physics.Vec3, world *physics.World) physics.Vec3 {
	focus := r.focus.Add(r.toward.Scale(r.framing)).Add(shift)
	return head.Lerp(focus, room(world, head, focus, nothing))
}

// tilt returns the pitch to add that keeps the hero in the picture while the
// focus trails behind, as after a spring, in a long fall, or in a shaft where the arm is short.
func (r *Rig) tilt(way angles, eye, head physics.Vec3) float64 {
	forward := angles{yaw: way.yaw}.back().Scale(-1)
	aboveCentre := func(point physics.Vec3) float64 {
		to := point.Sub(eye)
		return way.pitch + math.Atan2(to.Y, to.Dot(forward))
	}
	beyondEdge := func(angle float64) float64 {
		over := max(0, angle-tiltFrom*r.FOV*degree/2)
		return over - tiltKnee*ease(1/tiltKnee, over) // so that it starts gently
	}
	up := min(beyondEdge(aboveCentre(head.Up(crownHeight))), aboveCentre(head), way.pitch+steepestLook)
	down := min(beyondEdge(-aboveCentre(head.Up(-lookHeight))), -aboveCentre(head))
	return max(0, down) - max(0, up)
}

func nothing(int) bool { return false }

func isPost(world *physics.World) func(solid int) bool {
	return func(solid int) bool { return world.Width(solid) <= postWidth }
}

// beforePosts shortens an arm that ends inside one of the posts that it passes through.
func beforePosts(world *physics.World, pivot, back physics.Vec3, arm float64) float64 {
	for range 16 {
		eye := pivot.Add(back.Scale(arm))
		post, inside := world.Overlaps(probe, eye.Up(-probeRadius))
		if !inside {
			post, inside = hollowPostAround(world, eye, pivot)
		}
		if !inside {
			return arm
		}
		arm *= room(world, pivot, eye, func(solid int) bool { return solid != post })
	}
	return 0
}

// hollowPostAround finds a post that is a mesh, in which the probe fits without touching it.
func hollowPostAround(world *physics.World, eye, pivot physics.Vec3) (post int, found bool) {
	hit, found := world.Ray(eye, pivot)
	return hit.Solid, found && isPost(world)(hit.Solid) &&
		hit.Point.XZ().Dist(eye.XZ()) < postWidth*math.Sqrt2 && world.Reach(hit.Solid).Touches(physics.BoundsOf(eye))
}

// room returns the fraction of a line that the probe can travel.
func room(world *physics.World, from, to physics.Vec3, pass func(solid int) bool) float64 {
	if hit, blocked := world.SweepPast(probe, from.Up(-probeRadius), to.Up(-probeRadius), pass); blocked {
		return hit.Fraction
	}
	return 1
}

// angles are a place on an orbit, or the difference between two.
type angles struct{ yaw, pitch float64 }

// back points from the focus to the eye.
func (a angles) back() physics.Vec3 {
	sin, cos := math.Sincos(a.pitch)
	return physics.Vec2{Z: cos}.Turn(physics.SinCos(a.yaw)).At(sin)
}

// apart is how big a move it is to b. Turning counts for more than rising, as it changes what the stick means.
func (a angles) apart(b angles) float64 {
	return math.Hypot(wrap(a.yaw-b.yaw), (a.pitch-b.pitch)*riseCost)
}

// detoured returns the orbit's angles with an offset.
func (r *Rig) detoured(by angles) angles {
	return angles{r.yaw + by.yaw, clamp(r.pitch+by.pitch, -highestEye, highestEye)}
}
