package sound

import (
	"slices"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/shell/sound/synth"
)

func layered(patches ...synth.Patch) synth.Patch { return slices.Concat(patches...) }

// hiss is a burst of noise: a scuff, crack or rustle.
func hiss(gain, hz, decay float64) synth.Patch {
	return synth.Patch{{Wave: synth.Noise, Gain: gain, Hz: hz, Attack: 0.002, Decay: decay}}
}

// whoosh is air being cut.
func whoosh(gain, hz, glide, swell float64) synth.Patch {
	return synth.Patch{{Wave: synth.Noise, Gain: gain, Hz: hz, Glide: glide, Q: 2.5, Attack: swell, Decay: 0.28}}
}

// thump is a falling note: the weight of a blow.
func thump(gain, hz, decay float64) synth.Patch {
	return synth.Patch{{Wave: synth.Soft, Gain: gain, Hz: hz, Glide: -15, Attack: 0.002, Decay: decay}}
}

// ping is one ringing partial.
func ping(gain, hz, decay float64) synth.Patch {
	return synth.Patch{{Gain: gain, Hz: hz, Attack: 0.002, Decay: decay}}
}

// chirp is a short sliding note.
func chirp(gain, hz, glide, seconds float64) synth.Patch {
	return synth.Patch{{Wave: synth.Soft, Gain: gain, Hz: hz, Glide: glide, Attack: 0.006, Hold: seconds / 4, Decay: seconds}}
}

func heroPatch(e event.Event) synth.Patch {
	switch e.Kind {
	case event.Step:
		return footstep(e.Detail)
	case event.Land:
		weight := min(max(float64(e.Amount)/12, 0.3), 1.5)
		return layered(footstep(e.Detail).Louder(1+weight/2), thump(0.24*weight, 130, 0.22))
	case event.Jump:
		return layered(chirp(0.16, 290, 11, 0.18), whoosh(0.07, 900, 10, 0.02))
	case event.AirJump:
		wingBeats := repeated(synth.Patch{{Wave: synth.Noise, Gain: 0.16, Hz: 800, Glide: 8, Q: 1.5, Attack: 0.012, Decay: 0.09}}, 3, 0.065)
		return layered(wingBeats, chirp(0.13, 440, 12, 0.26), ping(0.05, 2640, 0.4).After(0.09))
	case event.WallJump:
		return layered(hiss(0.18, 1500, 0.08), thump(0.16, 200, 0.1), chirp(0.15, 350, 12, 0.2).After(0.02))
	case event.Attack:
		return layered(swing(e.Detail), elementPatch(e.Element).Louder(0.4).After(0.1))
	case event.Spin:
		return layered(whoosh(0.2, 500, 14, 0.1), whoosh(0.22, 700, 14, 0.08).After(0.11), whoosh(0.2, 1900, -14, 0.07).After(0.22), elementPatch(e.Element).Louder(0.4).After(0.12))
	case event.Dodge:
		return layered(whoosh(0.2, 1700, -19, 0.05), hiss(0.07, 3200, 0.12), thump(0.08, 150, 0.12).After(0.32))
	case event.Bounce:
		return layered(chirp(0.22, 260, 19, 0.24), ping(0.08, 1570, 0.3).After(0.05))
	case event.Spring:
		return layered(thump(0.2, 170, 0.12), synth.Patch{{Wave: synth.Hollow, Gain: 0.24, Hz: 150, Glide: 19, Attack: 0.005, Hold: 0.06, Decay: 0.8, Mellow: 0.5, Vibrato: 2, Wobbles: 19}})
	case event.Lock:
		return layered(ping(0.13, 1180, 0.08), ping(0.13, 1770, 0.2).After(0.05))
	case event.Unlock:
		return layered(ping(0.09, 1330, 0.07), ping(0.09, 890, 0.12).After(0.05))
	case event.Recentre:
		return whoosh(0.07, 700, 7, 0.05)
	case event.Hurt:
		cry := synth.Patch{{Wave: synth.Hollow, Gain: 0.24, Hz: 830, Glide: -11, Attack: 0.008, Hold: 0.07, Decay: 0.36, Vibrato: 0.8, Wobbles: 24}}
		return layered(thump(0.4, 190, 0.3), hiss(0.25, 1300, 0.12), cry, elementPatch(e.Element))
	case event.Fell:
		return layered(synth.Patch{{Gain: 0.16, Hz: 1250, Glide: -19, Attack: 0.03, Hold: 0.3, Decay: 0.6, Vibrato: 0.3, Wobbles: 9}}, whoosh(0.12, 1200, -16, 0.25))
	}
	return nil
}

// swing swells through the wind-up, so that it peaks as the staff passes.
func swing(attack string) synth.Patch {
	switch attack {
	case "attack2":
		return whoosh(0.22, 2300, -14, 0.16)
	case "attack3":
		return layered(whoosh(0.26, 380, 19, 0.2), thump(0.26, 140, 0.3).After(0.24))
	case "plunge":
		return layered(whoosh(0.22, 2800, -22, 0.13), chirp(0.07, 1100, -12, 0.35).After(0.08))
	default:
		return whoosh(0.22, 650, 17, 0.16)
	}
}

func footstep(surface string) synth.Patch {
	switch surface {
	case "grass":
		return layered(synth.Patch{{Wave: synth.Noise, Gain: 0.045, Hz: 3000, Glide: -5, Attack: 0.012, Decay: 0.13}}, thump(0.06, 120, 0.08))
	case "wood":
		return layered(ping(0.12, 215, 0.13), ping(0.06, 520, 0.07), hiss(0.04, 1100, 0.03))
	case "metal":
		return layered(ping(0.05, 640, 0.22), ping(0.04, 1510, 0.2), ping(0.02, 2890, 0.12), thump(0.06, 170, 0.07), hiss(0.04, 3000, 0.02))
	case "ice":
		return layered(ping(0.04, 3150, 0.12), ping(0.025, 4700, 0.09), hiss(0.05, 6000, 0.07))
	default: // stone, and any surface that a level's maker invents
		return layered(hiss(0.1, 1400, 0.05), thump(0.08, 190, 0.06))
	}
}

// elementPatch is laid over any sound that carries an element.
func elementPatch(element combat.Element) synth.Patch {
	switch element {
	case combat.Fire:
		return layered(whoosh(0.2, 300, 12, 0.04), repeated(hiss(0.11, 3400, 0.025), 4, 0.057))
	case combat.Frost:
		return layered(ping(0.09, 3520, 0.35), ping(0.07, 4980, 0.3).After(0.04), ping(0.07, 2960, 0.45).After(0.09), hiss(0.08, 7500, 0.3))
	case combat.Shock:
		return layered(synth.Patch{{Wave: synth.Metal, Gain: 0.1, Hz: 420, Glide: -7, Attack: 0.002, Hold: 0.12, Decay: 0.14, Vibrato: 8, Wobbles: 53}}, repeated(hiss(0.12, 5200, 0.02), 4, 0.04))
	}
	return nil
}
