package menus

import (
	"fmt"
	"slices"

	"lanternfall/internal/base/langtag"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// Settings is the menu of settings and bindings.
type Settings struct {
	*Menus
	Values   *store.Settings
	Renderer *render.Kind    // in use, which a flag may have chosen over the setting
	Quality  *render.Quality // likewise
	Language *string         // likewise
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
			{Name: words.T("Game"), Help: words.T("Sound, the clock and the ghost."), Rows: m.gameRows()},
			{Name: words.T("Picture"), Help: words.T("How the game is drawn. Changes show at once."), Rows: m.pictureRows()},
			{Name: words.T("Camera"), Help: words.T("How the camera answers you, and how much it sees."), Rows: m.cameraRows()},
			{Name: words.T("Controls"), Help: words.T("Touch, keys, mouse buttons and gamepads."), Rows: m.controlRows()},
			{Name: words.T("Assists"), Help: words.T("Make the game as gentle as you like. Every level and relic stays open to you."), Rows: m.assistRows()},
		}, leave)
	}})
}

func (m Settings) gameRows() []ui.Row {
	s := m.Values
	return []ui.Row{
		{ID: "Language", Label: words.T("Language"), Widget: m.languageChoice(), Help: words.T("Auto follows your system. All but English are model-translated.")},
		{Label: words.T("Text size"), Widget: m.percent(&s.TextSize, 1, 1.5, 0.1), Help: words.T("Enlarge signs, speech and messages, and the menus where there is room.")},
		{Label: words.T("Volume"), Widget: m.percent(&s.MasterVolume, 0, 1, 0.05), Help: words.T("How loud everything is.")},
		{Label: words.T("Music"), Widget: m.percent(&s.MusicVolume, 0, 1, 0.05), Help: words.T("How loud the music is.")},
		{Label: words.T("Effects"), Widget: m.percent(&s.EffectsVolume, 0, 1, 0.05), Help: words.T("How loud footsteps, blows, creatures and the wind are.")},
		{Label: words.T("Timer"), Widget: m.toggle(&s.Timer), Help: words.T("Show the level's clock. It stops while the game is paused.")},
		{Label: words.T("Ghost"), Widget: m.toggle(&s.Ghost), Help: words.T("Race your best run of each level.")},
		{Label: words.T("Reset settings"), Help: words.T("Put every setting back as it came. Bindings and records stay."), Widget: ui.Button{Text: words.T("Reset"), Do: func() {
			m.Confirm(words.T("Reset every setting?"), words.T("Your bindings and records stay as they are."), words.T("Reset"), func() {
				*m.Values = store.DefaultSettings()
				m.setLanguage(m.Values.Language)
				m.setQuality(m.Values.Quality)
				m.setRenderer(m.Values.Renderer)
			})
		}}},
	}
}

func (m Settings) languageChoice() ui.Choice {
	tags := []string{"auto"}
	choice := ui.Choice{Options: []string{words.T("Auto")}, At: words.Match(*m.Language) + 1, Set: func(at int) { m.setLanguage(tags[at]) }}
	for _, language := range words.Translations {
		tags, choice.Options = append(tags, langtag.Fold(language.Tag)), append(choice.Options, language.Name)
	}
	return choice
}

func (m Settings) pictureRows() []ui.Row {
	s := m.Values
	renderers, qualities := []string{"auto", "tetra3d", "software"}, []string{"auto", "plain", "fine"}
	rows := []ui.Row{
		{Label: words.T("Renderer"), Help: words.T("Tetra3D uses the graphics card and Software the processor. Auto picks whichever keeps up."), Widget: ui.Choice{
			Options: []string{words.T("Auto"), "Tetra3D", words.T("Software")},
			At:      max(slices.Index(renderers, m.Renderer.String()), 0),
			Set:     func(at int) { m.setRenderer(renderers[at]) },
		}},
		{Label: words.T("Quality"), Help: words.T("Fine has smooth edges, shadows, lamplight and glow. Plain is quicker. Auto picks Fine if it keeps up."), Widget: ui.Choice{
			Options: []string{words.T("Auto"), words.T("Plain"), words.T("Fine")},
			At:      max(slices.Index(qualities, m.Quality.String()), 0),
			Set:     func(at int) { m.setQuality(qualities[at]) },
		}},
		{Label: words.T("Resolution"), Widget: m.resolutionChoice(), Help: words.T("Lines in the picture; Auto draws fewer if it must. Text is always as sharp as the screen.")},
	}
	if display.HasWindow() {
		rows = append(rows,
			ui.Row{Label: words.T("Fullscreen"), Widget: m.toggle(&s.Fullscreen), Help: words.T("F11 and Alt+Enter switch it too.")},
			ui.Row{Label: words.T("Vsync"), Widget: m.toggle(&s.VSync), Help: words.T("Wait for the display between frames, so that the picture never tears.")})
	}
	return append(rows,
		ui.Row{Label: words.T("Screen shake"), Widget: m.toggle(&s.Shake), Help: words.T("Shake the picture on heavy blows and landings, and widen it at speed.")},
		ui.Row{Label: words.T("Flashes"), Widget: m.toggle(&s.Flashes), Help: words.T("Flash whoever is hit, and redden the screen's edges when you are hurt.")})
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
		name := words.N("%d line", "%d lines", count)
		if count == 0 {
			name = words.T("Native")
		}
		choice.Options = append(choice.Options, name)
	}
	return choice
}

func (m Settings) cameraRows() []ui.Row {
	s := m.Values
	return []ui.Row{
		{Label: words.T("Speed sideways"), Widget: m.slider(&s.SensitivityX, 0.1, 5, 0.1, "%.1f×"), Help: words.T("Sensitivity: how far the mouse, stick or a drag turns the camera left and right.")},
		{Label: words.T("Speed up and down"), Widget: m.slider(&s.SensitivityY, 0.1, 5, 0.1, "%.1f×"), Help: words.T("Sensitivity: how far the mouse, stick or a drag tilts the camera.")},
		{Label: words.T("Invert sideways"), Widget: m.toggle(&s.InvertX), Help: words.T("Push right to look left.")},
		{Label: words.T("Invert up and down"), Widget: m.toggle(&s.InvertY), Help: words.T("Push up to look down.")},
		{Label: words.T("Field of view"), Widget: m.slider(&s.FieldOfView, 40, 110, 5, "%.0f°"), Help: words.T("From the top of the picture to the bottom. Wider can ease motion sickness.")},
		{Label: words.T("Follow behind"), Widget: m.toggle(&s.CameraSwing), Help: words.T("Let the camera drift round behind you as you run.")},
	}
}

func (m Settings) assistRows() []ui.Row {
	s := m.Values
	return []ui.Row{
		{Label: words.T("Game speed"), Widget: m.percent(&s.GameSpeed, 0.5, 1, 0.1), Help: words.T("Slow everything down, the clock included.")},
		{Label: words.T("Hearts"), Widget: m.count(&s.Hearts, 3, 10), Help: words.T("How many hits you can take. The game is made for three.")},
		{Label: words.T("No damage"), Widget: m.toggle(&s.NoDamage), Help: words.T("Nothing takes a heart.")},
		{Label: words.T("Air jumps"), Widget: m.count(&s.AirJumps, 1, 9), Help: words.T("Jumps you can make before landing again. Every level can be finished with one.")},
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

func (m Settings) setLanguage(tag string) {
	m.Values.Language, *m.Language = tag, tag
	m.Changed()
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
