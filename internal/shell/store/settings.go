package store

import (
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/input"
)

const settingsVersion = 1

// Settings is settings.json. To add one, add a tagged field and its default:
// "range" gives a number's limits, and "oneof" a string's choices. A string with none is a language.
type Settings struct {
	Language string  `json:"language"` // "auto", or a tag
	TextSize float64 `json:"text_size" range:"1 1.5"`

	MasterVolume  float64 `json:"master_volume" range:"0 1"`
	MusicVolume   float64 `json:"music_volume" range:"0 1"`
	EffectsVolume float64 `json:"effects_volume" range:"0 1"`

	SensitivityX float64 `json:"sensitivity_x" range:"0.1 5"`
	SensitivityY float64 `json:"sensitivity_y" range:"0.1 5"`
	InvertX      bool    `json:"invert_x"`
	InvertY      bool    `json:"invert_y"`
	FieldOfView  float64 `json:"field_of_view" range:"40 110"` // degrees, top to bottom
	CameraSwing  bool    `json:"camera_swing"`                 // the camera drifts round behind the hero
	RunByDefault bool    `json:"run_by_default"`
	DeadZone     float64 `json:"dead_zone" range:"0 0.8"`
	Rumble       bool    `json:"rumble"`
	RawPads      bool    `json:"raw_pads"`

	TouchSize     float64 `json:"touch_size" range:"0.7 1.5"`
	TouchButtons  string  `json:"touch_buttons" oneof:"right left"` // their side; the stick has the other
	TouchDeadZone float64 `json:"touch_dead_zone" range:"0 0.5"`

	Renderer     string `json:"renderer" oneof:"auto tetra3d software"`
	Quality      string `json:"quality" oneof:"auto plain fine"`
	Resolution   int    `json:"resolution" range:"0 4320"` // lines in the picture; 0 is the window's own
	Fullscreen   bool   `json:"fullscreen"`
	VSync        bool   `json:"vsync"`
	WindowWidth  int    `json:"window_width" range:"160 16384"`
	WindowHeight int    `json:"window_height" range:"90 16384"`
	Shake        bool   `json:"shake"`
	Flashes      bool   `json:"flashes"`
	Timer        bool   `json:"timer"`
	Ghost        bool   `json:"ghost"`

	GameSpeed float64 `json:"game_speed" range:"0.5 1"`
	Hearts    int     `json:"hearts" range:"3 10"`
	NoDamage  bool    `json:"no_damage"`
	AirJumps  int     `json:"air_jumps" range:"1 9"`
}

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	controls := input.DefaultOptions()
	return Settings{
		Language: "auto", TextSize: 1,
		MasterVolume: 1, MusicVolume: 0.7, EffectsVolume: 1,
		SensitivityX: controls.SensitivityX, SensitivityY: controls.SensitivityY, FieldOfView: 60, CameraSwing: true,
		RunByDefault: controls.RunByDefault, DeadZone: controls.DeadZone, Rumble: controls.Rumble, RawPads: controls.RawPads,
		TouchSize: controls.Touch.Size, TouchButtons: "right", TouchDeadZone: controls.Touch.DeadZone,
		Renderer: "auto", Quality: "auto", VSync: true, WindowWidth: 1280, WindowHeight: 720,
		Shake: true, Flashes: true, Ghost: true,
		GameSpeed: 1, Hearts: 3, AirJumps: 1,
	}
}

// Input returns the settings that the controls need.
func (s Settings) Input() input.Options {
	return input.Options{
		SensitivityX: s.SensitivityX, SensitivityY: s.SensitivityY, InvertX: s.InvertX, InvertY: s.InvertY,
		RunByDefault: s.RunByDefault, DeadZone: s.DeadZone, Rumble: s.Rumble, RawPads: s.RawPads,
		Touch: input.TouchOptions{Size: s.TouchSize, LeftHanded: s.TouchButtons == "left", DeadZone: s.TouchDeadZone},
	}
}

// Assists returns the settings that the simulation needs. One left at its usual
// value is zero, so a run without assists has the zero Assists.
func (s Settings) Assists() sim.Assists {
	assists, usual := sim.Assists{NoDamage: s.NoDamage}, DefaultSettings()
	if s.Hearts != usual.Hearts {
		assists.Hearts = s.Hearts
	}
	if s.AirJumps != usual.AirJumps {
		assists.AirJumps = s.AirJumps
	}
	return assists
}

var settingsFormat = format[Settings]{name: "settings.json", defaults: DefaultSettings, parse: parseSettings, encode: encodeSettings}

func encodeSettings(settings Settings) []byte {
	return encodeJSON(struct {
		Version int `json:"version"`
		Settings
	}{settingsVersion, settings})
}

// LoadSettings reads settings.json.
func (s *Store) LoadSettings() Settings {
	var damaged bool
	if s.settings, damaged = settingsFormat.load(s); damaged {
		settingsFormat.save(s, s.settings)
	}
	return s.settings
}

// SaveSettings writes settings.json if the settings have changed since they
// were loaded or last saved.
func (s *Store) SaveSettings(settings Settings) {
	if settings != s.settings {
		s.settings = settings
		settingsFormat.save(s, settings)
	}
}
