package play

import (
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/player"
)

// glideBelow is the speed of fall, in metres a second, at which a held jump opens the wings.
// One who lets go at the top of an air jump does not see them flicker.
const glideBelow = 1.5

// A HeldJump follows one hold of the jump button, to tell whether it means a glide.
type HeldJump struct {
	down    bool
	midAir  bool // it began in the air, and did not turn out to be a jump off something
	gliding bool
}

// WithGlide is [HeldJump.Glide] for the player's device.
func (r *Run) WithGlide(in player.Input) player.Input { return r.heldJump.Glide(in, r.Sim) }

// Glide adds the glide button to what a device gives for the next tick. No device has such a
// button: the wings open when jump is pressed in the air and held on, or is held in an updraft.
func (held *HeldJump) Glide(in player.Input, s *sim.Sim) player.Input {
	if in.Buttons&player.Jump == 0 {
		*held = HeldJump{}
		return in
	}
	hero := s.Hero()
	if !held.down || hero.InUpdraft {
		held.midAir = !hero.Grounded
	}
	held.down = true
	// A press just before a landing is the next jump, which open wings would hold off.
	held.gliding = held.midAir && (held.gliding || hero.InUpdraft || hero.Vel.Y < -glideBelow && !s.AboutToLand())
	if held.gliding {
		in.Buttons |= player.Glide
	}
	return in
}

// Notice must be told of each tick's events.
func (held *HeldJump) Notice(e event.Event) {
	switch e.Kind {
	case event.Jump, event.LongJump, event.WallJump, event.Land, event.Respawn, event.Fell:
		held.midAir = false
	}
}
