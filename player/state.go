package player

import "lanternfall/physics"

// A State is what the hero is doing.
type State uint8

// The states. Up to WallSliding the hero is free, and the state only describes
// its movement. From Attacking on it is committed until the state ends.
const (
	Idle State = iota
	Walking
	Running
	Jumping
	Falling
	WallSliding
	Attacking
	Dodging
	Hurt
	Dead
)

var stateNames = [...]string{"idle", "walk", "run", "jump", "fall", "wall_slide", "attack", "dodge", "hurt", "dead"}

// String returns the state's name in traces.
func (s State) String() string {
	if int(s) >= len(stateNames) {
		return "unknown"
	}
	return stateNames[s]
}

// Free reports whether a hero in this state can start a move.
func (s State) Free() bool { return s < Attacking }

// enter leaves the current state for another, or starts the same one afresh.
func (h *Hero) enter(state State) {
	switch h.state {
	case Attacking:
		h.exitAttack()
	case Dodging:
		h.exitDodge()
	}
	h.presses.actionEnded()
	h.state, h.stateTicks = state, 0
}

func (h *Hero) stateLength() int {
	switch h.state {
	case Attacking:
		return attacks[h.move].Ticks()
	case Dodging:
		return dodgeTicks
	case Hurt:
		return h.hurtFor
	case Dead:
		return deadTicks
	}
	return 0
}

// decide ends a state that has run its course, and starts what the presses ask for.
func (h *Hero) decide(s *step) {
	if h.state == Dead {
		return
	}
	if !h.state.Free() && h.stateTicks >= h.stateLength() {
		h.enter(h.freeState())
	}
	if h.state.Free() {
		h.tryJump(s)
		h.tryAction(s)
	}
}

// tryAction starts the latest buffered chord, dodge or attack: the player's last word counts.
func (h *Hero) tryAction(s *step) {
	p := &h.presses
	wantsAttack := p.attack.within(actionBufferTicks)
	switch {
	case p.chord.within(actionBufferTicks):
		h.startAttack(spin, &p.chord, s)
	case p.dodge.within(actionBufferTicks) && h.canDodge() && (!wantsAttack || p.dodge.age < p.attack.age):
		h.startDodge(s)
	case wantsAttack:
		h.startAttack(h.nextMove(s), &p.attack, s)
	}
}

// steer sets the velocity and facing that the state calls for.
func (h *Hero) steer(s *step) {
	switch h.state {
	case Attacking:
		h.steerAttack(s)
	case Dodging:
		h.setPace(h.facing.Scale(dodgeSpeed))
	case Hurt, Dead:
		h.accelerate(physics.Vec2{})
	default:
		h.steerFree(s)
	}
}

// freeState names the movement of a hero who is committed to nothing.
func (h *Hero) freeState() State {
	speed := h.body.Vel.XZ().Len()
	switch {
	case h.wall.sliding:
		return WallSliding
	case h.body.Vel.Y > 0:
		return Jumping
	case !h.body.Grounded:
		return Falling
	case speed > runAbove:
		return Running
	case speed > idleBelow:
		return Walking
	}
	return Idle
}
