package view

import (
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

func init() {
	reactions[event.Gate] = func(v *View, f *frame, e *event.Event) {
		v.scenery.Start(e.Index)
		solid := &f.level.Solids[e.Index]
		bounds, pose := solid.Shape.Bounds(), f.poses[solid.Motion]
		bounds.Max.Y = bounds.Min.Y
		for i := range 4 {
			sill := sketch.FromSim(pose.Apply(bounds.Min.Lerp(bounds.Max, (float64(i)+0.5)/4)))
			f.particles.Burst(dustRing.Scaled(1.3), sill)
			f.particles.Burst(freedLight, sketch.Above(sill, 1))
		}
		v.shake.knock(0.5 * sketch.Ramp(40, 10, sketch.FromSim(e.Pos).DistanceTo(f.heroFeet)))
	}
	reactions[event.Shut] = func(v *View, f *frame, e *event.Event) {
		v.scenery.Start(e.Index)
		v.shake.knock(0.5 * sketch.Ramp(30, 5, sketch.FromSim(e.Pos).DistanceTo(f.heroFeet)))
	}
	solidScales[level.KindGate] = func(open bool, seconds float32) (width, height float32) {
		if open { // it sinks into its sill
			return 1, 1 - sketch.Ease(0, 1, seconds/0.8)
		}
		return 1, 0.01 + 0.99*sketch.Ease(0, 0.25, seconds)
	}
}
