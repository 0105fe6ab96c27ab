// Package breath lets long work leave time for frames in a browser, where one thread
// does everything and no goroutine is ever interrupted. Elsewhere it does nothing.
package breath

import (
	"runtime"
	"sync/atomic"
	"time"
)

const shortest, longest = 12 * time.Millisecond, 60 * time.Millisecond // of work between two pauses

var (
	wanted atomic.Int32
	due    time.Time // used only where there is one thread
)

// During makes Take pause for as long as some work runs.
func During(work func()) {
	wanted.Add(1)
	defer wanted.Add(-1)
	work()
}

// Take is called often by long work. Now and then it hands the thread to the browser.
func Take() {
	if runtime.GOOS == "js" && wanted.Load() > 0 {
		take()
	}
}

func take() {
	now := time.Now()
	if now.Before(due) {
		return
	}
	pause()
	// Where frames are slow, the work gets as long as a frame took.
	due = time.Now().Add(min(max(time.Since(now), shortest), longest))
}
