package autopilot

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// onEveryCore does a number of jobs, or as many as it can before the context
// ends. Each core asks for a worker of its own; the first runs on the caller's goroutine.
func onEveryCore(ctx context.Context, jobs int, newWorker func(first bool) (do func(job int))) {
	var next atomic.Int64
	work := func(first bool) {
		do := newWorker(first)
		for job := int(next.Add(1)) - 1; job < jobs && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
			do(job)
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), jobs) - 1 {
		others.Go(func() { work(false) })
	}
	work(true)
	others.Wait()
}
