package view

import (
	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

func shotLook(f *frame) {
	model := f.models.pool("shot")
	f.passes = append(f.passes, func() {
		for i := range f.After.Shots {
			showShot(f, model, &f.After.Shots[i])
		}
	})
}

func showShot(f *frame, model *pool, shot *enemy.Shot) {
	at, radius := sketch.FromSim(shot.Pos), float32(shot.Radius)
	for i := range f.Before.Shots {
		if before := &f.Before.Shots[i]; before.ID == shot.ID {
			at, radius = f.between(before.Pos, shot.Pos), float32(before.Radius+(shot.Radius-before.Radius)*f.Blend)
		}
	}
	if shot.Kind == enemy.Tide {
		showTide(f, at, radius)
		return
	}
	if shot.Kind == enemy.Wave {
		showWave(f, at, radius, sketch.TonesOf(shot.Element, sketch.Danger))
		return
	}
	if !f.paint.Sees(at, 8, itemSight) {
		return
	}
	tones := sketch.TonesOf(shot.Element, sketch.Danger)
	if shot.Batted {
		tones = sketch.Lantern
	}
	const modelRadius = 0.3
	model.show(placeUpright(at, sketch.Around(1.5*f.seconds), radius/modelRadius), tones.Bright)
	f.paint.Backlight(at, 3*radius, tones.Deep)
	f.paint.Streak(at, at.Sub(sketch.FromSim(shot.Vel).Scale(10*physics.TickSeconds)), 1.6*radius, sketch.Fade(tones.Deep, 0.6))
	f.particles.Trickle(wake.Tinted(tones.Bright, tones.Deep), at, 25, f.dt)
	f.aura(at, shot.Element, 0.9)
	f.shadow(at, 1.3*radius, 0.9)
}

// showWave draws a spreading ring as a low wall, exactly as high as it hurts.
func showWave(f *frame, center vec, radius float32, tones sketch.Tones) {
	const sides = 48
	foot, crest := sketch.Flat(sketch.Above(center, 2*groundLift), radius), sketch.Flat(sketch.Above(center, enemy.WaveHeight), radius)
	f.ground.Ring(foot, sides, max(0, 1-1.2/radius), 1, sketch.Fade(tones.Deep, 0), sketch.Fade(tones.Deep, 0.6))
	f.paint.Wall(foot, sides, vec{Y: enemy.WaveHeight}, sketch.Fade(tones.Deep, 0.9), sketch.Fade(tones.Bright, 0.75))
	f.light.Ring(crest, sides, max(0, 1-0.25/radius), 1, sketch.Fade(tones.Bright, 0), tones.Bright)
}
