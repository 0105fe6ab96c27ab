package player

import (
	"cmp"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

const (
	dodgeSpeed     = 12.0 // metres a second
	dodgeTicks     = 30   // 0.5 s
	dodgeRestTicks = 18   // 0.3 s from the end of one to the next
)

var dodgeRules = stateRules{
	name: "dodge", safeTicks: 18, length: func(*Hero) int { return dodgeTicks },
	wanted: func(h *Hero) (age int, wanted bool) {
		press := h.presses.dodge
		return press.age, press.within(actionBufferTicks) && h.dodgeRest == 0 && !h.air.used.dodged
	},
	enter: func(h *Hero, s step) {
		h.presses.dodge.use = acting
		h.facing = cmp.Or(s.stick.Unit(), h.facing)
		h.air.used.dodged = !h.body.Grounded
		h.effects.End(combat.Fire)
		h.emit(s.events, event.Event{Kind: event.Dodge})
	},
	update: func(h *Hero, _ step) { h.setPace(h.facing.Scale(dodgeSpeed)) },
	exit: func(h *Hero) {
		h.dodgeRest = dodgeRestTicks
		if !h.air.fast {
			h.setPace(physics.Vec2{}.Toward(h.body.Vel.XZ(), RunSpeed))
		}
	},
}
