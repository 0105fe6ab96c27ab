package player

import (
	"cmp"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

var attackRules = stateRules{
	name: "attack", wanted: (*Hero).wantsAttack, length: func(h *Hero) int { return attacks[h.move].Ticks() },
	enter: (*Hero).enterAttack, update: (*Hero).steerAttack, exit: (*Hero).exitAttack, fall: (*Hero).fallInAttack,
}

const (
	comboTicks   = 18   // after one swing ends, the next still follows on
	plungeSpeed  = 16.0 // metres a second, downward
	plungeHoming = 6.0  // metres a second toward the enemy below
	bounceSpeed  = 10.0 // metres a second, off an enemy
	reboundTicks = 12   // of rising from a bounce before the next attack, which would otherwise sink the hero into the enemy
)

// A move indexes the table of attacks.
type move uint8

const (
	firstSwing move = iota
	secondSwing
	thirdSwing
	airSwing
	plunge
	spin
	counter
)

var attacks = [...]combat.Attack{
	firstSwing:  {Name: "attack1", WindUp: 8, Active: 7, Recovery: 21, Reach: 2, MinCos: 0.5, Step: 0.4, Damage: 25, Knockback: 3, Stagger: 30},
	secondSwing: {Name: "attack2", WindUp: 8, Active: 7, Recovery: 21, Reach: 2, MinCos: 0.5, Step: 0.4, Damage: 25, Knockback: 3, Stagger: 30},
	thirdSwing:  {Name: "attack3", WindUp: 10, Active: 7, Recovery: 19, Reach: 2, MinCos: 0.5, Step: 0.45, Damage: 40, Knockback: 7, Stagger: 30},
	airSwing:    {Name: "air_attack", WindUp: 7, Active: 10, Recovery: 19, Reach: 2, MinCos: 0.5, Damage: 25, Knockback: 4, Stagger: 30},
	// A plunge's reach is from the hero's feet to the side of the body below.
	plunge: {Name: "plunge", WindUp: 7, Active: 20, Recovery: 9, Reach: 0.7, MinCos: -1, Damage: 25, Knockback: 2, Stagger: 30},
	spin:   {Name: "spin", WindUp: 7, Active: 12, Recovery: 35, Reach: 2, MinCos: -1, Damage: 25, Knockback: 7, Stagger: 30},
	// A counter's strength comes from the enemy, which takes more from the blow that finds it open.
	counter: {Name: "counter", WindUp: 12, Active: 6, Recovery: 14, Reach: 2.6, MinCos: 0.5, Damage: 25, Knockback: 8, Stagger: 45},
}

// wantsAttack counts a chord as newly pressed, so that no later press overrules it.
func (h *Hero) wantsAttack() (age int, wanted bool) {
	if h.reboundLeft > 0 {
		return 0, false
	}
	if h.presses.chord.within(actionBufferTicks) {
		return 0, true
	}
	return h.presses.attack.age, h.presses.attack.within(actionBufferTicks)
}

// nextMove chooses what a press of attack means just now.
func (h *Hero) nextMove(s step) move {
	switch {
	case !h.body.Grounded && s.Above:
		return plunge
	case !h.body.Grounded:
		return airSwing
	case h.canCounter(s):
		return counter
	case h.comboLeft > 0:
		return h.move + 1
	}
	return firstSwing
}

func (h *Hero) enterAttack(s step) {
	m, by, kind := h.nextMove(s), &h.presses.attack, event.Attack
	if h.presses.chord.within(actionBufferTicks) {
		m, by, kind = spin, &h.presses.chord, event.Spin
	}
	h.move, h.comboLeft, by.use = m, 0, acting
	h.facing = cmp.Or(h.aim(s), h.facing)
	h.emit(s.events, event.Event{Kind: kind, Element: h.element, Detail: attacks[m].Name})
}

func (h *Hero) exitAttack() {
	if h.move < thirdSwing && h.stateTicks >= attacks[h.move].Ticks() {
		h.comboLeft = comboTicks + 1
	}
}

func (h *Hero) steerAttack(s step) {
	attack := &attacks[h.move]
	stepping := attack.WindUp + attack.Active
	switch {
	case h.plunging():
		h.steerPlunge(s)
	case !h.body.Grounded:
		h.accelerate(s.stick)
	case h.countering():
		h.steerCounter(s)
	case h.stateTicks < stepping && attack.Step > 0 && h.groundAhead(s, Radius/2):
		h.setPace(h.facing.Scale(attack.Step * physics.TicksPerSecond / float64(stepping)))
	default:
		h.setPace(physics.Vec2{})
	}
}

func (h *Hero) plunging() bool {
	return h.move == plunge && h.stateTicks < attacks[plunge].WindUp+attacks[plunge].Active
}

// fallInAttack keeps gravity out of a plunge, which sets its own speed.
func (h *Hero) fallInAttack() float64 {
	if h.plunging() {
		return h.body.Vel.Y
	}
	return h.fallFreely()
}

// groundAhead keeps a swing's step from carrying the hero over an edge or into a hazard.
func (h *Hero) groundAhead(s step, metres float64) bool {
	ahead := h.body.Pos.Add(h.facing.Scale(metres).At(0))
	return !s.HazardAhead && !s.World.Sees(ahead.Up(Radius), ahead.Up(-2*physics.StepHeight))
}

// steerPlunge hangs in the air through the wind-up, then dives on the enemy below.
func (h *Hero) steerPlunge(s step) {
	h.body.Vel, h.platformVel = physics.Vec3{}, physics.Vec2{}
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
	if h.Plunges() {
		h.Bounce(events)
	}
}

// Bounce throws the hero up off an enemy's back.
func (h *Hero) Bounce(events *event.List) {
	if h.launch(bounceSpeed); !h.firstRules {
		h.reboundLeft = reboundTicks
	}
	h.enter(Jumping, step{events: events})
	h.emit(events, event.Event{Kind: event.Bounce})
	h.refillBy("bounce", events)
}

// Charge gives the staff an element, until the next one or death.
func (h *Hero) Charge(element combat.Element) { h.element = element }

// Plunges reports whether the hero's attack is a downward strike.
func (h *Hero) Plunges() bool { return h.state == Attacking && h.move == plunge }
