//go:build !js

package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
)

func saidBy(args ...string) (said string, status int) {
	var out bytes.Buffer
	status = Main(args, Env{Stdin: strings.NewReader("1"), Stdout: &out, Stderr: &out})
	return out.String(), status
}

func TestKitWritesEveryPartAndKeepsOneThatWasChanged(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "parts")
	if said, status := saidBy("kit", "-land", "Snow", dir); status != success {
		t.Fatal(said)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "*.glb"))
	if len(paths) != len(parts.All()) {
		t.Errorf("%d files for %d parts", len(paths), len(parts.All()))
	}
	for _, path := range paths {
		if file, err := gltfio.Open(path); err != nil || len(file.Nodes) < 2 {
			t.Errorf("%s has nothing in it: %v", path, err)
		}
	}
	island := filepath.Join(dir, "land-island.glb")
	data, _ := os.ReadFile(island)
	edited := bytes.Replace(data, []byte("Part Island"), []byte("Part Isle 1"), 1)
	if err := os.WriteFile(island, edited, 0o644); err != nil {
		t.Fatal(err)
	}
	said, status := saidBy("kit", dir)
	if now, _ := os.ReadFile(island); status != failure || !strings.Contains(said, "land-island.glb would replace") || !bytes.Equal(now, edited) {
		t.Errorf("status %d: %s", status, said)
	}
}

func TestALinkStandsForItsLevel(t *testing.T) {
	link := plan.Shared{Plan: plan.Starter()}.Link("https://example.org/")
	if said, status := saidBy("solve", link); status != success {
		t.Error(said)
	}
	if said, status := saidBy("sim", link[:len(link)-10], "-"); status != failure || !strings.Contains(said, "its end is missing") {
		t.Errorf("status %d: %s", status, said)
	}
}
