//go:build e2e

package guest

import (
	"errors"
	"image"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/assets"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/store"
)

var small = image.Pt(640, 360)

const ownLevel = "levels/corridor.glb"

func homeWithCorridor(t *testing.T) string {
	home := t.TempDir()
	scenetest.Write(t, filepath.Join(home, ownLevel), scenetest.Corridor(t, "The Corridor"))
	return home
}

func standing(s probe.Status) bool { return s.Screen == "play" && s.Grounded && s.Tick > 10 }

// newGame skips the opening.
func (g *guest) newGame(d device) probe.Status {
	g.t.Helper()
	d.choose("New game")
	opening := g.until("the opening", func(s probe.Status) bool { return s.Cutscene })
	g.until("the chance to skip it", func(s probe.Status) bool { return s.Frame > opening.Frame+35 })
	d.jump()
	return g.until("the hero to stand", standing)
}

func (g *guest) quit(d device) {
	g.t.Helper()
	g.reach("title")
	d.choose("Quit")
	if err := g.Err(); !errors.Is(err, ebiten.Termination) {
		g.t.Fatalf("Quit did not end the game (%v): %+v", err, g.Status())
	}
	g.hangUp()
	if code := g.Exit(); code != 0 {
		g.t.Fatalf("quitting gave status %d:\n%s", code, g.Output())
	}
}

func TestEachDeviceAloneGoesFromTitleToLevelToPauseToSettings(t *testing.T) {
	for name, connect := range devices {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			g := launch(t, home, small)
			g.reach("title")
			d := connect(g)
			start := g.newGame(d)
			if start.Level != assets.Village {
				t.Fatalf("a new game began in %q", start.Level)
			}

			d.forward(true)
			g.until("the hero to walk", func(s probe.Status) bool { return math.Hypot(s.Pos[0]-start.Pos[0], s.Pos[2]-start.Pos[2]) > 1 })
			d.jump()
			g.until("the hero to jump while walking", func(s probe.Status) bool { return !s.Grounded })
			d.forward(false)

			d.pause()
			paused := g.reach("pause")
			d.choose("Settings")
			g.reach("settings")
			d.choose("Timer")
			d.nextTab()
			g.reach("settings")
			d.choose("Flashes")
			d.back()
			if now := g.reach("pause"); now.Tick != paused.Tick {
				t.Errorf("the clock ran from %d to %d while paused", paused.Tick, now.Tick)
			}
			d.choose("Resume")
			g.until("the clock to run", func(s probe.Status) bool { return s.Tick > paused.Tick })
			d.pause()
			g.reach("pause")
			d.choose("Quit")
			g.quit(d)

			want := store.DefaultSettings()
			want.Timer, want.Flashes = !want.Timer, !want.Flashes
			if got := store.Open(home).LoadSettings(); got != want {
				t.Errorf("saved settings:\n%+v\nwant\n%+v", got, want)
			}
			if _, err := os.Stat(filepath.Join(home, "keybindings.xml")); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("keybindings.xml was written though no binding changed (%v)", err)
			}
		})
	}
}

func TestARemappedJumpSurvivesARestart(t *testing.T) {
	home := homeWithCorridor(t)
	g := launch(t, home, small)
	keys := keyboard{g}
	g.reach("title")
	keys.choose("Settings")
	g.reach("settings")
	for range 3 {
		keys.nextTab()
	}
	keys.choose("Jump 1")
	g.reach("listen")
	keys.press(ebiten.KeyX)
	g.reach("settings")
	if _, err := os.Stat(filepath.Join(home, "keybindings.xml")); err == nil {
		t.Error("keybindings.xml was written before the page was left")
	}
	keys.back()
	g.quit(keys)

	g = launch(t, home, small, "play", filepath.Join(home, ownLevel))
	keys = keyboard{g}
	g.until("the hero to stand", standing)
	if keys.press(ebiten.KeySpace); !g.Status().Grounded {
		t.Error("Space still jumps")
	}
	if keys.press(ebiten.KeyX); g.Status().Grounded {
		t.Error("X does not jump")
	}
}

func TestContinueResumesAtTheLanternWhereThePlayerQuit(t *testing.T) {
	home := homeWithCorridor(t)
	g := launch(t, home, small)
	keys := keyboard{g}
	if title := g.reach("title"); title.Focus != "New game" {
		t.Errorf("a new player's first choice is %q", title.Focus)
	}
	keys.choose("Levels")
	g.reach("levels")
	keys.choose(ownLevel)
	g.until("the hero to stand", standing)
	keys.forward(true)
	g.until("the hero to be well past the lantern", func(s probe.Status) bool { return s.Pos[2] < scenetest.CorridorLanternZ-6 })
	keys.pause()
	left := g.reach("pause")
	keys.forward(false)
	keys.choose("Quit")
	g.quit(keys)

	g = launch(t, home, small)
	g.reach("title")
	keyboard{g}.choose("Continue")
	now := g.until("the hero to stand", standing)
	if math.Abs(now.Pos[2]-scenetest.CorridorLanternZ) > 1.5 || now.Lanterns != 1 || now.Embers != 1 || now.Tick < left.Tick {
		t.Errorf("left with %+v\ncame back to %+v", left, now)
	}
}

func TestUnpluggingThePadPausesAndLetsGoOfTheStick(t *testing.T) {
	home := homeWithCorridor(t)
	g := launch(t, home, small, "play", filepath.Join(home, ownLevel))
	g.until("the hero to stand", standing)
	plugIn(g).forward(true)
	g.until("the hero to run", func(s probe.Status) bool { return s.State == "run" })
	g.UpdateGamepads(nil)
	g.reach("pause")
	keyboard{g}.choose("Resume")
	g.until("the hero to stop", func(s probe.Status) bool { return s.Screen == "play" && s.State == "idle" })
}

func TestADamagedSaveIsReportedAndTheGameGoesOn(t *testing.T) {
	home := t.TempDir()
	scenetest.Write(t, filepath.Join(home, "save.json"), []byte(`{"version": 1, "lev`))
	g := launch(t, home, small)
	if notices := g.reach("title").Notices; len(notices) != 1 || !strings.Contains(notices[0], "save.json") {
		t.Errorf("notices: %q", notices)
	}
	if !strings.Contains(g.Output(), "save.json") {
		t.Errorf("standard error: %q", g.Output())
	}
}
