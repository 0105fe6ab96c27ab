package player

import (
	"cmp"
	"math"

	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// A long jump forgives more than a plain one, because the hero is going faster. All are in ticks.
const (
	longCoyoteTicks = 10 // after rolling off a ledge
	afterDodgeTicks = 6  // after the dodge has ended
	jumpFirstTicks  = 3  // that the jump may come before the dodge
)

// longJumpTurn is how far a long jump can be steered in a tick: 150° a second.
var longJumpTurn = turnOf(2.5)

// jumpOutOfDodge lets a jump cut a dodge short: a long jump from the ground, and otherwise an air jump.
func (h *Hero) jumpOutOfDodge(s step) {
	if h.state != Dodging || h.moves&level.LongJump == 0 {
		return
	}
	switch {
	case h.stateTicks == 0 && h.air.cuttable && !h.air.used.airJumped && h.air.sinceLaunch <= jumpFirstTicks:
		h.air.used.dodged = false // the two buttons went down together
		h.longJump(h.body.Vel.Y, s)
	case !h.presses.jump.within(jumpBufferTicks):
	case h.body.Grounded || !h.air.launched && h.airTicks <= longCoyoteTicks:
		h.longJump(jumpSpeed+h.air.platformLift, s)
	case h.hasAirJump() && !h.AboutToLand(s.World):
		h.air.fast = h.air.fast || !h.air.used.dodged // a roll that ran off a ledge keeps its speed
		h.tryJump(s)
	}
}

// justDodged reports whether a dodge ended a moment ago, so that a jump is still meant to be a long one.
func (h *Hero) justDodged() bool {
	return h.moves&level.LongJump != 0 && h.dodgeRest >= dodgeRestTicks-afterDodgeTicks && h.air.sinceLaunch > dodgeRestTicks
}

// AboutToLand reports whether a jump pressed now can wait for the ground.
func (h *Hero) AboutToLand(world *physics.World) bool {
	const wait = jumpBufferTicks * physics.TickSeconds
	ahead := h.body.Pos.Add(h.body.Vel.Scale(wait)).Up(-Gravity * wait * wait / 2)
	hit, found := world.Ray(h.body.Pos.Up(0.01), ahead)
	return h.body.Vel.Y <= 0 && found && physics.Walkable(hit.Normal)
}

// longJump has one height however long the button is held, so that a tap clears the same gap.
func (h *Hero) longJump(rise float64, s step) {
	h.presses.jump.use = spent
	h.enter(Jumping, s)
	h.launch(rise)
	h.setPace(h.facing.Scale(dodgeSpeed))
	h.air.fast, h.air.longJumped = true, true
	h.emit(s.events, event.Event{Kind: event.LongJump})
}

// A turn is a small angle.
type turn struct{ sin, cos float64 }

func turnOf(degrees float64) (t turn) {
	t.sin, t.cos = physics.SinCos(degrees * (math.Pi / 180))
	return t
}

// pullBack is the cosine beyond which the stick is against the way of travel, and brakes.
const pullBack = -0.5

// steerAtSpeed steers a flight without slowing it. It does nothing, and reports false, if the stick pulls back.
func (h *Hero) steerAtSpeed(stick physics.Vec2, most turn) bool {
	pace := h.body.Vel.XZ()
	heading := pace.Unit()
	wanted := cmp.Or(stick.Unit(), heading)
	if wanted.Dot(heading) < pullBack {
		return false
	}
	if wanted.Dot(heading) < most.cos {
		left, right := heading.Turn(most.sin, most.cos), heading.Turn(-most.sin, most.cos)
		if left.Dot(wanted) > right.Dot(wanted) {
			wanted = left
		} else {
			wanted = right
		}
	}
	h.setPace(wanted.Scale(min(pace.Len(), dodgeSpeed)))
	return true
}
