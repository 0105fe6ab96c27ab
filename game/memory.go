package game

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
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
	at      time.Time
	forced  uint64 // how many the program had asked for by then
	percent int    // that was set after it
}

// pace sets the next collection's goal, and does so again after each one until a host sets its own.
func pace(last lastCollection) {
	now := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/gogc:percent"}, {Name: "/gc/cycles/forced:gc-cycles"}}
	if metrics.Read(now); now[1].Value.Uint64() != uint64(last.percent) {
		return
	}
	forced := now[2].Value.Uint64()
	percent := garbagePercent(now[0].Value.Uint64(), forced == last.forced && time.Since(last.at) < time.Second)
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), pace, lastCollection{time.Now(), forced, percent})
}

// garbagePercent allows for more in a very large heap, which takes long to go through. A heap that
// fills quickly is loading a level, and is left alone until it is as large as that would make it anyway.
func garbagePercent(live uint64, fillsQuickly bool) int {
	const garbage, loaded = 24 << 20, 140 << 20
	const least, most = 10, 1000
	goal := live + garbage
	if fillsQuickly {
		goal = max(goal, loaded)
	}
	return int(min(max(100*(goal-live)/(live+1), least), most))
}
