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
		pace(lastCollection{percent: first})
	}
})

type lastCollection struct {
	live    uint64 // bytes
	percent int    // that was set after it
}

// pace sets the next collection's goal, and does so again after each one until a host sets its own.
func pace(last lastCollection) {
	now := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/gogc:percent"}}
	if metrics.Read(now); now[1].Value.Uint64() != uint64(last.percent) {
		return
	}
	live := now[0].Value.Uint64()
	percent := garbagePercent(live, last.live)
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), pace, lastCollection{live, percent})
}

// garbagePercent allows for more in a very large heap, which takes long to go through. A heap that
// changes quickly is loading a level, and is left alone until it is as large as that would make it anyway.
func garbagePercent(live, before uint64) int {
	const garbage, quickChange, loaded = 24 << 20, 8 << 20, 140 << 20
	const least, most = 10, 1000
	goal := live + garbage
	if max(live, before)-min(live, before) > quickChange {
		goal = max(goal, loaded)
	}
	return int(min(max(100*(goal-live)/(live+1), least), most))
}
