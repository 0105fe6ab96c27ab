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
		const first = 100
		debug.SetGCPercent(first)
		pace(first)
	}
})

// pace sets the next collection's goal, and does so again after each one until a host sets its own.
func pace(lastSet int) {
	now := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/gogc:percent"}}
	if metrics.Read(now); now[1].Value.Uint64() != uint64(lastSet) {
		return
	}
	percent := garbagePercent(now[0].Value.Uint64())
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), pace, percent)
}

// garbagePercent allows for more in a very large heap, which takes long to go through.
func garbagePercent(live uint64) int {
	const garbage, least, most = 24 << 20, 15, 200
	return int(min(max(100*garbage/(live+1), least), most))
}
