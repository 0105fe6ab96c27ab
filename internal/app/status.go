package app

import (
	"encoding/json"

	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
)

// Status is the game's state after a frame. Tests that drive a real window or
// browser wait on it, rather than on time.
type Status struct {
	Frame        int          `json:"frame"`
	Screen       string       `json:"screen"`
	ScreenFrames int          `json:"screen_frames"` // since it came to the top
	Focus        string       `json:"focus,omitempty"`
	Controls     []ui.Control `json:"controls,omitempty"` // menu or touch controls, in pixels
	Notices      []string     `json:"notices,omitempty"`
	Problem      string       `json:"problem,omitempty"` // with the level's latest export

	Level    string     `json:"level,omitempty"`
	Title    string     `json:"title,omitempty"`
	Reloads  int        `json:"reloads"`
	Tick     int        `json:"tick"`
	Pos      [3]float64 `json:"pos"`
	State    string     `json:"state,omitempty"`
	Grounded bool       `json:"grounded"`
	Hearts   int        `json:"hearts"`
	Lanterns int        `json:"lanterns"`
	Embers   int        `json:"embers"`
	Deaths   int        `json:"deaths"`
	Ghost    bool       `json:"ghost"`
	Orbit    [3]float64 `json:"orbit"` // yaw, pitch and distance
}

// Status returns the state after the latest frame.
func (a *App) Status() Status {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.status()
}

// Screen returns the name of the screen that is showing.
func (a *App) Screen() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.top().name
}

func (a *App) status() Status {
	top := a.top()
	status := Status{Frame: a.frames, Screen: top.name, ScreenFrames: top.frames, Focus: top.page.Focus, Notices: a.ui.Notices()}
	if top.frames > 0 {
		status.Controls = a.ui.Controls()
	}
	if a.steering() && a.controls.Device() == input.Touchscreen {
		layout := a.controls.TouchLayout()
		status.Controls = []ui.Control{{Name: "stick", X: layout.Stick.Base.X, Y: layout.Stick.Base.Y}}
		for _, b := range layout.Buttons {
			status.Controls = append(status.Controls, ui.Control{Name: b.Action.String(), X: b.Centre.X, Y: b.Centre.Y})
		}
	}
	if s := a.session; s != nil {
		now := s.now()
		status.Level, status.Title = a.stage.source.name, a.stage.about.Title
		status.Problem, status.Reloads = a.edits.problem, a.edits.count
		status.Tick, status.Pos = now.Tick, [3]float64{now.Hero.Pos.X, now.Hero.Pos.Y, now.Hero.Pos.Z}
		status.State, status.Grounded, status.Hearts = now.Hero.State.String(), now.Hero.Grounded, now.Hero.Hearts
		status.Lanterns, status.Embers, status.Deaths = litLanterns(now), now.Embers, now.Deaths
		status.Ghost = s.ghost != nil
		status.Orbit[0], status.Orbit[1], status.Orbit[2] = s.run.Camera.Orbit()
	}
	return status
}

func (a *App) report() {
	if a.options.Status == nil {
		return
	}
	if err := json.NewEncoder(a.options.Status).Encode(a.status()); err != nil {
		a.options.Status = nil
		a.warn("The game's status can no longer be written: " + err.Error())
	}
}
