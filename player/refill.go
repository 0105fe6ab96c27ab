package player

import "lanternfall/event"

// Refill gives back the air jump, the air dodge and the wings. The cause, such
// as "bounce" or "wisp", is the Detail of the event that reports it.
func (h *Hero) Refill(cause string, events *event.List) {
	if h.refill(); !h.firstRules {
		h.emit(events, event.Event{Kind: event.Refill, Detail: cause})
	}
}

// refill gives back the moves that can be made once in the air, and says nothing.
func (h *Hero) refill() { h.air.used, h.wall.kicked = airMoves{}, wallFace{} }
