//go:build e2e

// Package blender follows docs/makers/making-levels.md in real Blender, run headless.
package blender

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/e2e/internal/rig"
	"lanternfall/level"
)

const starter = "../../examples/starter/starter"

func TestEachStepOfTheGuideGivesWhatItSays(t *testing.T) {
	dir := t.TempDir()
	binary, err := rig.Build(dir, "")
	rig.Must(t, err)
	blender := exec.Command("blender", "-b", "--factory-startup", "--python-exit-code", "1", "-P", starter+".py", "--", dir)
	if out, err := blender.CombinedOutput(); err != nil {
		t.Fatalf("Blender: %v\n%s", err, out)
	}

	for file, want := range map[string]string{
		"step1.glb": "ok; goal reached",
		"step2.glb": "needing long_jump or glide",
		"step3.glb": "ok; goal reached",
		"step4.glb": "2 of 2 lanterns reached",
		"step5.glb": "1 of 1 relic reached",
	} {
		out, err := exec.Command(binary, "check", filepath.Join(dir, file)).CombinedOutput()
		if said := string(out); !strings.Contains(said, want) || strings.Contains(said, "warning") || err != nil || strings.Contains(said, "needing") != (file == "step2.glb") {
			t.Errorf("check %s ended with %v, want %q in:\n%s", file, err, want, said)
		}
	}

	exported, err := level.Load(filepath.Join(dir, "starter.glb"))
	rig.Must(t, err)
	shipped, err := level.Load(starter + ".glb")
	rig.Must(t, err)
	if exported.Title != "First Light" || exported.Hash != shipped.Hash {
		t.Errorf("the guide makes %q, which is not the starter level: make guide", exported.Title)
	}
}
