//go:build e2e

// Package rig is what the window and browser tests share: the real binary or
// site, and a way to follow its state.
package rig

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lanternfall/internal/shell/probe"
)

// Patience is how long a test waits for the game before it fails. It is far
// more than any step needs, so a busy machine only makes tests slower.
const Patience = 3 * time.Minute

// Build compiles the game into dir and returns the program's path.
func Build(dir, tags string) (string, error) {
	path := filepath.Join(dir, "lanternfall")
	if out, err := exec.Command("go", "build", "-tags", tags, "-o", path, "lanternfall").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, out)
	}
	return path, nil
}

// Process is a running game.
type Process struct {
	*exec.Cmd
	t      testing.TB
	log    string
	status *os.File
	unread []byte
	last   probe.Status
	ended  chan struct{}
}

// Start runs the game with its files in home. Every frame lasts a sixtieth of
// a second to it, however long it really takes.
func Start(t testing.TB, binary, home string, env []string, args ...string) *Process {
	t.Helper()
	dir := t.TempDir()
	create := func(name string) *os.File {
		file, err := os.Create(filepath.Join(dir, name))
		Must(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	log := create("log")
	p := &Process{Cmd: exec.Command(binary, args...), t: t, log: log.Name(), status: create("status"), ended: make(chan struct{})}
	p.Env = append(os.Environ(), "LANTERNFALL_HOME="+home, "LANTERNFALL_STATUS="+p.status.Name(), "LANTERNFALL_FIXED_FPS=60", "LANTERNFALL_LANG=en")
	p.Env = append(p.Env, env...)
	p.Stdout, p.Stderr = log, log
	Must(t, p.Start())
	go func() {
		_ = p.Wait() // Exit reports the result
		close(p.ended)
	}()
	t.Cleanup(func() {
		_ = p.Process.Kill() // it has usually ended already
		<-p.ended
	})
	return p
}

// Status returns the game's state as of its latest frame.
func (p *Process) Status() probe.Status {
	more, err := io.ReadAll(p.status)
	Must(p.t, err)
	p.unread = append(p.unread, more...)
	if end := bytes.LastIndexByte(p.unread, '\n'); end >= 0 {
		p.last = probe.Status{}
		Must(p.t, json.Unmarshal(p.unread[bytes.LastIndexByte(p.unread[:end], '\n')+1:end], &p.last))
		p.unread = p.unread[end+1:]
	}
	return p.last
}

// Await calls step until the game's state passes a check, and returns that state.
func (p *Process) Await(what string, step func(), done func(probe.Status) bool) probe.Status {
	p.t.Helper()
	for start := time.Now(); ; step() {
		ended := p.Ended()
		if status := p.Status(); status.Frame > 0 && done(status) {
			return status
		} else if ended || time.Since(start) > Patience {
			p.t.Fatalf("waiting for %s (game ended: %v)\nstate: %+v\noutput:\n%s", what, ended, status, p.Output())
		}
	}
}

// Ended reports whether the process is over.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Exit waits for the process to end, and returns its exit status.
func (p *Process) Exit() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(Patience):
		p.t.Fatalf("the game did not end\nstate: %+v\noutput:\n%s", p.Status(), p.Output())
	}
	return p.ProcessState.ExitCode()
}

// Output is all that the game has printed.
func (p *Process) Output() string {
	text, err := os.ReadFile(p.log)
	Must(p.t, err)
	return strings.TrimSpace(string(text))
}

// On is a check that a screen is showing and ready for input.
func On(screen string) func(probe.Status) bool {
	return func(s probe.Status) bool { return s.Screen == screen && s.ScreenFrames > 1 }
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
