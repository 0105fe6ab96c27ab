package enemy

import (
	"cmp"
	"math"

	"lanternfall/physics"
)

// A swerve is a turn away from a heading, as its sine and cosine.
type swerve struct{ sin, cos float64 }

var swerves = [...]swerve{{0, 1}, {math.Sqrt2 / 2, math.Sqrt2 / 2}, {-math.Sqrt2 / 2, math.Sqrt2 / 2}, {1, 0}, {-1, 0}}

// ride lets the moving world carry and push an enemy.
func (t *tick) ride(a *actor) {
	if a.wasReset {
		a.wasReset = false
		a.takePost(t.World)
		t.World.Free(&a.body)
		return
	}
	if ride := t.World.Carry(&a.body); ride.Sin != 0 {
		a.facing = a.facing.Turn(ride.Sin, ride.Cos).Unit()
	}
}

// walk moves an enemy for one tick. Of its own will it never leaves the ground,
// or enters a hazard or a lantern's light; a knockback can do the first two.
func (t *tick) walk(a *actor, velocity physics.Vec2) {
	a.walked = true
	if !a.body.Grounded || a.skid != (physics.Vec2{}) {
		t.fallOrSkid(a)
		return
	}
	a.fellFrom = a.body.Pos.Y
	delta := t.avoidNeighbours(a, velocity.Scale(float64(a.effects.Speed()*physics.TickSeconds)))
	if delta != (physics.Vec2{}) {
		// Where straight on is barred, a step to one side slides along the brink.
		for _, s := range swerves[:3] {
			if t.tryStep(a, delta.Turn(s.sin, s.cos).Scale(s.cos)) {
				return
			}
		}
	}
	if !a.safePost || t.World.Open(a.body.Ground) || t.World.Moves(a.body.Ground) {
		t.World.Move(&a.body, physics.Vec3{}) // the ground may have gone
	}
}

// tryStep takes a step if it ends somewhere safe.
func (t *tick) tryStep(a *actor, delta physics.Vec2) bool {
	moved := a.body
	t.World.Move(&moved, delta.At(0))
	if !moved.Grounded || t.entersLight(a, moved.Pos) {
		return false
	}
	if !t.Grid().Roomy(moved.Pos, a.size) && !t.footing(a, moved.Pos, delta.Unit()) {
		return false
	}
	// One that is already in a hazard must be free to walk out.
	wide := physics.Capsule{Radius: moved.Radius + bodyGap, Height: moved.Height + bodyGap}
	if _, harmful := t.hazardAt(wide, moved.Pos.Up(-bodyGap)); harmful {
		if _, already := t.hazardAt(wide, a.body.Pos.Up(-bodyGap)); !already {
			return false
		}
	}
	a.body = moved
	return true
}

// footing reports whether there is ground under a place, or just beyond a crack there.
func (t *tick) footing(a *actor, pos physics.Vec3, heading physics.Vec2) bool {
	for _, ahead := range [...]float64{0, 0.2, 0.4} {
		if groundUnder(t.World, pos.Add(heading.Scale(ahead).At(0)), a.body.Radius) {
			return true
		}
	}
	return false
}

// groundUnder reports whether there is ground within a step of a body's feet.
// On a slope the feet of a round body are above it, the more so the wider the body.
func groundUnder(world *physics.World, feet physics.Vec3, radius float64) bool {
	return !world.Sees(feet.Up(radius), feet.Up(-physics.StepHeight-float64(radius/2)))
}

func (t *tick) entersLight(a *actor, to physics.Vec3) bool {
	lantern, lit := t.lightAround(to, lightRadius+lightMargin)
	return lit && !a.species.steals && to.Dist(lantern) < a.body.Pos.Dist(lantern)
}

// fallOrSkid moves an enemy that is falling, or skidding from a blow.
func (t *tick) fallOrSkid(a *actor) {
	delta := a.skid.Scale(physics.TickSeconds)
	if t.entersLight(a, a.body.Pos.Add(delta.At(0))) {
		delta, a.skid = physics.Vec2{}, physics.Vec2{}
	}
	fall := 0.0
	if a.body.Grounded {
		a.fellFrom = a.body.Pos.Y
	} else {
		fall = max(a.body.Vel.Y-gravity*physics.TickSeconds, -fastestFall)
	}
	a.body.Vel = a.skid.At(fall)
	t.World.Move(&a.body, delta.At(float64(fall*physics.TickSeconds)))
	if a.skid = a.body.Vel.XZ(); a.body.Grounded {
		a.skid = a.skid.Toward(physics.Vec2{}, skidding*physics.TickSeconds)
	}
}

// backAway walks away from a place, or as nearly away as there is room for.
func (t *tick) backAway(a *actor, from physics.Vec3, speed float64) {
	away, start := cmp.Or(a.toward(from), a.facing).Scale(-1), a.body.Pos
	enough := float64(speed*a.effects.Speed()) * physics.TickSeconds / 3
	for _, s := range swerves {
		body := a.body
		t.walk(a, away.Turn(s.sin, s.cos).Scale(speed))
		if !a.body.Grounded || !within(a.body.Pos, start, enough) {
			return
		}
		a.body = body
	}
}
