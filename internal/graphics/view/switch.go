package view

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const gemHeight = 1.3 // metres above a switch's foot

func init() {
	reactions[event.Switch] = func(v *View, f *frame, e *event.Event) {
		at, color := sketch.Above(sketch.FromSim(e.Pos), 0.3), f.wiring.colors[e.Index]
		if e.Detail != "" {
			f.particles.Burst(sparks.Scaled(0.6).Tinted(sketch.Hex(0xdfe6ff), sketch.Hex(0x6f7fb8)), at)
			f.particles.Burst(halo.Scaled(0.8).Tinted(color, color), at)
			return
		}
		v.shake.knock(0.3)
		f.flash(impact.Tinted(sketch.White, color), at)
		f.particles.Burst(sparks.Tinted(sketch.White, color), at)
	}
}

// showSenders shows the switches and the flames. The other senders have looks of their own.
func (w *wiring) showSenders(f *frame) {
	shown, carried := 0, float32(0)
	for i := range f.level.Senders {
		sender := &f.level.Senders[i]
		if sender.Kind == level.KindFlame && f.After.Senders[i].On() {
			carried = max(carried, w.badgeOf(f, i).share)
		}
		foot := f.where(&sender.Marker)
		if sender.Kind != level.KindSwitch && sender.Kind != level.KindFlame || !f.After.Holds[sender.When] || shown == mostItems || !f.paint.Sees(foot, 4, itemSight) {
			continue
		}
		switch shown++; {
		case sender.Kind == level.KindFlame:
			showBrazier(f, sender, foot, i)
		case sender.OwnLook:
			w.markSwitch(f, i)
		default:
			w.showSwitch(f, i, foot)
		}
	}
	if carried > 0 {
		showCarriedFlame(f, carried)
	}
}

func (w *wiring) showSwitch(f *frame, index int, foot vec) {
	sender, b, since := &f.level.Senders[index], w.badgeOf(f, index), w.sentFor[index]
	at := sketch.Above(foot, gemHeight+0.05*sketch.Wave(0.5*f.seconds))
	if _, grounded := f.groundBelow(sketch.Above(foot, 0.3), 0.8); grounded {
		f.models.pool("switch").show(placeUpright(foot, vec{Z: 1}, 1), f.tintAt(at))
		f.shadow(foot, 0.5, 0.6)
	} else {
		at = sketch.Above(foot, 0.7)
	}
	turns, size, tint := 0.12*f.seconds, float32(1), b.color
	if b.done {
		turns, size, tint = 0.9*f.seconds, 1.1+0.5*sketch.Ease(0.3, 0, since), sketch.Mix(b.color, sketch.White, 0.3)
		f.light.Glow(at, 1.3, sketch.Fade(b.color, 0.55))
		f.lamp(at, sketch.Fade(b.color, 0.6), 4)
		f.particles.Trickle(glint.Tinted(sketch.White, b.color), at, 4, f.dt)
	} else {
		// Rings close in on it, as on something to aim at.
		beat := float32(0.6*f.seconds - float64(int(0.6*f.seconds)))
		f.paint.Ring(f.paint.Facing(at, 0.95-0.4*beat, 0), 24, 0.9, 1, sketch.Fade(b.color, sketch.Wave(float64(beat)/2)), sketch.Fade(b.color, 0.3*sketch.Wave(float64(beat)/2)))
		f.light.Backlight(at, 0.8, sketch.Fade(b.color, 0.35))
	}
	f.models.pool("gem").show(placeUpright(at, sketch.Around(turns), size), tint)
	if sender.Element != combat.Physical && !b.done || sender.Timed() && b.done {
		showBadges(f, sketch.Above(at, 1.1), 0.75, b)
	}
}

// markSwitch hangs a badge by a switch that has its maker's own look, until it has been struck.
func (w *wiring) markSwitch(f *frame, index int) {
	sender, b := &f.level.Senders[index], w.badgeOf(f, index)
	at := sketch.Above(f.where(&sender.Marker), 2)
	if sender.Solid >= 0 {
		at = badgePlace(f, &f.level.Solids[sender.Solid])
	}
	if !b.done || sender.Timed() {
		showBadges(f, at, 0.85, b)
	} else {
		f.light.Glow(at, 0.9, sketch.Fade(b.color, 0.4))
	}
}

// consume shows an element taking hold of a switch's own mesh.
func consume(f *frame, sw *level.Sender) {
	if aura, has := auras[sw.Element]; has && sw.Solid >= 0 {
		aura.Count = 5
		aura.Life *= 2
		scatter(f, sw.Solid, aura.Scaled(3))
	}
}

func showBrazier(f *frame, flame *level.Sender, foot vec, seed int) {
	at := sketch.Above(foot, 1.25)
	if !flame.OwnLook {
		showFlame(f, f.models.pool("brazier").show(placeUpright(foot, vec{Z: 1}, 1), litTint), 1, seed)
		f.shadow(foot, 0.5, 0.5)
	}
	f.light.Glow(at, 1.5*f.flicker(seed, 0.1), sketch.Fade(amber, 0.45))
	f.lamp(at, sketch.Fade(amber, 0.7), 5)
	f.particles.Trickle(embersRising, at, 8, f.dt)
}

// showCarriedFlame burns on the staff, and dwindles with the share of its time that is left.
func showCarriedFlame(f *frame, left float32) {
	size, at := (0.45+0.55*left)*f.flicker(3, 0.1+0.3*sketch.Ramp(0.3, 0, left)), sketch.Above(f.staffTip, 0.3)
	f.paint.Flame(f.paint.Facing(at, 0.42*size, 0), 0.25*sketch.Wave(2*f.seconds), sketch.Hex(0xfff6c8), amber)
	f.light.Glow(at, 1.9*size, sketch.Fade(amber, 0.5))
	f.lamp(at, sketch.Fade(amber, 0.9), 7*size)
	f.particles.Trickle(burning.Scaled(size).Tinted(gold, amber), at, 22, f.dt)
}
