package input

import "time"

// Rumble shakes the pad or phone that the player is using, unless the options
// forbid it. Strength is 0 to 1.
func (c *Controls) Rumble(strength float64, length time.Duration) {
	switch {
	case !c.Options.Rumble:
	case c.onPad():
		c.hardware.Rumble(c.padID, strength, length)
	case c.device == Touchscreen:
		c.hardware.Rumble(-1, strength, length)
	}
}
