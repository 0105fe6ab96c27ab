package player

import "math"

// A State is what the hero is doing.
type State uint8

// The states.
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
	Gliding
)

// stateRules are all that sets one state apart. Only name and update are required.
type stateRules struct {
	name      string // in traces
	free      bool   // a move can start from it, and freeState says when it ends
	safeTicks int    // from its start, in which no hit lands

	wanted func(h *Hero) (age int, wanted bool) // whether a press asks for it, and how many ticks ago
	enter  func(h *Hero, s step)
	update func(h *Hero, s step) // sets the velocity and the facing, on each tick
	exit   func(h *Hero)
	length func(h *Hero) int     // ticks; a state that is not free ends after them
	fall   func(h *Hero) float64 // the upward speed after a tick in the air; fallFreely if nil
}

// states has a row for each State. It is set in init because the rules refer back to it.
var states []stateRules

func init() {
	free := func(name string) stateRules { return stateRules{name: name, free: true, update: (*Hero).steerFree} }
	states = []stateRules{
		Idle: free("idle"), Walking: free("walk"), Running: free("run"),
		Jumping: free("jump"), Falling: free("fall"), WallSliding: free("wall_slide"),
		Attacking: attackRules, Dodging: dodgeRules, Hurt: hurtRules, Dead: deadRules, Gliding: glideRules,
	}
}

// String returns the state's name in traces.
func (s State) String() string {
	if int(s) >= len(states) {
		return "unknown"
	}
	return states[s].name
}

// Free reports whether a hero in this state can start a move.
func (s State) Free() bool { return int(s) < len(states) && states[s].free }

// enter leaves the current state for another, or starts the same one afresh.
func (h *Hero) enter(state State, s step) {
	if exit := states[h.state].exit; exit != nil {
		exit(h)
	}
	h.presses.actionEnded()
	h.state, h.stateTicks = state, 0
	if enter := states[state].enter; enter != nil {
		enter(h, s)
	}
}

func (h *Hero) stateLength() int {
	if length := states[h.state].length; length != nil {
		return length(h)
	}
	return 0
}

// decide ends a state that has run its course, and starts what the presses ask for.
func (h *Hero) decide(s step) {
	if !h.state.Free() && h.state != Dead && h.stateTicks >= h.stateLength() {
		h.enter(h.freeState(), s)
	}
	if h.state.Free() {
		h.tryJump(s)
		h.enterWanted(s)
	}
	h.jumpOutOfDodge(s)
}

// enterWanted starts the state that was asked for last, or of two at once the earlier in the table.
func (h *Hero) enterWanted(s step) {
	chosen, newest := h.state, math.MaxInt
	for state := range states {
		if asks := states[state].wanted; asks != nil {
			if age, wanted := asks(h); wanted && age < newest {
				chosen, newest = State(state), age
			}
		}
	}
	if chosen != h.state {
		h.enter(chosen, s)
	}
}

// freeState names the movement of a hero who is committed to nothing.
func (h *Hero) freeState() State {
	speed := h.body.Vel.XZ().Len()
	switch {
	case h.wantsGlide():
		return Gliding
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
