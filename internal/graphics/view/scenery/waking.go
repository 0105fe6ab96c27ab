package scenery

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const (
	mostWakers   = 700 // each is a model of its own; any more are always awake
	wakeSeconds  = 0.7
	sleepSeconds = 2.5
	largestBloom = 4 // metres
)

var asleep = sketch.Color{R: 0.24, G: 0.3, B: 0.72, A: 1} // the tint of a window with no light in it

// A waker is something that the gloom puts to sleep: a flower, a window, or a stretch of grass that the wind stirs.
type waker struct {
	at     vec // at rest; the root of a flower
	motion int
	blooms bool // so its models move
	models []*tetra3d.Model
	show   func(w *waker) // nil for grass, whose sway reads awake
	awake  float32        // from 0 to 1
}

// waker returns the one for a material of a part, or nil if that does not wake.
func (g *gatherer) waker(p *placed, wakes string, emissive bool) *waker {
	switch middle := p.bounds.Center(); {
	case wakes == level.WakesGlow && emissive:
		return g.newWaker(&waker{at: middle, motion: p.Motion, show: (*waker).glow})
	case wakes == level.WakesBloom && p.Kind == level.KindDecor && p.bounds.MaxSpan() < largestBloom:
		return g.newFlower(vec{X: middle.X, Y: p.bounds.Min.Y, Z: middle.Z}, p.Motion)
	}
	return nil
}

func (g *gatherer) newFlower(root vec, motion int) *waker {
	return g.newWaker(&waker{at: root, motion: motion, blooms: true, show: (*waker).bloom})
}

func (g *gatherer) newWaker(w *waker) *waker {
	if len(g.wakers) == mostWakers {
		return nil
	}
	w.awake, g.wakers = 1, append(g.wakers, w)
	return w
}

// enrol gives a new model to its waker. It returns how awake the model is, for the wind to go by.
func (s *Scenery) enrol(model *tetra3d.Model, b *batch) *float32 {
	w := b.waker
	if w == nil && !b.sways || w == nil && b.vivid { // flames never rest
		return new(float32(1))
	}
	if w == nil {
		w = &waker{at: model.Mesh().Dimensions.Center(), motion: b.piece.motion, awake: 1}
		s.wakers = append(s.wakers, w)
	}
	if w.models = append(w.models, model); w.show != nil && w.awake < 1 {
		w.show(w) // it fell asleep before the model was made
	}
	return &w.awake
}

func (w *waker) update(now *Moment) {
	at := w.at
	if w.motion != 0 && w.motion < len(now.Poses) {
		at = sketch.FromSim(now.Poses[w.motion].Apply(sketch.ToSim(at)))
	}
	step := -now.Elapsed / sleepSeconds
	if lit := now.Lit == nil || now.Lit(at); lit && now.First {
		step = 1
	} else if lit {
		step = now.Elapsed / wakeSeconds
	} else if now.First {
		step = -1
	}
	if awake := min(max(w.awake+step, 0), 1); awake != w.awake {
		if w.awake = awake; w.show != nil {
			w.show(w)
		}
	}
}

func (w *waker) glow() {
	for _, model := range w.models {
		model.Color = sketch.Mix(asleep, sketch.White, sketch.Ease(0, 1, w.awake))
	}
}

// bloom spreads a bud, a little too far at first.
func (w *waker) bloom() {
	open := sketch.Ease(0, 0.55, w.awake) * (1 + 0.3*sketch.Ease(1, 0.55, w.awake))
	wide, high := 0.3+0.7*open, 0.55+0.45*open
	for _, model := range w.models {
		sketch.Place(model, about(w.at, tetra3d.NewMatrix4Scale(wide, high, wide)))
	}
}
