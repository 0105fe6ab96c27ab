package raster

import (
	"runtime"
	"sync/atomic"
)

// crew shares numbered tasks between the calling goroutine and some helpers.
// The caller never waits for a helper to wake: on a busy machine it simply does
// more of the tasks itself.
type crew struct {
	helpers   int
	wake      chan struct{}
	finished  chan struct{}
	do        func(worker, task int)
	count     int
	unclaimed atomic.Int32
	undone    atomic.Int32
}

func newCrew(workers int) *crew {
	c := &crew{helpers: workers - 1, wake: make(chan struct{}, workers-1), finished: make(chan struct{}, 1)}
	for worker := 1; worker < workers; worker++ {
		go func() {
			for range c.wake {
				c.work(worker)
			}
		}()
	}
	return c
}

// run calls do for each task from 0 to count, which is at least 1, and returns when all are done.
func (c *crew) run(count int, do func(worker, task int)) {
	c.do, c.count = do, count
	c.undone.Store(int32(count))
	c.unclaimed.Store(int32(count))
	for range c.helpers {
		select {
		case c.wake <- struct{}{}:
		default: // They have yet to answer the last call.
		}
	}
	// A goroutine just woken is queued behind its waker, and other cores are
	// slow to take it from there. Stepping aside starts both at once.
	runtime.Gosched()
	c.work(0)
	// Spinning here would keep the core from the graphics driver's threads,
	// and from a helper that they have pushed aside.
	<-c.finished
}

func (c *crew) work(worker int) {
	for {
		left := c.unclaimed.Load()
		if left == 0 {
			return
		}
		if c.unclaimed.CompareAndSwap(left, left-1) {
			c.do(worker, c.count-int(left))
			if c.undone.Add(-1) == 0 {
				c.finished <- struct{}{}
			}
		}
	}
}

func (c *crew) dismiss() {
	if c.helpers > 0 {
		c.helpers = 0
		close(c.wake)
	}
}
