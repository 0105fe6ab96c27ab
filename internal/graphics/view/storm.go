package view

import (
	"math"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/graphics/view/sky"
	"lanternfall/level"
	"lanternfall/physics"
)

// Depths under a storm's top, in metres. The skies change places where the cloud is thickest, so that nobody sees it.
const (
	thickFrom, thickTo = 5, 9
	cloudDepth         = 16
	cloudSight         = 24 // how far the eye sees in there
)

const (
	raindrops = 170
	rainSpan  = 18 // metres across the box of air that holds them
)

var (
	stormLook = level.Look{
		Sky: level.SkyStorm, SkyTop: level.Color{R: 0.09, G: 0.1, B: 0.22}, SkyHorizon: level.Color{R: 0.56, G: 0.7, B: 0.72},
		Fog: level.Color{R: 0.26, G: 0.31, B: 0.46}, Sun: level.Color{R: 0.8, G: 0.86, B: 1},
	}
	stormLand  = sketch.Color{R: 0.72, G: 0.8, B: 0.98, A: 1}
	cloudColor = sketch.Hex(0x9890b8)
	rainColor  = sketch.Hex(0xc8dcff)
	rainFall   = vec{X: 7, Y: -19, Z: 3} // metres a second

	// Rain reaches the eye unless all of these ways out are barred.
	waysOut = []physics.Vec3{{Y: 60}, {X: 45, Y: 20}, {X: -45, Y: 20}, {Y: 20, Z: 45}, {Y: 20, Z: -45}}
)

// storm lies under a level's own sky, up to a height. The eye climbs out of it through cloud.
type storm struct {
	sky, veil *sky.Sky
	wet       float32 // how hard it rains round the eye, from 0 to 1
}

func newStorm(root tetra3d.INode) *storm {
	s := &storm{sky: sky.New(stormLook, nil), veil: sky.Veil()}
	root.AddChildren(s.sky.Root, s.veil.Root)
	return s
}

// update shows the sky that the eye is under, and returns what the storm makes of the clear air.
func (s *storm) update(f *frame, own *sky.Sky, now sky.Moment, clear haze) haze {
	depth := float32(f.level.Look.StormTop) - now.Eye.Y
	under, thick := sketch.Ease(thickFrom, thickTo, depth), sketch.Ease(0, thickFrom, depth)*sketch.Ease(cloudDepth, thickTo, depth)
	own.Show(under < 0.5)
	s.sky.Show(under >= 0.5)
	s.sky.Update(now)

	fog := sketch.Mix(clear.fog, sketch.ColorOf(stormLook.Fog).Multiply(now.Tint), under)
	fog = sketch.Mix(fog, cloudColor, thick)
	s.veil.Show(thick > 0)
	s.veil.Update(sky.Moment{Tint: sketch.Fade(fog, thick)})

	eye, wet := sketch.ToSim(now.Eye), float32(0)
	if under > 0 && slices.ContainsFunc(waysOut, func(way physics.Vec3) bool { return f.world.Sees(eye, eye.Add(way)) }) {
		wet = under
	}
	if s.wet += (wet - s.wet) * approach(5, f.dt); f.first || f.dt == 0 {
		s.wet = wet
	}
	open := (1 - thick) * (1 - thick)
	return haze{fog, clear.near * (1 - 0.5*under) * open, min(clear.far, cloudSight+(clear.far-cloudSight)*open), sketch.Mix(clear.land, stormLand, under)}
}

// rain needs no memory: it falls through a box that repeats without end. The storm may be nil.
func (s *storm) rain(f *frame) {
	if s == nil {
		return
	}
	center := f.paint.Eye.Add(f.paint.Forward.Scale(0.55 * rainSpan))
	for i := range int(raindrops * s.wet) {
		fall := func(axis int, center, speed float32) float32 {
			place := float64(rainSpan*sketch.Noise(i, 10+axis)) + float64(speed)*f.seconds
			return center + float32(math.Remainder(place-float64(center), rainSpan))
		}
		at := vec{X: fall(0, center.X, rainFall.X), Y: fall(1, center.Y, rainFall.Y), Z: fall(2, center.Z, rainFall.Z)}
		f.paint.Streak(at, at.Sub(rainFall.Scale(0.06)), 0.022, sketch.Fade(rainColor, 0.5*sketch.Ramp(1.5, 4, at.DistanceTo(f.paint.Eye))))
	}
}
