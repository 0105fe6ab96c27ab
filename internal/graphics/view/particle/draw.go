package particle

import "lanternfall/internal/graphics/view/sketch"

const drawDistance = 60 // metres

// Draw puts the particles on a sheet that covers, and their halos on one that
// adds light. Added light alone would wash out to white against a bright sky.
// Smoke clears from in front of the hero, whose middle is given.
func (p *Pool) Draw(paint, light *sketch.Sheet, hero sketch.Vec) {
	for i := range p.live {
		if q := &p.live[i]; paint.Sees(q.pos, max(q.Size, q.EndSize), drawDistance) {
			q.draw(paint, light, hero)
		}
	}
}

// EachFlash visits the place, the light and the reach in metres of every flash and big glint.
func (p *Pool) EachFlash(visit func(at sketch.Vec, color sketch.Color, reach float32)) {
	for i := range p.live {
		if q := &p.live[i]; q.Shape == Flash || q.Shape == Star && q.Size > 0.6 {
			visit(q.pos, sketch.Fade(q.EndColor, 1.2*(1-q.age/q.Life)), 2+2*q.Size)
		}
	}
}

// hides is how far a puff of some radius covers the hero, from 0 to 1. The dust of footsteps is too small to.
func (q *particle) hides(eye, hero sketch.Vec, radius float32) float32 {
	sight, to := hero.Sub(eye), q.pos.Sub(eye)
	along := to.Dot(sight) / max(sight.MagnitudeSquared(), 1e-4)
	beside := to.DistanceTo(sight.Scale(along)) - radius
	return sketch.Ramp(0.9, 0.4, beside) * sketch.Ramp(1.1, 1, along) * sketch.Ramp(0.15, 0.25, q.Size)
}

func (q *particle) draw(paint, light *sketch.Sheet, hero sketch.Vec) {
	t := q.age / q.Life
	grown := t * t // solid shapes hold their size, then go
	if q.EndSize > q.Size {
		grown = 1 - (1-t)*(1-t)*(1-t) // rings leap out, then settle
	}
	size := q.Size + (q.EndSize-q.Size)*grown
	color := sketch.Mix(q.Color, q.EndColor, t)
	if q.Shape < Flash { // a particle at the lens would blot out the picture
		size *= sketch.Ramp(0.8, 2.5, q.pos.DistanceTo(paint.Eye))
	}

	switch q.Shape {
	case Puff:
		hiding := q.hides(paint.Eye, hero, size)
		paint.Puff(paint.Facing(q.pos, size*sketch.Ramp(-0.12, 0.15, t)*(1-0.45*hiding), 0), sketch.Fade(color, 1-0.85*hiding))
	case Shard:
		paint.Shard(paint.Facing(q.pos, size, q.angle+4*q.age), color)
	case Petal:
		plane := paint.Facing(q.pos, size*sketch.Ramp(0, 0.1, t), q.angle+2*q.age)
		plane.X = plane.X.Scale(sketch.Wave(float64(q.angle + 1.1*q.age)))
		paint.Petal(plane, color)
	case Flame:
		lean := 0.35 * sketch.Wave(float64(q.angle+3*q.age))
		paint.Flame(paint.Facing(q.pos, size*sketch.Ramp(-0.1, 0.2, t), 0), lean, sketch.Mix(q.Color, sketch.White, 0.5*(1-t)), color)
	case Mote:
		color.A *= sketch.Ramp(0, 0.08, t) * sketch.Ramp(1, 0.6, t) * (0.8 + 0.2*sketch.Wave(float64(q.angle+2.5*q.age)))
		light.Dot(light.Facing(q.pos, size*2.6, 0), sketch.Fade(q.EndColor, 0.4*color.A), sketch.Fade(q.EndColor, 0))
		paint.Dot(paint.Facing(q.pos, size*0.6, 0), sketch.Mix(color, sketch.Fade(sketch.White, color.A), 0.8), color)
	case Spark:
		paint.Streak(q.pos, q.pos.Sub(q.vel.Scale(0.06)).Sub(q.vel.Unit().Scale(2*size)), 2*size, color)
	case Star:
		paint.Star(paint.Facing(q.pos, size, 0.25*q.angle), 4, 0.24, sketch.Fade(sketch.White, color.A), color)
	case Zigzag:
		plane := light.Facing(q.pos, size, q.angle)
		paint.Bolt(plane.At(-1, 0), plane.At(1, 0), 0.05, int(q.angle*100+q.age*25), color)
	case Paper:
		q.drawPaper(paint, light, size*sketch.Ramp(0, 0.06, t), sketch.Ramp(1, 0.8, t))
	case Flash:
		light.Glow(q.pos, size, sketch.Fade(color, (1-t)*(1-t)))
	case Ripple:
		ring(paint, sketch.Flat(q.pos, size), sketch.Fade(color, 1-t))
	case Halo:
		ring(paint, paint.Facing(q.pos, size, 0), sketch.Fade(color, 1-t))
	}
}

// drawPaper draws a paper lantern, lit from its open foot.
func (q *particle) drawPaper(paint, light *sketch.Sheet, size, alpha float32) {
	p := paint.Facing(q.pos, size, 0.14*sketch.Wave(float64(q.angle+0.5*q.age)))
	foot, top := sketch.Fade(sketch.Mix(q.Color, sketch.White, 0.3), alpha), sketch.Fade(q.EndColor, alpha)
	at := func(x, y float32) sketch.Point {
		return sketch.Point{Pos: p.At(x, y), Color: sketch.Mix(foot, top, 0.5+0.5*y)}
	}
	outline := [...][2]float32{{0.42, -1}, {0.68, -0.3}, {0.8, 0.3}, {0.72, 0.7}, {0.46, 0.93}, {0, 1}}
	for i, upper := range outline[1:] {
		lower := outline[i]
		paint.Quad(at(-lower[0], lower[1]), at(lower[0], lower[1]), at(upper[0], upper[1]), at(-upper[0], upper[1]))
	}
	light.Dot(light.Facing(q.pos, 3*size, 0), sketch.Fade(q.EndColor, 0.22*alpha), sketch.Fade(q.EndColor, 0))
}

// ring has a sharp front and trails off inward.
func ring(sheet *sketch.Sheet, plane sketch.Plane, color sketch.Color) {
	sides, width := 24, float32(0.22)
	if radius := plane.X.Magnitude(); radius > 3 {
		sides, width = 48, 0.66/radius
	}
	sheet.Ring(plane, sides, 1-width, 1, sketch.Fade(color, 0), color)
}
