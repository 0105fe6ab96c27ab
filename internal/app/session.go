package app

import (
	"lanternfall/event"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/ui"
	"lanternfall/player"
)

// A role is what a session is for.
type role int

const (
	playing  role = iota
	watching      // a script, even once the player has taken over: nothing is saved
	demo
	backdrop // the hero stands idle behind the title
)

// A session is one run on the stage. Whatever would make its recording play
// differently (a restart, new assists, an edited level) starts a new session.
type session struct {
	role     role
	options  sim.Options
	run      *play.Run
	recorder *replay.Recorder // nil behind the title
	script   *playback        // nil unless a script is steering
	ghost    *ghost           // nil unless there is one to race
	recall   bool             // the next tick goes back to the last lantern

	age, sinceGoal float64 // seconds
	assisted       bool
	bossMet        bool
	subtitle       string
	hud            ui.HUD
	results        ui.Results
}

type playback struct {
	source *replay.Script
	cursor *replay.Cursor
	ended  bool
}

// A ghost is the best run, simulated beside the player's.
type ghost struct {
	run    *play.Run
	cursor *replay.Cursor
	frame  play.Frame
}

// now is the state after the latest tick.
func (s *session) now() *sim.Snapshot { return s.run.Frame().After }

func (a *App) startSession(role role, options sim.Options) *session {
	a.endSession()
	s := &session{
		role: role, options: options, run: play.Of(a.stage.prepared.Start(options)),
		assisted: options.Assists != sim.Assists{}, subtitle: subtitle(a.stage.source.name),
	}
	if role != backdrop {
		s.recorder = replay.NewRecorder(a.stage.level, options)
	}
	a.session = s
	a.stage.view.Reset()
	a.output.light = 0
	a.tuneSession()
	return s
}

func (a *App) endSession() {
	a.noteRecording()
	a.session = nil
}

// play starts the level for the player, from its spawn if there is no progress.
func (a *App) play(progress *sim.Progress) {
	s := a.startSession(playing, sim.Options{Assists: a.settings.Assists(), Resume: progress})
	if best := a.stage.ghost; best != nil && progress == nil {
		s.ghost = &ghost{run: play.Of(a.stage.prepared.Start(best.Options)), cursor: best.Cursor()}
	}
	a.showPlay()
}

// carryOn starts a session where another left off, under today's level and assists.
func (a *App) carryOn(before *session) {
	light, progress := a.output.light, before.run.Sim.ProgressHere()
	s := a.startSession(before.role, sim.Options{Assists: a.settings.Assists(), Resume: &progress})
	s.assisted = s.assisted || before.assisted
	if before.run.Sim.Level() == a.stage.level {
		s.ghost = before.ghost
	}
	s.run.Camera.SetOrbit(before.run.Camera.Orbit())
	s.run.Camera.Release()
	s.hud.SkipTitle()
	a.output.light = light
	a.refreshScene()
}

func (a *App) watch(script *replay.Script) {
	for _, mismatch := range script.Mismatches(a.stage.level) {
		a.warn(mismatch)
	}
	a.startScript(watching, script)
	a.showPlay()
}

func (a *App) startScript(role role, script *replay.Script) {
	s := a.startSession(role, script.Options)
	s.script = &playback{source: script, cursor: script.Cursor()}
	a.tuneSession()
}

// takeOver hands a watched run to the player.
func (a *App) takeOver() {
	a.session.script = nil
	a.session.run.Camera.Release()
	a.tuneSession()
	a.showPlay()
}

func (a *App) startBackdrop() {
	a.startSession(backdrop, sim.Options{Assists: sim.Assists{NoDamage: true}})
}

// tuneSession applies the settings that leave the simulation as it is.
func (a *App) tuneSession() {
	s, settings := a.session, a.settings
	s.run.Camera.FOV = fieldOfView(settings.FieldOfView, a.output.display)
	// Nobody steers the camera of a script that sets no view.
	s.run.Camera.Swing = settings.CameraSwing || s.script != nil
	if s.role != backdrop && s.script == nil {
		s.run.Speed = settings.GameSpeed
	}
	a.refreshScene()
}

// advance moves the session on by one drawn frame.
func (a *App) advance() {
	s := a.session
	s.age += a.dt
	s.assisted = s.assisted || s.run.Speed != 1
	switch {
	case s.role == backdrop:
		s.poseForTitle()
	case s.run.Sim.Finished():
		s.sinceGoal += a.dt
		s.circleTheBeacon(a.dt)
	case a.input.Look.X != 0 || a.input.Look.Y != 0 || a.input.Zoom != 0:
		s.run.Camera.Look(a.input.Look.X, a.input.Look.Y)
		s.run.Camera.Zoom(a.input.Zoom)
	}
	events := s.run.Advance(a.dt, a.nextInput)
	a.react(events)
	a.updateScene(events, a.dt)
}

// nextInput gives and records the input of the tick that is about to run.
func (a *App) nextInput() (player.Input, bool) {
	s := a.session
	var in player.Input
	switch {
	case s.role == backdrop:
		return in, true
	case s.script != nil:
		var more bool
		if in, more = s.script.cursor.Next(s.run); !more {
			s.script.ended = true
			return in, false
		}
	case a.options.Pilot != nil:
		in = a.options.Pilot(a.stage.source.name, s.run.Sim.Tick())
	default:
		in = a.controls.Tick(s.run.Camera.Direction)
	}
	if s.recall {
		in.Buttons |= player.Recall
		s.recall = false
	}
	s.recorder.Add(in, s.run.Camera)
	if s.ghost != nil {
		if ghostInput, more := s.ghost.cursor.Next(nil); more {
			s.ghost.run.Step(ghostInput)
		} else {
			s.ghost = nil
		}
	}
	return in, true
}

// react passes a frame's events on to the sound, the pad and the save.
func (a *App) react(events []event.Event) {
	a.playEvents(events)
	if a.session.script == nil && a.session.role != backdrop {
		a.controls.Rumble(events)
	}
	for _, e := range events {
		switch e.Kind {
		case event.Checkpoint:
			a.keepPlace()
		case event.Goal:
			a.finish()
		case event.Respawn:
			a.output.light, a.session.bossMet = 0, false
		case event.Fell:
			a.output.light = 0
		}
	}
}

// refreshScene shows a change to the camera or the settings without moving time on.
func (a *App) refreshScene() {
	a.session.run.Advance(0, func() (player.Input, bool) { return player.Input{}, false })
	a.updateScene(nil, 0)
}
