package autopilot

import (
	"math"
	"slices"

	"lanternfall/event"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A moment is a state that the hero can get to, and the way there. It never changes.
type moment struct {
	sim     *sim.Sim
	before  *moment
	inputs  []player.Input // since before
	trail   []physics.Vec3 // the hero's feet since before, ten times a second
	opened  int            // how many gates have opened
	changes int            // how many times a signal or a solid has
	staff   *staff
	spot    int // where the hero stands, or nowhere
	round   func(stick physics.Vec2) physics.Vec2

	used level.Moves // since the spawn

	onDevice bool // there is no glide button, and every held jump may open the wings
	heldJump play.HeldJump
}

// script returns every input from the spawn to the moment.
func (m *moment) script() []player.Input {
	var legs [][]player.Input
	for ; m != nil; m = m.before {
		legs = append(legs, m.inputs)
	}
	slices.Reverse(legs)
	return slices.Concat(legs...)
}

// A trial is inputs being tried out from a moment. It can be kept or thrown away.
type trial struct {
	sim    *sim.Sim
	from   *moment
	inputs []player.Input
	trail  []physics.Vec3
	hero   player.Status

	opened  int // gates
	changes int
	hurts   int
	lost    bool // the hero died or fell out of the world, or left by a portal
	spring  int  // the solid that launched the hero on the last tick, or nowhere
	kicked  bool // on the last tick

	used     level.Moves
	soaring  bool // a held jump opens the wings, as on a device
	heldJump play.HeldJump
}

func (t *trial) start(from *moment) *trial {
	t.copyFrom(&trial{sim: from.sim, from: from, hero: from.sim.Hero(), spring: nowhere, heldJump: from.heldJump})
	if len(from.inputs) > 0 && t.hero.Vel.Y > 0 && t.underfoot().Spring > 0 {
		t.spring = t.sim.HeroBody().Ground
	}
	return t
}

func (t *trial) copyFrom(other *trial) *trial {
	own, inputs, trail := t.sim, t.inputs, t.trail
	if own == nil {
		own = other.sim.Clone()
	} else {
		own.CopyFrom(other.sim)
	}
	*t = *other
	t.sim, t.inputs, t.trail = own, append(inputs[:0], other.inputs...), append(trail[:0], other.trail...)
	return t
}

func (t *trial) level() *level.Level { return t.sim.Level() }

// underfoot returns the solid that the hero last stood on.
func (t *trial) underfoot() *level.Solid { return &t.level().Solids[t.sim.HeroBody().Ground] }

// notched rounds a stick coarsely, which keeps scripts short.
func notched(stick physics.Vec2) physics.Vec2 {
	const notches = 20
	return physics.Vec2{X: math.Round(stick.X*notches) / notches, Z: math.Round(stick.Z*notches) / notches}
}

// step plays one tick.
func (t *trial) step(stick physics.Vec2, buttons player.Buttons) {
	if t.sim.Finished() {
		return
	}
	if stick.Len() > 1 {
		stick = stick.Unit()
	}
	in := player.NewInput(t.from.round(stick), buttons|t.swing())
	if t.from.onDevice && in.Buttons&player.Glide != 0 {
		in.Buttons = in.Buttons&^player.Glide | player.Jump
	}
	if t.soaring || t.from.onDevice {
		in = t.heldJump.Glide(in, t.sim)
	}
	t.inputs = append(t.inputs, in)
	t.spring, t.kicked = nowhere, false
	for _, e := range t.sim.Step(in) {
		switch t.heldJump.Notice(e); e.Kind {
		case event.LongJump:
			t.used |= level.LongJump
		case event.AirJump:
			if t.hero.State == player.Dodging { // only one who has the long jump can cut a dodge short
				t.used |= level.LongJump & t.hero.Moves
			}
		case event.Glide:
			t.used |= level.Glide
		case event.Refill:
			if e.Detail == "updraft" {
				t.used |= level.Glide
			}
		case event.Hurt:
			t.hurts++
		case event.Died, event.Fell, event.Portal:
			t.lost = true
		case event.Spring:
			t.spring = e.Index
		case event.Gate:
			t.opened++
			t.changes++
		case event.Signal, event.Shut, event.Appear, event.Vanish:
			t.changes++
		case event.WallJump:
			t.kicked = true
		}
	}
	if t.hero = t.sim.Hero(); t.sim.Tick()%6 == 0 {
		t.trail = append(t.trail, t.hero.Pos)
	}
}

// holding reports whether a button was down on the last tick, so that it must be let go to press it.
func (t *trial) holding(button player.Buttons) bool {
	inputs := t.inputs
	if len(inputs) == 0 {
		inputs = t.from.inputs
	}
	return len(inputs) > 0 && inputs[len(inputs)-1].Buttons&button != 0
}

// footed reports whether the hero is on the ground, or is just leaving a spring.
func (t *trial) footed() bool { return t.hero.Grounded || t.spring != nowhere }

func (t *trial) onIce() bool {
	return t.hero.Grounded && t.underfoot().Surface == level.Ice
}

// toward returns the stick that heads for a point at no more than a speed,
// leaning against any drift where there is little grip.
func (t *trial) toward(point physics.Vec3, speed float64) physics.Vec2 {
	wanted := point.Sub(t.hero.Pos).XZ().Unit().Scale(min(speed, player.RunSpeed))
	if t.onIce() {
		wanted = wanted.Add(wanted.Sub(t.hero.Vel.XZ()))
	}
	return wanted.Scale(1 / player.RunSpeed)
}

// stopAt returns the stick that brings the hero to rest on a point.
func (t *trial) stopAt(point physics.Vec3) physics.Vec2 {
	distance := point.Sub(t.hero.Pos).XZ().Len()
	switch {
	case distance < 0.1 && !t.onIce():
		return physics.Vec2{}
	case t.onIce():
		return t.toward(point, 2*distance)
	case !t.hero.Grounded:
		return t.toward(point, 4*distance)
	}
	return t.toward(point, 10*distance)
}
