// Package app is the running game: it joins the devices, the simulation, the
// picture, the sound, the menus and the player's files.
//
// A frame reads the devices, moves the session on, and lays out the top screen;
// see [App.frame]. A stage is a loaded level with its scene, a session is one
// run on a stage, and screens are a stack whose top gets the input.
package app

import (
	"cmp"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/sound"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/player"
)

// Options say how the game starts. The zero value opens the title screen.
type Options struct {
	Level    string // a built-in name or a path, to start in at once
	Script   string // the path of a run of Level to watch
	Record   string // the path to write the run to
	Hero     string // the path of a model to play as
	Renderer string // overrides the setting
	Home     string // the folder of the player's files
	Version  string

	Warn     func(text string) // gets each warning, as well as the screen
	Status   io.Writer         // gets a [Status] as a line of JSON after each frame
	FixedFPS float64           // makes every frame last 1/FixedFPS seconds to the game

	// For tests.
	Hardware input.Hardware
	Storage  store.Storage
	Pilot    func(level string, tick int) player.Input // steers in place of the player
	Silent   bool
}

// App is an [ebiten.Game].
type App struct {
	// mu is held for each Update and Draw, because a phone or browser suspends
	// the game from another goroutine.
	mu      sync.Mutex
	options Options

	store    *store.Store
	settings store.Settings
	save     *store.Save // nil when only one level is being played
	controls *input.Controls
	sound    *sound.System
	music    string
	ui       ui.UI
	output   output
	window   window

	catalog catalog
	stage   *stage
	edits   edits
	session *session
	loading *load // nil unless a stage is being built
	screens []*screen
	dropped chan drop

	recording []byte // of the latest session that has ended, for Options.Record
	input     input.Frame
	lastFrame time.Time
	frames    int
	dt        float64
	suspended bool
	quitting  atomic.Bool
	failure   error
}

// New prepares the game. It reads the files that the options name, so that
// what is wrong with them is reported before a window opens.
func New(options Options) (*App, error) {
	a := newApp(options)
	kind, err := render.ParseKind(cmp.Or(options.Renderer, a.settings.Renderer))
	if err != nil {
		return nil, err
	}
	a.output.kind = kind
	if err := a.begin(); err != nil {
		a.edits.follow("")
		return nil, err
	}
	return a, nil
}

func newApp(options Options) *App {
	collectSooner()
	a := &App{options: options}
	if options.Storage != nil {
		a.store = store.New(options.Storage)
	} else {
		a.store = store.Open(options.Home)
	}
	if options.Hardware == nil {
		options.Hardware = input.System()
	}
	a.settings = a.store.LoadSettings()
	a.controls = input.New(options.Hardware)
	a.controls.Bindings = a.store.LoadBindings()
	a.ui.Sound = a.playCue
	a.output.display = ui.Display{W: 640, H: 360, Density: 1}
	return a
}

// begin opens the first screen.
func (a *App) begin() error {
	if a.options.Level != "" {
		return a.beginLevel()
	}
	if a.options.Script != "" || a.options.Record != "" {
		return errors.New("watching a script or recording one needs a level")
	}
	if a.options.Hero != "" {
		if err := view.CheckHero(a.options.Hero); err != nil {
			return err
		}
	}
	a.showTitle()
	return nil
}

// Update implements [ebiten.Game]. It runs once per drawn frame.
func (a *App) Update() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.guard(a.frame)
	if a.failure != nil {
		return a.failure
	}
	if a.quitting.Load() {
		return ebiten.Termination
	}
	return nil
}

func (a *App) frame() {
	a.tickClock()
	if a.frames == 1 {
		a.startDevices()
	}
	a.input = a.controls.Update(a.output.display.W, a.output.display.H, a.dt)
	a.windowKeys()
	a.takeDrop(ebiten.DroppedFiles())
	a.finishLoading()
	a.followEdits()
	for _, text := range a.store.Notices() {
		a.warn(text)
	}

	if a.session != nil && !a.paused() {
		a.advance()
	}

	top := a.top()
	top.frames++
	a.ui.Begin(a.output.display, a.menuInput(), a.dt)
	top.show(&top.page)
	a.overlays()
	a.ui.End()

	a.controls.SetPlaying(a.steering())
	a.updateSound()
	a.output.fade(a.light(), a.dt)
	a.report()
}

func (a *App) tickClock() {
	// Longer than this is a stall, which menus and effects should not leap over.
	const longestFrame = 0.1
	now := time.Now()
	a.dt = min(now.Sub(a.lastFrame).Seconds(), longestFrame)
	if a.options.FixedFPS > 0 {
		a.dt = 1 / a.options.FixedFPS
	}
	a.lastFrame = now
	a.frames++
}

// startDevices waits for the first frame, so that a game which never gets a
// window never touches the sound device.
func (a *App) startDevices() {
	if !a.options.Silent {
		a.sound = sound.Open()
	}
	a.applySettings()
}

// Quit makes the next Update end the game. Any goroutine may call it.
func (a *App) Quit() { a.quitting.Store(true) }

// Started reports whether the game has run a frame.
func (a *App) Started() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.frames > 0
}

// Suspend pauses, silences and saves. Any goroutine may call it.
func (a *App) Suspend() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.suspended = true
	if a.steering() {
		a.showPause()
	}
	a.controls.ReleaseAll()
	a.updateSound()
	a.keepEverything()
}

// Resume undoes Suspend, but leaves a level paused. Any goroutine may call it.
func (a *App) Resume() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.suspended = false
}

// Back does what a phone's back button should, and reports false on the title
// screen, where the system should leave the app. Any goroutine may call it.
func (a *App) Back() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	top := a.top()
	if top.back != nil {
		top.back()
	}
	return top.name != titleScreen
}

// Close saves, writes the recording, and frees the sound device.
func (a *App) Close() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.keepEverything()
	for _, text := range a.store.Notices() {
		a.warn(text)
	}
	if a.sound != nil {
		a.sound.Close()
		a.sound = nil
	}
	if a.output.renderer != nil {
		a.output.renderer.Close()
		a.output.renderer = nil
	}
	a.edits.follow("")
	return a.writeRecording()
}

func (a *App) keepEverything() {
	if a.failure == nil {
		a.keepPlace()
	}
	a.keepSettings()
	a.store.Flush()
}
