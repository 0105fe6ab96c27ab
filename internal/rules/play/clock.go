package play

import (
	"lanternfall/event"
	"lanternfall/physics"
)

const (
	longestFrame = 0.1  // seconds; a slower machine slows the game instead
	stall        = 0.25 // seconds; a longer frame was a dragged window or a sleep, and counts as one tick
	rounding     = 1e-6
)

// A clock turns frame times into ticks.
type clock struct {
	blend float64 // ticks since the one before last; above 1, another is due
	held  float64 // seconds of hit-stop left
}

// advance takes in a frame's time, and returns it as capped.
func (c *clock) advance(dt, speed float64) float64 {
	switch {
	case dt > stall:
		dt = physics.TickSeconds
	case dt > 0:
		dt = min(dt, longestFrame)
	default:
		return 0
	}
	paid := min(dt, c.held)
	c.held -= paid
	c.blend += (dt - paid) * speed * physics.TicksPerSecond
	return dt
}

// tickDue allows for rounding, or a steady 60 fps would run two ticks and then none.
func (c *clock) tickDue() bool { return c.blend > 1+rounding }

// overdue returns the seconds since the next tick fell due.
func (c *clock) overdue(speed float64) float64 { return (c.blend - 1) / speed * physics.TickSeconds }

func (c *clock) takeTick() { c.blend-- }

// halt shows the last tick and drops any time still owed.
func (c *clock) halt() { c.blend = 1 }

// hold stops the clock on the last tick for a while. The simulation never knows.
func (c *clock) hold(seconds float64) {
	if seconds > 0 {
		c.held = seconds
		c.halt()
	}
}

// hitStop returns the seconds for which a tick's events hold the clock.
func hitStop(events []event.Event) (seconds float64) {
	for _, e := range events {
		switch e.Kind {
		case event.Bat, event.Block:
			seconds = max(seconds, 0.03)
		case event.Hit:
			seconds = max(seconds, 0.05)
		case event.Kill, event.Hurt:
			seconds = max(seconds, 0.08)
		case event.Phase, event.Died:
			seconds = max(seconds, 0.1)
		case event.TimedDodge, event.Counter:
			seconds = max(seconds, 0.15)
		}
	}
	return seconds
}
