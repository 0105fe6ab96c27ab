package app

import (
	"lanternfall/event"
	"lanternfall/internal/shell/sound"
	"lanternfall/internal/shell/ui"
)

var cues = map[ui.Cue]sound.Cue{
	ui.CueMove: sound.Move, ui.CueConfirm: sound.Confirm, ui.CueBack: sound.Back,
	ui.CueAdjust: sound.Adjust, ui.CueRefuse: sound.Denied, ui.CueFanfare: sound.Fanfare,
}

func (a *App) playCue(cue ui.Cue) {
	if a.sound != nil {
		a.sound.UI(cues[cue])
	}
}

func (a *App) playEvents(events []event.Event) {
	if a.sound != nil {
		a.sound.SetListener(a.session.run.Camera.View())
		a.sound.Play(events)
	}
}

func (a *App) applyVolumes() {
	if s := a.settings; a.sound != nil {
		a.sound.SetVolumes(sound.Volumes{Master: s.MasterVolume, Music: s.MusicVolume, Effects: s.EffectsVolume})
	}
}

func (a *App) updateSound() {
	if a.sound == nil {
		return
	}
	a.sound.SetSuspended(a.suspended)
	// The volumes cannot be set by ear in silence.
	a.sound.SetPaused(a.paused() && a.top().name != settingsScreen)
	if theme := a.theme(); theme != a.music && a.top().name != loadingScreen {
		a.music = theme
		a.sound.SetMusic(theme)
	}
}

// theme is the music that should be playing.
func (a *App) theme() string {
	switch s := a.session; {
	case a.screens[0].name == endingScreen:
		return "ending"
	case s == nil || s.role == backdrop || s.role == demo:
		return "title"
	case s.boss() != nil:
		return "boss"
	}
	return a.stage.level.Look.Music
}
