// Package parallel shares work among the processors and waits for it. A panic
// in the work is raised again in the caller, which may be able to report it.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Do runs some jobs side by side. One may wait for another.
func Do(jobs ...func()) {
	var running sync.WaitGroup
	var failure atomic.Pointer[error]
	for _, job := range jobs {
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					failure.CompareAndSwap(nil, new(fmt.Errorf("%v\n\n%s", cause, debug.Stack())))
				}
			}()
			job()
		})
	}
	if running.Wait(); failure.Load() != nil {
		panic(*failure.Load())
	}
}

// Each calls work for each of 0..n-1, in batches.
func Each(n, batch int, work func(i int)) {
	EachWith(n, batch, func() func(int) { return work })
}

// EachWith is Each with a worker of its own, from newWorker, for each processor.
func EachWith(n, batch int, newWorker func() func(i int)) {
	var next atomic.Int64
	jobs := make([]func(), min(runtime.GOMAXPROCS(0), (n+batch-1)/batch))
	for job := range jobs {
		jobs[job] = func() {
			work := newWorker()
			for end := int(next.Add(int64(batch))); end-batch < n; end = int(next.Add(int64(batch))) {
				for i := end - batch; i < min(end, n); i++ {
					work(i)
				}
			}
		}
	}
	Do(jobs...)
}
