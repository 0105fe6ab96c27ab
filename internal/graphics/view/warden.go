package view

import (
	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
)

func init() {
	bossLooks["warden"] = bossLook{show: showWarden, stature: 1.2}
	reactions[event.Spark] = func(_ *View, f *frame, e *event.Event) {
		if at := sketch.Above(sketch.FromSim(e.Pos), 1); e.Detail == "out" {
			f.particles.Burst(gloomSmoke.Scaled(0.5), at)
		} else {
			f.particles.Burst(twinkles.Scaled(1.6), at)
		}
	}
}

var stoneCold = sketch.Color{R: 0.42, G: 0.44, B: 0.6}

func showWarden(b *bossFrame) {
	status := b.status
	switch {
	case status.Fight.Asleep:
		b.dress(stoneCold, 1, 1)
		b.particles.Trickle(gloomWisp, b.feet, 5, b.dt)
	case status.State == enemy.Waking:
		b.dress(stoneCold, sketch.Ease(0.55, 0.2, b.progress), 1)
		b.drawInGloom(sketch.Ramp(0.1, 0.55, b.progress))
		b.light.Glow(b.bone("eyes"), 1.2*sketch.Ramp(0.1, 0.2, b.progress), sketch.Fade(frost.Deep, 0.7*sketch.Ramp(0.9, 0.6, b.progress)))
		if b.passes(enemy.Waking, 0.55) {
			b.roar(3)
		}
		if b.passes(enemy.Waking, 0.9) {
			b.shake.knock(0.6)
			b.particles.Burst(dustRing.Scaled(2.5), b.feet)
		}
		b.lamp(b.bone("eyes"), sketch.Fade(frost.Deep, 2*sketch.Ramp(0.1, 0.55, b.progress)*sketch.Ramp(1, 0.8, b.progress)), 10)
	case status.State == enemy.Rallying:
		b.drawInGloom(sketch.Ramp(0.3, 0.75, b.progress))
		if b.passes(enemy.Rallying, 0.76) {
			b.roar(4)
			b.particles.Burst(rubble.Scaled(2), b.feet)
		}
	case status.State == enemy.Dying:
		b.showWardenFreed()
	case status.State == enemy.Dead:
		b.showLastFlame()
	case status.State == enemy.WindUp && status.Move == "tide":
		b.drawInGloom(b.progress)
	case status.Fight.Aloft:
		b.showWingGuard()
	}
	if status.Ward == combat.Fire && !status.Fight.Asleep {
		b.showShroud()
	}
	if status.Fight.Spark.Left > 0 {
		b.showSpark()
	}
}

// bone returns where a part of the boss is, or its chest while it is out of view.
func (b *bossFrame) bone(name string) vec {
	if b.puppet == nil {
		return b.chest
	}
	return b.puppet.Node(name).WorldPosition()
}

// drawInGloom pulls streaks of gloom in from the floor all round, as progress goes from 0 to 1.
func (b *bossFrame) drawInGloom(progress float32) {
	const streaks = 28
	strength := sketch.Ramp(0, 0.2, progress) * sketch.Ramp(1, 0.9, progress)
	for i := 0; i < streaks && strength > 0; i++ {
		along := 2.5*progress + sketch.Noise(i, 1)
		along -= float32(int(along))
		from := b.feet.Add(sketch.Around(float64(i) / streaks).Scale(9))
		head, tail := from.Lerp(b.chest, along*along), from.Lerp(b.chest, max(0, along*along-0.22))
		b.paint.Streak(sketch.Above(head, 0.3), sketch.Above(tail, 0.3), 0.3, sketch.Fade(sketch.Mix(gloomSmoke.Color, sketch.Gloom.Bright, along), strength*sketch.Ramp(0, 0.3, along)))
	}
}

// showShroud wraps the warden in dark ribbons, through which only its eyes shine. Its tells still redden it.
func (b *bossFrame) showShroud() {
	const ribbons, joints = 5, 9
	if b.status.State != enemy.WindUp {
		b.dress(sketch.Color{R: 0.2, G: 0.13, B: 0.36}, 0.9, 1)
	}
	for ribbon := range ribbons {
		var last sketch.Point
		for joint := range joints {
			up := float32(joint) / (joints - 1)
			out := sketch.Around(0.55*b.seconds + float64(ribbon)/ribbons + 0.55*float64(up)).Scale(1.1 + 0.7*sketch.Wave(0.45*float64(up)+0.05))
			next := sketch.Point{Pos: sketch.Above(b.feet.Add(out), 4.8*up), Color: sketch.Fade(sketch.Mix(sketch.Hex(0x150a2e), gloomSmoke.Color, up), 0.9*sketch.Ramp(1, 0.6, up))}
			if next.Color.A *= b.clearing(next.Pos); joint > 0 {
				b.paint.Beam(last, next, 1)
			}
			last = next
		}
	}
	b.particles.Trickle(gloomWisp.Scaled(1.4), b.feet, 22, b.dt)
	b.light.Glow(b.bone("eyes"), 0.75, sketch.Fade(frost.Deep, 0.75))
}

// showSpark draws the flame that strips the shroud: under a beam where it lies, and over the hero who carries it.
func (b *bossFrame) showSpark() {
	spark := &b.status.Fight.Spark
	at, size := sketch.Above(sketch.FromSim(spark.Pos), 0.7), 0.3+0.4*sketch.Ramp(0, enemy.SparkTicks, float32(spark.Left))
	if spark.Carried {
		at, size = sketch.Above(b.heroFeet, 2.45), 0.75*size
	} else {
		b.light.Beam(sketch.Point{Pos: at, Color: sketch.Fade(amber, 0.8)}, sketch.Point{Pos: sketch.Above(at, 8), Color: sketch.Fade(gold, 0)}, 0.9)
	}
	b.drawFlame(at, size)
}

func (b *bossFrame) drawFlame(at vec, size float32) {
	b.light.Backlight(at, 3*size, sketch.Fade(amber, 0.6))
	b.paint.Flame(b.paint.Facing(at, size*b.flicker(0, 0.1), 0), 0.25*sketch.Wave(2*b.seconds), sketch.White, amber)
	b.particles.Trickle(embersRising, at, 24, b.dt)
	b.lamp(at, sketch.Fade(amber, 1.6*size), 5)
}

// showWingGuard shows that the warden in flight is shielded from below, and points at where it is not.
func (b *bossFrame) showWingGuard() {
	shield := sketch.Flat(sketch.Above(b.feet, 0.2), 1.9)
	b.light.Ring(shield, 24, 0.5, 1, sketch.Fade(sketch.Gloom.Bright, 0), sketch.Fade(sketch.Gloom.Bright, 0.45))
	b.light.Wall(shield, 24, vec{Y: 1}, sketch.Fade(sketch.Gloom.Bright, 0.25), sketch.Fade(sketch.Gloom.Bright, 0))
	b.particles.Trickle(wingDust.Scaled(1.5).Tinted(sketch.Gloom.Bright, gloomSmoke.Color), b.feet, 2, b.dt)
	if b.status.State == enemy.WindUp {
		return
	}
	for i := range 2 {
		p := b.marks.Facing(sketch.Above(b.feet, 4.8+0.45*float32(i)+0.15*sketch.Wave(1.5*b.seconds)), 0.45, 0)
		corner := func(x, y float32) sketch.Point { return sketch.Point{Pos: p.At(x, y), Color: gold} }
		b.marks.Quad(corner(0, -0.5), corner(1, 0.3), corner(1, 0.75), corner(0, 0))
		b.marks.Quad(corner(0, -0.5), corner(-1, 0.3), corner(-1, 0.75), corner(0, 0))
	}
}

// showWardenFreed is its death: the gloom leaves it, it opens the cage, and it turns into the light that it kept.
func (b *bossFrame) showWardenFreed() {
	t, heart := b.progress, b.bone("heart")
	b.particles.Trickle(gloomWisp.Scaled(1.5), b.chest, 50*sketch.Ramp(0.35, 0.05, t), b.dt)
	b.dress(sketch.Color{R: 1.65, G: 1.4, B: 0.56}, sketch.Ease(0.4, 0.62, t), sketch.Ease(0.97, 0.8, t))
	b.drawFlame(heart.Lerp(b.paint.Eye, 0.05), 0.35*sketch.Ease(0.3, 0.5, t))
	b.showRelease(heart, sketch.Ease(0.4, 0.68, t)*sketch.Ease(1, 0.88, t))
	if b.passes(enemy.Dying, 0.24) { // the snuffer goes first
		b.particles.Burst(freedLight.Scaled(1.5), b.bone("snuffer"))
	}
	if b.passes(enemy.Dying, 0.42) || b.passes(enemy.Dying, 0.64) {
		b.particles.Burst(kindleSpiral.Scaled(1.6), b.feet)
		b.particles.Burst(halo.Scaled(4), heart)
	}
	if t > 0.5 {
		lanterns := paperLantern
		lanterns.Radius, lanterns.Speed = 3+9*sketch.Ramp(0.5, 1, t), 0.6
		b.particles.Trickle(lanterns, b.feet, 13, b.dt)
	}
	if t > 0.78 {
		b.particles.Trickle(freedLight.Scaled(1.6), heart.Add(b.paint.Right.Scale(b.particles.Random(-2.5, 2.5))), 7, b.dt)
	}
}

// showLastFlame flies what is left of the warden to the beacon, or up to the stars where there is none.
func (b *bossFrame) showLastFlame() {
	flown := sketch.Ease(0, 3, b.secondsDead())
	if flown == 1 {
		return
	}
	from := sketch.Above(b.feet, 4)
	to := sketch.Above(from, 14)
	if goal := b.level.Goal; goal != nil && b.where(&goal.Marker).DistanceTo(from) < 45 {
		to = sketch.Above(b.where(&goal.Marker), 3)
	}
	b.drawFlame(sketch.Above(from.Lerp(to, flown), 2*sketch.Wave(float64(flown)/2)), 0.5*sketch.Ramp(1, 0.9, flown))
}
