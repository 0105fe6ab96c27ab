//go:build e2e && linux

package platforms

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"lanternfall/internal/shell/probe"
)

func expectItPlays(t *testing.T, program string) {
	t.Helper()
	if err := playASecond(t, program, "play", "-renderer", "software", "meadow"); err != nil {
		t.Errorf("the game ended with %v", err)
	}
}

// playASecond starts a program in an empty folder, with an empty home, and waits until a
// second of the first level has been played in its window. It returns how SIGTERM then ended it.
func playASecond(t *testing.T, program string, args ...string) error {
	t.Helper()
	elsewhere := t.TempDir()
	statusFile := filepath.Join(elsewhere, "status")
	var stderr strings.Builder
	game := exec.Command(program, args...)
	game.Dir, game.Stderr = elsewhere, &stderr
	game.Env = append(game.Environ(), "LANTERNFALL_HOME="+t.TempDir(), "LANTERNFALL_STATUS="+statusFile)
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	var status probe.Status
	for start := time.Now(); status.Tick < 60 && time.Since(start) < 2*time.Minute; time.Sleep(100 * time.Millisecond) {
		text, _ := os.ReadFile(statusFile) // it may not be there yet
		if lines := strings.Split(string(text), "\n"); len(lines) > 1 {
			_ = json.Unmarshal([]byte(lines[len(lines)-2]), &status) // checked below
		}
	}
	_ = game.Process.Signal(syscall.SIGTERM) // Wait reports if it had ended already
	err := game.Wait()
	if status.Tick < 60 || status.Level != "meadow" || !status.Grounded {
		t.Errorf("the game ended with %v at %+v\n%s", err, status, &stderr)
	}
	if err != nil {
		return fmt.Errorf("%w\n%s", err, &stderr)
	}
	return nil
}

func TestTheGameRunsFromAnUnpackedArchive(t *testing.T) {
	dist, unpacked := t.TempDir(), t.TempDir()
	run(t, root, []string{"VERSION=1.2.3"}, "go", "run", "./tools/release", "dist", "-o", dist, "-only", "linux/"+runtime.GOARCH)
	run(t, dist, nil, "sha256sum", "--check", "--strict", "SHA256SUMS")
	name := "lanternfall-1.2.3-linux-" + runtime.GOARCH
	run(t, unpacked, nil, "tar", "-xzf", filepath.Join(dist, name+".tar.gz"))

	folder := filepath.Join(unpacked, name)
	program := filepath.Join(folder, "lanternfall")
	expectAll(t, "the version", run(t, unpacked, nil, program, "version"), "lanternfall 1.2.3 ")
	expectAll(t, "LICENSE.txt", read(t, folder+"/LICENSE.txt"), "Permission is hereby granted")
	notices := read(t, folder+"/THIRD-PARTY-LICENSES.txt")
	expectAll(t, "the licences", notices, "the Go runtime", "GLFW", "Bigelow & Holmes")
	for line := range strings.Lines(run(t, ".", nil, "go", "version", "-m", program)) {
		if fields := strings.Fields(line); fields[0] == "dep" {
			expectAll(t, "the licences", notices, fields[1]+" "+fields[2])
		}
	}
	expectItPlays(t, program)
}

// It installs what is committed, not what is in the working tree.
func TestTheGameRunsAfterGitCloneAndGoInstall(t *testing.T) {
	checkout, _ := filepath.Abs(root)
	clone, bin := filepath.Join(t.TempDir(), "lanternfall"), t.TempDir()
	run(t, ".", nil, "git", "clone", "--quiet", "--depth=1", "file://"+checkout, clone)
	run(t, clone, []string{"GOBIN=" + bin, "CGO_ENABLED=0"}, "go", "install", ".")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	expectItPlays(t, filepath.Join(bin, "lanternfall"))
}
