package view

import (
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

const (
	groundPull  = 0.16 // metres
	groundLift  = 0.02
	shadowReach = 40 // metres below a body that its shadow still shows
	maxSides    = 24
)

var shadowColor = sketch.Hex(0x150f33)

// patch is a circle laid on the ground. It follows slopes and bumps, and stops at a brink.
type patch struct {
	center vec
	radius float32
	sides  int
	out    [maxSides]vec     // from the centre to the rim
	room   [maxSides]float32 // the share of out that has ground under it
}

// groundBelow finds the ground under a point, down to depth metres.
func (f *frame) groundBelow(from vec, depth float32) (physics.Hit, bool) {
	start := sketch.ToSim(from)
	hit, found := f.world.Ray(start, start.Up(-float64(depth)))
	return hit, found && hit.Fraction > 0 && hit.Normal.Y > 0.2
}

// lay puts a patch on the ground that a ray found. An exact one feels for the ground all round its rim.
func (f *frame) lay(ground physics.Hit, radius float32, sides int, exact bool) patch {
	p := patch{center: sketch.Above(sketch.FromSim(ground.Point), groundLift), radius: radius, sides: sides}
	normal := sketch.FromSim(ground.Normal)
	for i := range sides {
		out := sketch.Around(float64(i) / float64(sides)).Scale(radius)
		out.Y = -out.Dot(normal) / max(normal.Y, 0.6)
		p.out[i], p.room[i] = out, 1
		if exact {
			f.feel(&p, i)
		}
	}
	return p
}

// feel fits one spoke of a patch to the ground, halving its way to a brink if there is one.
func (f *frame) feel(p *patch, spoke int) {
	slack := 0.3 + 0.15*p.radius
	for share, step := float32(1), float32(0.5); step > 0.03; step /= 2 {
		start := sketch.ToSim(sketch.Above(p.center.Add(p.out[spoke].Scale(share)), slack))
		hit, found := f.world.Ray(start, start.Up(-2*float64(slack)))
		switch {
		case found && share == 1:
			if hit.Fraction > 0 { // else it runs into a wall, which hides it
				p.out[spoke].Y = float32(hit.Point.Y) + groundLift - p.center.Y
			}
			return
		case found:
			share += step
		default:
			share -= step
		}
		p.room[spoke] = share
	}
}

// band fills a patch between two shares of its radius.
func (p *patch) band(sheet *sketch.Sheet, from, to float32, inner, outer sketch.Color) {
	at := func(spoke int, share float32) sketch.Point {
		share = min(share, p.room[spoke])
		return sketch.Point{Pos: p.center.Add(p.out[spoke].Scale(share)), Color: sketch.Mix(inner, outer, sketch.Ramp(from, to, share))}
	}
	for i := range p.sides {
		next := (i + 1) % p.sides
		sheet.Triangle(at(i, from), at(i, to), at(next, to))
		if from > 0 {
			sheet.Triangle(at(i, from), at(next, to), at(next, from))
		}
	}
}

// shadow puts a blob straight under a body. It shrinks with height but stays dark:
// it is how a player judges a landing.
func (f *frame) shadow(feet vec, radius, strength float32) {
	const near = 14 // metres within which a shadow is fitted with care
	ground, found := f.groundBelow(sketch.Above(feet, 0.3), shadowReach)
	if !found {
		return
	}
	high := sketch.Ramp(0, 7, feet.Y-float32(ground.Point.Y))
	radius, color := radius*(1-0.3*high), sketch.Fade(shadowColor, strength*(0.5-0.08*high))
	if radius < 0.25 || feet.DistanceTo(f.ground.Eye) > near {
		p := f.lay(ground, 1.35*radius, 8, false)
		p.band(f.ground, 0, 1, sketch.Fade(color, 1.7), sketch.Fade(color, 0))
		return
	}
	p := f.lay(ground, radius, 16, true)
	p.band(f.ground, 0, 0.8, color, color)
	p.band(f.ground, 0.8, 1.1, color, sketch.Fade(color, 0))
}
