package menus

import (
	"fmt"
	"slices"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
)

// Settings is the menu of settings and bindings.
type Settings struct {
	*Menus
	Values   *store.Settings
	Renderer *render.Kind    // in use, which a flag may have chosen over the setting
	Quality  *render.Quality // likewise
	Changed  func()          // called after each change
	Closed   func()
}

// Show opens the menu.
func (m Settings) Show() {
	leave := func() {
		m.Pop()
		m.Closed()
	}
	m.Push(&Screen{Name: SettingsScreen, Dim: behindPanel, Back: leave, Show: func(p *ui.Page) {
		m.UI.Settings(p, []ui.Tab{
			{Name: "Game", Help: "Sound, the clock and the ghost.", Rows: m.gameRows()},
			{Name: "Picture", Help: "How the game is drawn. Changes show at once.", Rows: m.pictureRows()},
			{Name: "Camera", Help: "How the camera answers you, and how much it sees.", Rows: m.cameraRows()},
			{Name: "Controls", Help: "Keys, mouse buttons and gamepads.", Rows: m.controlRows()},
			{Name: "Assists", Help: "Make the game as gentle as you like. Every level and relic stays open to you.", Rows: m.assistRows()},
		}, leave)
	}})
}

func (m Settings) gameRows() []ui.Row {
	s := m.Values
	return []ui.Row{
		{Label: "Volume", Widget: m.percent(&s.MasterVolume, 0, 1, 0.05), Help: "How loud everything is."},
		{Label: "Music", Widget: m.percent(&s.MusicVolume, 0, 1, 0.05), Help: "How loud the music is."},
		{Label: "Effects", Widget: m.percent(&s.EffectsVolume, 0, 1, 0.05), Help: "How loud footsteps, blows, creatures and the wind are."},
		{Label: "Timer", Widget: m.toggle(&s.Timer), Help: "Show the level's clock. It stops while the game is paused."},
		{Label: "Ghost", Widget: m.toggle(&s.Ghost), Help: "Race your best run of each level."},
		{Label: "Reset settings", Help: "Put every setting back as it came. Bindings and records stay.", Widget: ui.Button{Text: "Reset", Do: func() {
			m.Confirm("Reset every setting?", "Your bindings and records stay as they are.", "Reset", func() {
				*m.Values = store.DefaultSettings()
				m.setQuality(m.Values.Quality)
				m.setRenderer(m.Values.Renderer)
			})
		}}},
	}
}

func (m Settings) pictureRows() []ui.Row {
	s := m.Values
	renderers, qualities := []string{"auto", "tetra3d", "software"}, []string{"auto", "plain", "fine"}
	rows := []ui.Row{
		{Label: "Renderer", Help: "Tetra3D uses the graphics card and Software the processor. Auto picks whichever keeps up.", Widget: ui.Choice{
			Options: []string{"Auto", "Tetra3D", "Software"},
			At:      max(slices.Index(renderers, m.Renderer.String()), 0),
			Set:     func(at int) { m.setRenderer(renderers[at]) },
		}},
		{Label: "Quality", Help: "Fine has smooth edges, shadows, lamplight and glow. Plain is quicker. Auto picks Fine if it keeps up.", Widget: ui.Choice{
			Options: []string{"Auto", "Plain", "Fine"},
			At:      max(slices.Index(qualities, m.Quality.String()), 0),
			Set:     func(at int) { m.setQuality(qualities[at]) },
		}},
		{Label: "Resolution", Widget: m.resolutionChoice(), Help: "Lines in the picture; Auto draws fewer if it must. Text is always as sharp as the screen."},
	}
	if display.HasWindow() {
		rows = append(rows,
			ui.Row{Label: "Fullscreen", Widget: m.toggle(&s.Fullscreen), Help: "F11 and Alt+Enter switch it too."},
			ui.Row{Label: "Vsync", Widget: m.toggle(&s.VSync), Help: "Wait for the display between frames, so that the picture never tears."})
	}
	return append(rows,
		ui.Row{Label: "Screen shake", Widget: m.toggle(&s.Shake), Help: "Shake the picture on heavy blows and landings, and widen it at speed."},
		ui.Row{Label: "Flashes", Widget: m.toggle(&s.Flashes), Help: "Flash whoever is hit, and redden the screen's edges when you are hurt."})
}

func (m Settings) resolutionChoice() ui.Choice {
	lines := []int{180, 240, 360, 480, 540, 720, 1080, 0}
	if !slices.Contains(lines, m.Values.Resolution) { // typed into settings.json
		lines = append(lines, m.Values.Resolution)
	}
	choice := ui.Choice{At: slices.Index(lines, m.Values.Resolution), Set: func(at int) {
		m.Values.Resolution = lines[at]
		m.Changed()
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

func (m Settings) cameraRows() []ui.Row {
	s := m.Values
	return []ui.Row{
		{Label: "Speed sideways", Widget: m.slider(&s.SensitivityX, 0.1, 5, 0.1, "%.1f×"), Help: "Sensitivity: how far the mouse, stick or a drag turns the camera left and right."},
		{Label: "Speed up and down", Widget: m.slider(&s.SensitivityY, 0.1, 5, 0.1, "%.1f×"), Help: "Sensitivity: how far the mouse, stick or a drag tilts the camera."},
		{Label: "Invert sideways", Widget: m.toggle(&s.InvertX), Help: "Push right to look left."},
		{Label: "Invert up and down", Widget: m.toggle(&s.InvertY), Help: "Push up to look down."},
		{Label: "Field of view", Widget: m.slider(&s.FieldOfView, 40, 110, 5, "%.0f°"), Help: "From the top of the picture to the bottom. Wider can ease motion sickness."},
		{Label: "Follow behind", Widget: m.toggle(&s.CameraSwing), Help: "Let the camera drift round behind you as you run."},
	}
}

func (m Settings) assistRows() []ui.Row {
	s := m.Values
	return []ui.Row{
		{Label: "Game speed", Widget: m.percent(&s.GameSpeed, 0.5, 1, 0.1), Help: "Slow everything down, the clock included."},
		{Label: "Hearts", Widget: m.count(&s.Hearts, 3, 10), Help: "How many hits you can take. The game is made for three."},
		{Label: "No damage", Widget: m.toggle(&s.NoDamage), Help: "Nothing takes a heart."},
		{Label: "Air jumps", Widget: m.count(&s.AirJumps, 1, 9), Help: "Jumps you can make before landing again. Every level can be finished with one."},
	}
}

func (m Settings) toggle(setting *bool) ui.Toggle {
	return ui.Toggle{On: *setting, Set: func(on bool) {
		*setting = on
		m.Changed()
	}}
}

func (m Settings) slider(setting *float64, least, most, step float64, format string) ui.Slider {
	return ui.Slider{Value: *setting, Min: least, Max: most, Step: step, Text: fmt.Sprintf(format, *setting), Set: func(value float64) {
		*setting = value
		m.Changed()
	}}
}

func (m Settings) percent(setting *float64, least, most, step float64) ui.Slider {
	slider := m.slider(setting, least, most, step, "%g")
	slider.Text = fmt.Sprintf("%.0f%%", *setting*100)
	return slider
}

func (m Settings) count(setting *int, least, most float64) ui.Slider {
	return ui.Slider{Value: float64(*setting), Min: least, Max: most, Step: 1, Text: fmt.Sprint(*setting), Set: func(value float64) {
		*setting = int(value)
	}}
}

func (m Settings) setRenderer(name string) {
	m.Values.Renderer = name
	*m.Renderer, _ = render.ParseKind(name) // the menu offers only good names
	m.Changed()
}

func (m Settings) setQuality(name string) {
	m.Values.Quality = name
	*m.Quality, _ = render.ParseQuality(name)
	m.Changed()
}
