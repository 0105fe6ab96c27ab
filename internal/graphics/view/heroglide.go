package view

import (
	"lanternfall/event"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

var wingScales = recipe{Shape: particle.Star, Life: 0.5, Radius: 0.1, Speed: 0.3, Gravity: 1.5, Size: 0.11, Color: gold, EndColor: amber}

func init() {
	roles["long_jump"] = role{wishes: []string{"long jump", "dive"}, rank: manoeuvring, fallback: "jump", midStride: true}
	roles["glide"] = role{wishes: []string{"glide", "soar"}, rank: manoeuvring, fallback: "fall"}
	roles["rise"] = role{rank: manoeuvring, fallback: "flutter"}

	stateLooks[player.Gliding] = stateLook{pose: func(h *hero, f *frame, status *player.Status, _ float32) (string, float32, float32) {
		if status.Vel.Y > 1 || status.Vel.XZ().Len() < 2 {
			return "rise", crossFade, h.rig.clips["rise"].Loop(f.seconds)
		}
		return "glide", 2 * quickFade, h.rig.clips["glide"].Loop(f.seconds)
	}}

	reactions[event.LongJump] = func(v *View, f *frame, e *event.Event) {
		v.hero.jolt(-0.2)
		behind := sketch.FromSim(f.After.Hero.Facing.At(0)).Scale(-3)
		f.particles.Throw(dustRing.Scaled(1.1), feetOf(e), behind)
		f.particles.Burst(ripple.Scaled(1.4), feetOf(e))
		f.particles.Throw(wingDust, sketch.Above(feetOf(e), 0.7), behind.Scale(-2))
	}
	reactions[event.Glide] = func(v *View, f *frame, e *event.Event) {
		v.hero.jolt(-0.14)
		f.particles.Throw(wingDust.Scaled(0.8), sketch.Above(feetOf(e), 1), sketch.FromSim(f.After.Hero.Vel).Scale(0.6))
	}
	reactions[event.Refill] = func(v *View, f *frame, e *event.Event) {
		v.hero.wings.flare = 1
		f.particles.Throw(twinkles, sketch.Above(feetOf(e), 1), sketch.FromSim(f.After.Hero.Vel))
	}
}

// longJumpPose follows the arc: stretched out on the way up, and feet first on the way down.
func longJumpPose(status *player.Status) (role string, fade, phase float32) {
	return "long_jump", quickFade, sketch.Ramp(8, -9, float32(status.Vel.Y))
}
