package player

import (
	"math"

	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// Running. Speeds are metres a second, and rates metres a second squared.
const (
	RunSpeed     = 8.0
	acceleration = RunSpeed / 0.14
	braking      = RunSpeed / 0.09
	airControl   = 0.35 // of both rates
	iceGrip      = 0.2  // of acceleration
	iceBraking   = 0.05 // of braking

	// Each tick closes 1 − exp(−12/60) of the angle left to turn: a rate of 12.
	turnFraction = 0.18126924692201818

	idleBelow = 0.1 // the speeds at which idle, walk and run part
	runAbove  = 5.0

	walkCycle = 2.4 // metres for two steps at half speed
	runCycle  = 4.0
)

// steerFree runs where the stick points, facing that way or, when locked on, the target.
func (h *Hero) steerFree(s step) {
	if h.wall.kickLeft > 0 {
		return
	}
	h.accelerate(s.stick)
	h.facing = h.facing.Face(h.aim(s), turnFraction)
}

// aim returns the way that the player wants to face, or zero for no wish.
func (h *Hero) aim(s step) physics.Vec2 {
	if s.Locked {
		return s.Target.Sub(h.body.Pos).XZ().Unit()
	}
	return s.stick.Unit()
}

// accelerate brings the pace toward what the stick asks for.
func (h *Hero) accelerate(stick physics.Vec2) {
	pace, wanted := h.body.Vel.XZ(), stick.Scale(RunSpeed*h.effects.Speed())
	if h.air.fast && pace.Len() > RunSpeed+1e-3 && h.steerAtSpeed(stick, longJumpTurn) {
		return
	}
	rate, onIce := acceleration, iceGrip
	if wanted.Dot(pace) <= 0 && pace != (physics.Vec2{}) || wanted.Len() < pace.Len()-1e-3 {
		rate = braking
	}
	if stick == (physics.Vec2{}) {
		onIce = iceBraking
	}
	switch {
	case !h.body.Grounded:
		rate *= airControl
	case h.surface() == level.Ice:
		rate = float64(rate * onIce)
	}
	h.setPace(pace.Toward(wanted, rate*physics.TickSeconds))
}

func (h *Hero) setPace(pace physics.Vec2) { h.body.Vel = pace.At(h.body.Vel.Y) }

func (h *Hero) surface() string { return h.level.Solids[h.body.Ground].Surface }

// travel moves the body through the world for one tick, and reacts to what it meets.
func (h *Hero) travel(s step) {
	wasGrounded := h.body.Grounded
	delta := h.body.Vel.XZ().Scale(physics.TickSeconds).At(0)
	if !wasGrounded {
		// On the tick of a jump the platform has already carried the hero.
		if h.airTicks > 0 {
			delta = delta.Add(h.platformVel.Scale(physics.TickSeconds).At(0))
		}
		delta.Y = h.fallOneTick()
	}
	fallSpeed := -h.body.Vel.Y
	contacts := s.World.Move(&h.body, delta)
	h.touchWall(contacts, s)

	if h.body.Grounded {
		if !wasGrounded {
			h.land(fallSpeed, s)
		}
		h.takeSteps(s)
		h.trySpring(s)
	} else {
		h.airTicks++
	}
	if state := h.freeState(); h.state.Free() && state != h.state {
		h.enter(state, s)
	}
}

// takeSteps advances the walk cycle by the ground covered, so that feet do not skate.
func (h *Hero) takeSteps(s step) {
	speed := h.body.Vel.XZ().Len()
	if !h.state.Free() || speed <= idleBelow {
		return
	}
	running := min(max(0, float64(speed*(2/RunSpeed))-1), 1)
	cycle := walkCycle + float64((runCycle-walkCycle)*running)
	next := h.stride + speed*physics.TickSeconds/cycle
	if math.Floor(2*next) != math.Floor(2*h.stride) {
		h.emit(s.events, event.Event{Kind: event.Step, Detail: h.surface()})
	}
	h.stride = next - math.Floor(next)
}
