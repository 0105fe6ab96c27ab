package player

import (
	"math"

	"lanternfall/event"
)

// trySpring launches a hero who stands on a spring.
func (h *Hero) trySpring(s step) {
	solid := &h.level.Solids[h.body.Ground]
	if solid.Spring <= 0 || h.state == Dead {
		return
	}
	h.launch(math.Sqrt(2 * Gravity * solid.Spring))
	// A jump meant for the landing would trade the whole launch for an air jump.
	h.presses.jump.use = spent
	h.emit(s.events, event.Event{Kind: event.Spring, Target: solid.Name, Index: h.body.Ground})
}
