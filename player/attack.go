package player

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

// nextMove chooses what a press of attack means just now.
func (h *Hero) nextMove(s *step) move {
	switch {
	case !h.body.Grounded && s.Above:
		return plunge
	case !h.body.Grounded:
		return airSwing
	case h.comboLeft > 0:
		return h.move + 1
	}
	return firstSwing
}

func (h *Hero) startAttack(m move, by *press, s *step) {
	h.enter(Attacking)
	h.move, h.comboLeft, by.fate = m, 0, acting
	if aim := h.aim(s); aim != (physics.Vec2{}) {
		h.facing = aim
	}
	kind := event.Attack
	if m == spin {
		kind = event.Spin
	}
	h.emit(s.events, event.Event{Kind: kind, Element: h.element, Detail: attacks[m].Name})
}

func (h *Hero) exitAttack() {
	if h.move < thirdSwing && h.stateTicks >= attacks[h.move].Ticks() {
		h.comboLeft = comboTicks + 1
	}
}

func (h *Hero) steerAttack(s *step) {
	attack := &attacks[h.move]
	stepping := attack.WindUp + attack.Active
	switch {
	case h.move == plunge && h.stateTicks < stepping:
		h.steerPlunge(s)
	case !h.body.Grounded:
		h.accelerate(s.stick)
	case h.stateTicks < stepping && attack.Step > 0 && h.groundAhead(s):
		h.setPace(h.facing.Scale(attack.Step * physics.TicksPerSecond / float64(stepping)))
	default:
		h.setPace(physics.Vec2{})
	}
}

// groundAhead keeps a swing's step from carrying the hero over an edge.
func (h *Hero) groundAhead(s *step) bool {
	ahead := h.body.Pos.Add(h.facing.Scale(Radius / 2).At(0))
	return !s.World.Sees(ahead.Up(Radius), ahead.Up(-2*physics.StepHeight))
}

// steerPlunge hangs in the air through the wind-up, then dives on the enemy below.
func (h *Hero) steerPlunge(s *step) {
	h.body.Vel, h.lent = physics.Vec3{}, physics.Vec2{}
	if s.Above {
		offset := s.Below.Sub(h.body.Pos).XZ()
		h.setPace(physics.Vec2{}.Toward(offset.Scale(physics.TicksPerSecond), plungeHoming))
	}
	if !h.body.Grounded && h.stateTicks >= attacks[plunge].WindUp {
		h.body.Vel.Y = -plungeSpeed
	}
}

// Blow returns the hit that the staff deals on this tick, if it is striking.
func (h *Hero) Blow() (combat.Hit, bool) {
	attack := &attacks[h.move]
	return attack.Hit(h.body.Pos, h.element), h.state == Attacking && attack.ActiveAt(h.stateTicks)
}

// Reaches reports whether the current attack covers a body with its feet at pos.
// It knows nothing of walls.
func (h *Hero) Reaches(body physics.Capsule, pos physics.Vec3) bool {
	if h.move == plunge {
		height := h.body.Pos.Y - pos.Y
		return h.Over(body, pos) && height >= -Radius && height <= body.Height+Radius
	}
	return attacks[h.move].Covers(h.body.Pos, h.facing, pos)
}

// Over reports whether the hero, seen from above, is near enough to a body to plunge on it.
func (h *Hero) Over(body physics.Capsule, pos physics.Vec3) bool {
	return pos.XZ().Dist(h.body.Pos.XZ()) <= body.Radius+attacks[plunge].Reach
}

// Connect tells the hero that its blow landed. A downward strike bounces.
func (h *Hero) Connect(events *event.List) {
	if h.state != Attacking || h.move != plunge {
		return
	}
	h.launch(bounceSpeed)
	h.refill()
	h.enter(Jumping)
	h.emit(events, event.Event{Kind: event.Bounce})
}

// Charge gives the staff an element, until the next one or death.
func (h *Hero) Charge(element combat.Element) { h.element = element }
