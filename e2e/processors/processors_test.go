//go:build e2e

// Package processors plays the same scripts with the game built for four kinds
// of processor, and compares the hash of every tick. It runs on amd64 Linux
// with qemu-user-static, libc6-arm64-cross and Node.js.
package processors

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/assets"
)

// A game is the command that runs one build.
type game []string

func output(t *testing.T, command *exec.Cmd) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.2000s", command, err, &complaints)
	}
	return out
}

func build(t *testing.T, runner game, env ...string) game {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lanternfall")
	command := exec.Command("go", "build", "-o", path, "lanternfall")
	command.Env = append(os.Environ(), env...)
	output(t, command)
	return append(runner, path)
}

// A run is a level and the path of a script.
type run struct{ level, script string }

func (g game) hashes(t *testing.T, r run) (hashes []string) {
	t.Helper()
	command := exec.Command(g[0], append(slices.Clone(g[1:]), "sim", r.level, r.script)...)
	command.Env = []string{"HOME=" + t.TempDir()} // wasm has little room for an environment
	for line := range bytes.Lines(output(t, command)) {
		var tick struct{ Hash string }
		if err := json.Unmarshal(line, &tick); err != nil || tick.Hash == "" {
			t.Fatalf("%v in %.200s", err, line)
		}
		hashes = append(hashes, tick.Hash)
	}
	return hashes
}

// mashing writes a minute of random play, which does what the autopilot avoids.
func mashing(t *testing.T) string {
	t.Helper()
	random := rand.New(rand.NewPCG(7, 7))
	buttons := []string{"", "", "jump", "jump", "attack", "dodge", "lock", "attack dodge"}
	var script strings.Builder
	for range 300 {
		fmt.Fprintf(&script, "%d move=%.3f,%.3f %s\n",
			1+random.IntN(24), 2*random.Float64()-1, 2*random.Float64()-1.2, buttons[random.IntN(len(buttons))])
	}
	path := filepath.Join(t.TempDir(), "mashing.txt")
	if err := os.WriteFile(path, []byte(script.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryProcessorGivesTheSameHashes(t *testing.T) {
	random := mashing(t)
	runs := []run{{"yard", random}, {"../../level/testdata/courtyard.glb", random}}
	for _, name := range assets.Campaign() {
		runs = append(runs, run{name, "../../assets/runs/" + name + ".txt"})
	}
	plain := build(t, nil, "GOARCH=amd64", "GOAMD64=v1")
	want := map[run][]string{}
	for _, r := range runs {
		if want[r] = plain.hashes(t, r); len(want[r]) < 600 {
			t.Fatalf("%s lasted only %d ticks", r.level, len(want[r]))
		}
	}

	goRoot := strings.TrimSpace(string(output(t, exec.Command("go", "env", "GOROOT"))))
	for _, other := range []struct {
		name   string
		runner game
		env    []string
	}{
		{"amd64 v3", nil, []string{"GOAMD64=v3"}},
		{"arm64", game{"qemu-aarch64-static", "-L", "/usr/aarch64-linux-gnu"}, []string{"GOARCH=arm64"}},
		{"wasm", game{"node", "--stack-size=8192", filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js")}, []string{"GOOS=js", "GOARCH=wasm"}},
	} {
		t.Run(other.name, func(t *testing.T) {
			t.Parallel()
			g := build(t, other.runner, other.env...)
			for _, r := range runs {
				got, same := g.hashes(t, r), 0
				for same < min(len(got), len(want[r])) && got[same] == want[r][same] {
					same++
				}
				if !slices.Equal(got, want[r]) {
					t.Errorf("%s differs from tick %d of %d", r.level, same+1, len(want[r]))
				}
				t.Logf("%s: %d ticks agree", r.level, same)
			}
		})
	}
}
