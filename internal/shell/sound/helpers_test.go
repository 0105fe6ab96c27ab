package sound

import (
	"math"

	"lanternfall/camera"
	"lanternfall/event"
	"lanternfall/internal/content/synth"
	"lanternfall/physics"
)

// recording is what came out of the mixer.
type recording struct{ left, right []float32 }

func record(s *System, seconds float64) recording {
	var r recording
	var block synth.Stereo
	for range int(seconds / synth.BlockSeconds) {
		s.render(&block)
		r.left, r.right = append(r.left, block.Left[:]...), append(r.right, block.Right[:]...)
	}
	return r
}

func rms(samples []float32) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample * sample)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

func (r recording) level() float64 { return math.Hypot(rms(r.left), rms(r.right)) }

func (r recording) peak() float64 {
	var peak float32
	for i := range r.left {
		peak = max(peak, r.left[i], -r.left[i], r.right[i], -r.right[i])
	}
	return float64(peak)
}

// sharpest returns the largest second difference. A click makes it as big as
// the step in the wave; a low, smooth note keeps it near zero.
func sharpest(samples []float32) float64 {
	most := 0.0
	for i := 2; i < len(samples); i++ {
		most = max(most, math.Abs(float64(samples[i]-2*samples[i-1]+samples[i-2])))
	}
	return most
}

// The camera of most tests looks along -Z at the origin, so +X is to its right.
var southView = camera.View{Eye: physics.Vec3{Y: 1.5, Z: 5}}

// listening returns a system whose faders have come up.
func listening() *System {
	s := newSystem()
	s.SetListener(southView)
	record(s, 0.1)
	return s
}

func hear(e event.Event, seconds float64) recording {
	s := listening()
	s.Play([]event.Event{e})
	return record(s, seconds)
}

func hitAt(x, z float64) event.Event {
	return event.Event{Kind: event.Hit, Amount: 25, Pos: physics.Vec3{X: x, Z: z}}
}

// hum starts a steady low note in the world.
func hum(s *System, pos physics.Vec3) {
	e := newEmitter(synth.Patch{{Gain: 0.4, Hz: 110, Attack: 0.05, Hold: 60, Decay: 1}}, 0)
	e.pos = pos
	e.place(s.listener.gains(pos))
	s.world.add(e)
}
