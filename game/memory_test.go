package game

import (
	"os"
	"runtime"
	"runtime/metrics"
	"testing"
)

func TestTheCollectorsGoalFollowsTheHeap(t *testing.T) {
	for live, want := range map[uint64]int{0: 200, 20 << 20: 119, 100 << 20: 23, 1 << 30: 15} {
		if got := garbagePercent(live); got != want {
			t.Errorf("a heap of %d MB may grow by %d%%, want %d%%", live>>20, got, want)
		}
	}
	if os.Getenv("GOGC") != "" {
		t.Skip("GOGC is set")
	}
	collectSooner()
	large, percent := make([]byte, 160<<20), []metrics.Sample{{Name: "/gc/gogc:percent"}}
	for range 100 {
		runtime.GC()
		if metrics.Read(percent); percent[0].Value.Uint64() == 15 {
			runtime.KeepAlive(large)
			return
		}
	}
	t.Errorf("a large heap may still grow by %d%%", percent[0].Value.Uint64())
}
