//go:build e2e

// Package window plays the real program in a real window, with real key and
// mouse events from xdotool. Each test has an X server of its own, so that no
// other test's window can take its keys.
package window

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/probe"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "lanternfall")
	if err == nil {
		binary, err = rig.Build(dir, "")
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	os.RemoveAll(dir)
	os.Exit(code)
}

// desk is an X server with a home folder, on which games are started.
type desk struct {
	*rig.Process
	t             *testing.T
	display, home string
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	d := &desk{t: t, home: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x450x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	rig.Must(t, err)
	d.background(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	rig.Must(t, err)
	d.display = "DISPLAY=:" + strings.TrimSpace(number)
	d.write("settings.json", []byte(`{"version": 1, "window_width": 640, "window_height": 360}`))
	return d
}

func (d *desk) background(cmd *exec.Cmd) {
	cmd.Env = append(os.Environ(), d.display)
	rig.Must(d.t, cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait() // it was told to stop
	})
}

func (d *desk) write(name string, data []byte) string {
	return scenetest.Write(d.t, filepath.Join(d.home, name), data)
}

func (d *desk) start(args ...string) {
	d.Process = rig.Start(d.t, binary, d.home, []string{d.display}, args...)
}

func (d *desk) run(program string, args ...string) []byte {
	d.t.Helper()
	cmd := exec.Command(program, args...)
	var stderr bytes.Buffer
	cmd.Env, cmd.Stderr = append(os.Environ(), d.display), &stderr
	out, err := cmd.Output()
	if err != nil || program == binary && stderr.Len() > 0 {
		d.t.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	return out
}

func (d *desk) xdo(args ...string) { d.t.Helper(); d.run("xdotool", args...) }

func (d *desk) until(what string, done func(probe.Status) bool) probe.Status {
	d.t.Helper()
	return d.Await(what, func() { time.Sleep(4 * time.Millisecond) }, done)
}

func (d *desk) frames(n int) {
	d.t.Helper()
	from := d.Status().Frame
	d.until("frames to pass", func(s probe.Status) bool { return s.Frame >= from+n })
}

// press holds a key until the game shows that it has seen it.
func (d *desk) press(key, what string, done func(probe.Status) bool) probe.Status {
	d.t.Helper()
	d.xdo("key", key)
	status := d.until(what, done)
	d.frames(2)
	return status
}

// choose works a menu item by the arrow keys and Enter.
func (d *desk) choose(item, nextScreen string) probe.Status {
	d.t.Helper()
	for focus := d.Status().Focus; focus != item; {
		focus = d.press("Down", "the focus to move", func(s probe.Status) bool { return s.Focus != focus }).Focus
	}
	return d.press("Return", "the "+nextScreen+" screen", rig.On(nextScreen))
}

// screenshot is what the X server shows.
func (d *desk) screenshot() image.Image {
	picture, err := png.Decode(bytes.NewReader(d.run("import", "-window", "root", "png:-")))
	rig.Must(d.t, err)
	return picture
}

type traceLine struct {
	Tick   int
	Player struct{ Pos [3]float64 }
	Events []struct{ Kind string }
}

// replay runs a script under sim, twice, and returns the last line and every kind of event.
func (d *desk) replay(level, script string) (last traceLine, kinds map[string]bool) {
	d.t.Helper()
	trace := d.run(binary, "sim", level, script)
	if !bytes.Equal(trace, d.run(binary, "sim", level, script)) {
		d.t.Error("the recording gave two different traces")
	}
	kinds = map[string]bool{}
	for line := range bytes.Lines(trace) {
		last = traceLine{}
		rig.Must(d.t, json.Unmarshal(line, &last))
		for _, e := range last.Events {
			kinds[e.Kind] = true
		}
	}
	return last, kinds
}

func standing(s probe.Status) bool { return s.Screen == "play" && s.Grounded && s.Tick > 10 }
