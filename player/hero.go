// Package player is the hero: a state machine that turns one Input a tick into
// running, jumping, attacking and dodging.
//
// A Hero is a plain value. Copy it to try a move and take it back.
package player

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// Body, in metres.
const (
	Height = 2.0
	Radius = 0.4
)

// Assists make the game easier. The zero value is the game as designed.
type Assists struct {
	Hearts   int  `json:"hearts,omitempty"` // in all; 0 means the usual three
	NoDamage bool `json:"no_damage,omitempty"`
	AirJumps int  `json:"air_jumps,omitempty"` // in all; 0 means the usual one
}

// A Hero is the whole state of the player's character.
type Hero struct {
	level   *level.Level
	assists Assists

	moves      level.Moves // those that it has
	firstRules bool        // it moves and fights as under rules 1

	body       physics.Body
	facing     physics.Vec2
	state      State
	stateTicks int
	presses    history
	crushed    bool // on the last tick

	platformVel physics.Vec2 // velocity of the platform last stood on
	stride      float64      // through the walk cycle, 0 to 1
	airTicks    int          // since last on the ground
	air         airborne
	wall        wallGrip
	updraft     updraft

	move        move
	comboLeft   int // ticks
	reboundLeft int // ticks
	dodgeRest   int // ticks

	hearts    int
	safeLeft  int // ticks
	hurtFor   int // ticks
	element   combat.Element
	effects   combat.Effects
	burnCause string
}

// airborne is what the hero has done since it last stood on something.
type airborne struct {
	launched      bool // left the ground on purpose, so there is no coyote time
	cuttable      bool // letting go of jump shortens the rise
	fast          bool // it keeps the speed of a long jump
	longJumped    bool // the last launch was a long jump
	sinceLaunch   int  // ticks
	spareJumpLeft int  // ticks in which an air jump is free
	used          airMoves
	platformLift  float64 // upward speed of the platform last stood on
}

// airMoves are the moves that have been made in the air. A refill gives them all back.
type airMoves struct {
	airJumped bool // the last launch was an air jump
	jumps     int
	dodged    bool
	wingTicks int
}

// Senses is what the hero knows of the world in one tick.
type Senses struct {
	World *physics.World

	Locked bool
	Target physics.Vec3 // the enemy locked on to

	Above bool
	Below physics.Vec3 // the enemy that a downward strike would land on

	Open    bool
	Opening physics.Vec3 // the enemy that is open to a counter

	HazardAhead bool // an attack's step would carry the hero into one

	InUpdraft  bool
	UpdraftTop float64 // the height that it lifts to
}

// A step holds what every part of one tick needs.
type step struct {
	Senses
	stick  physics.Vec2
	events *event.List
}

// New returns a hero at a level's spawn.
func New(lvl *level.Level, world *physics.World, assists Assists) Hero {
	h := Hero{level: lvl, assists: assists, moves: level.AllMoves() &^ lvl.Withheld}
	h.Respawn(world, lvl.Spawn.Pos, lvl.Spawn.Facing)
	return h
}

// Withhold takes moves from the hero, beyond those that its level withholds.
func (h *Hero) Withhold(moves level.Moves) { h.moves &^= moves }

// UseFirstRules makes the hero move as it does in a recording made under rules 1.
func (h *Hero) UseFirstRules() { h.moves, h.firstRules = 0, true }

// Step runs the hero for one tick.
func (h *Hero) Step(in Input, senses Senses, events *event.List) {
	s := step{Senses: senses, stick: in.Move(), events: events}
	chordCutsIn := h.presses.record(in.Buttons)
	h.countDown()
	if h.ride(s); h.crushed {
		return
	}

	h.feelUpdraft(s)
	if chordCutsIn || h.counterCutsIn(s) {
		h.enter(Attacking, s)
	}
	h.decide(s)
	states[h.state].update(h, s)
	h.travel(s)
	h.runEffects(s)
}

func (h *Hero) countDown() {
	h.stateTicks++
	h.air.sinceLaunch++
	for _, timer := range [...]*int{&h.comboLeft, &h.reboundLeft, &h.dodgeRest, &h.safeLeft, &h.wall.graceLeft, &h.wall.kickLeft, &h.air.spareJumpLeft} {
		*timer = max(0, *timer-1)
	}
}

// ride lets the moving world carry, turn and push the hero.
func (h *Hero) ride(s step) {
	grounded, from := h.body.Grounded, h.body.Pos
	ride := s.World.Carry(&h.body)
	if h.crushed = ride.Crushed; h.crushed {
		h.crush(from, s.events)
	}
	if grounded {
		h.platformVel, h.air.platformLift = ride.Vel.XZ(), max(0, ride.Vel.Y)
		if ride.Sin != 0 {
			h.facing = h.facing.Turn(ride.Sin, ride.Cos).Unit()
		}
	}
}

// Pressed reports whether a button went down on the last tick.
func (h *Hero) Pressed(button Buttons) bool { return h.presses.pressed&button != 0 }

// State returns what the hero is doing.
func (h *Hero) State() State { return h.state }

// Body returns the hero's capsule and where it is.
func (h *Hero) Body() physics.Body { return h.body }

// SetAssists changes the assists. Hearts that they add come full.
func (h *Hero) SetAssists(assists Assists) {
	before := h.maxHearts()
	h.assists = assists
	if h.state != Dead {
		h.hearts = min(h.hearts+max(0, h.maxHearts()-before), h.maxHearts())
	}
}

func (h *Hero) emit(events *event.List, e event.Event) {
	e.Pos = h.body.Pos
	events.Add(e)
}

// Facing returns the way that the hero faces.
func (h *Hero) Facing() physics.Vec2 { return h.facing }
