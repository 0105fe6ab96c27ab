package player

import (
	"lanternfall/event"
	"lanternfall/level"
)

// refillBy gives back the air jump, the air dodge and the wings. The cause, such
// as "bounce" or "wisp", is the Detail of the event that reports it.
func (h *Hero) refillBy(cause string, events *event.List) {
	if h.refill(); !h.firstRules {
		h.emit(events, event.Event{Kind: event.Refill, Detail: cause})
	}
}

// refill gives back the moves that can be made once in the air, and says nothing.
func (h *Hero) refill() { h.air.used, h.wall.kicked = airMoves{}, wallFace{} }

// spareJumpTicks is how long a wisp waits for an air jump that was still unused when it was touched.
const spareJumpTicks = 30

// TakeWisp refills the hero. A wisp touched just before the air jump is not wasted: it pays for that jump.
func (h *Hero) TakeWisp(events *event.List) {
	if !h.body.Grounded && h.air.used.jumps == 0 {
		h.air.spareJumpLeft = spareJumpTicks
	}
	h.refillBy(level.Wisp, events)
}
