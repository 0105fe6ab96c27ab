package game

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// collectSooner lets a fixed amount of garbage pile up, unless GOGC says otherwise. Go's own rule, a
// share of the heap, collects too often as a level begins to load, and too seldom at the peak.
var collectSooner = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		pace(struct{}{})
	}
})

// pace sets the next collection's goal, and does so again after each one.
func pace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(garbagePercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*byte), pace, struct{}{})
}

// garbagePercent allows for more in a very large heap, which takes long to go through.
func garbagePercent(live uint64) int {
	const garbage, least, most = 24 << 20, 15, 200
	return int(min(max(100*garbage/(live+1), least), most))
}
