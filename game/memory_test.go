package game

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"
)

func TestTheCollectorsGoalFollowsTheHeap(t *testing.T) {
	for live, want := range map[uint64]int{0: 1000, 20 << 20: 119, 100 << 20: 23, 1 << 30: 10} {
		if got := garbagePercent(live, false); got != want {
			t.Errorf("a heap of %d MB may grow by %d%%, want %d%%", live>>20, got, want)
		}
	}
	if loading, loaded := garbagePercent(35<<20, true), garbagePercent(150<<20, true); loading != 299 || loaded != 15 {
		t.Errorf("a heap that fills quickly may grow by %d%% while it is small, and by %d%% once it is large", loading, loaded)
	}
	if os.Getenv("GOGC") != "" {
		t.Skip("GOGC is set")
	}
	collectSooner()
	large, percent := make([]byte, 240<<20), []metrics.Sample{{Name: "/gc/gogc:percent"}}
	settlesAt := func(want uint64) bool {
		for range 100 {
			runtime.GC()
			if metrics.Read(percent); percent[0].Value.Uint64() == want {
				return true
			}
		}
		return false
	}
	if !settlesAt(10) {
		t.Errorf("a large heap may still grow by %d%%", percent[0].Value.Uint64())
	}
	time.Sleep(50 * time.Millisecond) // for the last collection's turn to end
	defer debug.SetGCPercent(25)
	debug.SetGCPercent(77)
	for range 5 {
		runtime.GC()
	}
	if !settlesAt(77) {
		t.Errorf("a host's own percentage became %d", percent[0].Value.Uint64())
	}
	runtime.KeepAlive(large)
}
