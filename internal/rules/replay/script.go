// Package replay reads, writes and plays scripts: the one text format for
// tests, recordings and bug reports. It also prints a run as a trace.
package replay

import (
	"cmp"
	"fmt"

	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// MaxTicks is the longest a script can be: four hours.
const MaxTicks = 4 * 60 * 60 * physics.TicksPerSecond

// A Script is the inputs of one run. Nothing changes it once it is made.
type Script struct {
	Name string // what messages call it

	// The header of a recording. A script written by hand may leave it all zero.
	Rules     int    // the sim.RulesVersion it was made under
	LevelHash string // and the level it was made in
	Title     string
	Options   sim.Options
	fights    string // the level's, unless they are normal
	footing   int

	spans []span
	ticks int
}

// A span is one line: an input held for some ticks.
type span struct {
	ticks int
	input player.Input
	// These are set as the span begins, unless they are nil.
	view    *orbit
	assists *sim.Assists
}

// setsAnything reports whether the span does more than hold its input.
func (s span) setsAnything() bool { return s.view != nil || s.assists != nil }

// orbit is in degrees, degrees and metres.
type orbit struct{ yaw, pitch, distance float64 }

// Ticks returns the script's length.
func (s *Script) Ticks() int { return s.ticks }

// add joins a span to the last one where it can.
func (s *Script) add(next span) {
	s.ticks += next.ticks
	if len(s.spans) > 0 {
		last := &s.spans[len(s.spans)-1]
		if last.ticks == 0 {
			next.view, next.assists = cmp.Or(next.view, last.view), cmp.Or(next.assists, last.assists)
			*last = next
			return
		}
		if last.input == next.input && !next.setsAnything() {
			last.ticks += next.ticks
			return
		}
	}
	if next.ticks > 0 || next.setsAnything() {
		s.spans = append(s.spans, next)
	}
}

// Mismatches says why the script may go differently from when it was recorded.
// It is empty if the header fits the level and this game, or if there is no header.
func (s *Script) Mismatches(lvl *level.Level) []string {
	var found []string
	// The hero still moves by earlier rules, but enemies may not fight by them.
	if kept := s.Rules > 0 && s.Rules < sim.RulesVersion && len(lvl.Enemies) == 0; s.Rules != 0 && s.Rules != sim.RulesVersion && !kept {
		found = append(found, fmt.Sprintf(
			"%s: rules mismatch: it was recorded under rules %d and this game has rules %d, so the run may differ; record it again",
			s.Name, s.Rules, sim.RulesVersion))
	}
	if s.LevelHash != "" && s.LevelHash != lvl.Hash {
		found = append(found, fmt.Sprintf(
			"%s: level mismatch: it was recorded in %q (hash %s) and this is %q (hash %s), so the run may differ; use that level or record it again",
			s.Name, s.Title, s.LevelHash, lvl.Title, lvl.Hash))
	}
	if made := cmp.Or(s.fights, level.NormalFights.String()); s.LevelHash == lvl.Hash && s.Rules > 1 && made != lvl.Fights.String() {
		found = append(found, fmt.Sprintf(
			"%s: level mismatch: it was recorded with %.20q fights and the level has %q ones, so the run may differ; record it again", s.Name, made, lvl.Fights))
	}
	return found
}

// A Cursor is a place in a script.
type Cursor struct {
	spans   []span // those not finished
	used    int    // ticks of the first
	assists sim.Assists
}

// Cursor returns a cursor before the first tick.
func (s *Script) Cursor() *Cursor { return &Cursor{spans: s.spans, assists: s.Options.Assists} }

// Assists returns those that are on at the cursor.
func (c *Cursor) Assists() sim.Assists { return c.assists }

// Next returns the next tick's input, or false at the end. Where the script
// sets a view or changes the assists, it does so in the run, which may be nil.
func (c *Cursor) Next(run *play.Run) (player.Input, bool) {
	for len(c.spans) > 0 {
		current := &c.spans[0]
		if current.assists != nil {
			c.assists = *current.assists
		}
		if c.used == 0 && run != nil {
			current.begin(run)
		}
		if c.used < current.ticks {
			c.used++
			return current.input, true
		}
		c.spans, c.used = c.spans[1:], 0
	}
	return player.Input{}, false
}

func (s span) begin(run *play.Run) {
	if s.view != nil {
		run.Camera.SetOrbit(s.view.yaw, s.view.pitch, s.view.distance)
	}
	if s.assists != nil {
		run.SetAssists(*s.assists)
	}
}

// Play runs the script to its end or to the goal, without a clock, and returns the run.
func (s *Script) Play(lvl *level.Level) *play.Run {
	run, cursor := play.New(lvl, s.Options), s.Cursor()
	for !run.Sim.Finished() {
		in, more := cursor.Next(run)
		if !more {
			break
		}
		run.Step(in)
	}
	return run
}
