package player

import (
	"cmp"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

const (
	hearts        = 3
	safeTicks     = 42  // 0.7 s
	hurtTicks     = 12  // without control
	stunTicks     = 18  // 0.3 s
	hurtHop       = 3.0 // metres a second, upward
	recoveryTicks = 20  // without control after a fall, so a held stick does not repeat it
	deadTicks     = 90  // 1.5 s
)

var (
	hurtRules = stateRules{name: "hurt", update: (*Hero).slowDown, length: func(h *Hero) int { return h.hurtFor }}
	deadRules = stateRules{name: "dead", update: (*Hero).slowDown, length: func(*Hero) int { return deadTicks }}

	resistances combat.Resistances // the hero has none
)

func (h *Hero) slowDown(step) { h.accelerate(physics.Vec2{}) }

func (h *Hero) maxHearts() int { return cmp.Or(max(0, h.assists.Hearts), hearts) }

// Take deals a hit to the hero, and reports whether it landed.
func (h *Hero) Take(hit combat.Hit, events *event.List) bool {
	if h.state == Dead || h.safeLeft > 0 || h.stateTicks < states[h.state].safeTicks || h.countering() {
		return false
	}
	damage := resistances.Take(hit, &h.effects)
	h.effects.Limit(combat.Shock, stunTicks)
	if hit.Element == combat.Fire {
		h.burnCause = hit.Source
	}

	// Both counts start on the next tick, and include their last.
	h.safeLeft = safeTicks + 1
	h.loseControl(max(hurtTicks, h.effects.Left(combat.Shock))+1, events)
	h.setPace(hit.Push(h.body.Pos, h.facing))
	h.launch(max(h.body.Vel.Y, hurtHop))
	h.loseHearts(event.Event{Kind: event.Hurt, Target: hit.Source, Amount: damage, Element: hit.Element}, events)
	return true
}

func (h *Hero) loseControl(ticks int, events *event.List) {
	h.enter(Hurt, step{events: events})
	h.hurtFor, h.comboLeft, h.air.fast = ticks, 0, false
}

// runEffects runs the timed effects. A burn costs the hero one heart at its
// end, in place of the steady damage that it does to enemies.
func (h *Hero) runEffects(s step) {
	burning := h.effects.Burning()
	h.effects.Step()
	if burning && !h.effects.Burning() {
		h.loseHearts(event.Event{Kind: event.Hurt, Target: h.burnCause, Amount: 1, Element: combat.Fire, Detail: "burn"}, s.events)
	}
}

// loseHearts takes away the hearts that an event's Amount names, and reports it.
func (h *Hero) loseHearts(e event.Event, events *event.List) {
	if h.assists.NoDamage {
		e.Amount = 0
	}
	h.hearts = max(0, h.hearts-e.Amount)
	h.emit(events, e)
	if h.hearts == 0 {
		h.enter(Dead, step{events: events})
		h.effects, h.element = combat.Effects{}, combat.Physical
		h.emit(events, event.Event{Kind: event.Died})
	}
}

// Heal gives back one heart, and reports whether one was missing.
func (h *Hero) Heal() bool {
	if h.state == Dead || h.hearts >= h.maxHearts() {
		return false
	}
	h.hearts++
	return true
}

// Fall takes a heart for falling out of the world and, if any is left, puts the hero on firm ground.
func (h *Hero) Fall(world *physics.World, firm physics.Vec3, events *event.List) {
	if h.state != Dead {
		h.loseHearts(event.Event{Kind: event.Fell, Amount: 1}, events)
	}
	if h.state == Dead {
		h.body.Vel = physics.Vec3{}
		return
	}
	h.ReturnTo(world, firm, events)
}

// crush takes a heart for being squeezed between solids at a place.
func (h *Hero) crush(at physics.Vec3, events *event.List) {
	if h.state != Dead {
		h.body.Pos, at = at, h.body.Pos // so that the events tell where it happened
		h.loseHearts(event.Event{Kind: event.Hurt, Amount: 1, Detail: "crush"}, events)
		h.body.Pos = at
	}
}

// Crushed reports whether moving solids left the hero no room on the last tick.
// It is then in the nearest free place, which may be beyond them, and should be returned to a safe one.
func (h *Hero) Crushed() bool { return h.crushed }

// ReturnTo puts the hero at rest at pos, and gives a living one a moment to recover.
func (h *Hero) ReturnTo(world *physics.World, pos physics.Vec3, events *event.List) {
	h.place(world, pos)
	if h.state != Dead {
		h.effects, h.safeLeft = combat.Effects{}, safeTicks+1
		h.loseControl(recoveryTicks, events)
	}
}

// Gone reports whether the hero has lain dead long enough to come back.
func (h *Hero) Gone() bool { return h.state == Dead && h.stateTicks >= deadTicks }

// Respawn makes the hero whole and puts it at rest at pos.
func (h *Hero) Respawn(world *physics.World, pos physics.Vec3, facing physics.Vec2) {
	facing = cmp.Or(facing.Unit(), physics.Vec2{Z: -1})
	// What is held stays held, or a button kept down through death would count as a press.
	*h = Hero{level: h.level, assists: h.assists, moves: h.moves, firstRules: h.firstRules, facing: facing, presses: history{held: h.presses.held}}
	h.hearts = h.maxHearts()
	h.place(world, pos)
}

// place puts the body at rest at pos: out of any solid, and on the ground if that is within a step.
func (h *Hero) place(world *physics.World, pos physics.Vec3) {
	h.body = physics.Body{Capsule: physics.Capsule{Radius: Radius, Height: Height}, Pos: pos}
	h.air, h.wall, h.platformVel, h.airTicks = airborne{}, wallGrip{}, physics.Vec2{}, 0
	world.Free(&h.body)
	h.body.Grounded = true
	world.Move(&h.body, physics.Vec3{})
	h.air.launched = !h.body.Grounded
}
