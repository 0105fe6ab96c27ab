package replay

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"lanternfall/camera"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/player"
)

// A Recorder writes down a run, a tick at a time.
type Recorder struct {
	script Script
	view   orbit // the last one written
}

// NewRecorder starts a recording of a run that begins with these options.
func NewRecorder(lvl *level.Level, options sim.Options) *Recorder {
	r := &Recorder{script: Script{
		Name: "recording", Rules: cmp.Or(options.Rules, sim.RulesVersion), LevelHash: lvl.Hash, Title: lvl.Title, Options: options,
	}}
	if lvl.Fights != level.NormalFights {
		r.script.fights = lvl.Fights.String()
	}
	return r
}

// Add records one tick, and where the camera was, unless the rig is nil.
// Ticks past [MaxTicks] are dropped, so that the script can always be read.
func (r *Recorder) Add(in player.Input, rig *camera.Rig) {
	if r.script.ticks >= MaxTicks {
		return
	}
	next := span{ticks: 1, input: in}
	if rig != nil {
		yaw, pitch, distance := rig.Orbit()
		if view := (orbit{round(yaw, 10), round(pitch, 10), round(distance, 100)}); view != r.view {
			r.view, next.view = view, new(view)
		}
	}
	r.script.add(next)
}

// SetAssists records a change of assists before the next tick.
func (r *Recorder) SetAssists(assists sim.Assists) { r.script.add(span{assists: &assists}) }

// Ticks returns how many ticks have been recorded.
func (r *Recorder) Ticks() int { return r.script.ticks }

// Script returns the recording so far.
func (r *Recorder) Script() *Script {
	script := r.script
	script.spans = slices.Clone(script.spans)
	return &script
}

// Bytes returns the recording so far as text.
func (r *Recorder) Bytes() []byte { return r.script.Bytes() }

// FromInputs returns the script of a run from the spawn, without assists, and with the moves that the hero first has there.
func FromInputs(lvl *level.Level, inputs []player.Input) *Script {
	recorder := NewRecorder(lvl, sim.Options{Withheld: lvl.WithheldAtFirst})
	for _, in := range inputs {
		recorder.Add(in, nil)
	}
	return &recorder.script
}

// Bytes returns the script as text that parses to the very same inputs.
func (s *Script) Bytes() []byte {
	text := s.appendHeaders(nil)
	for _, line := range s.spans {
		if line.assists != nil {
			text = appendHeader(text, "change_assists", line.assists)
		}
		text = strconv.AppendInt(text, int64(line.ticks), 10)
		if in := line.input; in.MoveX != 0 || in.MoveZ != 0 {
			text = appendNumbers(text, " move=", float64(in.MoveX)/player.MoveScale, float64(in.MoveZ)/player.MoveScale)
		}
		for bit, name := range buttonNames {
			if line.input.Buttons&(1<<bit) != 0 {
				text = append(append(text, ' '), name...)
			}
		}
		if view := line.view; view != nil {
			text = appendNumbers(text, " view=", view.yaw, view.pitch, view.distance)
		}
		text = append(text, '\n')
	}
	return text
}

func appendNumbers(text []byte, prefix string, numbers ...float64) []byte {
	for _, number := range numbers {
		text = strconv.AppendFloat(append(text, prefix...), number, 'f', -1, 64)
		prefix = ","
	}
	return text
}

// round keeps whole parts of 1/per, and never gives −0.
func round(x, per float64) float64 {
	if rounded := math.Round(x*per) / per; rounded != 0 {
		return rounded
	}
	return 0
}
