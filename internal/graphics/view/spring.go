package view

import (
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

func init() {
	reactions[event.Spring] = func(v *View, f *frame, e *event.Event) {
		v.scenery.Start(e.Index)
		showBounce(v, f, e)
	}
	solidScales[level.KindSpring] = func(_ bool, seconds float32) (width, height float32) {
		left := sketch.Ramp(0.7, 0, seconds) // of its quiver
		stretch := 0.7 * left * left * sketch.Wave(float64(seconds)*4.5-0.12)
		return 1 - 0.25*stretch, 1 + stretch
	}
}
