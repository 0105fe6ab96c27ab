package view

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

func init() {
	roles["dodge"] = role{
		wishes: []string{"dodge forward", "dodge", "roll", "dash", "slide"}, rank: manoeuvring, inPlace: true, midStride: true,
		bodyTurn: func(phase float32) tetra3d.Matrix4 {
			const waist = 0.7 // metres
			roll := tetra3d.NewMatrix4Rotate(1, 0, 0, 2*math.Pi*sketch.Ease(0, 0.8, phase))
			return tetra3d.NewMatrix4Translate(0, -waist, 0).Mult(roll).Mult(tetra3d.NewMatrix4Translate(0, waist, 0))
		},
	}
	stateLooks[player.Dodging] = stateLook{playOnce("dodge", 0), func(f *frame, status *player.Status) {
		f.particles.Trickle(wake, sketch.Above(f.heroFeet, 0.8), 70*sketch.Ramp(24, 14, float32(status.StateTicks)), f.dt)
	}}
	reactions[event.Dodge] = func(_ *View, f *frame, e *event.Event) { f.particles.Burst(dustRing.Scaled(0.7), feetOf(e)) }
}
