package player

import (
	"math"

	"lanternfall/event"
	"lanternfall/physics"
)

// airborne is what the hero has done since it last stood on something.
type airborne struct {
	launched   bool // left the ground on purpose, so there is no coyote time
	cuttable   bool // letting go of jump shortens the rise
	fluttering bool
	jumps      int
	dodged     bool
	lentLift   float64 // upward speed of the platform last stood on
}

func (h *Hero) tryJump(s *step) {
	if !h.presses.jump.within(jumpBufferTicks) {
		return
	}
	switch {
	case h.body.Grounded || !h.air.launched && h.airTicks <= coyoteTicks:
		h.launch(jumpSpeed + h.air.lentLift)
		h.air.cuttable = true
		h.emit(s.events, event.Event{Kind: event.Jump})
	case h.canKick():
		h.kick(s)
	case h.air.jumps < max(1, h.assists.AirJumps):
		h.launch(jumpSpeed)
		h.air.cuttable, h.air.fluttering = true, true
		h.air.jumps++
		h.emit(s.events, event.Event{Kind: event.AirJump})
	default:
		return
	}
	h.presses.jump.fate = spent
	h.enter(Jumping)
}

// launch sends the hero upward.
func (h *Hero) launch(speed float64) {
	h.body.Vel.Y, h.body.Grounded = speed, false
	h.air.launched, h.air.cuttable, h.air.fluttering = true, false, false
	h.wall.sliding, h.wall.graceLeft = false, 0
}

// fallOneTick applies gravity and returns the height gained. Averaging the
// speeds at both ends of the tick makes the arc an exact parabola.
func (h *Hero) fallOneTick() float64 {
	before := h.body.Vel.Y
	after := before - Gravity*physics.TickSeconds
	switch {
	case h.state == Attacking && h.move == plunge && h.stateTicks < attacks[plunge].WindUp+attacks[plunge].Active:
		after = before
	case h.wall.sliding:
		after = max(after, -wallSlideSpeed)
	case before > 0 && h.air.cuttable && h.presses.held&Jump == 0:
		after = min(after, max(0, before-releaseGravity*physics.TickSeconds))
	}
	h.body.Vel.Y = max(after, -fastestFall)
	return float64((before + h.body.Vel.Y) * (physics.TickSeconds / 2))
}

func (h *Hero) land(speed float64, s *step) {
	h.refill()
	h.airTicks, h.air.launched, h.wall.kickLeft = 0, false, 0
	h.emit(s.events, event.Event{Kind: event.Land, Amount: int(math.Round(speed)), Detail: h.surface()})
}

// refill gives back the moves that can be made once in the air.
func (h *Hero) refill() {
	h.air.jumps, h.air.dodged, h.air.fluttering = 0, false, false
	h.wall.kicked = wallFace{}
}

func (h *Hero) trySpring(s *step) {
	solid := &h.level.Solids[h.body.Ground]
	if solid.Spring <= 0 || h.state == Dead {
		return
	}
	h.launch(math.Sqrt(2 * Gravity * solid.Spring))
	// A jump meant for the landing would trade the whole launch for a flutter.
	h.presses.jump.fate = spent
	h.emit(s.events, event.Event{Kind: event.Spring, Target: solid.Name, Index: h.body.Ground})
}

// Toss throws the hero upward and gives back its air moves, as a hazard does.
func (h *Hero) Toss() {
	if h.state != Dead {
		h.launch(jumpSpeed)
		h.refill()
	}
}
