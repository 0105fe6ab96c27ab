//go:build e2e

package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/content/scenetest"
)

// startInShell runs a line of sh, in which "$0" is the game.
func (d *desk) startInShell(line string, args ...string) {
	d.Process = rig.Start(d.t, "sh", d.home, []string{d.display}, append([]string{"-c", line, binary}, args...)...)
}

func TestAClosingTerminalLeavesTheRecording(t *testing.T) {
	d := newDesk(t)
	level, script := d.write("level.glb", scenetest.Level().GLB(t)), filepath.Join(d.home, "run.txt")
	d.start("play", "-record", script, level)
	d.until("the level", standing)
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGPIPE, syscall.SIGHUP} {
		_ = d.Process.Process.Signal(signal) // it may have ended already
	}
	d.Exit()
	if last, _ := d.replay(level, script); last.Tick <= 10 {
		t.Errorf("the recording has %d ticks", last.Tick)
	}
}

func TestUnderNohupAHangUpIsIgnored(t *testing.T) {
	d := newDesk(t)
	d.startInShell(`exec nohup "$0" play "$1"`, d.write("level.glb", scenetest.Level().GLB(t)))
	d.until("the level", standing)
	rig.Must(t, d.Process.Process.Signal(syscall.SIGHUP))
	d.frames(20)
}

func TestAScriptPlaysFromStandardInputOrDroppedOnTheProgramWithItsLevel(t *testing.T) {
	for _, line := range []string{`exec "$0" play "$1" - <"$2"`, `exec "$0" "$1" "$2"`, `exec "$0" "$2" "$1"`} {
		d := newDesk(t)
		d.startInShell(line, d.write("my level.glb", scenetest.Corridor(t, "Dropped")), d.write("run.txt", []byte("600 move=0,-1")))
		d.until("the script to finish the level, by "+line, rig.On("results"))
	}
	d := newDesk(t)
	d.start(d.write("level.glb", scenetest.Level().GLB(t)))
	d.until("a level dropped alone", standing)
}

func TestARecordingDoesNotReplaceTheScriptOnStandardInput(t *testing.T) {
	d := newDesk(t)
	d.startInShell(`exec "$0" play -record "$1" yard - <"$1"`, d.write("run.txt", []byte("1")))
	if d.Exit() != 1 || !strings.Contains(d.Output(), "would replace") {
		t.Errorf("the game said %q", d.Output())
	}
}

func TestASignalEndsTheWaitForStandardInput(t *testing.T) {
	game := exec.Command(binary, "play", "yard", "-")
	game.Env = append(os.Environ(), "LANTERNFALL_HOME="+t.TempDir(), "DISPLAY=")
	typing, err := game.StdinPipe()
	rig.Must(t, err)
	rig.Must(t, game.Start())
	defer time.AfterFunc(rig.Patience, func() { typing.Close() }).Stop()
	_, err = typing.Write([]byte(strings.Repeat("\n", 1<<20))) // more than a pipe holds, so the game is reading
	rig.Must(t, err)
	rig.Must(t, game.Process.Signal(os.Interrupt))
	rig.Must(t, game.Wait())
}

func TestTheWindowOpensThroughWhicheverOfGLXAndEGLWorks(t *testing.T) {
	for name, env := range map[string]string{
		"no EGL":         "__EGL_VENDOR_LIBRARY_FILENAMES=/absent.json",
		"OpenGL too old": "MESA_GL_VERSION_OVERRIDE=3.1",
		"no libGL":       "LD_LIBRARY_PATH=" + filepath.Dir(scenetest.Write(t, filepath.Join(t.TempDir(), "libGL.so.1"), nil)),
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			level := d.write("level.glb", scenetest.Level().GLB(t))
			d.run("env", env, binary, "shot", "-renderer", "tetra3d", "-o", os.DevNull, level)
			d.Process = rig.Start(t, binary, d.home, []string{d.display, env}, "play", level)
			d.until("the level", standing)
		})
	}
}
