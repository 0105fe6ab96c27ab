package sound

import (
	"math"
	"slices"

	"lanternfall/camera"
	"lanternfall/internal/content/synth"
	"lanternfall/physics"
)

const (
	fullVolumeWithin = 3.0  // metres from what the camera looks at
	halfVolumeAfter  = 8.0  // metres more
	earshot          = 45.0 // metres
	widestPan        = 0.85 // a little always reaches the far ear
	mostEmitters     = 14   // in one set
)

// listener hears direction from the camera's eye, and distance from what the
// camera looks at, so that zooming out does not turn a fight down.
type listener struct{ eye, focus, right physics.Vec3 }

func listenerAt(view camera.View) listener {
	return listener{view.Eye, view.Target, view.Target.Sub(view.Eye).Cross(physics.Vec3{Y: 1}).Unit()}
}

func (l listener) falloff(pos physics.Vec3) float64 {
	distance := pos.Dist(l.focus)
	if distance < earshot { // which NaN is not
		edge := min((earshot-distance)/(earshot/3), 1)
		return edge / (1 + max(distance-fullVolumeWithin, 0)/halfVolumeAfter)
	}
	return 0
}

func (l listener) gains(pos physics.Vec3) synth.Gains {
	// The extra metre keeps a sound that passes through the eye from jumping between ears.
	offset := pos.Sub(l.eye)
	side := offset.Dot(l.right) / (offset.Len() + 1)
	if math.IsNaN(side) {
		side = 0 // one NaN would stay in the reverb for good
	}
	return synth.Pan(widestPan*side, l.falloff(pos))
}

// emitter is one effect that is playing.
type emitter struct {
	voices        synth.Voices
	pos           physics.Vec3
	gains, target synth.Gains
	evicted       bool
}

func newEmitter(patch synth.Patch, seed uint32) *emitter {
	e := &emitter{}
	e.voices.Start(patch, seed)
	e.place(synth.Pan(0, 1))
	return e
}

func (e *emitter) place(gains synth.Gains) { e.gains, e.target = gains, gains }

// emitters is a bounded set, oldest first.
type emitters []*emitter

// add makes room, if need be, by fading out the oldest.
func (set *emitters) add(e *emitter) {
	if len(*set) >= 2*mostEmitters {
		return // nothing is being rendered: the device has gone
	}
	if excess := len(*set) - mostEmitters; excess >= 0 {
		(*set)[excess].evicted = true
	}
	*set = append(*set, e)
}

func (set *emitters) render(out *synth.Stereo) {
	const (
		follow    = 0.1 // of the way to the target in each block
		inaudible = 1e-3
	)
	*set = slices.DeleteFunc(*set, func(e *emitter) bool {
		var block synth.Block
		e.voices.Render(&block)
		from, target := e.gains, e.target
		if e.evicted {
			target = synth.Gains{}
		}
		e.gains.Left += (target.Left - from.Left) * follow
		e.gains.Right += (target.Right - from.Right) * follow
		out.Place(&block, from, e.gains)
		return e.voices.Len() == 0 || e.gains.Left+e.gains.Right < inaudible
	})
}
