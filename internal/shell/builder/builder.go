// Package builder is the level builder: its screens, and what the mouse, the keys, a pad and fingers do in them.
// The level is a [plan.Plan], its parts come from package parts, and [view.Bench] shows it.
package builder

import (
	"crypto/rand"
	"strings"
	"time"

	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/fatal"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// The screens' names, which tests and the web page go by.
const (
	BuildScreen   = "build"
	ShelfScreen   = "shelf"
	PaletteScreen = "palette"
	FormScreen    = "form"
	TypingScreen  = "typing"
)

// A Host is the game, as the builder needs it.
type Host struct {
	Menus   *menus.Menus
	Files   *store.Store
	Display *display.Display

	Enter    func() // ends the run, as the builder takes the screen
	Play     func(Tryout)
	Settings func()
	Leave    func()
}

// A Builder holds the level that is being built, from one visit to the next.
type Builder struct {
	Host

	draft   store.Draft
	history *plan.History // nil until a level is opened
	site    site          // the level as it is shown, which runs ahead of the history during a drag
	ghost   ghost
	trail   *track.Track // of the last tryout

	mode     mode
	selected int // an index, or -1
	stop     int // of the selected part's path
	hand     hand
	holding  holding

	eye      eye
	bench    *view.Bench
	benchSky int
	photos   photos
	page     int // of the palette

	check *checking // the latest; may be nil
	done  chan func()
	in    input.Building
	dt    float64
	clock float64
}

// A mode is what a click in the scene does.
type mode int

const (
	selecting mode = iota
	placing
	stretching
	wiring
	routing
)

// New returns a builder with no level open.
func New(host Host) *Builder { return &Builder{Host: host, done: make(chan func(), 16), selected: -1} }

// Showing reports whether the builder has the screen.
func (b *Builder) Showing() bool { return b.Menus.Bottom().Name == BuildScreen }

// Scene returns what the builder shows.
func (b *Builder) Scene() *view.Bench { return b.bench }

// OpenLatest opens the level that was last worked on, or a new one.
func (b *Builder) OpenLatest() error {
	if drafts := b.Files.Drafts(); len(drafts) > 0 {
		return b.open(drafts[0])
	}
	return b.openNew()
}

func (b *Builder) openNew() error { return b.Open(plan.Shared{Plan: plan.Starter()}) }

// Open starts a new draft from a level. Nothing is saved until it is changed.
func (b *Builder) Open(level plan.Shared) error {
	return b.open(store.Draft{Name: "level-" + strings.ToLower(rand.Text()[:10]), Level: level})
}

func (b *Builder) open(draft store.Draft) error {
	var shown site
	if err := shown.show(draft.Level.Plan); err != nil {
		return err
	}
	b.stopCheck()
	b.draft, b.site, b.history = draft, shown, plan.NewHistory(draft.Level.Plan)
	b.ghost, b.trail, b.check = ghost{draft.Level.Ghost, draft.Level.Plan}, nil, nil
	b.deselect()
	b.eye.begin(draft.Level.Plan)
	b.holding.height = b.eye.focus.Y
	b.show()
	return nil
}

func (b *Builder) show() {
	b.Enter()
	b.hand = hand{}
	b.Menus.Only(&menus.Screen{Name: BuildScreen, Back: b.cancel, Show: b.lay})
}

func (b *Builder) plan() plan.Plan { return b.site.plan }

// lay is a frame of the main screen.
func (b *Builder) lay(p *ui.Page) {
	covered := b.Menus.UI.Bench(p, b.bars())
	b.steerEye()
	b.point(covered)
	for _, command := range b.in.Commands {
		if b.Menus.Top().Frames > 1 && b.Menus.Top().Name == BuildScreen { // the key that closed a screen opens no other
			b.command(command)
		}
	}
}

// Before starts a frame: it reads the devices, and takes in what was finished in the background.
func (b *Builder) Before(dt float64) {
	if b.dt, b.clock, b.in = dt, b.clock+dt, (input.Building{}); b.Showing() {
		b.in = b.Menus.Controls.Building(dt)
	}
	b.photos.budget = photosInAFrame
	select {
	case finish := <-b.done:
		finish()
	default:
	}
}

// After ends a frame by posing the scene, so that an edit shows in the frame that made it.
func (b *Builder) After() {
	if b.Showing() {
		b.draw()
	}
}

// inBackground does slow work, and then what that returns, between two frames.
func (b *Builder) inBackground(work func() (finish func())) {
	go func() {
		var finish func()
		if err := fatal.Guard(func() error { finish = work(); return nil }); err != nil {
			finish = func() { b.refuse(err) }
		}
		b.done <- finish
	}()
}

// do makes an edit, or says why it cannot be made.
func (b *Builder) do(next plan.Plan) bool {
	err := b.site.show(next)
	if err != nil {
		b.refuse(err)
	}
	b.commit()
	return err == nil
}

// commit makes what is shown a step of the history.
func (b *Builder) commit() {
	if b.history.Do(b.plan()) {
		b.save()
	}
}

func (b *Builder) change(change func(*plan.Part)) { b.do(b.plan().Change(b.selected, change)) }

func (b *Builder) save() {
	now := b.history.Now()
	b.draft.Level, b.draft.Edited = plan.Shared{Plan: now, Ghost: b.ghost.of(now)}, time.Now().Unix()
	b.Files.SaveDraft(b.draft)
}

func (b *Builder) undoOrRedo(step func()) {
	before := b.history.Now()
	step()
	now := b.history.Now()
	if err := b.site.show(now); err != nil {
		b.refuse(err)
	}
	if b.hand.drag = (drag{}); len(now.Parts) != len(before.Parts) && b.mode != placing {
		b.deselect()
	}
	if b.mode == placing {
		b.aim(b.holding.aimed)
	}
	if !now.Equal(before) {
		b.save()
	}
}

func (b *Builder) refuse(err error) {
	b.Menus.UI.Play(ui.CueRefuse)
	b.Menus.UI.Warn(words.F("That cannot be done: %v.", err))
}

func (b *Builder) tell(text string) { b.Menus.UI.Tell(text) }

// Status is how the builder stands, for tests.
func (b *Builder) Status() (parts int, selected string) {
	if b.selected >= 0 {
		selected = b.plan().NameOf(b.selected)
	}
	return len(b.plan().Parts), selected
}
