package view

import (
	"math"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

const (
	fireflies   = 26
	fireflySpan = 26 // metres across the box of air that holds them
	hazardSight = 30
)

// weather fills the air: fireflies everywhere, and each hazard's element rising from it.
func weather(f *frame) {
	showFireflies(f)
	for i := range f.level.Hazards {
		hazard := &f.level.Hazards[i]
		pose, bounds := f.poses[hazard.Motion], hazard.Shape.Bounds()
		// Only the part of it near the hero, so that a lake of lava costs no more than a puddle.
		hero := pose.Undo(sketch.ToSim(f.heroFeet))
		near := physics.BoundsOf(hero).Grow(hazardSight / 2)
		if !bounds.Touches(near) {
			continue
		}
		nearest := physics.Vec3{X: min(max(hero.X, bounds.Min.X), bounds.Max.X), Y: bounds.Max.Y, Z: min(max(hero.Z, bounds.Min.Z), bounds.Max.Z)}
		f.hazardLight(sketch.FromSim(pose.Apply(nearest)), hazard.Element, i)
		left, right := max(bounds.Min.X, near.Min.X), min(bounds.Max.X, near.Max.X)
		back, front := max(bounds.Min.Z, near.Min.Z), min(bounds.Max.Z, near.Max.Z)
		at := physics.Vec3{
			X: left + (right-left)*float64(f.particles.Random(0, 1)),
			Y: bounds.Max.Y - max(0, bounds.Max.Y-bounds.Min.Y-0.6)*float64(f.particles.Random(0, 1)),
			Z: back + (front-back)*float64(f.particles.Random(0, 1)),
		}
		if recipe, has := auras[hazard.Element]; has && hazard.Shape.Touches(physics.Capsule{Radius: 0.3, Height: 0.6}, at.Up(-0.3)) {
			rate := min(5+0.5*float32((right-left)*(front-back)), 30)
			f.particles.Trickle(recipe.Scaled(1.7), sketch.FromSim(pose.Apply(at)), rate, f.dt)
		}
	}
}

// showFireflies needs no memory: they drift through a box that repeats without end, and the copy round the eye is drawn.
func showFireflies(f *frame) {
	center := f.light.Eye.Add(f.light.Forward.Scale(0.45 * fireflySpan))
	for i := range fireflies {
		drift := func(axis int, center, span float32) float32 {
			phase := float64(sketch.Noise(i, axis))
			place := float64(span)*phase + 0.22*f.seconds + float64(0.7*sketch.Wave(0.11*f.seconds+7*phase))
			return center + float32(math.Remainder(place-float64(center), float64(span)))
		}
		at := vec{X: drift(0, center.X, fireflySpan), Y: drift(1, center.Y, fireflySpan/2), Z: drift(2, center.Z, fireflySpan)}
		off := at.Sub(center)
		off.Y *= 2
		glow := sketch.Ramp(-0.4, 0.6, sketch.Wave(0.17*f.seconds+float64(sketch.Noise(i, 3)))) *
			sketch.Ramp(fireflySpan/2, fireflySpan/3, off.Magnitude()) * sketch.Ramp(2, 4, at.DistanceTo(f.light.Eye))
		if glow > 0 {
			f.light.Dot(f.light.Facing(at, 0.16, 0), sketch.Fade(sketch.Lantern.Deep, 0.5*glow), sketch.Fade(sketch.Lantern.Deep, 0))
			f.light.Dot(f.light.Facing(at, 0.034, 0), sketch.Fade(sketch.Lantern.Bright, glow), sketch.Fade(sketch.Lantern.Bright, 0.5*glow))
		}
	}
}
