//go:build !js

package desktop

import "sync/atomic"

var noCard atomic.Bool

// LacksGraphicsCard reports whether the driver is known to draw on the processor. Only [PreferGLX] finds that out.
func LacksGraphicsCard() bool { return noCard.Load() }
