package bench

import (
	"slices"

	"lanternfall/internal/graphics/render"
)

// load is what a frame draws.
type load int

const (
	empty load = iota
	software
	tetra
)

func (l load) renderer() render.Kind {
	if l == tetra {
		return render.Tetra3D
	}
	return render.Software
}

const (
	stations = 16
	// Frames are not timed just after a change of load: the graphics driver is
	// still busy with those before, and the first time it compiles shaders.
	settlingFrames = 4
	warmingFrames  = 30
)

// timedFrames is how many frames of each load are timed at a station.
var timedFrames = [...]int{empty: 24, software: 40, tetra: 32}

// step is one frame of the bench.
type step struct {
	load  load
	ticks int // to run first; more than one is a jump to the next station
	timed bool
}

// plan lists the frames that sample a run of the given number of ticks.
func plan(runTicks int, only render.Kind) []step {
	drawn := []load{software, tetra}
	if only != render.Auto {
		drawn = slices.DeleteFunc(drawn, func(l load) bool { return l.renderer() != only })
	}
	var steps []step
	tick := 0
	add := func(l load, frames int, timed bool) {
		ticks := 1
		if l == empty {
			ticks = 0
		}
		for range frames {
			steps = append(steps, step{l, ticks, timed})
			tick += ticks
		}
	}
	for _, l := range drawn {
		add(l, warmingFrames, false)
	}
	for station := range stations {
		if jump := station*runTicks/stations - tick; jump > 0 {
			steps = append(steps, step{load: drawn[0], ticks: jump})
			tick += jump
		}
		for _, l := range append([]load{empty}, drawn...) {
			add(l, settlingFrames, false)
			add(l, timedFrames[l], true)
		}
	}
	return steps
}
