package view

import (
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/level"
	"lanternfall/physics"
)

// warmUp is the ticks that a view is shown before a picture is taken: longer than any effect lasts.
const warmUp = 11 * physics.TicksPerSecond

// Screening shows a script's run tick by tick, with no clock, so that a tick's picture is always the same.
type Screening struct {
	*View
	Run *play.Run

	cursor   *replay.Cursor
	ticks    int // to the script's end or to the goal
	overtime int // ticks shown since then
}

// NewScreening starts before the script's first tick. The script may be nil.
func NewScreening(lvl *level.Level, script *replay.Script, options Options) (*Screening, error) {
	v, err := New(lvl, options)
	if err != nil {
		return nil, err
	}
	if script == nil {
		script = replay.FromInputs(lvl, nil)
	}
	s := &Screening{View: v, Run: play.New(lvl, script.Options), cursor: script.Cursor()}
	// A copy runs ahead to find the end, sharing the navgrid that is baked already.
	ahead, cursor := play.Of(s.Run.Sim.Clone()), script.Cursor()
	for in, more := cursor.Next(ahead); more && !ahead.Sim.Finished(); in, more = cursor.Next(ahead) {
		ahead.Sim.Step(in)
	}
	s.ticks = ahead.Sim.Tick()
	s.Update(s.Run.Frame(), nil, 0)
	return s, nil
}

// Ticks returns the run's last tick.
func (s *Screening) Ticks() int { return s.ticks }

// Seek goes forward to a tick. Past the last, the run stands still and the view goes on.
func (s *Screening) Seek(tick int) {
	for s.Run.Sim.Tick() < min(tick, s.ticks) {
		in, _ := s.cursor.Next(s.Run)
		events := s.Run.Step(in)
		if s.Run.Sim.Tick() < min(tick, s.ticks)-warmUp {
			s.Reset()
			continue
		}
		s.Update(s.Run.Frame(), events, physics.TickSeconds)
	}
	for ; s.ticks+s.overtime < tick; s.overtime++ {
		s.Update(s.Run.Frame(), nil, physics.TickSeconds)
	}
}
