package view

import (
	"math"

	"lanternfall/event"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/play"
	"lanternfall/level"
	"lanternfall/player"
)

const landSeconds = 0.32

func init() {
	roles["idle"] = role{wishes: []string{"idle", "stand", "survey", "breath", "rest", "wait", "static"}, shares: true}
	roles["walk"] = role{wishes: []string{"walk", "trot", "move", "run", "jog"}, rank: travelling, fallback: "idle", inPlace: true}
	roles["run"] = role{wishes: []string{"run", "sprint", "jog", "gallop"}, rank: travelling, fallback: "walk", inPlace: true}
	roles["land"] = role{wishes: []string{"land", "jump end", "fall end"}, rank: manoeuvring}
	reactions[event.Step] = func(_ *View, f *frame, e *event.Event) {
		if f.After.Hero.State == player.Running {
			f.particles.Burst(dustOf(footfall, e.Detail), feetOf(e))
		}
	}
	reactions[event.Land] = func(v *View, f *frame, e *event.Event) {
		force := sketch.Ramp(2, 18, float32(e.Amount))
		if force == 0 {
			return
		}
		v.hero.jolt(-0.12 - 0.24*force)
		v.hero.landed = 0
		f.particles.Burst(dustOf(dustRing, e.Detail).Scaled(0.7+0.8*force), feetOf(e))
		v.shake.knock(0.45 * sketch.Ramp(14, 26, float32(e.Amount)))
	}
}

// dustOf makes dust of what is underfoot.
func dustOf(r recipe, surface string) recipe {
	if surface == level.Ice {
		r.Shape, r.Color, r.EndColor = particle.Shard, frost.Bright, frost.Deep
	}
	return r
}

// walk blends idle, walk and run by speed. The phase is the simulation's own
// count of ground covered, so the feet neither skate nor miss their footsteps.
func (h *hero) walk(f *frame, shown *play.Frame) {
	before, after, clips := &shown.Before.Hero, &shown.After.Hero, h.rig.clips
	speed := float32(before.Vel.Lerp(after.Vel, shown.Blend).XZ().Len())
	stride := before.Stride + math.Mod(after.Stride-before.Stride+1, 1)*shown.Blend
	if after.Vel.XZ().Dot(after.Facing) < -0.3*float64(speed) && shown.After.Target >= 0 {
		stride = 2 - stride // backing away from a locked enemy
	}
	phase := float32(math.Mod(stride, 1))

	// The pace takes only a few ticks to change, and the pose should take a cross-fade.
	step := player.RunSpeed / crossFade * f.dt
	if h.pace = max(h.pace-step, min(speed, h.pace+2*step)); f.first {
		h.pace = speed
	}
	fade := float32(crossFade)
	if h.landed < quickFade {
		fade = quickFade
	}
	h.puppet.Begin("walk", fade)
	h.puppet.Pose(clips["idle"], clips["idle"].Loop(f.seconds))
	h.puppet.Mix(clips["walk"], phase, sketch.Ramp(0.1, 2.5, h.pace))
	h.puppet.Mix(clips["run"], phase, sketch.Ramp(player.RunSpeed/2, player.RunSpeed, h.pace))
	if clips["land"] != nil && h.landed < landSeconds {
		progress := h.landed / landSeconds
		h.puppet.Mix(clips["land"], progress, sketch.Ramp(1, 0.6, progress)*(1-0.75*sketch.Ramp(0, 4, speed)))
	}
}
