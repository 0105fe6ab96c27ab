package view

import (
	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/sketch"
)

// asShown returns an enemy as it is to look: a beaten flyer that is back at its post is whole, and harmless.
func asShown(status enemy.Status) *enemy.Status {
	if status.State == enemy.Dead && status.Stone {
		status.State, status.Health, status.Hostile, status.Element = enemy.Idle, status.MaxHealth, false, 0
	}
	return &status
}

// showStone rings the back of a flyer that can be stepped on. A harmless one glows like a lantern.
func (c *creature) showStone(f *frame, status *enemy.Status) {
	back := sketch.Above(c.feet, float32(status.Body.Height)+0.08)
	if status.State != enemy.WindUp && status.State != enemy.Attack {
		radius := float32(status.Body.Radius) + 0.25 + 0.05*sketch.Wave(f.seconds)
		f.light.Ring(sketch.Flat(back, radius), 20, 0.75, 1, sketch.Fade(amber, 0), sketch.Fade(gold, 0.5))
	}
	if !status.Hostile {
		f.light.Backlight(back, 1.5, sketch.Fade(amber, 0.4))
		f.particles.Trickle(glint, back, 3, f.dt)
	}
}
