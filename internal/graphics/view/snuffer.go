package view

import (
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
)

func init() {
	const flameHeight = 2 // metres, about
	reactions[event.Snuff] = func(v *View, f *frame, e *event.Event) {
		flame := sketch.Above(sketch.FromSim(e.Pos), flameHeight)
		v.shake.knock(0.4 * sketch.Ramp(22, 5, flame.DistanceTo(f.heroFeet)))
		f.particles.Burst(gloomSmoke.Scaled(0.7), flame)
		f.particles.Burst(kindleRipple.Scaled(0.7).Tinted(sketch.Gloom.Bright, sketch.Gloom.Deep), feetOf(e))
	}
	reactions[event.Rekindle] = func(_ *View, f *frame, e *event.Event) {
		f.particles.Burst(kindleSparks.Scaled(0.7), sketch.Above(sketch.FromSim(f.After.Enemies[e.Index].Pos), 1))
	}
}

// showLoot shows the flame in a snuffer's cage. It leaves a trail, and a thread of light that shows over walls.
func (c *creature) showLoot(f *frame, ahead vec) {
	cage := sketch.Above(c.feet.Sub(ahead.Scale(0.42)), 0.8)
	f.light.Flame(f.light.Facing(cage.Lerp(f.light.Eye, 0.02), 0.2*f.flicker(3, 0.15), 0), 0.2, gold, amber)
	f.light.Glow(cage, 0.9, sketch.Fade(amber, 0.55))
	f.light.Beam(sketch.Point{Pos: cage, Color: sketch.Fade(amber, 0.6*sketch.Ramp(6, 14, c.distance))}, sketch.Point{Pos: sketch.Above(cage, 8), Color: sketch.Fade(amber, 0)}, 0.4)
	f.lamp(cage, amber, 4)
	f.particles.Trickle(embersRising, cage, 22, f.dt)
}
