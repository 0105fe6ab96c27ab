// Package scenery turns a level's meshes into lit chunks, and moves the ones that move.
//
// gather.go puts every part's triangles into one world-space mesh, package bake
// lights it, and chunk.go cuts it into Tetra3D models that a camera can cull.
// What is beyond the fog as the level begins is put off until it shows (later.go).
package scenery

import (
	"sync/atomic"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

type vec = sketch.Vec

// Scenery is a level's own geometry in the scene.
type Scenery struct {
	Root      *tetra3d.Node
	Light     *bake.Light
	Triangles int // in the scene so far

	pieces   []*piece
	flowing  []flowing
	lit      []*tetra3d.Material // all but those that glow
	lanterns []lanternLight
	wind     wind
	wakers   []*waker
	rippling []*render.Style

	movingLamps []*movingLamp
	later       atomic.Pointer[later] // nil once it is in the scene
}

// A Lantern is a lamp that starts dark, and the motion that carries it.
type Lantern struct {
	Lamp   bake.Lamp
	Motion int
}

// New builds and lights a level. The level's lamps and glowing parts are added to the setting's lamps.
// The lanterns are asked for only once the triangles have been gathered.
func New(lvl *level.Level, setting bake.Setting, lanterns func() []Lantern) *Scenery {
	g := newGatherer(lvl)
	if file := lvl.File(); file != nil {
		g.gather(file)
	}
	s := &Scenery{Root: render.NewNode("scenery"), pieces: g.pieces, wakers: g.wakers}
	setting.Lamps = g.lamps
	for _, lantern := range lanterns() {
		setting.Lamps = append(setting.Lamps, lantern.Lamp)
		s.lanterns = append(s.lanterns, lanternLight{Lantern: lantern})
	}
	s.addLamps(lvl, &setting)
	rest := newLater(lvl, newCutter(s, &g.mesh, g.batches))
	light, first, second := bake.Bake(&g.mesh, setting, rest.mayShowAtOnce)
	s.Light = light
	for _, lamp := range s.movingLamps {
		s.Light.Moving = append(s.Light.Moving, &lamp.now)
	}
	for _, piece := range s.pieces {
		s.Root.AddChildren(piece.node)
	}
	rest.addModels(rest.cut(first))
	s.putOff(rest, second)
	return s
}

// Moment is what the scenery needs to know of a frame.
type Moment struct {
	sketch.Viewer
	Seconds float64        // on the view's clock
	Elapsed float32        // since the last frame
	Poses   []physics.Pose // by motion
	Open    []bool         // by solid
	Holds   []bool         // by level.When
	Hero    vec
	Far     float32        // the metres ahead at which all is fog
	Lit     func(vec) bool // whether the gloom has lifted from a place; nil if it has everywhere
	First   bool           // a run's first frame
	Scales  map[level.Kind]Scale

	Crumbling []sim.Crumbling
	Blend     float32 // of the way through the last tick
}

// Update moves platforms, solids that change shape, water and grass.
func (s *Scenery) Update(now *Moment) {
	s.showLater(now.Eye)
	for _, piece := range s.pieces {
		piece.update(now)
	}
	for _, lamp := range s.movingLamps {
		lamp.update(now)
	}
	for _, f := range s.flowing {
		f.update(now.Seconds)
	}
	for _, w := range s.wakers {
		w.update(now)
	}
	s.ripple(now.Seconds)
	s.wind.update(now.Seconds, now.Hero)
}

// Tint multiplies the colours of everything that does not glow.
func (s *Scenery) Tint(color sketch.Color) {
	for _, material := range s.lit {
		material.Color = color
	}
}

// Start begins a solid's change of shape.
func (s *Scenery) Start(solid int) {
	for _, piece := range s.pieces {
		if piece.solid == solid {
			piece.sinceStart = 0
		}
	}
}
