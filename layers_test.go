package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// layers lists the folders, lowest first. A package may import from its own
// folder and from those in earlier rows.
var layers = [][]string{
	{"internal/base"},
	{"physics", "assets"},
	{"internal/content"},
	{"combat", "camera"},
	{"event", "level"},
	{"player", "enemy"},
	{"internal/rules"},
	{"internal/graphics"},
	{"internal/shell"},
	{"game"},
	{"internal/cli"},
}

// layerOf gives a package's row and folder. The programs and tools are above them all.
func layerOf(name string) (row int, folder string) {
	for row, folders := range layers {
		for _, folder := range folders {
			if strings.HasPrefix(name+"/", "lanternfall/"+folder+"/") && !strings.HasPrefix(name, "lanternfall/assets/gen") {
				return row, folder
			}
		}
	}
	return len(layers), ""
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
	lowestWithADisplay, _ := layerOf("lanternfall/internal/graphics")
	for line := range strings.Lines(goTool(t, "CGO_ENABLED=0", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		names := strings.Fields(line)
		row, folder := layerOf(names[0])
		if folder == "" && strings.HasPrefix(names[0], "lanternfall/internal/") {
			t.Errorf("%s is in no layer", names[0])
		}
		headless := row < lowestWithADisplay || strings.HasSuffix(names[0], "/raster")
		for _, imported := range names[1:] {
			importedRow, importedFolder := layerOf(imported)
			upward := strings.HasPrefix(imported, "lanternfall/") && importedFolder != folder && importedRow >= row
			graphics := strings.Contains(imported, "hajimehoshi/ebiten") || strings.Contains(imported, "tetra3d")
			if upward || graphics && headless {
				t.Errorf("%s imports %s", names[0], imported)
			}
		}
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
