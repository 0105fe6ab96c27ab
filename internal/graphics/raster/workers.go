package raster

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// workerPool shares numbered tasks between the calling goroutine and some helpers.
// The caller never waits for a helper to wake: on a busy machine it simply does
// more of the tasks itself.
type workerPool struct {
	helpers   int
	wake      chan struct{}
	finished  chan struct{}
	do        func(worker, task int)
	count     int
	unclaimed atomic.Int32
	undone    atomic.Int32
	failure   atomic.Pointer[string] // a task's panic, which run raises where the game can report it
}

func newWorkerPool(workers int) *workerPool {
	p := &workerPool{helpers: workers - 1, wake: make(chan struct{}, workers-1), finished: make(chan struct{}, 1)}
	for worker := 1; worker < workers; worker++ {
		go func() {
			for range p.wake {
				p.work(worker)
			}
		}()
	}
	return p
}

// run calls do for each task from 0 to count, which is at least 1, and returns when all are done.
func (p *workerPool) run(count int, do func(worker, task int)) {
	p.do, p.count = do, count
	p.undone.Store(int32(count))
	p.unclaimed.Store(int32(count))
	for range p.helpers {
		select {
		case p.wake <- struct{}{}:
		default: // They have yet to answer the last call.
		}
	}
	// A goroutine just woken is queued behind its waker, and other cores are
	// slow to take it from there. Stepping aside starts both at once.
	runtime.Gosched()
	p.work(0)
	// Spinning here would keep the core from the graphics driver's threads,
	// and from a helper that they have pushed aside.
	<-p.finished
	if failure := p.failure.Swap(nil); failure != nil {
		panic(*failure)
	}
}

func (p *workerPool) work(worker int) {
	for {
		left := p.unclaimed.Load()
		if left == 0 {
			return
		}
		if p.unclaimed.CompareAndSwap(left, left-1) {
			p.doTask(worker, p.count-int(left))
		}
	}
}

func (p *workerPool) doTask(worker, task int) {
	defer func() {
		if cause := recover(); cause != nil {
			p.failure.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
		}
		if p.undone.Add(-1) == 0 {
			p.finished <- struct{}{}
		}
	}()
	p.do(worker, task)
}

func (p *workerPool) close() {
	if p.helpers > 0 {
		p.helpers = 0
		close(p.wake)
	}
}
