package view

import (
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

// warmUp is the ticks that a view is shown before a picture is taken: longer than any effect lasts.
const warmUp = 11 * physics.TicksPerSecond

// Playback shows a script's run tick by tick, with no clock, so that a tick's picture is always the same.
type Playback struct {
	*View
	Run *play.Run

	cursor   *replay.Cursor
	ticks    int // to the script's end or to the goal
	overtime int // ticks shown since then
}

// NewPlayback starts before the script's first tick. The script may be nil.
func NewPlayback(lvl *level.Level, script *replay.Script, options Options) (*Playback, error) {
	v, err := New(lvl, options)
	if err != nil {
		return nil, err
	}
	if script == nil {
		script = replay.FromInputs(lvl, nil)
	}
	p := &Playback{View: v, Run: play.Of(sim.Prepare(lvl).Start(script.Options)), cursor: script.Cursor()}
	// A copy runs ahead to find the end, and bakes the navgrid for both if it is needed.
	ahead, cursor := play.Of(p.Run.Sim.Clone()), script.Cursor()
	for in, more := cursor.Next(ahead); more && !ahead.Sim.Finished(); in, more = cursor.Next(ahead) {
		ahead.Sim.Step(in)
	}
	p.ticks = ahead.Sim.Tick()
	p.ShowAll()
	p.Update(p.Run.Frame(), nil, 0)
	return p, nil
}

// Ticks returns the run's last tick.
func (p *Playback) Ticks() int { return p.ticks }

// Seek goes forward to a tick. Past the last, the run stands still and the view goes on.
func (p *Playback) Seek(tick int) {
	for p.Run.Sim.Tick() < min(tick, p.ticks) {
		in, _ := p.cursor.Next(p.Run)
		events := p.Run.Step(in)
		if p.Run.Sim.Tick() < min(tick, p.ticks)-warmUp {
			p.Reset()
			continue
		}
		p.Update(p.Run.Frame(), events, physics.TickSeconds)
	}
	for ; p.ticks+p.overtime < tick; p.overtime++ {
		p.Update(p.Run.Frame(), nil, physics.TickSeconds)
	}
}
