//go:build e2e

package window

import (
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/store"
)

// wantReplay checks that a recording ends just where the game did.
func (d *desk) wantReplay(level, script string, events ...string) {
	d.t.Helper()
	if code := d.Exit(); code != 0 {
		d.t.Fatalf("exit status %d:\n%s", code, d.Output())
	}
	played := d.Status()
	last, kinds := d.replay(level, script)
	recorded, err := replay.Load(script)
	rig.Must(d.t, err)
	if resume := recorded.Options.Resume; resume != nil { // a trace counts from 1 all the same
		last.Tick += resume.Ticks
	}
	if last.Tick != played.Tick {
		d.t.Errorf("the game ended at tick %d and its replay at %d", played.Tick, last.Tick)
	}
	for i := range played.Pos {
		if math.Abs(last.Player.Pos[i]-played.Pos[i]) > 1e-3 { // traces are rounded
			d.t.Fatalf("the game ended at %v and its replay at %v", played.Pos, last.Player.Pos)
		}
	}
	for _, kind := range events {
		if !kinds[kind] {
			d.t.Errorf("the replay has no %s event, only %v", kind, kinds)
		}
	}
}

func TestALevelPlayedToItsGoalByKeysReplaysUnderSim(t *testing.T) {
	d := newDesk(t)
	level, script := d.write("corridor.glb", scenetest.Corridor(t, "The Corridor")), filepath.Join(d.home, "run.txt")
	d.start("play", "-record", script, level)
	d.until("the hero to stand", standing)
	d.xdo("key", "space")
	d.frames(60)
	d.xdo("keydown", "w")
	d.until("the results", func(s probe.Status) bool { return s.Screen == "results" && s.ScreenFrames > 60 })
	d.xdo("keyup", "w")
	d.press("Right", "Quit to have the focus", func(s probe.Status) bool { return s.Focus == "Quit" })
	d.xdo("key", "Return")
	d.wantReplay(level, script, "jump", "pickup", "checkpoint", "goal")
	if _, err := os.Stat(filepath.Join(d.home, "save.json")); err == nil {
		t.Error("play wrote the campaign's save")
	}
}

func TestASignalEndsTheGameAndLeavesItsRecording(t *testing.T) {
	const courtyard = "../../level/testdata/courtyard.glb"
	for renderer, signal := range map[string]syscall.Signal{"tetra3d": syscall.SIGINT, "software": syscall.SIGTERM} {
		t.Run(renderer, func(t *testing.T) {
			d := newDesk(t)
			script := filepath.Join(d.home, "run.txt")
			d.start("play", "-renderer", renderer, "-record", script, courtyard)
			start := d.until("the scene to fade in", func(s probe.Status) bool { return standing(s) && s.Tick > 30 })

			colors, picture := map[color.Color]bool{}, d.screenshot()
			for i := range 800 * 450 / 7 {
				colors[picture.At(i*7%800, i*7/800)] = true
			}
			if len(colors) < 500 {
				t.Errorf("the window shows only %d colours", len(colors))
			}

			d.xdo("mousemove_relative", "60", "0")
			d.until("the mouse to turn the camera", func(s probe.Status) bool { return math.Abs(s.Orbit[0]-start.Orbit[0]) > 5 })
			d.xdo("keydown", "w")
			d.until("the hero to walk", func(s probe.Status) bool { return math.Abs(s.Pos[2]-start.Pos[2]) > 1 })
			rig.Must(t, d.Process.Process.Signal(signal))
			d.wantReplay(courtyard, script)
		})
	}
}

func TestAnEditedLevelReloadsAroundTheHero(t *testing.T) {
	d := newDesk(t)
	level, script := d.write("corridor.glb", scenetest.Corridor(t, "First")), filepath.Join(d.home, "run.txt")
	d.start("play", "-record", script, level)
	d.until("the hero to stand", standing)
	d.xdo("keydown", "s")
	d.until("the hero to walk", func(s probe.Status) bool { return s.Pos[2] > 2 })
	d.xdo("keyup", "s")
	d.until("the hero to stop", func(s probe.Status) bool { return s.State == "idle" })
	d.frames(10)
	before := d.Status()

	second := scenetest.Corridor(t, "Second")
	d.write("corridor.glb", second[:len(second)/2])
	broken := d.until("the error", func(s probe.Status) bool { return strings.Contains(s.Problem, "corridor.glb") })
	d.until("the old level to play on", func(s probe.Status) bool { return s.Title == "First" && s.Tick > broken.Tick+10 })

	d.write("corridor.glb", second)
	after := d.until("the new level", func(s probe.Status) bool { return s.Title == "Second" })
	if math.Abs(after.Pos[2]-before.Pos[2]) > 0.01 || after.Problem != "" {
		t.Errorf("before: %+v\nafter: %+v", before, after)
	}
	d.xdo("keydown", "d")
	d.until("the hero to walk again", func(s probe.Status) bool { return s.Pos[0] > 1 })
	rig.Must(t, d.Process.Process.Signal(syscall.SIGTERM))
	d.wantReplay(level, script)
}

func TestUnderAWindowManagerLosingFocusPausesAndTheSizeIsRemembered(t *testing.T) {
	d := newDesk(t)
	d.background(exec.Command("openbox"))
	level := d.write("corridor.glb", scenetest.Corridor(t, "The Corridor"))
	d.start("play", level)
	d.until("the hero to stand", standing)
	window := strings.Fields(string(d.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "Lanternfall")))[0]
	d.xdo("windowactivate", "--sync", window)
	if d.frames(5); d.Status().Screen == "pause" { // the window manager may have taken the window over late
		d.choose("Resume", "play")
	}

	first := d.Process
	d.start("play", level) // its window takes the focus
	second := d.Process
	d.until("the second game", standing)
	d.Process = first
	paused := d.until("the first game to pause", rig.On("pause"))
	rig.Must(t, second.Process.Signal(syscall.SIGTERM))
	second.Exit()

	d.xdo("windowsize", window, "500", "320")
	d.until("the menu to move", func(s probe.Status) bool { return s.Controls[0] != paused.Controls[0] })
	if tick := d.Status().Tick; tick != paused.Tick {
		t.Errorf("the clock ran from %d to %d while paused", paused.Tick, tick)
	}
	rig.Must(t, first.Process.Signal(syscall.SIGTERM))
	first.Exit()
	if s := store.Open(d.home).LoadSettings(); s.WindowWidth != 500 || s.WindowHeight != 320 {
		t.Errorf("the remembered size is %d × %d", s.WindowWidth, s.WindowHeight)
	}
}

func TestWithNoDisplayTheGameSaysWhatWorksWithoutOne(t *testing.T) {
	for _, args := range [][]string{{}, {"play", "yard"}} {
		game := rig.Start(t, binary, t.TempDir(), []string{"DISPLAY=", "WAYLAND_DISPLAY="}, args...)
		code, said := game.Exit(), game.Output()
		if code != 1 || strings.Contains(said, "\n") || !strings.Contains(said, "display") || !strings.Contains(said, "sim, shot, solve") {
			t.Errorf("lanternfall %q gave status %d and said:\n%s", args, code, said)
		}
	}
}
