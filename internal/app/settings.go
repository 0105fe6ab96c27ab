package app

import (
	"fmt"
	"slices"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
)

func (a *App) showSettings() {
	leave := func() {
		a.pop()
		a.keepSettings()
		if s := a.session; s != nil && s.role != backdrop && s.script == nil && s.options.Assists != a.settings.Assists() {
			a.carryOn(s)
		}
	}
	a.push(&screen{name: settingsScreen, dim: behindPanel, back: leave, show: func(p *ui.Page) {
		a.ui.Settings(p, []ui.Tab{
			{Name: "Game", Help: "Sound, the clock and the ghost.", Rows: a.gameRows()},
			{Name: "Picture", Help: "How the game is drawn. Changes show at once.", Rows: a.pictureRows()},
			{Name: "Camera", Help: "How the camera answers you, and how much it sees.", Rows: a.cameraRows()},
			{Name: "Controls", Help: "Keys, mouse buttons and gamepads.", Rows: a.controlRows()},
			{Name: "Assists", Help: "Make the game as gentle as you like. Every level and relic stays open to you.", Rows: a.assistRows()},
		}, leave)
	}})
}

func (a *App) gameRows() []ui.Row {
	s := &a.settings
	return []ui.Row{
		{Label: "Volume", Widget: a.percent(&s.MasterVolume, 0, 1, 0.05), Help: "How loud everything is."},
		{Label: "Music", Widget: a.percent(&s.MusicVolume, 0, 1, 0.05), Help: "How loud the music is."},
		{Label: "Effects", Widget: a.percent(&s.EffectsVolume, 0, 1, 0.05), Help: "How loud footsteps, blows, creatures and the wind are."},
		{Label: "Timer", Widget: a.toggle(&s.Timer), Help: "Show the level's clock. It stops while the game is paused."},
		{Label: "Ghost", Widget: a.toggle(&s.Ghost), Help: "Race your best run of each level."},
		{Label: "Reset settings", Help: "Put every setting back as it came. Bindings and records stay.", Widget: ui.Button{Text: "Reset", Do: func() {
			a.ask("Reset every setting?", "Your bindings and records stay as they are.", ui.Item{Label: "Cancel"}, ui.Item{Label: "Reset", Do: func() {
				a.settings = store.DefaultSettings()
				a.setRenderer(a.settings.Renderer)
			}})
		}}},
	}
}

func (a *App) pictureRows() []ui.Row {
	s := &a.settings
	renderers := []string{"auto", "tetra3d", "software"}
	rows := []ui.Row{
		{Label: "Renderer", Help: "Tetra3D uses the graphics card and Software the processor. Auto picks whichever keeps up.", Widget: ui.Choice{
			Options: []string{"Auto", "Tetra3D", "Software"},
			At:      max(slices.Index(renderers, a.output.kind.String()), 0),
			Set:     func(at int) { a.setRenderer(renderers[at]) },
		}},
		{Label: "Resolution", Widget: a.resolutionChoice(), Help: "Lines in the picture. Text is always as sharp as the screen."},
	}
	if hasWindow() {
		rows = append(rows,
			ui.Row{Label: "Fullscreen", Widget: a.toggle(&s.Fullscreen), Help: "F11 and Alt+Enter switch it too."},
			ui.Row{Label: "Vsync", Widget: a.toggle(&s.VSync), Help: "Wait for the display between frames, so that the picture never tears."})
	}
	return append(rows,
		ui.Row{Label: "Screen shake", Widget: a.toggle(&s.Shake), Help: "Shake the picture on heavy blows and landings."},
		ui.Row{Label: "Flashes", Widget: a.toggle(&s.Flashes), Help: "Flash whoever is hit, and redden the screen's edges when you are hurt."})
}

func (a *App) resolutionChoice() ui.Choice {
	lines := []int{180, 240, 360, 480, 540, 720, 1080, 0}
	if !slices.Contains(lines, a.settings.Resolution) { // typed into settings.json
		lines = append(lines, a.settings.Resolution)
	}
	choice := ui.Choice{At: slices.Index(lines, a.settings.Resolution), Set: func(at int) {
		a.settings.Resolution = lines[at]
		a.applySettings()
	}}
	for _, count := range lines {
		name := fmt.Sprintf("%d lines", count)
		if count == 0 {
			name = "Native"
		}
		choice.Options = append(choice.Options, name)
	}
	return choice
}

func (a *App) cameraRows() []ui.Row {
	s := &a.settings
	return []ui.Row{
		{Label: "Speed sideways", Widget: a.slider(&s.SensitivityX, 0.1, 5, 0.1, "%.1f×"), Help: "Sensitivity: how far the mouse, stick or a drag turns the camera left and right."},
		{Label: "Speed up and down", Widget: a.slider(&s.SensitivityY, 0.1, 5, 0.1, "%.1f×"), Help: "Sensitivity: how far the mouse, stick or a drag tilts the camera."},
		{Label: "Invert sideways", Widget: a.toggle(&s.InvertX), Help: "Push right to look left."},
		{Label: "Invert up and down", Widget: a.toggle(&s.InvertY), Help: "Push up to look down."},
		{Label: "Field of view", Widget: a.slider(&s.FieldOfView, 40, 110, 5, "%.0f°"), Help: "From the top of the picture to the bottom. Wider can ease motion sickness."},
		{Label: "Follow behind", Widget: a.toggle(&s.CameraSwing), Help: "Let the camera drift round behind you as you run."},
	}
}

func (a *App) assistRows() []ui.Row {
	s := &a.settings
	return []ui.Row{
		{Label: "Game speed", Widget: a.percent(&s.GameSpeed, 0.5, 1, 0.1), Help: "Slow everything down, the clock included."},
		{Label: "Hearts", Widget: a.count(&s.Hearts, 3, 10), Help: "How many hits you can take. The game is made for three."},
		{Label: "No damage", Widget: a.toggle(&s.NoDamage), Help: "Nothing takes a heart."},
		{Label: "Air jumps", Widget: a.count(&s.AirJumps, 1, 9), Help: "Jumps you can make before landing again. Every level can be finished with one."},
	}
}

func (a *App) toggle(setting *bool) ui.Toggle {
	return ui.Toggle{On: *setting, Set: func(on bool) {
		*setting = on
		a.applySettings()
	}}
}

func (a *App) slider(setting *float64, least, most, step float64, format string) ui.Slider {
	return ui.Slider{Value: *setting, Min: least, Max: most, Step: step, Text: fmt.Sprintf(format, *setting), Set: func(value float64) {
		*setting = value
		a.applySettings()
	}}
}

func (a *App) percent(setting *float64, least, most, step float64) ui.Slider {
	slider := a.slider(setting, least, most, step, "%g")
	slider.Text = fmt.Sprintf("%.0f%%", *setting*100)
	return slider
}

func (a *App) count(setting *int, least, most float64) ui.Slider {
	return ui.Slider{Value: float64(*setting), Min: least, Max: most, Step: 1, Text: fmt.Sprint(*setting), Set: func(value float64) {
		*setting = int(value)
	}}
}

func (a *App) setRenderer(name string) {
	a.settings.Renderer = name
	a.output.kind, _ = render.ParseKind(name) // the menu offers only good names
	a.applySettings()
}

// applySettings passes the settings on to everything that they affect.
func (a *App) applySettings() {
	s := a.settings
	a.controls.Options = s.Input()
	a.window.apply(s)
	a.output.stale = true
	a.applyVolumes()
	if a.session != nil {
		a.tuneSession()
	}
}

// keepSettings writes the settings and bindings, if they have changed.
func (a *App) keepSettings() {
	a.store.SaveSettings(a.settings)
	a.store.SaveBindings(a.controls.Bindings)
}
