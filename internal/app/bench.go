package app

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/store"
	"lanternfall/level"
	"lanternfall/physics"
)

// Bench is the real game watching a script over and over, one tick to a frame,
// at the window's own resolution, with no sound and none of the player's files.
type Bench struct {
	*App
	script *replay.Script
}

// NewBench prepares a run of a level for timing.
func NewBench(lvl *level.Level, script *replay.Script) (*Bench, error) {
	a := newApp(Options{Storage: &store.Memory{}, FixedFPS: physics.TicksPerSecond, Silent: true})
	a.settings.Resolution = 0
	s, err := a.newStage(source{name: "bench"}, lvl)
	if err != nil {
		return nil, err
	}
	a.setStage(s)
	b := &Bench{a, script}
	b.rewind()
	return b, nil
}

// rewind starts the script again.
func (b *Bench) rewind() {
	b.watch(b.script)
	b.session.hud.SkipTitle()
	b.output.light = 1
}

// SetRenderer chooses what draws the following frames.
func (b *Bench) SetRenderer(kind render.Kind) { b.output.kind = kind }

// Scene returns the scene that is being drawn.
func (b *Bench) Scene() *tetra3d.Scene { return b.stage.view.Scene() }

// Stats describes the last frame drawn.
func (b *Bench) Stats() render.Stats {
	if b.output.renderer == nil {
		return render.Stats{}
	}
	return b.output.renderer.Stats()
}

// Update runs a frame, from the start again if the script has ended.
func (b *Bench) Update() error {
	if s := b.session; b.top().name != playScreen || s.script == nil || s.script.ended || s.run.Sim.Finished() {
		b.rewind()
	}
	return b.App.Update()
}
