package view

import (
	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

const ramStature = 1.15

func init() { bossLooks["ram"] = bossLook{show: showBellwether, stature: ramStature} }

var fleecePuffs = recipe{Shape: dustRing.Shape, Count: 16, Life: 1.6, Radius: 0.7, Speed: 4, Rise: 2, Gravity: -2, Drag: 2, Size: 0.5, EndSize: 0.1, Color: sketch.Hex(0xa99be8), EndColor: sketch.Hex(0xfff1d6)}

func showBellwether(b *bossFrame) {
	status := b.status
	switch {
	case status.Fight.Asleep:
		b.particles.Trickle(gloomWisp, b.feet, 4, b.dt)
	case b.passes(enemy.Waking, 0.8), b.passes(enemy.Rallying, 0.67):
		b.roar(2.5)
		b.particles.Burst(dustRing.Scaled(2.5), b.feet)
	case status.State == enemy.Dying:
		b.showLambFreed()
	case status.State == enemy.Dead:
		lamb := b.pool.show(placeUpright(b.feet, b.ahead, ramStature), lambTint)
		clip := b.pool.rig.Clip("freed")
		lamb.Pose(clip, clip.Loop(b.seconds))
		lamb.Apply(0)
		b.shadow(b.feet, 0.5, 0.85)
	case status.State == enemy.WindUp && status.Dashes:
		b.showLane()
		b.particles.Trickle(scuff.Scaled(2), b.feet, 20, b.dt)
	case status.State == enemy.Attack && status.Dashes:
		b.particles.Trickle(dustRing.Scaled(1.3), b.feet, 16, b.dt)
	case status.State == enemy.Stagger:
		for i := range 4 {
			at := sketch.Above(b.bone("head"), 0.9).Add(sketch.Around(b.seconds + float64(i)/4).Scale(0.75))
			b.paint.Star(b.paint.Facing(at, 0.26, float32(i)), 4, 0.4, sketch.White, gold)
		}
	}
	if status.Phase > 1 && status.Health > 0 && status.Fight.Guarded {
		b.showStorm()
	}
}

var lambTint = sketch.Color{R: 1.3, G: 1.22, B: 1.1, A: 1}

// showLane marks the ground that a charge will cover, and puts a star on what it would crash into.
func (b *bossFrame) showLane() {
	const longest, step = 16, 1.25 // metres
	horns := b.status.Pos.Up(0.9)
	hit, crashes := b.world.Sweep(physics.Capsule{Radius: b.status.Body.Radius}, horns, horns.Add(b.status.Facing.Scale(longest).At(0)))
	length := float32(longest)
	if crashes && !physics.Walkable(hit.Normal) {
		length = longest*float32(hit.Fraction) + float32(b.status.Body.Radius)
		at := sketch.Above(b.feet.Add(b.ahead.Scale(length-0.3)), 2.6)
		b.light.Star(b.light.Facing(at, 0.9*b.progress, float32(b.seconds)), 8, 0.45, gold, amber)
	}
	side := vec{X: b.ahead.Z, Z: -b.ahead.X}.Scale(float32(b.status.Reach))
	for along := float32(1); along < length; along += step {
		ground, found := b.groundBelow(sketch.Above(b.feet.Add(b.ahead.Scale(along)), 0.8), 1.6)
		if !found {
			return
		}
		p := sketch.Plane{Center: sketch.Above(sketch.FromSim(ground.Point), groundLift), X: side, Y: b.ahead.Scale(min(step, length-along))}
		b.ground.Rect(p, -1, 0, 1, 1, sketch.Fade(sketch.Danger.Deep, 0.16+0.3*sketch.Ramp(-1, 1, longest*b.progress-along)))
		b.ground.Rect(p, -1, 0, -0.92, 1, sketch.Danger.Deep)
		b.ground.Rect(p, 0.92, 0, 1, 1, sketch.Danger.Deep)
	}
}

// showStorm darkens the fleece of the second phase, and runs lightning through it.
func (b *bossFrame) showStorm() {
	if b.status.State != enemy.WindUp {
		b.dress(sketch.Color{R: 0.45, G: 0.5, B: 0.72}, 0.85, 1)
	}
	seed := 0
	if !b.calm {
		seed = int(b.seconds * 9)
	}
	for i := range 3 {
		around := float64(sketch.Noise(seed, i))
		from, to := sketch.Above(b.chest, 1.2), b.feet.Add(sketch.Around(around).Scale(1.7))
		from = from.Add(sketch.Around(around).Scale(0.7))
		b.light.Bolt(from, to, 0.1, seed+i, sketch.Fade(frost.Deep, 0.6))
		b.light.Bolt(from, to, 0.03, seed+i, sketch.White)
	}
	b.particles.Trickle(gloomWisp, b.chest, 14, b.dt)
}

// showLambFreed is its death: the cloud blows away a part at a time, and leaves the lamb.
func (b *bossFrame) showLambFreed() {
	t := b.progress
	b.dress(lambTint, sketch.Ease(0.2, 0.55, t), 1)
	for _, share := range [...]float32{0.21, 0.3, 0.39} {
		if b.passes(enemy.Dying, share) {
			b.shake.knock(0.4)
			b.particles.Burst(fleecePuffs, b.chest)
			b.particles.Burst(freedLight.Scaled(1.5), b.chest)
		}
	}
	if b.passes(enemy.Dying, 0.55) {
		b.particles.Burst(kindleSpiral, b.feet)
	}
	b.showRelease(sketch.Above(b.feet, 0.8), 0.55*sketch.Ease(0.3, 0.5, t)*sketch.Ease(0.9, 0.6, t))
}
