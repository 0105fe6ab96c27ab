package player

import (
	"cmp"
	"math"

	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// Gliding. Speeds are metres a second, and rates metres a second squared.
const (
	sinkSpeed     = 2.5
	wingTicks     = 90 // 1.5 s
	shortestGlide = 15 // ticks that an opening costs at least, or fluttering would fly for ever
	glideFacing   = 0.25

	liftSpeed   = 11.0
	liftRate    = 70.0
	liftPace    = 3.5 // sideways, so that the hero does not shoot out of the far side
	liftBraking = 50.0
	nearTop     = 1.0 // metres under an updraft's top, where full speed returns
)

// glideTurn is how far a glide can be steered in a tick: 270° a second.
var glideTurn = turnOf(4.5)

var glideRules = stateRules{
	name: "glide", free: true, update: (*Hero).steerGlide, fall: (*Hero).fallOnWings,
	enter: func(h *Hero, s step) {
		h.body.Vel.Y, h.air.cuttable, h.air.longJumped = max(h.body.Vel.Y, -sinkSpeed), false, false
		h.emit(s.events, event.Event{Kind: event.Glide})
	},
	exit: func(h *Hero) {
		if !h.body.Grounded && h.air.used.wingTicks > 0 {
			h.air.used.wingTicks += max(0, shortestGlide-h.stateTicks)
		}
	},
}

// An updraft is the rising air that the hero is in.
type updraft struct {
	inside bool
	top    float64
}

// feelUpdraft refills the hero as it enters rising air, and for as long as its wings are open there.
func (h *Hero) feelUpdraft(s step) {
	inside := s.InUpdraft && h.moves&level.Glide != 0 && h.state != Dead
	if inside && !h.updraft.inside && !h.body.Grounded {
		h.refillBy("updraft", s.events)
	} else if inside && h.state == Gliding {
		h.refill()
	}
	h.updraft = updraft{inside, s.UpdraftTop}
}

// wantsGlide reports whether the wings should be open. Rising air opens them on the way up too.
func (h *Hero) wantsGlide() bool {
	if h.presses.held&Glide == 0 || h.moves&level.Glide == 0 || h.body.Grounded {
		return false
	}
	return h.updraft.inside || h.air.used.wingTicks < wingTicks && !h.wall.sliding && (h.body.Vel.Y <= 0 || h.state == Gliding)
}

func (h *Hero) steerGlide(s step) {
	if !h.updraft.inside {
		h.air.used.wingTicks++
	}
	pace, wanted := h.body.Vel.XZ(), s.stick.Scale(RunSpeed*h.effects.Speed())
	switch {
	case h.wall.kickLeft > 0:
	case h.updraft.inside && (h.body.Pos.Y < h.updraft.top-nearTop || wanted == physics.Vec2{}):
		h.setPace(pace.Toward(s.stick.Scale(liftPace), liftBraking*physics.TickSeconds))
	case pace.Len() < wanted.Len()-1e-3 || !h.steerAtSpeed(s.stick, glideTurn):
		h.setPace(pace.Toward(wanted, braking*airControl*physics.TickSeconds))
	}
	h.facing = h.facing.Face(cmp.Or(h.body.Vel.XZ().Unit(), h.facing), glideFacing)
}

// fallOnWings sinks gently, or rises so as to come to rest at an updraft's top.
func (h *Hero) fallOnWings() float64 {
	slowed := h.body.Vel.Y - Gravity*physics.TickSeconds
	if room := h.updraft.top - h.body.Pos.Y; h.updraft.inside {
		lift := min(liftSpeed, math.Sqrt(1.5*Gravity*max(0, room)), room*(physics.TicksPerSecond/4))
		return max(slowed, -sinkSpeed, min(lift, h.body.Vel.Y+liftRate*physics.TickSeconds))
	}
	return max(slowed, -sinkSpeed)
}

// wingsLeft runs from 1 down to 0.
func (h *Hero) wingsLeft() float64 {
	if h.moves&level.Glide == 0 {
		return 0
	}
	return float64(max(0, wingTicks-h.air.used.wingTicks)) / wingTicks
}
