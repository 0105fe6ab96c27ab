package levelfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lanternfall/assets"
	"lanternfall/internal/content/scenetest"
)

func TestEveryBuiltInLevelOpensByNameWithoutWarnings(t *testing.T) {
	for _, name := range assets.Levels() {
		if lvl, err := Open(strings.ToUpper(name)); err != nil {
			t.Error(err)
		} else if len(lvl.Warnings) > 0 {
			t.Errorf("%s: %v", name, lvl.Warnings)
		}
	}
}

func TestANameWithoutItsExtensionGetsAHint(t *testing.T) {
	path := scenetest.Level().Save(t)
	if _, err := Open(strings.TrimSuffix(path, ".glb")); err == nil || !strings.Contains(err.Error(), `test.glb"?`) {
		t.Errorf("got %v", err)
	}
}

func TestAnExportIsLoadedOnceItHasSettled(t *testing.T) {
	s := scenetest.Level()
	path := s.Save(t)
	w := newWatcher(path)
	expect := func(when string, want bool) Reload {
		t.Helper()
		reload, changed := w.poll()
		if changed != want {
			t.Fatalf("%s: reloaded is %v", when, changed)
		}
		return reload
	}
	expect("untouched", false)
	s.Empty("Goal", scenetest.V(1, 0, 0), nil)
	export := s.GLB(t)
	scenetest.Write(t, path, export[:100])
	expect("being written", false)
	if reload := expect("left half written", true); reload.Err == nil {
		t.Error("half a file loaded")
	}
	expect("still half written", false)
	scenetest.Write(t, path, export)
	expect("just finished", false)
	if reload := expect("settled", true); reload.Err != nil || reload.Level.Goal == nil {
		t.Errorf("got %+v", reload)
	}
	expect("afterwards", false)
}

func TestWatchNoticesASideFileThatArrivesLate(t *testing.T) {
	folder := t.TempDir()
	copyIn := func(name string) string {
		data, err := os.ReadFile("../../../level/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return scenetest.Write(t, filepath.Join(folder, name), data)
	}
	reloads := Watch(t.Context(), copyIn("courtyard.gltf"))
	copyIn("courtyard.bin")
	for {
		select {
		case reload := <-reloads:
			if reload.Err == nil && reload.Level.Title == "Courtyard" {
				return
			}
		case <-time.After(time.Minute):
			t.Fatal("the level never came")
		}
	}
}
