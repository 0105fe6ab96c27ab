package player

import (
	"lanternfall/combat"
	"lanternfall/level"
	"lanternfall/physics"
)

// Status is a picture of the hero for those who only look.
type Status struct {
	Pos, Vel physics.Vec3
	Facing   physics.Vec2
	Grounded bool
	Stride   float64 // through the walk cycle, 0 to 1; a foot lands at 0 and 0.5

	State       State
	StateTicks  int           // 0 on the tick that the state began
	StateLength int           // ticks; 0 for a state with no set end
	Attack      combat.Attack // while Attacking
	AirJumped   bool          // the last launch was an air jump
	WallNormal  physics.Vec2  // while WallSliding

	Moves                     level.Moves // those that the hero has
	LongJumped                bool        // the last launch was a long jump, and it has not landed or glided since
	Wings                     float64     // what is left of the glide, from 1 down to 0
	AirJumpLeft, AirDodgeLeft bool
	InUpdraft                 bool

	Hearts, MaxHearts int
	Safe              int // ticks left unhurt after a hit
	Element           combat.Element
	Effects           combat.Effects
}

// Status returns how the hero stands after the last tick.
func (h *Hero) Status() Status {
	status := Status{
		Pos: h.body.Pos, Vel: h.body.Vel, Facing: h.facing, Grounded: h.body.Grounded, Stride: h.stride,
		State: h.state, StateTicks: h.stateTicks, StateLength: h.stateLength(),
		AirJumped: h.air.used.airJumped, WallNormal: h.wall.held.normal, Moves: h.moves,
		LongJumped: h.air.longJumped, Wings: h.wingsLeft(), AirJumpLeft: h.hasAirJump(), AirDodgeLeft: !h.air.used.dodged, InUpdraft: h.updraft.inside,
		Hearts: h.hearts, MaxHearts: h.maxHearts(), Safe: h.safeLeft, Element: h.element, Effects: h.effects,
	}
	if !h.body.Grounded {
		status.Vel = status.Vel.Add(h.platformVel.At(0))
	}
	if h.state == Attacking {
		status.Attack = attacks[h.move]
	}
	return status
}
