package game

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/store"
)

const ownLevel = "levels/corridor.glb"

type Status = probe.Status

// rig is the game with a scripted keyboard and no window.
type rig struct {
	*Game
	probe.Probe
	t        *testing.T
	keys     *keyboard
	warnings []string
}

type keyboard struct {
	held     []input.Control
	fingers  []input.Finger
	captured bool
}

func (k *keyboard) Poll(s *input.Snapshot) {
	s.Focused, s.CursorCaptured, s.Held = true, k.captured, append(s.Held, k.held...)
	s.Touches = append(s.Touches, k.fingers...)
}
func (k *keyboard) CaptureCursor(capture bool)       { k.captured = capture }
func (*keyboard) Rumble(int, float64, time.Duration) {}
func (*keyboard) KeyName(ebiten.Key) string          { return "" }

// corridorHome is a player's folder whose save leads to the spawn of a small
// level of their own, so that the title loads that and not a large one.
func corridorHome(t *testing.T) string {
	home := t.TempDir()
	scenetest.Write(t, filepath.Join(home, ownLevel), scenetest.Corridor(t, "The Corridor"))
	files := store.Open(home)
	files.Slot(1).Change(func(save *store.Save) { save.Last = ownLevel })
	files.Flush()
	return home
}

func saveIn(home string) store.Save { return store.Open(home).Slot(1).Save() }

// launch starts the game at ten frames a second, and waits for its level.
func launch(t *testing.T, options Options) *rig {
	t.Helper()
	r := &rig{t: t, keys: &keyboard{}}
	options.FixedFPS, options.Warn = 10, func(text string) { r.warnings = append(r.warnings, text) }
	var err error
	if r.Game, err = New(options); err != nil {
		t.Fatal(err)
	}
	r.Probe = probe.Of(r.Game)
	r.Script(r.keys, nil)
	r.Mute()
	t.Cleanup(r.close)
	r.until("a level", func(s Status) bool { return s.Level != "" && s.ScreenFrames > 1 })
	return r
}

func (r *rig) close() {
	if err := r.Close(); err != nil {
		r.t.Error(err)
	}
}

func (r *rig) step(frames int) {
	r.t.Helper()
	for range frames {
		if err := r.Update(); err != nil {
			r.t.Fatal(err)
		}
	}
}

func (r *rig) until(what string, done func(Status) bool) Status {
	r.t.Helper()
	for start := time.Now(); time.Since(start) < 2*time.Minute; r.step(1) {
		if status := r.Status(); done(status) {
			return status
		}
	}
	r.t.Fatalf("never saw %s: %+v", what, r.Status())
	return Status{}
}

func (r *rig) reach(screen string) Status {
	r.t.Helper()
	return r.until("the "+screen+" screen", func(s Status) bool { return s.Screen == screen && s.ScreenFrames > 7 })
}

// hold sets which keys are down.
func (r *rig) hold(names ...string) {
	r.keys.held = nil
	for _, name := range names {
		key, _ := input.ParseControl(input.KeyKind, name)
		r.keys.held = append(r.keys.held, key)
	}
}

func (r *rig) press(name string) {
	r.t.Helper()
	r.hold(name)
	r.step(1)
	r.hold()
	r.step(1)
}

// stroke puts a finger down at a place, moves it to the right, and lifts it.
func (r *rig) stroke(x, y, length float64) {
	for _, x := range []float64{x, x + length} {
		r.keys.fingers = []input.Finger{{Pos: input.Point{X: x, Y: y}}}
		r.step(1)
	}
	r.keys.fingers = nil
	r.step(2)
}

// choose confirms a control of the top screen.
func (r *rig) choose(name string) {
	r.t.Helper()
	r.step(1)
	r.menus.Top().Page.Focus = name
	if r.step(1); r.Status().Focus != name {
		r.t.Fatalf("there is no %q: %+v", name, r.Status())
	}
	r.press("Enter")
}

// chooseEach goes through screens.
func (r *rig) chooseEach(names ...string) {
	r.t.Helper()
	for _, name := range names {
		r.choose(name)
	}
}

// walkTo holds forward until so many lanterns are lit.
func (r *rig) walkTo(lanterns int) {
	r.t.Helper()
	r.reach(menus.PlayScreen)
	r.hold("W")
	r.until("the lanterns lit", func(s Status) bool { return s.Lanterns >= lanterns })
	r.hold()
}

// changeAssist raises an assist from the pause menu, or lowers it, and resumes.
func (r *rig) changeAssist(name, key string) {
	r.t.Helper()
	r.press("Escape")
	r.choose("Settings")
	r.press("Q") // the last tab
	r.choose(name)
	r.press(key)
	r.press("Escape")
	r.choose("Resume")
}

// walkPastTheLantern and finish play a corridor.
func (r *rig) walkPastTheLantern() {
	r.t.Helper()
	r.reach(menus.PlayScreen)
	r.hold("W")
	r.until("the hero past the lantern", func(s Status) bool { return s.Pos[2] < scenetest.CorridorLanternZ-4 })
	r.hold()
	r.until("the hero at rest", func(s Status) bool { return s.State == "idle" })
}

func (r *rig) finish(keys ...string) (ticks int) {
	r.t.Helper()
	r.reach(menus.PlayScreen)
	r.hold(keys...)
	defer r.hold()
	return r.reach(menus.ResultsScreen).Tick
}

func (r *rig) wantNotice(words string) {
	r.t.Helper()
	r.until("a notice of "+words, func(s Status) bool {
		return slices.ContainsFunc(s.Notices, func(text string) bool { return strings.Contains(text, words) })
	})
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
