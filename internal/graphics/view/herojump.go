package view

import (
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

func init() {
	roles["jump"] = role{wishes: []string{"jump idle", "jump loop", "jump", "leap", "hop"}, rank: airborne, midStride: true}
	roles["flutter"] = role{wishes: []string{"flutter", "double jump", "fly", "flap"}, rank: manoeuvring, fallback: "jump", midStride: true}
	roles["fall"] = role{wishes: []string{"fall", "jump idle", "jump loop", "air", "fly"}, rank: airborne, fallback: "jump"}
	roles["wall"] = role{wishes: []string{"wall", "climb", "hang"}, rank: clinging, fallback: "fall"}

	stateLooks[player.Jumping] = stateLook{pose: func(h *hero, _ *frame, status *player.Status, ticks float32) (string, float32, float32) {
		if status.LongJumped {
			return longJumpPose(status)
		}
		if status.AirJumped {
			return "flutter", quickFade, h.rig.clips["flutter"].Loop(float64(h.inAir))
		}
		return "jump", quickFade, sketch.Ramp(0, 24, ticks)
	}}
	stateLooks[player.Falling] = stateLook{pose: func(h *hero, f *frame, status *player.Status, _ float32) (string, float32, float32) {
		if status.LongJumped && status.Vel.Y > -10 {
			return longJumpPose(status)
		}
		if h.rig.clips["fall"] == h.rig.clips["jump"] {
			return "jump", crossFade, 1
		}
		return "fall", crossFade, h.rig.clips["fall"].Loop(f.seconds)
	}}
	stateLooks[player.WallSliding] = stateLook{
		pose: func(h *hero, f *frame, _ *player.Status, _ float32) (string, float32, float32) {
			return "wall", crossFade / 2, h.rig.clips["wall"].Loop(f.seconds)
		},
		effects: func(f *frame, status *player.Status) {
			f.particles.Trickle(scuff, sketch.Above(f.heroFeet, 0.6).Sub(sketch.FromSim(status.WallNormal.At(0)).Scale(0.3)), 22, f.dt)
		},
	}

	reactions[event.Jump] = func(v *View, f *frame, e *event.Event) {
		v.hero.jolt(0.24)
		f.particles.Burst(dustRing.Scaled(0.6), feetOf(e))
	}
	reactions[event.AirJump] = func(v *View, f *frame, e *event.Event) {
		v.hero.jolt(0.2)
		v.hero.inAir = 0
		f.particles.Burst(wingDust, sketch.Above(feetOf(e), 0.7))
		f.particles.Burst(ripple, feetOf(e))
	}
	reactions[event.WallJump] = func(v *View, f *frame, e *event.Event) {
		v.hero.jolt(0.2)
		f.particles.Burst(dustRing.Scaled(0.6), sketch.Above(feetOf(e), 0.5))
	}
}
