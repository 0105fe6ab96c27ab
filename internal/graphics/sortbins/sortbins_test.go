package sortbins

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// If Tetra3D drops the function, this package fails to link; if it drops the
// variable, init panics; and if it keeps its reserve elsewhere, this fails.
func TestTetra3DsReserveIsGivenBack(t *testing.T) {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if megabytes := memory.HeapAlloc >> 20; megabytes > 30 {
		t.Errorf("%d MB are in use; see where this version of Tetra3D keeps its sorting bins", megabytes)
	}
}

func TestOurProgramsImportItAndAHostOfTheGameDoesNot(t *testing.T) {
	for name, want := range map[string]bool{"lanternfall": true, "lanternfall/mobile": true, "lanternfall/web": true, "lanternfall/game": false} {
		list := exec.Command("go", "list", "-deps", name)
		if name == "lanternfall/web" {
			list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
		}
		out, err := list.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		if got := strings.Contains(string(out), "/sortbins\n"); got != want {
			t.Errorf("%s imports sortbins: got %v, want %v", name, got, want)
		}
	}
}
