package view

import (
	"lanternfall/combat"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

const (
	crossFade    = 0.2  // seconds from one clip to the next
	quickFade    = 0.06 // into a sudden move
	flashSeconds = 0.11

	squashStiffness = 330 // of the spring that brings a body back to shape
	squashDamping   = 17
)

// flashTint leaves a struck body its shading and its face, which pure white would not.
var flashTint = sketch.Color{R: 1.6, G: 1.4, B: 1.05}

// body is what the hero and the enemies have in common: a puppet that squashes,
// flashes, takes the light of its place and shows what ails it.
type body struct {
	puppet       *puppet.Puppet
	stretch      float32 // extra height, as a share; negative is squashed
	stretchSpeed float32
	flash        float32 // seconds left
	tint         sketch.Color
}

// jolt stretches the body at once, to spring back.
func (b *body) jolt(stretch float32) { b.stretch, b.stretchSpeed = stretch, 0 }

// settle moves the squash and the flash on, and returns the body's width and height as shares.
func (b *body) settle(dt float32) (width, height float32) {
	const longest = 1.0 / 120 // the spring is stiff, so a slow frame is taken in parts
	for left := dt; left > 0; left -= longest {
		step := min(left, longest)
		b.stretchSpeed -= (squashStiffness*b.stretch + squashDamping*b.stretchSpeed) * step
		b.stretch += b.stretchSpeed * step
	}
	b.flash = max(0, b.flash-dt)
	return 1 - 0.6*b.stretch, 1 + b.stretch
}

// paint colours the body for where it is and what ails it.
func (b *body) paint(f *frame, chest vec, effects combat.Effects, alpha float32, glow sketch.Color) {
	if here := f.tintAt(chest); b.tint.A == 0 || f.first {
		b.tint = here
	} else {
		b.tint = sketch.Mix(b.tint, here, approach(9, f.dt))
	}
	tint := b.tint.AddRGBA(glow.R, glow.G, glow.B, 0)
	if effects.Chilled() {
		tint = tint.MultiplyRGBA(0.7, 1.3, 1.8, 1)
	}
	if effects.Burning() {
		tint = tint.MultiplyRGBA(1.45, 0.95, 0.5, 1)
	}
	if b.flash > 0 && !f.calm {
		tint = flashTint
	}
	tint.A = alpha
	b.puppet.Tint(tint, false)
}

// showEffects shows timed effects on a body. Each has a shape and a place of its
// own: flames rise from it, ice grows round its feet, and lightning rings its head.
func (f *frame) showEffects(feet vec, size physics.Capsule, effects combat.Effects) {
	radius, height := float32(size.Radius), float32(size.Height)
	if effects.Burning() {
		tongue := burning.Scaled(0.6 + radius)
		tongue.Radius = radius
		f.particles.Trickle(tongue, sketch.Above(feet, height*f.particles.Random(0.2, 0.85)), 34, f.dt)
		f.light.Glow(sketch.Above(feet, height/2), 0.7*height, sketch.Fade(fire.Deep, 0.3))
		f.lamp(sketch.Above(feet, height/2), sketch.Fade(fire.Deep, 1.1*f.flicker(0, 0.35)), 3+height)
	}
	if effects.Chilled() {
		const spikes = 7
		grown := sketch.Ramp(0, 12, float32(effects.Left(combat.Frost)))
		for i := range spikes {
			out, length := sketch.Around(float64(i)/spikes), grown*(0.3+0.13*height)*(0.7+0.5*sketch.Noise(i, 3))
			along := sketch.Above(out.Scale(0.45), 1).Scale(length)
			center := feet.Add(out.Scale(radius + 0.1)).Add(along.Scale(0.45))
			f.paint.Shard(sketch.Plane{Center: center, X: f.paint.Right.Scale(0.7 * length), Y: along}, sketch.Fade(sketch.Mix(frost.Bright, frost.Deep, 0.3), 0.9))
		}
		f.particles.Trickle(snow, sketch.Above(feet, 0.8*height), 9, f.dt)
	}
	if effects.Stunned() {
		const stars = 3
		for i := range stars {
			at := sketch.Above(feet, height+0.15).Add(sketch.Around(1.3*f.seconds + float64(i)/stars).Scale(radius + 0.15))
			f.paint.Star(f.paint.Facing(at, 0.2, float32(i)), 4, 0.4, shock.Bright, shock.Deep)
		}
		crackle := zigzag.Scaled(0.6 + radius)
		crackle.Radius = radius
		f.particles.Trickle(crackle, sketch.Above(feet, height*f.particles.Random(0.3, 0.9)), 22, f.dt)
	}
}

// aura trickles an element's own shapes from something that carries it.
func (f *frame) aura(at vec, element combat.Element, size float32) {
	if recipe, has := auras[element]; has {
		f.particles.Trickle(recipe.Scaled(size), at, 12, f.dt)
	}
}

// drawElementSign draws an element's sign: a flame, a crystal or a bolt.
func drawElementSign(sheet *sketch.Sheet, at vec, element combat.Element, size float32) {
	plane, tones := sheet.Facing(at, size, 0), sketch.TonesOf(element, sketch.Lantern)
	switch element {
	case combat.Fire:
		sheet.Flame(plane, 0.2, tones.Bright, tones.Deep)
	case combat.Frost:
		sheet.Star(plane, 6, 0.35, tones.Bright, tones.Deep)
	default:
		corner := func(x, y float32) sketch.Point { return sketch.Point{Pos: plane.At(x, y), Color: tones.Deep} }
		sheet.Triangle(corner(0.35, 1.2), corner(-0.65, -0.2), corner(0.12, -0.2))
		sheet.Triangle(corner(-0.35, -1.2), corner(0.65, 0.2), corner(-0.12, 0.2))
	}
}
