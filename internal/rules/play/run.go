// Package play joins a simulation to a clock and a camera: it turns frames of
// any length into whole ticks, and says what to draw in between. It needs no display.
package play

import (
	"lanternfall/camera"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A Run is a level being played or watched.
type Run struct {
	Sim    *sim.Sim
	Camera *camera.Rig
	Speed  float64 // of the game against the wall clock; 1 is usual

	clock         clock
	before, after *sim.Snapshot
	events        []event.Event
	steer         physics.Vec2 // of the last tick
	heldJump      HeldJump
}

// A Frame is what to draw: the state a fraction Blend of the way from Before to After.
// Its snapshots last until the run moves on.
type Frame struct {
	Before, After *sim.Snapshot
	Blend         float64
	Seconds       float64 // of game time, blend included
	Camera        camera.View
	Staged        bool // it is a cutscene's
}

// New starts a run, with the camera behind the hero.
func New(lvl *level.Level, options sim.Options) *Run { return Of(sim.New(lvl, options)) }

// Of is New for a simulation that has been started already.
func Of(s *sim.Sim) *Run {
	r := &Run{Sim: s, Speed: 1, before: new(sim.Snapshot), after: new(sim.Snapshot)}
	r.Sim.Snapshot(r.before)
	r.Sim.Snapshot(r.after)
	r.clock.blend = 1
	r.Camera = camera.New(r.subject(), r.Sim.World())
	return r
}

// Step runs exactly one tick, as one frame. The events last until the run moves on.
func (r *Run) Step(in player.Input) []event.Event {
	r.events, r.clock = r.events[:0], clock{blend: 1}
	r.tick(in)
	r.Camera.Follow(physics.TickSeconds, r.subject(), r.Sim.World())
	return r.events
}

// Advance runs a frame of dt seconds, and returns the events of all its ticks.
// It calls next once for each tick, which may be no times at all; when next
// returns false, or the goal is reached, the run stands still.
func (r *Run) Advance(dt float64, next func() (player.Input, bool)) []event.Event {
	r.events = r.events[:0]
	dt = r.clock.advance(dt, r.Speed)
	for r.clock.tickDue() {
		// The camera sees every tick to its end, and so makes the same choices at any frame rate.
		if before := dt - r.clock.overdue(r.Speed); before > rounding {
			r.Camera.Follow(before, r.subject(), r.Sim.World())
			dt -= before
		}
		if r.Sim.Finished() {
			r.clock.halt()
			break
		}
		in, more := next()
		if !more {
			r.clock.halt()
			break
		}
		r.clock.takeTick()
		r.clock.hold(hitStop(r.tick(in)))
	}
	r.Camera.Follow(dt, r.subject(), r.Sim.World())
	return r.events
}

// SetAssists changes the assists between two ticks, and leaves all else as it is.
func (r *Run) SetAssists(assists sim.Assists) {
	r.Sim.SetAssists(assists)
	r.Sim.Snapshot(r.after)
}

// Frame returns what to draw now.
func (r *Run) Frame() Frame {
	blend := r.clock.blend
	return Frame{
		Before: r.before, After: r.after, Blend: blend, Camera: r.Camera.View(),
		Seconds: max(0, float64(r.after.Tick-1)+blend) * physics.TickSeconds,
	}
}

func (r *Run) tick(in player.Input) []event.Event {
	events := r.Sim.Step(in)
	r.steer = in.Move()
	r.events = append(r.events, events...)
	r.before, r.after = r.after, r.before
	r.Sim.Snapshot(r.after)
	for _, e := range events {
		r.heldJump.Notice(e)
		switch {
		case e.Kind == event.Recentre:
			r.Camera.Recentre()
		case e.Kind == event.Respawn:
			r.Camera.Behind(r.after.Hero.Facing)
			r.cut()
		case e.Kind == event.Fell && r.after.Hero.State != player.Dead:
			r.cut()
		}
	}
	return events
}

// cut forgets where things were, so that nothing glides across the level.
func (r *Run) cut() {
	r.Sim.Snapshot(r.before)
	r.Camera.Cut(r.subject(), r.Sim.World())
}

// subject is the hero as drawn, between the last two ticks.
func (r *Run) subject() camera.Subject {
	before, after, blend := r.before, r.after, min(r.clock.blend, 1)
	s := camera.Subject{
		Feet: before.Hero.Pos.Lerp(after.Hero.Pos, blend), Vel: after.Hero.Vel,
		Facing: after.Hero.Facing, Grounded: after.Hero.Grounded, Gliding: after.Hero.State == player.Gliding, Steer: r.steer, Foe: r.foe(),
	}
	if i := after.Target; i >= 0 {
		s.Locked, s.Target = true, before.Enemies[i].Pos.Lerp(after.Enemies[i].Pos, blend)
	}
	return s
}
