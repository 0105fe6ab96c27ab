package scenery

import (
	"slices"
	"sync"
	"sync/atomic"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// later is the scenery that lies beyond the fog as a level begins. It need not be lit before the level shows.
type later struct {
	*cutter
	lookouts    []vec   // where the camera is at first
	far, leeway float32 // metres that it sees, and that it may stray from those before any of this could show

	lots func() []lot // makes them once, and raises any fault again for each caller
	made atomic.Bool
}

func newLater(lvl *level.Level, c *cutter) *later {
	far := float32(lvl.Look.FogFar)
	l := &later{cutter: c, lookouts: []vec{sketch.FromSim(lvl.Spawn.Pos)}, far: far, leeway: 10 + far/4}
	for _, scene := range lvl.Cutscenes {
		if scene.When == 0 {
			l.lookouts = append(l.lookouts, sketch.FromSim(scene.Takes[0].Pos))
		}
	}
	return l
}

func (l *later) mayShowAtOnce(f *bake.Face) bool {
	batch, v := &l.batches[f.Owner], l.mesh.Vertices
	a, b, c := v[f.Corners[0]].Pos, v[f.Corners[1]].Pos, v[f.Corners[2]].Pos
	return batch.backdrop || batch.piece.motion != 0 || l.near(a, l.far+l.leeway+max(a.DistanceTo(b), a.DistanceTo(c)))
}

func (s *Scenery) putOff(l *later, refine func() []bake.Face) {
	l.lots = sync.OnceValue(func() []lot {
		lots := l.cut(refine())
		l.mesh, l.shared, l.layers = nil, nil, layers{} // or they would be kept until a frame takes the lots
		return lots
	})
	s.later.Store(l)
}

func (l *later) near(p vec, metres float32) bool {
	return slices.ContainsFunc(l.lookouts, func(lookout vec) bool { return lookout.DistanceSquaredTo(p) < metres*metres })
}

// Finish lights and cuts the scenery that was put off, for the next Update to show. It may be called on any goroutine, beside Update.
func (s *Scenery) Finish() {
	if l := s.later.Load(); l != nil {
		l.lots()
		l.made.Store(true)
	}
}

// ShowAll adds the scenery that was put off, and waits for it if it must.
func (s *Scenery) ShowAll() {
	if l := s.later.Swap(nil); l != nil {
		l.addModels(l.lots())
	}
}

// Whole reports whether all of the scenery is in the scene.
func (s *Scenery) Whole() bool { return s.later.Load() == nil }

func (s *Scenery) showLater(eye vec) {
	if l := s.later.Load(); l != nil && (l.made.Load() || !l.near(eye, l.leeway)) {
		s.ShowAll()
	}
}
