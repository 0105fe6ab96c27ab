package player

import (
	"math"

	"lanternfall/event"
	"lanternfall/physics"
)

// Jumping.
const (
	Gravity        = 20.0 // metres a second squared
	jumpSpeed      = 8.0  // with Gravity, 1.6 m high
	releaseGravity = 4 * Gravity
	fastestFall    = 40.0

	coyoteTicks     = 7 // 0.12 s
	jumpBufferTicks = 9 // 0.15 s
)

func (h *Hero) tryJump(s step) {
	if !h.presses.jump.within(jumpBufferTicks) {
		return
	}
	footed := h.body.Grounded || !h.air.launched && h.airTicks <= coyoteTicks
	switch {
	case footed && h.justDodged():
		h.longJump(jumpSpeed+h.air.platformLift, s)
		return
	case footed:
		h.launch(jumpSpeed + h.air.platformLift)
		h.air.cuttable = true
		h.emit(s.events, event.Event{Kind: event.Jump})
	case h.canKick():
		h.kick(s)
	case h.air.fast && h.presses.dodge.within(jumpFirstTicks) && h.AboutToLand(s.World):
		return // both buttons, a little early: the jump waits to be the next long one
	case h.hasAirJump():
		h.launch(jumpSpeed)
		h.air.cuttable, h.air.used.airJumped = true, true
		if h.air.spareJumpLeft == 0 {
			h.air.used.jumps++
		}
		h.air.spareJumpLeft = 0
		h.emit(s.events, event.Event{Kind: event.AirJump})
	default:
		return
	}
	h.presses.jump.use = spent
	h.enter(Jumping, s)
}

func (h *Hero) hasAirJump() bool { return h.air.used.jumps < max(1, h.assists.AirJumps) }

// launch sends the hero upward.
func (h *Hero) launch(speed float64) {
	h.body.Vel.Y, h.body.Grounded = speed, false
	h.air.launched, h.air.cuttable, h.air.used.airJumped = true, false, false
	h.air.longJumped, h.air.sinceLaunch = false, 0
	h.wall.sliding, h.wall.graceLeft = false, 0
}

// fallOneTick applies gravity and returns the height gained. Averaging the
// speeds at both ends of the tick makes the arc an exact parabola.
func (h *Hero) fallOneTick() float64 {
	before, fall := h.body.Vel.Y, states[h.state].fall
	if fall == nil {
		fall = (*Hero).fallFreely
	}
	h.body.Vel.Y = max(fall(h), -fastestFall)
	return float64((before + h.body.Vel.Y) * (physics.TickSeconds / 2))
}

// fallFreely returns the upward speed after a tick of gravity.
func (h *Hero) fallFreely() float64 {
	before := h.body.Vel.Y
	after := before - Gravity*physics.TickSeconds
	switch {
	case h.wall.sliding:
		return max(after, -wallSlideSpeed)
	case before > 0 && h.air.cuttable && h.presses.held&Jump == 0:
		return min(after, max(0, before-releaseGravity*physics.TickSeconds))
	}
	return after
}

func (h *Hero) land(speed float64, s step) {
	h.refill()
	if h.air.fast {
		h.dodgeRest = 0 // so that long jumps chain
	}
	h.air.fast, h.air.longJumped, h.air.spareJumpLeft = false, false, 0
	h.airTicks, h.air.launched, h.wall.kickLeft = 0, false, 0
	h.emit(s.events, event.Event{Kind: event.Land, Amount: int(math.Round(speed)), Detail: h.surface()})
}

// Toss throws the hero upward and gives back its air moves, as a hazard does.
func (h *Hero) Toss() {
	if h.state != Dead {
		h.launch(jumpSpeed)
		h.refill()
	}
}
