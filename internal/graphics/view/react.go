package view

import (
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
)

// reactions holds what the hero's states and the level's objects do about their events. Each one's file adds its rows.
var reactions = map[event.Kind]func(v *View, f *frame, e *event.Event){}

// feetOf is just above the place of one of the hero's events.
func feetOf(e *event.Event) vec { return sketch.Above(sketch.FromSim(e.Pos), 0.1) }

// react turns one event into particles, squash and shake. What all enemies share is here.
func (v *View) react(e *event.Event) {
	f, p, at := &v.frame, v.frame.particles, sketch.FromSim(e.Pos)
	if reaction := reactions[e.Kind]; reaction != nil {
		reaction(v, f, e)
	}
	tones := sketch.TonesOf(e.Element, sketch.Lantern)
	switch e.Kind {
	case event.Bat:
		v.shake.knock(0.35)
		f.flash(impact, at)
		p.Burst(sparks, at)
	case event.Splash:
		tones = sketch.TonesOf(e.Element, sketch.Danger)
		p.Burst(gloomSmoke.Scaled(0.55).Tinted(tones.Bright, tones.Deep), at)
		p.Burst(ripple.Tinted(tones.Bright, tones.Deep), at)
	case event.Hit, event.Block, event.Burn, event.Arc, event.Kill, event.Notice, event.Strike, event.Leap:
		if e.Index >= 0 && e.Index < len(f.After.Enemies) {
			v.reactToEnemy(e, &v.enemies.all[e.Index], &f.After.Enemies[e.Index], tones)
		}
	}
}

func (v *View) reactToEnemy(e *event.Event, c *creature, status *enemy.Status, tones sketch.Tones) {
	f, p, feet := &v.frame, v.frame.particles, sketch.FromSim(status.Pos)
	chest := sketch.Above(feet, min(float32(status.Body.Height)*0.6, 1.4))
	nearness := sketch.Ramp(22, 5, feet.DistanceTo(f.heroFeet))
	switch e.Kind {
	case event.Hit, event.Block:
		away := sketch.FromSim(status.Pos.Sub(f.After.Hero.Pos).XZ().Unit().At(0))
		wound := chest.Sub(away.Scale(float32(status.Body.Radius)))
		if e.Kind == event.Block || e.Detail != "" { // armour or a ward took some or all of it: dull sparks fly back
			tones, away = sketch.Tones{Bright: sketch.Hex(0xdfe6ff), Deep: sketch.Hex(0x6f7fb8)}, away.Invert()
			p.Burst(halo.Scaled(0.6).Tinted(tones.Bright, tones.Deep), wound)
		} else {
			c.flash = flashSeconds
			c.jolt(-0.25)
		}
		v.shake.knock(nearness * (0.25 + 0.3*sketch.Ramp(10, 40, float32(e.Amount))))
		f.flash(impact.Tinted(tones.Bright, tones.Deep), wound.Lerp(f.paint.Eye, 0.12))
		p.Throw(sparks.Tinted(tones.Bright, tones.Deep), wound, away.Scale(3))
	case event.Burn:
		c.jolt(-0.08)
		p.Burst(sparks.Scaled(0.5).Tinted(fire.Bright, fire.Deep), chest)
	case event.Arc:
		v.enemies.arcs.add(sketch.FromSim(e.Pos), chest)
	case event.Kill:
		if duels(status) { // a boss's death ends quietly
			return
		}
		v.shake.knock(nearness * (0.4 + 0.4*float32(status.Body.Radius)))
		p.Burst(halo.Scaled(1.4), chest)
	case event.Notice:
		c.alarmed = alarmSeconds
		c.jolt(0.2)
	case event.Leap:
		p.Burst(dustRing.Scaled(0.4+float32(status.Body.Radius)), feet)
	case event.Strike:
		if status.Reach < 1.4 || status.Upward {
			p.Burst(dustRing.Scaled(0.6), feet)
			return
		}
		aim, size := sketch.Above(sketch.FromSim(status.Aim), 0.15), float32(status.Reach)
		v.shake.knock(0.8 * nearness)
		p.Burst(ripple.Scaled(size/ripple.EndSize).Tinted(sketch.White, sketch.Danger.Deep), aim)
		p.Burst(dustRing.Scaled(min(size, 2.5)), aim)
		p.Burst(rubble, aim)
	}
}

// flash is a burst that is left out when flashes are off.
func (f *frame) flash(r recipe, at vec) {
	if !f.calm {
		f.particles.Burst(r, at)
	}
}

// arcs are the last few jumps of a shock from one enemy to another.
type arcs struct {
	all [4]struct {
		from, to vec
		left     float32 // seconds
	}
	next int
}

const arcSeconds = 0.3

func (a *arcs) add(from, to vec) {
	arc := &a.all[a.next]
	arc.from, arc.to, arc.left = from, to, arcSeconds
	a.next = (a.next + 1) % len(a.all)
}

func (a *arcs) update(f *frame) {
	for i := range a.all {
		if arc := &a.all[i]; arc.left > 0 {
			seed := i
			if !f.calm {
				seed += int(arc.left * 20)
			}
			f.light.Bolt(arc.from, arc.to, 0.22, seed, sketch.Fade(shock.Deep, 0.5*arc.left/arcSeconds))
			f.light.Bolt(arc.from, arc.to, 0.07, seed, sketch.White)
			arc.left -= f.dt
		}
	}
}
