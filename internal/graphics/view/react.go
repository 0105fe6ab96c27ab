package view

import (
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/player"
)

// react turns one event into particles, squash and shake.
func (v *View) react(e *event.Event) {
	v.reactToMove(e)
	v.reactToFight(e)
	v.reactToWorld(e)
}

func (v *View) reactToMove(e *event.Event) {
	f, h := &v.frame, v.hero
	feet, p := sketch.Above(sketch.FromSim(e.Pos), 0.1), v.frame.particles
	switch e.Kind {
	case event.Step:
		if f.After.Hero.State == player.Running {
			p.Burst(onSurface(footfall, e.Detail), feet)
		}
	case event.Jump:
		h.jolt(0.24)
		p.Burst(dustRing.Scaled(0.6), feet)
	case event.AirJump:
		h.jolt(0.2)
		h.inAir = 0
		p.Burst(wingDust, sketch.Above(feet, 0.7))
		p.Burst(ripple, feet)
	case event.WallJump:
		h.jolt(0.2)
		p.Burst(dustRing.Scaled(0.6), sketch.Above(feet, 0.5))
	case event.Land:
		force := sketch.Ramp(2, 18, float32(e.Amount))
		if force == 0 {
			return
		}
		h.jolt(-0.12 - 0.24*force)
		h.landed = 0
		p.Burst(onSurface(dustRing, e.Detail).Scaled(0.7+0.8*force), feet)
		v.shake.knock(0.45 * sketch.Ramp(14, 26, float32(e.Amount)))
	case event.Dodge:
		p.Burst(dustRing.Scaled(0.7), feet)
	case event.Spring:
		v.scenery.Bounce(e.Index)
		fallthrough
	case event.Bounce:
		h.jolt(0.36)
		p.Burst(ripple.Scaled(1.5), feet)
		p.Burst(gleaned, feet)
	case event.Fell, event.Respawn:
		if f.After.Hero.State == player.Dead {
			return
		}
		h.cut()
		h.appearing, v.shake = appearSeconds, shake{}
		p.Burst(ripple.Scaled(1.4), sketch.Above(f.heroFeet, 0.1))
		p.Burst(freedLight, sketch.Above(f.heroFeet, 0.8))
	}
}

// onSurface makes dust of what is underfoot.
func onSurface(r recipe, surface string) recipe {
	if surface == level.Ice {
		r.Shape, r.Color, r.EndColor = particle.Shard, frost.Bright, frost.Deep
	}
	return r
}

func (v *View) reactToFight(e *event.Event) {
	f, p, at := &v.frame, v.frame.particles, sketch.FromSim(e.Pos)
	tones := sketch.TonesOf(e.Element, sketch.Lantern)
	switch e.Kind {
	case event.Hurt:
		chest := sketch.Above(f.heroFeet, 1.1)
		v.hero.flash = flashSeconds
		v.hero.jolt(-0.2)
		v.shake.knock(0.75)
		p.Burst(sparks.Tinted(sketch.Danger.Bright, sketch.Danger.Deep), chest)
		p.Burst(halo.Tinted(sketch.Danger.Bright, sketch.Danger.Deep), chest)
	case event.Died:
		v.shake.knock(0.9)
		p.Burst(freedLight.Scaled(1.3), sketch.Above(at, 1))
	case event.Bat:
		v.shake.knock(0.35)
		f.flash(impact, at)
		p.Burst(sparks, at)
	case event.Splash:
		tones = sketch.TonesOf(e.Element, sketch.Danger)
		p.Burst(gloomSmoke.Scaled(0.55).Tinted(tones.Bright, tones.Deep), at)
		p.Burst(ripple.Tinted(tones.Bright, tones.Deep), at)
	case event.Hit, event.Burn, event.Arc, event.Kill, event.Notice, event.Strike, event.Leap, event.Phase:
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
	case event.Hit:
		away := sketch.FromSim(status.Pos.Sub(f.After.Hero.Pos).XZ().Unit().At(0))
		wound := chest.Sub(away.Scale(float32(status.Body.Radius)))
		if e.Detail != "" { // armour or a ward took some of it: dull sparks fly back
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
		v.shake.knock(nearness * (0.4 + 0.4*float32(status.Body.Radius)))
		p.Burst(halo.Scaled(1.4), chest)
	case event.Notice:
		c.alarmed = alarmSeconds
		c.jolt(0.2)
	case event.Leap:
		p.Burst(dustRing.Scaled(0.4+float32(status.Body.Radius)), feet)
	case event.Strike:
		if status.Reach < 1.5 || e.Detail == "lunge" {
			p.Burst(dustRing.Scaled(0.6), feet)
			return
		}
		aim, size := sketch.Above(sketch.FromSim(status.Aim), 0.15), float32(status.Reach)
		v.shake.knock(0.8 * nearness)
		p.Burst(ripple.Scaled(size/ripple.EndSize).Tinted(sketch.White, sketch.Danger.Deep), aim)
		p.Burst(dustRing.Scaled(min(size, 2.5)), aim)
		p.Burst(rubble, aim)
	case event.Phase:
		v.shake.knock(1)
		p.Burst(gloomSmoke.Scaled(2.2), chest)
		p.Burst(halo.Scaled(4).Tinted(sketch.Gloom.Bright, sketch.Gloom.Bright), chest)
	}
}

func (v *View) reactToWorld(e *event.Event) {
	f, p, at := &v.frame, v.frame.particles, sketch.FromSim(e.Pos)
	switch e.Kind {
	case event.Checkpoint:
		if e.Detail == "" {
			v.hero.kindling = kindleSeconds
		} else {
			p.Burst(ripple.Scaled(2), sketch.Above(at, 0.1))
		}
	case event.GoalOpen:
		p.Burst(halo.Scaled(4), sketch.Above(at, 2))
	case event.Pickup:
		look := itemLooks[e.Detail]
		p.Burst(gleaned.Scaled(look.size).Tinted(look.tones.Bright, look.tones.Deep), at)
		p.Burst(halo.Scaled(look.glow).Tinted(look.tones.Bright, look.tones.Deep), at)
		if e.Detail == level.Relic {
			f.flash(flare.Tinted(look.tones.Bright, look.tones.Deep), at)
			p.Burst(kindleSpiral.Scaled(0.7).Tinted(look.tones.Bright, look.tones.Deep), f.heroFeet)
		}
	case event.Gate:
		solid := &f.level.Solids[e.Index]
		bounds, pose := solid.Shape.Bounds(), f.poses[solid.Motion]
		bounds.Max.Y = bounds.Min.Y
		for i := range 4 {
			sill := sketch.FromSim(pose.Apply(bounds.Min.Lerp(bounds.Max, (float64(i)+0.5)/4)))
			p.Burst(dustRing.Scaled(1.3), sill)
			p.Burst(freedLight, sketch.Above(sill, 1))
		}
		v.shake.knock(0.5 * sketch.Ramp(40, 10, at.DistanceTo(f.heroFeet)))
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
