package view

import (
	"math"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const (
	updraftSight = 110 // metres
	softWithin   = 16  // metres, beyond which a gust is too thin for its hard sides to show
	gustSpeed    = 7   // metres a second, upward
	gustLength   = 3.2 // metres
)

var air = sketch.Tones{Bright: sketch.Hex(0xf4fffb), Deep: sketch.Hex(0x7fe8e0)}

func updraftLook(f *frame) {
	grown := make([]float32, len(f.level.Updrafts)) // one that answers to a signal builds up, and dies down
	f.passes = append(f.passes, func() {
		for i := range f.level.Updrafts {
			updraft, wanted := &f.level.Updrafts[i], float32(0)
			if f.After.Holds[updraft.When] {
				wanted = 1
			}
			if grown[i] += (wanted - grown[i]) * approach(6, f.dt); f.first {
				grown[i] = wanted
			}
			showUpdraft(f, updraft, grown[i], i)
		}
	})
}

// showUpdraft draws a pale column with gusts winding up it, and a ring at the height that it lifts to.
func showUpdraft(f *frame, updraft *level.Updraft, strength float32, seed int) {
	bounds := updraft.Shape.Bounds()
	size := sketch.FromSim(bounds.Max.Sub(bounds.Min))
	foot := sketch.FromSim(f.poses[updraft.Motion].Apply(bounds.Center().XZ().At(bounds.Min.Y)))
	if strength < 0.02 || !f.paint.Sees(sketch.Above(foot, size.Y/2), size.Magnitude()/2, updraftSight) {
		return
	}
	distance := sketch.Above(foot, size.Y*sketch.Ramp(foot.Y, foot.Y+size.Y, f.paint.Eye.Y)).DistanceTo(f.paint.Eye)
	strength *= sketch.Ramp(updraftSight, 0.8*updraftSight, distance)
	across := max(size.X, size.Z) / 2
	plane := func(height, share float32) sketch.Plane {
		return sketch.Plane{Center: sketch.Above(foot, height), X: vec{X: share * size.X / 2}, Y: vec{Z: -share * size.Z / 2}}
	}

	haze := sketch.Fade(air.Deep, 0.3*strength*sketch.Ramp(across, across+4, distance))
	low, top := sketch.Above(foot, min(1, size.Y/2)), sketch.Above(foot, size.Y)
	f.paint.Beam(sketch.Point{Pos: foot, Color: sketch.Fade(haze, 0)}, sketch.Point{Pos: low, Color: haze}, 2.4*across)
	f.paint.Beam(sketch.Point{Pos: low, Color: haze}, sketch.Point{Pos: top, Color: sketch.Fade(haze, 0.5)}, 2.4*across)
	f.paint.Ring(plane(size.Y, 1+0.04*sketch.Wave(0.6*f.seconds)), 24, 0.8, 1, sketch.Fade(air.Deep, 0), sketch.Fade(air.Bright, 0.7*strength))

	// Far away, fewer and wider gusts tell the same.
	gusts, joints := min(4+int(size.Y*across/3), 22), 6
	if distance > 45 {
		gusts, joints = gusts/2, 3
	}
	for gust := range gusts {
		noise := func(n int) float32 { return sketch.Noise(31*seed+gust, n) }
		speed := float64(gustSpeed * (0.8 + 0.5*noise(1)))
		head := float32(math.Mod(f.seconds*speed+float64(noise(2)*97), float64(size.Y+gustLength)))
		point := func(joint int) sketch.Point {
			along := float32(joint) / float32(joints)
			height := min(max(head-gustLength*along, 0), size.Y)
			ring, round := plane(height, 0.55+0.45*noise(3)), sketch.Around(float64(noise(4)+height/(4*across+2)))
			at := ring.At(round.X, round.Z)
			alpha := sketch.Ramp(0, 0.15, along) * (1 - along) * sketch.Ramp(size.Y, size.Y-1, height) * sketch.Ramp(1.5, 4, at.DistanceTo(f.paint.Eye))
			return sketch.Point{Pos: at, Color: sketch.Fade(air.Bright, alpha*strength)}
		}
		if distance < softWithin {
			f.paint.Trail(joints+1, func(joint int) (sketch.Point, float32) { return point(joint), 0.13 + 0.008*distance })
			continue
		}
		for joint, from := 1, point(0); joint <= joints; joint++ {
			to := point(joint)
			f.paint.Line(from, to, 0.06+0.004*distance)
			from = to
		}
	}
}
