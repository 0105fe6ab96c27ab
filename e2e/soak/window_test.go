//go:build e2e

// Package soak plays the whole campaign over and over in one process and one
// real window, and watches what the process holds on to.
package soak

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/e2e/internal/rig"
	"lanternfall/game"
	_ "lanternfall/internal/graphics/sortbins" // frees 245 MB
	"lanternfall/internal/shell/desktop"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/probe"
	"lanternfall/player"
)

// By default the soak takes Mesa for a graphics card, so that Tetra3D draws too.
var probeCard = flag.Bool("desktop", false, "open the window as the program does, which uses only software where there is no graphics card")

// window runs the game, but lends each of its Updates to the test, which can
// then run many of the game's frames for each one that is drawn.
type window struct {
	*game.Game
	probe.Probe
	lend, giveBack chan struct{}
	ended          chan struct{}

	key    string // that is held down
	pilot  func(level string, tick int) player.Input
	frames int
}

var theWindow = &window{lend: make(chan struct{}), giveBack: make(chan struct{}), ended: make(chan struct{})}

func (w *window) Update() error {
	w.lend <- struct{}{}
	select {
	case <-w.giveBack:
		return nil
	case <-w.ended:
		return ebiten.Termination
	}
}

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	home, err := os.MkdirTemp("", "lanternfall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	w := theWindow
	if w.Game, err = game.New(game.Options{Home: home, FixedFPS: 10}); err != nil {
		return err
	}
	w.Probe = probe.Of(w.Game)
	w.Script(keyboard{w}, func(level string, tick int) player.Input { return w.pilot(level, tick) })
	go func() {
		<-w.lend
		m.Run()
		close(w.ended)
	}()
	if flag.Parse(); *probeCard {
		defer desktop.PreferGLX()()
	}
	ebiten.SetVsyncEnabled(false)
	ebiten.SetWindowSize(640, 360)
	if err := ebiten.RunGame(w); err != nil {
		return err
	}
	return w.Close()
}

// keyboard holds the window's one key.
type keyboard struct{ w *window }

func (k keyboard) Poll(s *input.Snapshot) {
	s.Focused = true
	if key, ok := input.ParseControl(input.KeyKind, k.w.key); ok {
		s.Held = append(s.Held, key)
	}
}
func (keyboard) CaptureCursor(bool)                 {}
func (keyboard) Rumble(int, float64, time.Duration) {}
func (keyboard) KeyName(ebiten.Key) string          { return "" }

// session is the window as one test uses it.
type session struct {
	*window
	t *testing.T
}

// framesPerDraw is four seconds of play.
const framesPerDraw = 40

func (s session) step() {
	s.t.Helper()
	rig.Must(s.t, s.Game.Update())
	if s.frames++; s.frames%framesPerDraw == 0 {
		s.draw()
	}
}

func (s session) draw() {
	s.giveBack <- struct{}{}
	<-s.lend
}

func (s session) until(what string, done func(probe.Status) bool) probe.Status {
	s.t.Helper()
	for start := time.Now(); time.Since(start) < rig.Patience; s.step() {
		if status := s.Status(); done(status) {
			return status
		}
	}
	s.t.Fatalf("never saw %s: %+v", what, s.Status())
	return probe.Status{}
}

// reach waits until a screen takes input, and draws it.
func (s session) reach(screen string) probe.Status {
	s.t.Helper()
	defer s.draw()
	return s.until("the "+screen+" screen", func(now probe.Status) bool { return now.Screen == screen && now.ScreenFrames > 7 })
}

func (s session) press(key string) {
	s.key = key
	s.step()
	s.key = ""
	s.step()
}

// choose presses a key until a control has the focus, and confirms it.
func (s session) choose(name, key string) {
	s.t.Helper()
	for range 20 {
		if s.Status().Focus == name {
			s.press("Enter")
			return
		}
		s.press(key)
	}
	s.t.Fatalf("the focus never came to %q: %+v", name, s.Status())
}
