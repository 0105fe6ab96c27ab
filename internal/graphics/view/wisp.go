package view

import (
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// Wisps are the only green light, so that they are never taken for something to collect.
var (
	wispTones  = sketch.Tones{Bright: sketch.Hex(0xf4ffc4), Deep: sketch.Hex(0x5fe84e)}
	wispSparks = recipe{Shape: particle.Flame, Life: 0.6, Radius: 0.15, Rise: 1.1, Size: 0.12, EndSize: 0.02, Color: wispTones.Bright, EndColor: wispTones.Deep}
)

func wispLook(f *frame) {
	sizes := make([]float32, len(f.level.Pickups))
	f.passes = append(f.passes, func() {
		for i := range f.level.Pickups {
			wisp := &f.level.Pickups[i]
			if wisp.Type != level.Wisp || !f.After.Holds[wisp.When] {
				continue
			}
			if sizes[i] += (1 - sizes[i]) * approach(12, f.dt); f.first {
				sizes[i] = 1
			}
			if f.After.Taken[i] {
				sizes[i] = 0
			}
			showWisp(f, f.where(&wisp.Marker), sizes[i], i)
		}
	})
}

// showWisp draws a flame with eyes or, while it is away, a ring where it will be back.
func showWisp(f *frame, at vec, size float32, seed int) {
	const sight = 90 // metres
	if !f.paint.Sees(at, 1.5, sight) {
		return
	}
	if size == 0 {
		f.paint.Ring(f.paint.Facing(at, 0.34, 0), 16, 0.82, 1, sketch.Fade(wispTones.Deep, 0.6), sketch.Fade(wispTones.Bright, 0.6))
		return
	}
	distance, turns := at.DistanceTo(f.paint.Eye), f.seconds+0.37*float64(seed)
	size *= (1 + 0.006*distance) * sketch.Ramp(0.8, 2.5, distance) * sketch.Ramp(sight, sight-10, distance)
	at.Y += 0.1 * sketch.Wave(0.5*turns)
	body := f.paint.Facing(at, 0.62*size, 0)
	body.Y = body.Y.Scale(0.85 * f.flicker(seed, 0.1))
	lean := 0.35 * sketch.Wave(1.3*turns)
	drawTeardrop(f.paint, body, 1, lean, wispTones.Deep, sketch.Hex(0x1fa868))
	drawTeardrop(f.paint, body, 0.74, -0.6*lean, sketch.White, sketch.Mix(wispTones.Bright, wispTones.Deep, 0.35))
	for _, side := range [...]float32{-0.17, 0.17} {
		ink := sketch.Hex(0x14503c)
		f.paint.Disc(sketch.Plane{Center: body.At(side, -0.02), X: body.X.Scale(0.065), Y: body.Y.Scale(0.13)}, 8, ink, ink)
	}
	f.light.Backlight(at, 1.4*size, sketch.Fade(wispTones.Deep, 0.4))
	if distance < 25 {
		f.shadow(at, 0.3, 0.5*sketch.Ramp(25, 20, distance))
		f.particles.Trickle(wispSparks, sketch.Above(at, 0.5), 7, f.dt)
	}
}

// drawTeardrop draws a round flame, whose tip leans sideways by lean.
func drawTeardrop(sheet *sketch.Sheet, plane sketch.Plane, size, lean float32, heart, edge sketch.Color) {
	const sides = 14
	corner := func(i int) sketch.Point {
		round := sketch.Around(float64(i) / sides)
		up := max(0, round.Z)
		up *= up * up * up
		return sketch.Point{Pos: plane.At(size*(0.6*round.X*(1-0.5*up)+lean*up*up), size*(0.66*round.Z+0.75*up*up)), Color: edge}
	}
	for i := range sides {
		sheet.Triangle(sketch.Point{Pos: plane.Center, Color: heart}, corner(i), corner(i+1))
	}
}
