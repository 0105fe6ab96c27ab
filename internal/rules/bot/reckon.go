package bot

import (
	"cmp"

	"lanternfall/physics"
	"lanternfall/player"
)

// What a player learns of the hero's moves, roughly.
const (
	swingTicks     = 36
	swingLands     = 8   // ticks after the press
	swingReach     = 2.0 // metres
	dodgeTicks     = 30
	dodgeRestTicks = 18
	dodgeSpeed     = 12.0
	jumpSpeed      = 8.0
	riseTicks      = 23
	groundGrip     = 1.1 // metres a second gained in a tick
	airGrip        = 0.35
)

// self is the bot's guess at the hero.
type self struct {
	physics.Body
	facing  physics.Vec2
	busy    int // ticks until it can act
	dodging bool
	dodgeIn int // ticks until it can dodge
}

// reckon guesses where the hero of the picture has got to, from the inputs given since.
func (m *mind) reckon() self {
	hero := &m.seen.Hero
	me := self{
		Body:   physics.Body{Capsule: physics.Capsule{Radius: player.Radius, Height: player.Height}, Pos: hero.Pos, Vel: hero.Vel, Grounded: hero.Grounded},
		facing: hero.Facing, busy: max(0, hero.StateLength-hero.StateTicks-1), dodging: hero.State == player.Dodging,
	}
	var held player.Buttons
	if hero.Vel.Y > 0 {
		held = player.Jump
	}
	for _, in := range m.pressed {
		if in.Buttons&player.Glide != 0 && !me.Grounded {
			m.openWings(&me)
		}
		me.follow(in.Move(), in.Buttons&^held, m.world)
		held = in.Buttons
	}
	// The rest after a dodge cannot be seen, only remembered.
	if me.dodgeIn = max(0, m.me.dodgeIn-1); m.pressed[Lag-1].Buttons&player.Dodge != 0 {
		me.dodgeIn = dodgeTicks + dodgeRestTicks - 1
	}
	return me
}

// openWings slows the fall, or rises with an updraft.
func (m *mind) openWings(me *self) {
	const sink, lift, liftPace = 2.2, 11, 3.5 // metres a second
	me.Vel.Y = max(me.Vel.Y, -sink)
	for _, updraft := range m.level.Updrafts {
		if room := updraft.Shape.Bounds().Max.Y - me.Pos.Y; m.seen.Holds[updraft.When] && room > 1 && updraft.Shape.Touches(me.Capsule, me.Pos) {
			me.Vel = physics.Vec2{}.Toward(me.Vel.XZ(), liftPace).At(min(me.Vel.Y+1.5, lift))
		}
	}
}

func (me *self) follow(stick physics.Vec2, pressed player.Buttons, world *physics.World) {
	switch {
	case me.busy > 0:
		me.busy--
	case pressed&player.Dodge != 0:
		me.busy, me.dodging, me.facing = dodgeTicks-1, true, cmp.Or(stick.Unit(), me.facing)
	case pressed&player.Attack != 0:
		me.busy, me.dodging = swingTicks-1, false
	case pressed&player.Jump != 0:
		me.Vel.Y, me.Grounded, me.dodging = jumpSpeed, false, false
	default:
		me.dodging = false
	}
	var pace physics.Vec2
	switch {
	case me.dodging:
		pace = me.facing.Scale(dodgeSpeed)
	case !me.Grounded:
		pace = me.Vel.XZ().Toward(stick.Scale(player.RunSpeed), airGrip)
	case me.busy == 0:
		pace = me.Vel.XZ().Toward(stick.Scale(player.RunSpeed), groundGrip)
	}
	if me.Vel = pace.At(me.Vel.Y); !me.Grounded {
		me.Vel.Y -= player.Gravity * physics.TickSeconds
	}
	world.Move(&me.Body, me.Vel.Scale(physics.TickSeconds))
}
