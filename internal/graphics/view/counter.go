package view

import (
	"lanternfall/camera"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
)

const leanSeconds = 0.9 // for which the camera leans in after a well-timed dodge

var glimmer = sketch.Tones{Bright: sketch.Hex(0xf2fdff), Deep: sketch.Hex(0x5fd8ff)}

func init() {
	roles["counter"] = role{wishes: []string{"counter", "riposte"}, rank: strikingSpecially, fallback: "attack3"}
	reactions[event.TimedDodge] = func(v *View, f *frame, e *event.Event) {
		chest := sketch.Above(f.heroFeet, 0.9)
		v.enemies.leanIn = leanSeconds
		v.enemies.all[e.Index].jolt(-0.3)
		f.flash(flare.Scaled(0.5).Tinted(glimmer.Bright, glimmer.Deep), chest)
		f.particles.Burst(ripple.Scaled(2.2).Tinted(glimmer.Bright, glimmer.Deep), feetOf(e))
		f.particles.Burst(twinkles.Scaled(1.2).Tinted(glimmer.Bright, glimmer.Deep), chest)
	}
	reactions[event.Counter] = func(v *View, f *frame, e *event.Event) {
		at := sketch.FromSim(e.Pos)
		v.shake.knock(0.85)
		f.flash(impact.Scaled(1.25).Tinted(glimmer.Bright, glimmer.Deep), at.Lerp(f.paint.Eye, 0.15))
		f.particles.Burst(kindleSparks.Tinted(glimmer.Bright, glimmer.Deep), at)
	}
}

// lean moves the camera a little way in after a well-timed dodge: at once, and slowly back.
// It stays on the line to its target, which is clear of walls.
func (e *enemies) lean(f *frame, view camera.View, still bool) camera.View {
	if e.leanIn = max(0, e.leanIn-f.dt); f.first {
		e.leanIn = 0
	}
	if share := sketch.Ease(leanSeconds, leanSeconds-0.12, e.leanIn) * sketch.Ease(0, 0.6, e.leanIn); share > 0 && !still {
		view.Eye = view.Eye.Lerp(view.Target, 0.16*float64(share))
	}
	return view
}

// showOpening marks an enemy that is open to a counter with a ring that closes as the chance runs out.
func (c *creature) showOpening(f *frame, status *enemy.Status) {
	left := sketch.Ramp(0, 100, float32(status.Open))
	chest := sketch.Above(c.feet, float32(status.Body.Height)/2)
	radius := float32(status.Body.Radius) * (0.5 + 1.6*left)
	f.marks.Ring(f.marks.Facing(chest, radius+0.08, 0), 24, radius/(radius+0.08), 1, glimmer.Bright, glimmer.Deep)
	f.marks.Star(f.marks.Facing(chest, 0.3*markScale(c.distance), float32(f.seconds)), 4, 0.3, glimmer.Bright, glimmer.Deep)
	f.light.Glow(chest, 1.5*radius, sketch.Fade(glimmer.Deep, 0.25))
}
