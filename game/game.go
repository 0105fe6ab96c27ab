// Package game is Lanternfall as a library: [Run] plays it in a window, and
// [New] makes an [ebiten.Game] for a host that runs Ebitengine itself, such as
// a web page or a phone app. Either sets the garbage collector's percentage to
// 50 unless GOGC is set; a host may set it again afterwards.
package game

import (
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/app"
)

// Options say how the game starts. The zero value opens the title screen.
type Options struct {
	// Level is a built-in name or the path of a .glb or .gltf to start in at
	// once. The campaign's save is then neither read nor written.
	Level string
	// Script is the path of a run of Level to watch.
	Script string
	// Record is the path that the run of Level is written to, by Close.
	Record string
	// Hero is the path of a glTF character to play as.
	Hero string
	// Renderer is "auto", "tetra3d" or "software". Empty follows the settings.
	Renderer string
	// Home is the folder of the player's files. Empty is the usual place.
	Home string
	// Version is shown on the title screen.
	Version string

	// Warn, if set, is told each warning, as well as the player.
	Warn func(text string)
	// Status, if set, gets a line of JSON after each frame that describes the
	// screen and the hero, for tests to wait on. Its fields may change.
	Status io.Writer
	// FixedFPS, if positive, makes every frame last 1/FixedFPS seconds to the
	// game, however long it really takes.
	FixedFPS float64
}

func (o Options) internal() app.Options {
	return app.Options{
		Level: o.Level, Script: o.Script, Record: o.Record, Hero: o.Hero, Renderer: o.Renderer,
		Home: o.Home, Version: o.Version, Warn: o.Warn, Status: o.Status, FixedFPS: o.FixedFPS,
	}
}

// Run plays in a window until the player leaves, or SIGINT or SIGTERM arrives.
// Like [ebiten.RunGame], call it once, from the main goroutine.
func Run(options Options) error { return app.Run(options.internal()) }

// Game is the whole game. Suspend, Resume, Back and Close may be called from
// any goroutine, even while no frames are running.
type Game struct{ app *app.App }

// New makes a game, and sets Ebitengine to update once per drawn frame and not
// to clear the screen. It needs no display. Call Close when the game has ended.
func New(options Options) (*Game, error) {
	a, err := app.New(options.internal())
	if err != nil {
		return nil, err
	}
	app.SetUpEngine()
	return &Game{a}, nil
}

// Update implements [ebiten.Game]. It returns [ebiten.Termination] when the
// player quits, which cannot happen in a browser or on a phone.
func (g *Game) Update() error { return g.app.Update() }

// Draw implements [ebiten.Game].
func (g *Game) Draw(screen *ebiten.Image) { g.app.Draw(screen) }

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. A host that wraps the
// game need not pass it on: Draw then does the whole job.
func (g *Game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	g.app.DrawFinalScreen(screen, offscreen, geoM)
}

// Layout implements [ebiten.Game].
func (g *Game) Layout(outsideWidth, outsideHeight int) (width, height int) {
	return g.app.Layout(outsideWidth, outsideHeight)
}

// LayoutF implements [ebiten.LayoutFer].
func (g *Game) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	return g.app.LayoutF(outsideWidth, outsideHeight)
}

// Suspend pauses, silences and saves, for when the game goes out of sight.
// It returns once the files are written.
func (g *Game) Suspend() { g.app.Suspend() }

// Resume undoes Suspend, but leaves a level paused.
func (g *Game) Resume() { g.app.Resume() }

// Back pauses, or leaves a menu, as a phone's back button should. It reports
// false on the title screen, where the system should leave the app.
func (g *Game) Back() bool { return g.app.Back() }

// Close saves, writes the recording and frees the sound device.
func (g *Game) Close() error { return g.app.Close() }
