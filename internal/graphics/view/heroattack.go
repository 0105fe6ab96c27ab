package view

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

const (
	swingTicks         = 7.0
	blowStart, blowEnd = 0.25, 0.45 // in every attack clip, the blow runs between these phases
)

func init() {
	roles["attack1"] = role{wishes: []string{"attack 1 slice", "attack", "slash", "swing", "melee", "punch", "bite", "kick"}, rank: striking, shares: true, bodyTurn: swingAbout(0, 1, 0.9)}
	roles["attack2"] = role{wishes: []string{"attack horizontal", "attack 2 slice", "attack 2", "kick"}, rank: striking, fallback: "attack1", bodyTurn: swingAbout(0, 1, -0.9)}
	roles["attack3"] = role{wishes: []string{"attack 3", "heavy attack", "chop", "slam"}, rank: striking, fallback: "attack1", bodyTurn: swingAbout(1, 0, 0.4)}
	roles["air_attack"] = role{wishes: []string{"air attack", "jump attack"}, rank: strikingSpecially, fallback: "attack1", bodyTurn: swingAbout(0, 1, 0.9)}
	roles["plunge"] = role{wishes: []string{"plunge", "pound", "stomp", "stab"}, rank: strikingSpecially, fallback: "fall"}
	roles["spin"] = role{wishes: []string{"spinning", "spin", "whirl"}, rank: strikingSpecially, bodyTurn: func(phase float32) tetra3d.Matrix4 {
		return tetra3d.NewMatrix4Rotate(0, 1, 0, 2*math.Pi*sketch.Ease(blowStart, blowEnd, phase))
	}}
	stateLooks[player.Attacking] = stateLook{pose: func(_ *hero, _ *frame, status *player.Status, ticks float32) (string, float32, float32) {
		return status.Attack.Name, quickFade, attackPhase(&status.Attack, ticks)
	}}
	reactions[event.Bounce] = showBounce
}

// swingAbout turns the body about an axis: back, through the blow and home.
func swingAbout(x, y, radians float32) func(phase float32) tetra3d.Matrix4 {
	return func(phase float32) tetra3d.Matrix4 {
		swing := 2*sketch.Ease(blowStart, blowEnd, phase) - sketch.Ease(0, blowStart, phase) - sketch.Ease(blowEnd, 1, phase)
		return tetra3d.NewMatrix4Rotate(x, y, 0, radians*swing)
	}
}

func showBounce(v *View, f *frame, e *event.Event) {
	v.hero.jolt(0.36)
	f.particles.Burst(ripple.Scaled(1.5), feetOf(e))
	f.particles.Burst(twinkles, feetOf(e))
}

// attackPhase lines a clip's blow up with the ticks on which the attack can land.
func attackPhase(attack *combat.Attack, ticks float32) float32 {
	start, end := float32(attack.WindUp), float32(attack.WindUp+attack.Active)
	if attack.MinCos > -1 {
		// A swing nearly always lands on its first tick, and hit-stop holds that
		// picture: the staff must be on the target by then, not still drawn back.
		start, end = start-swingTicks/2, start+swingTicks/2
	}
	return blowStart*sketch.Ramp(0, start, ticks) + (blowEnd-blowStart)*sketch.Ramp(start, end, ticks) +
		(1-blowEnd)*sketch.Ramp(end, float32(attack.Ticks()), ticks)
}

// imaginedSwing is where a staff would point, for a model without one.
func imaginedSwing(attack string, ahead vec, progress float32) vec {
	side, sweep := vec{X: ahead.Z, Z: -ahead.X}, float32(2.4)
	switch attack {
	case "attack2":
		side = side.Invert()
	case "attack3":
		side = sketch.Above(side.Scale(0.3), -0.95)
	case "spin":
		sweep = 2 * math.Pi
	case "plunge":
		return vec{Y: -1}
	}
	sin, cos := sketch.SinCos(sweep * (progress - 0.5))
	return ahead.Scale(cos).Add(side.Scale(sin))
}
