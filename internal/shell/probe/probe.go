// Package probe lets the project's own tests, benchmark and web page look into a
// running game and steer it, without making any of that a promise of package game.
package probe

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/player"
)

// Of returns the probe of a *game.Game. Package game sets it.
var Of func(ebiten.Game) Probe

// A Pilot steers in place of the player.
type Pilot func(level string, tick int) player.Input

// A Probe is a way into one game.
type Probe interface {
	// Status returns the state after the latest frame. Any goroutine may call it.
	Status() Status
	// Screen returns the name of the screen that is showing. Any goroutine may call it.
	Screen() string
	// BoundKeys names the keys that have an action. Any goroutine may call it.
	BoundKeys() []string
	// Script replaces the devices, and the player unless the pilot is nil.
	Script(input.Hardware, Pilot)
	// Drop takes files as if they had been dropped on the window. Call it before the first frame.
	Drop(fs.FS)
	// SteerByCompass makes forward mean −Z wherever the camera is, so that keys can follow a plan.
	SteerByCompass()
	// Outfit returns how the player's present run started. Call it only while the game is held.
	Outfit() sim.Options
	// ShowShelf opens the builder's list of levels over the title. Call it before the first frame.
	ShowShelf()
	// Mute keeps the sound device shut. Call it before the first frame.
	Mute()

	// KeepWatching starts a run of the level unless one is showing.
	KeepWatching(*replay.Script)
	// SetRenderer chooses what draws the following frames.
	SetRenderer(render.Kind)
	// Scene returns the scene that is being drawn.
	Scene() *tetra3d.Scene
	// Stats describes the last frame drawn.
	Stats() render.Stats
}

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
	Renderer     string       `json:"renderer"`          // that drew the last frame

	Parts    int    `json:"parts,omitempty"` // in the builder
	Selected string `json:"selected,omitempty"`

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
	Cutscene bool       `json:"cutscene"`
	Orbit    [3]float64 `json:"orbit"` // yaw, pitch and distance
}
