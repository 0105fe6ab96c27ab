package game

import (
	"lanternfall/camera"
	"lanternfall/event"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/sound"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/level"
)

var cues = map[ui.Cue]sound.Cue{
	ui.CueMove: sound.Move, ui.CueConfirm: sound.Confirm, ui.CueBack: sound.Back,
	ui.CueAdjust: sound.Adjust, ui.CueRefuse: sound.Denied, ui.CueFanfare: sound.Fanfare,
}

// speaker is the sound system, which is there only from the first frame until Close.
type speaker struct {
	system           *sound.System
	music            string
	musicOf          *level.Level // whose own file that is
	muted, suspended bool
}

func (s *speaker) open() {
	if !s.muted {
		s.system = sound.Open()
	}
}

func (s *speaker) close() {
	if s.system != nil {
		s.system.Close()
		s.system = nil
	}
}

func (s *speaker) playCue(cue ui.Cue) {
	if s.system != nil {
		s.system.UI(cues[cue])
	}
}

func (s *speaker) playEvents(events []event.Event, listener camera.View) {
	if s.system != nil {
		s.system.SetListener(listener)
		s.system.Play(events)
	}
}

func (s *speaker) setVolumes(settings store.Settings) {
	if s.system != nil {
		s.system.SetVolumes(sound.Volumes{Master: settings.MasterVolume, Music: settings.MusicVolume, Effects: settings.EffectsVolume})
	}
}

func (g *Game) updateSound() {
	s, top := &g.speaker, g.menus.Top().Name
	if s.system == nil {
		return
	}
	s.system.SetSuspended(s.suspended)
	// The volumes cannot be set by ear in silence.
	s.system.SetPaused(g.paused() && top != menus.SettingsScreen)
	switch theme := g.theme(); {
	case top == menus.LoadingScreen:
	case theme == ownMusic && s.musicOf != g.level.Level:
		s.music, s.musicOf = theme, g.level.Level
		s.system.SetOwnMusic(s.musicOf.OwnMusic)
	case theme != s.music:
		s.music, s.musicOf = theme, nil
		s.system.SetMusic(theme)
	}
	s.system.SetLight(g.lightForMusic())
}

// lightForMusic is the share of the level's lanterns that burn, or 1 for music that is not the level's own.
func (g *Game) lightForMusic() float64 {
	if g.run == nil || g.speaker.music != g.level.Level.Look.Music {
		return 1
	}
	if lanterns := g.run.tally().Lanterns; lanterns.Of > 0 {
		return float64(lanterns.Have) / float64(lanterns.Of)
	}
	return 1
}

// ownMusic stands for the level's own file among the names of themes, which are all in lower case.
const ownMusic = "Own"

// theme is the music that should be playing.
func (g *Game) theme() string {
	switch r := g.run; {
	case g.menus.Bottom().Name == menus.EndingScreen:
		return "ending"
	case g.builder.Showing():
		return g.builder.Music()
	case r == nil || r.role == backdrop || r.role == demo:
		return "title"
	case r.boss() != nil:
		return "boss"
	case g.level.Level.OwnMusic != nil:
		return ownMusic
	}
	return g.level.Level.Look.Music
}
