//go:build e2e

package validator

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/plan"
	"lanternfall/level"
)

func written(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	rig.Must(t, os.WriteFile(path, data, 0o644))
	return path
}

func TestTheBuildersSamplesHaveNoProblems(t *testing.T) {
	for _, sample := range plan.Samples() {
		file, err := sample.File()
		rig.Must(t, err)
		lvl, err := level.Parse(sample.Name, file)
		rig.Must(t, err)
		if report := check.Level(t.Context(), lvl, check.Options{}); len(report.Problems) > 0 || report.Routes[0].Err != nil {
			t.Errorf("%s: %v", sample.Name, report.Problems)
		}
	}
}

func TestALevelOfEveryPartIsValidGLTF(t *testing.T) {
	p := plan.Starter()
	for n, kind := range parts.All() {
		part := plan.NewPart(kind)
		if part.At = (plan.Point{X: n%10*80 + 80, Z: n / 10 * 80}); kind.Is(parts.Travels) {
			part.Path = append(part.Path, plan.Point{Y: 9})
		}
		if !kind.Is(parts.Single) {
			p = p.Add(part)
		}
	}
	file, err := p.File()
	rig.Must(t, err)
	if report := errorsIn(t, written(t, "all.glb", file)); report != "" {
		t.Errorf("%.2000s", report)
	}
}

// The script does as the guide says: it imports a saved level, imports a part of the kit, and exports the two.
const blenderScript = `
import bpy, sys
saved, part, out = sys.argv[-3:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=saved, import_shading='FLAT')
bpy.ops.import_scene.gltf(filepath=part, import_shading='FLAT')
bpy.data.objects["Part Spring"].location = (3, -3, 0)
bpy.ops.export_scene.gltf(filepath=out, export_extras=True)
`

func TestASavedLevelAndAPartOfTheKitGoThroughBlender(t *testing.T) {
	p := plan.Samples()[0].Plan
	file, err := p.File()
	rig.Must(t, err)
	name, part, err := plan.KitFile(parts.ByName("Spring"), &kit.MeadowPalette)
	rig.Must(t, err)
	if report := errorsIn(t, written(t, name, part)); report != "" {
		t.Errorf("%s: %.2000s", name, report)
	}
	out := filepath.Join(t.TempDir(), "edited.glb")
	blender := exec.Command("blender", "-b", "--factory-startup", "--python-exit-code", "1", "--python-expr", blenderScript, "--", written(t, "saved.glb", file), written(t, name, part), out)
	if said, err := blender.CombinedOutput(); err != nil {
		t.Fatalf("Blender: %v\n%s", err, said)
	}
	before, err := level.Parse("saved.glb", file)
	rig.Must(t, err)
	after, err := level.Load(out)
	rig.Must(t, err)
	if len(after.Warnings) > 0 || len(after.Solids) != len(before.Solids)+1 || len(after.Parts) != len(before.Parts)+1 || len(after.Motions) != len(before.Motions) || len(after.Signals) != len(before.Signals) {
		t.Errorf("%d solids and %d parts became %d and %d, with %v", len(before.Solids), len(before.Parts), len(after.Solids), len(after.Parts), after.Warnings)
	}
	edited, err := os.ReadFile(out)
	rig.Must(t, err)
	if back, changed, err := plan.FromFile(out, edited); err != nil || !changed || !back.Equal(p) {
		t.Errorf("the builder finds it changed: %v, with %v", changed, err)
	}
}
