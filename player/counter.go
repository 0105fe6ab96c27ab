package player

import "lanternfall/physics"

const (
	counterSpeed = 42.0 // metres a second, at most, in the dash of a counter
	counterGap   = 1.6  // metres from the enemy at which that dash stops
)

// Evading reports whether the hero is in the part of a dodge in which no hit lands.
func (h *Hero) Evading() bool { return h.state == Dodging && h.stateTicks < states[Dodging].safeTicks }

func (h *Hero) canCounter(s step) bool { return s.Open && h.body.Grounded }

// counterCutsIn lets the counter end the dodge that earned it.
func (h *Hero) counterCutsIn(s step) bool {
	return h.state == Dodging && h.canCounter(s) && h.presses.attack.within(actionBufferTicks)
}

// countering reports whether the hero is dashing in or striking with a counter, during which no hit lands.
func (h *Hero) countering() bool {
	return h.state == Attacking && h.move == counter && h.stateTicks < attacks[counter].WindUp+attacks[counter].Active
}

// steerCounter crosses the ground that the dodge put between the hero and the open enemy, but never an edge or a hazard.
func (h *Hero) steerCounter(s step) {
	h.setPace(physics.Vec2{})
	offset := s.Opening.Sub(h.body.Pos).XZ()
	if !s.Open || offset == (physics.Vec2{}) {
		return
	}
	h.facing = offset.Unit()
	ticksLeft := float64(max(1, attacks[counter].WindUp-h.stateTicks))
	stride := min(max(0, offset.Len()-counterGap)/ticksLeft, counterSpeed*physics.TickSeconds)
	if h.groundAhead(s, stride+Radius/2) {
		h.setPace(h.facing.Scale(stride * physics.TicksPerSecond))
	}
}
