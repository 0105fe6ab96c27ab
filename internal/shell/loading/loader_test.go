package loading

import (
	"path/filepath"
	"testing"
	"time"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/levelfile"
)

func TestAnExportIsMadeReadyInTheBackgroundAndNeverWaitedFor(t *testing.T) {
	path := scenetest.Write(t, filepath.Join(t.TempDir(), "a.glb"), scenetest.Corridor(t, "First"))
	var loader Loader
	defer loader.Close()
	if err := loader.Open(Named(path)).Err; err != nil {
		t.Fatal(err)
	}
	loader.building.Lock() // stands for a level that takes long to light
	scenetest.Write(t, path, scenetest.Corridor(t, "The second"))
	for range 5 {
		time.Sleep(levelfile.PollInterval)
		if result, done := loader.Reloaded(); done {
			t.Fatalf("it was ready before it could be built: %+v", result)
		}
	}
	loader.building.Unlock()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(time.Millisecond) {
		if result, done := loader.Reloaded(); done {
			if result.Err != nil || result.Ready.About.Title != "The second" || result.Ready.View == nil || result.Ready.Source.Path != path {
				t.Errorf("it became %+v", result)
			}
			return
		}
	}
	t.Error("it never became ready")
}
