package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages that need no display, lowest first. Each may import
// only those in the rows before its own, and none may import Ebitengine or Tetra3D.
var layers = [][]string{
	{"physics", "assets", "internal/content/atlas", "internal/base/textfile", "internal/base/spelling", "internal/base/printable", "internal/graphics/raster", "internal/shell/ui/paint", "internal/shell/sound/synth"},
	{"internal/content/shape"},
	{"internal/content/glb"},
	{"combat", "camera", "internal/content/kit", "internal/content/gltfio", "internal/shell/sound/music"},
	{"event", "level"},
	{"enemy/navgrid"},
	{"player", "enemy", "internal/content/levelfile"},
	{"internal/rules/sim", "internal/rules/track"},
	{"internal/rules/play", "internal/rules/autopilot"},
	{"internal/rules/replay", "internal/rules/check"},
	{"internal/rules/check/chart"},
}

func goTool(t *testing.T, env string, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func TestImportsPointDownTheLayers(t *testing.T) {
	var below []string
	for _, layer := range layers {
		for _, name := range layer {
			for dependency := range strings.FieldsSeq(goTool(t, "CGO_ENABLED=0", "list", "-deps", "./"+name)) {
				own, ours := strings.CutPrefix(dependency, "lanternfall/")
				graphics := strings.Contains(dependency, "hajimehoshi/ebiten") || strings.Contains(dependency, "tetra3d")
				if graphics || ours && own != name && !slices.Contains(below, own) {
					t.Errorf("%s depends on %s", name, dependency)
				}
			}
		}
		below = append(below, layer...)
	}
}

// A fused multiply-add rounds once where other processors round twice, so a
// replay would drift. Writing the product as float64(a*b) forbids it.
func TestTheSimulationCompilesWithoutFusedArithmetic(t *testing.T) {
	listing := goTool(t, "GOARCH=arm64", "build", "-gcflags=-S",
		"./physics", "./combat", "./internal/content/gltfio", "./level", "./player", "./enemy/...", "./internal/rules/sim")
	if !strings.Contains(listing, "FMULD") {
		t.Fatal("the compiler listed no arithmetic")
	}
	for _, fused := range regexp.MustCompile(`\(.*\)\s+FN?M(ADD|SUB)[SD]`).FindAllString(listing, -1) {
		t.Error(fused)
	}
}
