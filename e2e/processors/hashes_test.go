//go:build e2e

package processors

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/content/bosstest"
	"lanternfall/internal/content/scenetest"
)

// A run is a level and the path of a script.
type run struct{ level, script string }

func (p program) hashes(t *testing.T, r run) (hashes []string) {
	t.Helper()
	for line := range bytes.Lines(p.run(t, "sim", r.level, r.script)) {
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
	buttons := []string{"", "", "jump", "jump", "attack", "dodge", "lock", "attack dodge", "dodge jump", "glide", "jump glide"}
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
	runs := []run{{"yard", random}, {"meadow", random}, {"../../level/testdata/courtyard.glb", random}, {scenetest.Fairground(1).Save(t), random}}
	aviary := run{scenetest.Aviary().Save(t), random}
	runs = append(runs, aviary)
	runs = append(runs, run{scenetest.Brawl().Save(t), random}, lateBotsBrawl(t))
	for _, name := range assets.Campaign() {
		runs = append(runs, run{name, "../../assets/runs/" + name + ".txt"})
	}
	for _, boss := range bosstest.Types {
		runs = append(runs, bossFight(t, boss))
	}
	plain := amd64.build(t, "build", "lanternfall")
	trace := plain.run(t, "sim", aviary.level, aviary.script)
	for _, sign := range []string{`"long_jump"`, `"glide"`, `"wisp"`, `"updraft"`, `"crumble"`, `"mend"`} {
		if !bytes.Contains(trace, []byte(sign)) {
			t.Errorf("random play in the aviary has no %s", sign)
		}
	}
	want := map[run][]string{}
	for _, r := range runs {
		if want[r] = plain.hashes(t, r); len(want[r]) < 600 {
			t.Fatalf("%s lasted only %d ticks", r.level, len(want[r]))
		}
	}

	// The campaign is most of the work, so the two toolchains for a slow processor take its levels in turn.
	for other, leftOut := range map[*processor]int{&amd64v3: -1, &arm64: 0, &wasm: 0, new(arm64.withVectors()): 1, new(wasm.withVectors()): 1} {
		t.Run(other.name, func(t *testing.T) {
			t.Parallel()
			g := other.build(t, "build", "lanternfall")
			for _, r := range runs {
				if i := slices.Index(assets.Campaign(), r.level); r.script != random && i >= 0 && i%2 == leftOut {
					continue
				}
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
