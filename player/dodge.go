package player

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

func (h *Hero) canDodge() bool { return h.dodgeRest == 0 && !h.air.dodged }

func (h *Hero) startDodge(s *step) {
	h.enter(Dodging)
	h.presses.dodge.fate = acting
	if s.stick != (physics.Vec2{}) {
		h.facing = s.stick.Unit()
	}
	h.air.dodged = !h.body.Grounded
	h.effects.End(combat.Fire)
	h.emit(s.events, event.Event{Kind: event.Dodge})
}

func (h *Hero) exitDodge() {
	h.dodgeRest = dodgeRestTicks
	h.setPace(physics.Vec2{}.Toward(h.body.Vel.XZ(), RunSpeed))
}
