//go:build e2e

// Package guest drives the real program as a guest of Ebitengine's vmhost,
// a frame at a time, with keys, a mouse, a gamepad and touches.
package guest

import (
	"fmt"
	"image"
	"image/png"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/shell/probe"
)

var binary string

// host is the game that vmhost needs around it. It runs the tests' jobs inside its frames.
type host struct {
	jobs chan func()
	done chan int
	code int
}

var theHost = &host{jobs: make(chan func()), done: make(chan int)}

func (h *host) Update() error {
	// Many jobs to a frame, or the tests would run at the display's pace.
	for range 200 {
		select {
		case job := <-h.jobs:
			job()
		case h.code = <-h.done:
			return ebiten.Termination
		}
	}
	return nil
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(_, _ int) (int, int) { return 16, 16 }

func inFrame(job func()) {
	finished := make(chan struct{})
	theHost.jobs <- func() {
		job()
		close(finished)
	}
	<-finished
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "lanternfall")
	if err == nil {
		binary, err = rig.Build(dir, "ebitenginevmguest")
	}
	if err == nil {
		go func() { theHost.done <- m.Run() }()
		ebiten.SetWindowVisible(false)
		ebiten.SetWindowSize(16, 16)
		err = ebiten.RunGame(theHost)
	}
	os.RemoveAll(dir)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(theHost.code)
}

// guest is one launch of the game.
type guest struct {
	*rig.Process
	*vmhost.GuestSession
	t      *testing.T
	screen *ebiten.Image
}

func launch(t *testing.T, home string, size image.Point, args ...string) *guest {
	t.Helper()
	dir, err := os.MkdirTemp("", "vm") // t.TempDir can be too long a path for a socket
	rig.Must(t, err)
	defer os.RemoveAll(dir)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: filepath.Join(dir, "host")})
	rig.Must(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	rig.Must(t, err)

	g := &guest{t: t, Process: rig.Start(t, binary, home, []string{"EBITENGINE_VM_ENDPOINT=" + endpoint}, args...)}
	rig.Must(t, listener.SetDeadline(time.Now().Add(rig.Patience)))
	conn, err := listener.Accept()
	if err != nil {
		t.Fatalf("the game never connected: %v\n%s", err, g.Output())
	}
	g.GuestSession, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: rig.Patience})
	rig.Must(t, err)
	t.Cleanup(g.hangUp)
	g.resize(size)
	return g
}

// hangUp ends the session. Until then, even a guest that has quit goes on running.
func (g *guest) hangUp() {
	inFrame(func() { _ = g.Close() }) // it may be closed already
}

func (g *guest) resize(size image.Point) {
	var err error
	inFrame(func() {
		g.screen = ebiten.NewImage(size.X, size.Y)
		err = g.SetOutsideScreen(g.screen)
	})
	rig.Must(g.t, err)
}

// frames runs the game for so many frames, without drawing them.
func (g *guest) frames(n int) {
	inFrame(func() {
		g.AdvanceTicks(n)
		g.WaitTicks()
	})
}

// until runs frames until the game's state passes a check.
func (g *guest) until(what string, done func(probe.Status) bool) probe.Status {
	g.t.Helper()
	return g.Await(what, func() { g.frames(1) }, done)
}

func (g *guest) reach(screen string) probe.Status {
	g.t.Helper()
	return g.until("the "+screen+" screen", rig.On(screen))
}

// picture draws a frame and returns it.
func (g *guest) picture() *image.RGBA {
	picture := image.NewRGBA(g.screen.Bounds())
	inFrame(func() {
		g.AdvanceFrame()
		g.WaitFrame()
		g.CompositeFrame()
		g.screen.ReadPixels(picture.Pix)
	})
	return picture
}

// keep saves a picture if $LANTERNFALL_SHOTS names a folder for it.
func keep(t *testing.T, picture image.Image, name string) {
	if dir := os.Getenv("LANTERNFALL_SHOTS"); dir != "" {
		file, err := os.Create(filepath.Join(dir, name+".png"))
		rig.Must(t, err)
		defer file.Close()
		rig.Must(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture))
	}
}
