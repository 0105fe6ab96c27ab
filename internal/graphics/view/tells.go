package view

import (
	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/sketch"
)

const alarmSeconds = 0.8

var outline = sketch.Fade(sketch.Hex(0x1b1233), 0.9)

// markScale keeps a mark legible as it gets farther, though not the same size.
func markScale(distance float32) float32 { return 0.55 + 0.065*distance }

// showIntent draws what an enemy is about to do. Every wind-up has the same
// signs: the body reddens, a mark grows overhead, and the ground shows what will be hit.
func (c *creature) showIntent(f *frame, status *enemy.Status, ahead vec, progress float32) {
	scale := markScale(c.distance)
	overhead := f.underTop(sketch.Above(c.feet, float32(status.Body.Height)+0.25+0.5*scale), 0.57*scale)
	if status.Ward != combat.Physical {
		showWard(f, c.feet, status)
	}
	switch {
	case status.Open > 0:
		c.showOpening(f, status)
	case status.State == enemy.WindUp:
		pop := sketch.Ramp(0, 0.15, progress) * (1 + 0.35*sketch.Ramp(0.7, 1, progress))
		plane := f.marks.Facing(overhead, 0.42*scale*pop, 0)
		f.marks.Star(plane, 8, 0.68, sketch.Danger.Deep, sketch.Danger.Deep)
		drawExclamation(f.marks, f.marks.Facing(overhead, 0.24*scale*pop, 0), sketch.White)
		c.showReach(f, status, ahead, progress)
	case status.State == enemy.Leap && status.Reach > 0:
		f.warn(sketch.FromSim(status.Aim), float32(status.Reach), progress, sketch.Danger)
	case c.alarmed > 0:
		hop := sketch.Above(overhead, 0.25*sketch.Wave(float64(sketch.Ramp(alarmSeconds, 0.5, c.alarmed))/2))
		size := 0.24 * scale * sketch.Ramp(0, 0.12, c.alarmed)
		drawExclamation(f.marks, f.marks.Facing(hop.Sub(f.marks.Up.Scale(0.03)).Add(f.marks.Right.Scale(0.03)), size, 0), outline)
		drawExclamation(f.marks, f.marks.Facing(hop, size, 0), sketch.Lantern.Bright)
	}
}

func drawExclamation(sheet *sketch.Sheet, p sketch.Plane, color sketch.Color) {
	corner := func(x, y float32) sketch.Point { return sketch.Point{Pos: p.At(x, y), Color: color} }
	sheet.Quad(corner(-0.16, -0.3), corner(0.16, -0.3), corner(0.3, 1), corner(-0.3, 1))
	sheet.Rect(p, -0.2, -1, 0.2, -0.58, color)
}

// showReach marks the ground: a circle for a blow that covers one, an arrow for a rush.
func (c *creature) showReach(f *frame, status *enemy.Status, ahead vec, progress float32) {
	switch {
	case status.Upward: // rings rise over its head
		for i := range 3 {
			color := sketch.Fade(sketch.Danger.Deep, 0.9*sketch.Ramp(0, 0.2, progress-0.25*float32(i)))
			f.paint.Wall(sketch.Flat(sketch.Above(c.feet, float32(status.Body.Height)+0.4*float32(i)), float32(status.Reach)), 20, vec{Y: 0.12}, color, color)
		}
	case status.Dashes:
		const chevrons = 3
		side := vec{X: ahead.Z, Z: -ahead.X}
		for i := range chevrons {
			ground, found := f.groundBelow(sketch.Above(c.feet.Add(ahead.Scale(float32(status.Body.Radius)+0.45+0.55*float32(i))), 0.8), 1.6)
			if !found {
				return
			}
			color := sketch.Fade(sketch.Danger.Deep, 0.25+0.65*sketch.Ramp(0, 0.15, progress-0.25*float32(i)))
			p := sketch.Plane{Center: sketch.Above(sketch.FromSim(ground.Point), 2*groundLift), X: side, Y: ahead}
			corner := func(x, y float32) sketch.Point { return sketch.Point{Pos: p.At(x, y), Color: color} }
			f.ground.Quad(corner(0, 0), corner(0.5, -0.35), corner(0.5, -0.05), corner(0, 0.3))
			f.ground.Quad(corner(0, 0), corner(-0.5, -0.35), corner(-0.5, -0.05), corner(0, 0.3))
		}
	case status.Reach > 0:
		f.warn(sketch.FromSim(status.Aim), float32(status.Reach), progress, sketch.Danger)
	case status.Move == "snuff":
	default: // a shot gathers at its mouth
		mouth := sketch.Above(c.feet.Add(ahead.Scale(float32(status.Body.Radius))), 0.8*float32(status.Body.Height))
		tones := sketch.TonesOf(status.Element, sketch.Danger)
		f.light.Glow(mouth, 0.3+0.7*progress, tones.Bright)
		f.light.Ring(f.light.Facing(mouth, 1.4-1.1*progress, 0), 16, 0.9, 1, sketch.Fade(tones.Bright, progress), sketch.Fade(tones.Bright, progress))
	}
}

// warn draws a circle of danger on the ground. It fills from the middle, and is full as the blow lands.
func (f *frame) warn(center vec, radius, progress float32, tones sketch.Tones) {
	ground, found := f.groundBelow(sketch.Above(center, 1), 4)
	if !found {
		return
	}
	p, rim := f.lay(ground, radius, maxSides, true), 1-min(0.13/radius, 0.2)
	p.band(f.ground, 0, rim, sketch.Fade(tones.Deep, 0.1), sketch.Fade(tones.Deep, 0.22))
	p.band(f.ground, 0, rim*progress, sketch.Fade(tones.Deep, 0.1), sketch.Fade(tones.Deep, 0.55))
	edge := sketch.Mix(tones.Deep, sketch.White, 0.15+0.6*sketch.Ramp(0.8, 1, progress))
	p.band(f.ground, rim, 1, edge, edge)
}

// showWard circles an enemy with the sign of the one element that gets through.
func showWard(f *frame, feet vec, status *enemy.Status) {
	const signs = 5
	waist, radius := sketch.Above(feet, 0.5*float32(status.Body.Height)), float32(status.Body.Radius)+0.9
	tones := sketch.TonesOf(status.Ward, sketch.Lantern)
	f.light.Ring(sketch.Flat(waist, radius), 24, 0.8, 1, sketch.Fade(tones.Deep, 0), sketch.Fade(tones.Deep, 0.6))
	for i := range signs {
		at := waist.Add(sketch.Around(0.2*f.seconds + float64(i)/signs).Scale(radius))
		drawElementSign(f.paint, at, status.Ward, 0.34)
		f.light.Backlight(at, 0.7, sketch.Fade(tones.Deep, 0.4))
	}
}

// showHealth draws a bar over an enemy that is wounded or locked on to. A boss has its bar in the HUD.
func (c *creature) showHealth(f *frame, status *enemy.Status, locked bool) {
	health := sketch.Ramp(0, float32(status.MaxHealth), float32(status.Health))
	if c.flash == 0 {
		c.recentHealth -= 0.9 * f.dt
	}
	c.recentHealth = max(c.recentHealth, health)
	if health == 1 && !locked || status.Boss != "" || status.Fight.Engaged { // the HUD shows a boss's
		return
	}
	scale := markScale(c.distance)
	half, thick, border := 0.2+0.5*float32(status.Body.Radius), float32(0.04), float32(0.022)
	p := f.marks.Facing(sketch.Above(c.feet, float32(status.Body.Height)+0.22), scale, 0)
	f.marks.Rect(p, -half-border, -thick-border, half+border, thick+border, outline)
	f.marks.Rect(p, -half, -thick, half*(2*c.recentHealth-1), thick, sketch.Hex(0xfff1d6))
	f.marks.Rect(p, -half, -thick, half*(2*health-1), thick, sketch.Hex(0xff4d6a))
}

// markTarget closes four arrowheads on the enemy that the hero is locked on to.
func (e *enemies) markTarget(f *frame) {
	if e.lockAge += f.dt; f.After.Target != e.locked {
		e.locked, e.lockAge = f.After.Target, 0
	}
	if e.locked < 0 {
		return
	}
	c, size := &e.all[e.locked], f.After.Enemies[e.locked].Body
	closing, scale := sketch.Ease(0.2, 0, e.lockAge), markScale(c.distance)
	radius := float32(size.Radius) + 0.3 + closing + 0.04*sketch.Wave(1.5*f.seconds)
	for i := range 4 {
		p := f.marks.Facing(sketch.Above(c.feet, float32(size.Height)/2), 1, 1.571*(float32(i)+0.5+closing))
		arrow := func(grow float32, color sketch.Color) {
			corner := func(x, y float32) sketch.Point {
				return sketch.Point{Pos: p.At(x*scale, radius+y*scale), Color: sketch.Fade(color, 1-closing)}
			}
			f.marks.Triangle(corner(0, -2*grow), corner(0.14+1.7*grow, 0.26+grow), corner(-0.14-1.7*grow, 0.26+grow))
		}
		arrow(0.025, outline)
		arrow(0, sketch.Lantern.Bright)
	}
}
