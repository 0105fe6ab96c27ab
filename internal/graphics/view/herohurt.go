package view

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

const appearSeconds = 0.25

func init() {
	roles["hurt"] = role{wishes: []string{"hurt", "hit a", "hit", "damage", "flinch"}, rank: flinching, bodyTurn: func(phase float32) tetra3d.Matrix4 {
		return tetra3d.NewMatrix4Rotate(1, 0, 0, -0.4*sketch.Wave(float64(phase)/2))
	}}
	roles["dead"] = role{wishes: []string{"dead", "death", "die", "dying", "defeat"}, rank: dying, bodyTurn: func(phase float32) tetra3d.Matrix4 {
		return tetra3d.NewMatrix4Rotate(0, 0, 1, 1.45*sketch.Ease(0, 0.5, phase))
	}}
	stateLooks[player.Hurt] = stateLook{pose: playOnce("hurt", 0)}
	stateLooks[player.Dead] = stateLook{playOnce("dead", 54), func(f *frame, _ *player.Status) {
		f.particles.Trickle(embersRising, sketch.Above(f.heroFeet, 0.5), 16, f.dt)
	}}
	reactions[event.Hurt] = func(v *View, f *frame, _ *event.Event) {
		chest := sketch.Above(f.heroFeet, 1.1)
		v.hero.flash = flashSeconds
		v.hero.jolt(-0.2)
		v.shake.knock(0.75)
		f.particles.Burst(sparks.Tinted(sketch.Danger.Bright, sketch.Danger.Deep), chest)
		f.particles.Burst(halo.Tinted(sketch.Danger.Bright, sketch.Danger.Deep), chest)
	}
	reactions[event.Died] = func(v *View, f *frame, e *event.Event) {
		v.shake.knock(0.9)
		f.particles.Burst(freedLight.Scaled(1.3), sketch.Above(sketch.FromSim(e.Pos), 1))
	}
	reactions[event.Fell], reactions[event.Respawn] = reappear, reappear
}

func reappear(v *View, f *frame, _ *event.Event) {
	if f.After.Hero.State == player.Dead {
		return
	}
	v.hero.cut()
	v.hero.appearing, v.shake = appearSeconds, shake{}
	f.particles.Burst(ripple.Scaled(1.4), sketch.Above(f.heroFeet, 0.1))
	f.particles.Burst(freedLight, sketch.Above(f.heroFeet, 0.8))
}
