package game

import (
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/coach"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/level"
	"lanternfall/player"
)

// A role is what a run is for.
type role int

const (
	playing  role = iota
	watching      // a script, even once the player has taken over: nothing is saved
	demo
	backdrop // the hero stands idle behind the title
)

// A run is one go at a level, and its recording. A restart or an edited level starts another.
type run struct {
	*play.Run
	role     role
	about    loading.About
	assists  sim.Assists
	recorder *replay.Recorder
	script   *playback         // nil unless a script is steering
	attempt  *campaign.Attempt // nil unless the role is playing
	outcome  campaign.Outcome  // of the attempt, once the goal is reached
	recall   bool              // the next tick goes back to the last lantern

	director           *play.Director // nil unless the role is playing
	skipHeld, skipping bool           // a button is down; it went down during a cutscene
	nearPortal         *level.Portal  // the last that the hero was near
	beyond             loading.Source // and its level

	atStall bool // the hero is by the market, whose keeper has finished talking
	coach   coach.Coach
	rival   *rival // nil unless the player races for gold

	age, sinceGoal float64 // seconds
	hud            ui.HUD
	ghost          play.Frame
}

type playback struct {
	source *replay.Script
	cursor *replay.Cursor
	ended  bool
}

func newRun(ready *loading.Ready, role role, options sim.Options) *run {
	r := &run{
		Run: play.Of(ready.Prepared.Start(options)), role: role, about: ready.About, assists: options.Assists,
		recorder: replay.NewRecorder(ready.Level, options),
		ghost:    play.Frame{Before: &sim.Snapshot{Target: -1}, After: &sim.Snapshot{Target: -1}},
	}
	if role == playing {
		r.director = play.NewDirector(r.Sim, options.Resume != nil)
	}
	return r
}

// now is the state after the latest tick.
func (r *run) now() *sim.Snapshot { return r.Frame().After }

// tune applies the settings that leave the simulation as it is.
func (r *run) tune(settings store.Settings, fieldOfView float64) {
	r.Camera.FOV = fieldOfView
	// Nobody steers the camera of a script that sets no view.
	r.Camera.Swing = settings.CameraSwing || r.script != nil
	r.Camera.Calm = !settings.Shake
	if r.role != backdrop && r.script == nil {
		r.Speed = settings.GameSpeed
	}
	r.Advance(0, func() (player.Input, bool) { return player.Input{}, false })
}

// setAssists changes the assists of a run that the player steers, and leaves all else as it is.
func (r *run) setAssists(assists sim.Assists) {
	if r.role == backdrop || r.script != nil || assists == r.assists {
		return
	}
	r.assists = assists
	r.SetAssists(assists)
	r.recorder.SetAssists(assists)
	if r.attempt != nil {
		r.attempt.Assist() // either these are on, or those before them were
	}
}

// advance moves the run on by one drawn frame, and returns the events of its ticks.
func (r *run) advance(dt float64, in input.Frame, steer func() player.Input) []event.Event {
	r.age += dt
	switch {
	case r.role == backdrop:
		r.poseForTitle()
	case r.Sim.Finished():
		r.sinceGoal += dt
		r.circleTheBeacon(dt)
	case in.Look.X != 0 || in.Look.Y != 0 || in.Zoom != 0:
		r.Camera.Look(in.Look.X, in.Look.Y)
		r.Camera.Zoom(in.Zoom)
	}
	events := r.Advance(dt, func() (player.Input, bool) { return r.nextInput(steer) })
	for _, e := range events {
		switch {
		case (e.Kind == event.Checkpoint || e.Kind == event.Rally) && r.attempt != nil:
			r.attempt.Lit(r.Sim)
		case e.Kind == event.Goal && r.attempt != nil:
			r.outcome = r.attempt.Finish(r.Sim)
		}
	}
	return events
}

// nextInput gives and records the input of the tick that is about to run.
func (r *run) nextInput(steer func() player.Input) (in player.Input, more bool) {
	switch {
	case r.role == backdrop:
		return in, true
	case r.script != nil:
		if in, more = r.script.cursor.Next(r.Run); !more {
			r.script.ended = true
			return in, false
		}
		if assists := r.script.cursor.Assists(); assists != r.assists {
			r.assists = assists
			r.recorder.SetAssists(assists)
		}
	default:
		in = steer()
	}
	if r.recall {
		in.Buttons |= player.Recall
		r.recall = false
	}
	r.recorder.Add(in, r.Camera)
	if r.attempt != nil {
		if r.attempt.Observe(r.Sim); r.Speed != 1 {
			r.attempt.Assist()
		}
	}
	return in, true
}

// savePlace saves what has happened since the last lantern.
func (r *run) savePlace() {
	if r.attempt != nil {
		r.attempt.Leave(r.Sim)
	}
}

// ghostFrame is the best run at this moment of its clock, or nil.
func (r *run) ghostFrame(blend float64) *play.Frame {
	tick := r.Sim.Tick()
	if r.ghost.Blend = blend; r.rival != nil && r.rival.frame(tick, &r.ghost) {
		return &r.ghost
	}
	if r.rival != nil || r.attempt == nil || r.attempt.Ghost == nil || tick > r.attempt.Ghost.Ticks() || r.Sim.Finished() {
		return nil
	}
	r.ghost.Before.Hero, r.ghost.After.Hero = r.attempt.Ghost.Pose(max(tick-1, 0)), r.attempt.Ghost.Pose(tick)
	return &r.ghost
}

// tally is how the run stands.
func (r *run) tally() ui.Tally {
	now := r.now()
	tally := ui.Tally{
		Title: r.about.Say(r.about.Title), Par: r.about.Par, Gold: r.about.Gold, Seconds: menus.Seconds(now.Tick), Deaths: now.Deaths,
		Embers: ui.Count{Have: now.Embers, Of: max(r.about.Embers, now.Embers)},
		Relics: ui.Count{Have: now.Relics, Of: len(r.about.Relics)}, Lanterns: ui.Count{Of: r.about.Lanterns},
	}
	for _, lit := range now.Lit {
		if lit {
			tally.Lanterns.Have++
		}
	}
	return tally
}

// boss is a boss from when it joins the fight until either side falls, or nil.
func (r *run) boss() *enemy.Status {
	enemies := r.now().Enemies
	for i := range enemies {
		if e := &enemies[i]; e.Fight.Engaged && e.Health > 0 {
			return e
		}
	}
	return nil
}
