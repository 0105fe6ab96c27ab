// Package game is Lanternfall as a library: [Run] plays it in a window, and
// [New] makes an [ebiten.Game] for a host that runs Ebitengine itself, such as
// a web page or a phone app. Either has the garbage collector run sooner than
// usual, unless GOGC is set or until the host sets its own percentage.
//
// It holds the loop, the run in progress, and the screens that show a run. Saves,
// loading, the other menus and the display are parts in internal/shell.
package game

import (
	"cmp"
	"io"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/desktop"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui/typeset"
)

// Options say how the game starts. The zero value opens the title screen.
type Options struct {
	// Level is a built-in name, the path of a .glb or .gltf, or a link or a code from
	// the builder, to start in at once. The campaign's save is then neither read nor written.
	Level string
	// Build opens the level builder, on Level if that is set.
	Build bool
	// Script is the path of a run of Level to watch, or "-" for standard input.
	Script string
	// Record is the path that the run of Level is written to, by Close.
	Record string
	// Hero is the path of a glTF character to play as.
	Hero string
	// Renderer is "auto", "tetra3d" or "software". Empty follows the settings.
	Renderer string
	// Quality is "auto", "plain" or "fine". Empty follows the settings.
	Quality string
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

// Run plays in a window until the player leaves, or SIGINT, SIGTERM or SIGHUP
// arrives. Like [ebiten.RunGame], call it once, from the main goroutine.
func Run(options Options) error {
	return desktop.Run(func() (*Game, error) { return open(options) }, func(g *Game) {
		setUpEngine(options)
		g.display.OwnWindow()
	})
}

// Game is the whole game. Suspend, Resume, Back and Close may be called from
// any goroutine, even while no frames are running.
type Game struct {
	// Programs may compare Games, so no field is a function, a slice or a map.
	mu      sync.Mutex // held by every exported method
	options *Options
	pilot   *probe.Pilot // steers in place of the player, in tests

	keysByCompass bool // see [probe.Probe]

	files    *store.Store
	settings store.Settings
	language language
	campaign *campaign.Campaign // nil while only one level is being played
	unsaved  *campaign.Campaign // for runs that leave the save alone
	menus    *menus.Menus
	display  *display.Display
	speaker  speaker
	loader   *loading.Loader
	builder  workshop
	tryout   *tryout     // set while the builder's own level is being played
	dropped  chan func() // gives what to do with the latest drop, once it has been read

	level     *loading.Ready // nil while one is loading
	run       *run           // nil if there is no level
	racing    *loading.Ready // the level in which the player races for gold
	edits     edits
	recording string // of the latest run that has ended, for Options.Record
	recorded  bool   // the player has left the level that the recording is of

	lastFrame time.Time
	frames    int
	dt        float64 // seconds
	quitting  bool
	failure   error
}

// New makes a game, and sets Ebitengine to update once per drawn frame and not
// to clear the screen. It needs no display. Call Close when the game has ended.
func New(options Options) (*Game, error) {
	g, err := open(options)
	if err == nil {
		setUpEngine(options)
	}
	return g, err
}

func setUpEngine(options Options) {
	typeset.UseSystemFonts(options.Home)
	// Ebitengine reads input only before an Update, so the mouse can turn the
	// camera on every frame only if every frame has one.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
}

// open reads the files that the options name, so that what is wrong with them
// is reported before a window opens.
func open(options Options) (*Game, error) {
	collectSooner()
	g := &Game{
		options: &options, files: store.Open(options.Home),
		menus: &menus.Menus{Controls: input.New(input.System())}, loader: &loading.Loader{HeroModel: options.Hero},
	}
	g.loadSettings()
	g.menus.Controls.Bindings = g.files.LoadBindings()
	g.unsaved, g.display = campaign.Unsaved(g.files), display.New(&g.settings, &g.menus.UI)
	g.menus.UI.Sound, g.builder = g.speaker.playCue, g.newBuilder()

	var err error
	if g.display.Kind, err = render.ParseKind(cmp.Or(options.Renderer, g.settings.Renderer)); err == nil {
		g.display.Quality, err = render.ParseQuality(cmp.Or(options.Quality, g.settings.Quality))
	}
	if err == nil {
		err = g.begin()
	}
	if err != nil {
		g.loader.Close()
		return nil, err
	}
	return g, nil
}

// Suspend pauses, silences and saves, for when the game goes out of sight.
// It returns once the files are written.
func (g *Game) Suspend() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.speaker.suspended = true
	if g.steering() {
		g.showPause()
	}
	g.menus.Controls.ReleaseAll()
	g.updateSound()
	g.saveEverything()
}

// Resume undoes Suspend, but leaves a level paused.
func (g *Game) Resume() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.speaker.suspended = false
}

// Back pauses, or leaves a menu, as a phone's back button should. It reports
// false on the title screen, where the system should leave the app.
func (g *Game) Back() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	top := g.menus.Top()
	if top.Back != nil {
		top.Back()
	}
	return top.Name != menus.TitleScreen
}

// Close saves, writes the recording and frees the sound device.
func (g *Game) Close() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.saveEverything()
	g.passOnNotices()
	g.speaker.close()
	g.display.Close()
	g.loader.Close()
	return g.writeRecording()
}

func (g *Game) saveEverything() {
	if g.failure == nil && g.run != nil {
		g.run.savePlace()
	}
	g.saveSettings()
	g.files.Flush()
}

// saveSettings writes the settings and bindings, if they have changed.
func (g *Game) saveSettings() {
	g.files.SaveSettings(g.settings)
	g.files.SaveBindings(g.menus.Controls.Bindings)
}
