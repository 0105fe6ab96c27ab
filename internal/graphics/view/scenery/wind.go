package scenery

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
)

const (
	gustsPerSecond = 0.36
	gustLength     = 9.0 // metres from one gust to the next
	trampleRadius  = 1.0 // metres round the hero's feet
)

// wind is a wave that crosses the level. Each vertex keeps its own phase as a
// sine and cosine, so a frame costs no trigonometry.
type wind struct {
	sin, cos float32
	hero     vec
}

type stem struct{ sin, cos, sway float32 }

func (w *wind) update(seconds float64, hero vec) {
	turn := sketch.Around(gustsPerSecond * seconds)
	w.sin, w.cos, w.hero = turn.X, turn.Z, hero
}

// sway makes a model's vertices sway, and part round the hero. They are all but still until it is awake.
func (w *wind) sway(model *tetra3d.Model, vertices []*bake.Vertex, awake *float32) {
	stems := make([]stem, len(vertices))
	for i, v := range vertices {
		phase := sketch.Around(float64(v.Pos.X+0.6*v.Pos.Z) / gustLength)
		stems[i] = stem{phase.X, phase.Z, v.Sway}
	}
	model.VertexTransformFunction = func(pos, normal vec, i int) (vec, vec) {
		s := &stems[i]
		if s.sway == 0 {
			return pos, normal
		}
		gust, across := w.sin*s.cos-w.cos*s.sin, w.cos*s.cos+w.sin*s.sin
		away := pos.Sub(w.hero)
		if near := 1 - away.MagnitudeSquared()/(trampleRadius*trampleRadius); near > 0 {
			push := near * min(5*s.sway, 0.8)
			pos = pos.Add(vec{X: away.X * push, Y: -0.15 * push, Z: away.Z * push})
		}
		sway := s.sway * (0.08 + 0.92**awake)
		pos.X += sway * gust
		pos.Z += sway * (0.4*gust + 0.7*gust*across)
		return pos, normal
	}
}
