package input

import (
	"time"

	"lanternfall/event"
)

type shake struct {
	strength float64 // 0 to 1
	length   time.Duration
}

var shakes = map[event.Kind]shake{
	event.Bounce:     {0.35, 60 * time.Millisecond},
	event.LongJump:   {0.3, 60 * time.Millisecond},
	event.Refill:     {0.25, 50 * time.Millisecond},
	event.Crack:      {0.3, 250 * time.Millisecond},
	event.Bat:        {0.4, 60 * time.Millisecond},
	event.Hit:        {0.45, 70 * time.Millisecond},
	event.TimedDodge: {0.5, 140 * time.Millisecond},
	event.Counter:    {0.85, 160 * time.Millisecond},
	event.Block:      {0.3, 50 * time.Millisecond},
	event.Spring:     {0.45, 110 * time.Millisecond},
	event.Checkpoint: {0.4, 300 * time.Millisecond},
	event.Gate:       {0.5, 350 * time.Millisecond},
	event.Kill:       {0.65, 120 * time.Millisecond},
	event.Goal:       {0.7, 600 * time.Millisecond},
	event.Phase:      {0.8, 500 * time.Millisecond},
	event.Fell:       {0.8, 200 * time.Millisecond},
	event.Hurt:       {0.9, 200 * time.Millisecond},
	event.Died:       {1, 450 * time.Millisecond},
}

// Rumble shakes the pad or phone that the player is using for the strongest of
// a frame's events, unless the options forbid it.
func (c *Controls) Rumble(events []event.Event) {
	var strongest shake
	for _, e := range events {
		if s := shakes[e.Kind]; s.strength > strongest.strength {
			strongest = s
		}
	}
	switch {
	case !c.Options.Rumble || strongest.strength == 0:
	case c.onPad():
		c.hardware.Rumble(c.padID, strongest.strength, strongest.length)
	case c.device == Touchscreen:
		c.hardware.Rumble(-1, strongest.strength, strongest.length/2) // a phone's motor is harsher
	}
}
