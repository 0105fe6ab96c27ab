package view

import (
	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
)

const stungSeconds = 0.8

func init() {
	reactions[event.Weakness] = func(v *View, f *frame, e *event.Event) {
		tones, at := sketch.TonesOf(e.Element, sketch.Lantern), sketch.FromSim(e.Pos)
		c := &v.enemies.all[e.Index]
		c.stung, c.stungBy = stungSeconds, e.Element
		v.shake.knock(0.6)
		f.particles.Burst(halo.Scaled(1.3).Tinted(tones.Bright, tones.Deep), at)
		burst := auras[e.Element].Scaled(1.6)
		burst.Count, burst.Speed, burst.Drag = 12, 5, 4
		f.particles.Burst(burst, at)
	}
}

// showWeakness shows the sign of the element that an enemy fears: small beside its
// health while it is locked on to, and bursting over its head when a blow of that element lands.
func (c *creature) showWeakness(f *frame, status *enemy.Status, locked bool) {
	scale, head := markScale(c.distance), sketch.Above(c.feet, float32(status.Body.Height)+0.22)
	sign := func(at vec, element combat.Element, size float32) {
		f.marks.Disc(f.marks.Facing(at, 1.45*size, 0), 12, outline, outline)
		drawElementSign(f.marks, at, element, size)
	}
	if c.stung > 0 {
		size := 0.22 * scale * sketch.Ease(stungSeconds, stungSeconds-0.1, c.stung) * sketch.Ease(0, 0.15, c.stung)
		at, tones := f.underTop(sketch.Above(head, scale*(0.95-0.5*c.stung)), 2.4*size), sketch.TonesOf(c.stungBy, sketch.Lantern)
		f.marks.Star(f.marks.Facing(at, 2.4*size, c.stung), 10, 0.65, tones.Bright, tones.Deep)
		sign(at, c.stungBy, size)
	} else if locked && status.Weakness != combat.Physical && status.Ward == combat.Physical {
		sign(head.Add(f.marks.Right.Scale(scale*(0.44+0.5*float32(status.Body.Radius)))), status.Weakness, 0.12*scale)
	}
}
