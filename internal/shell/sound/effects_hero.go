package sound

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

// heroSounds are those that are the same every time; heroPatch makes the rest.
var heroSounds = map[event.Kind]synth.Patch{
	event.Jump: layered(chirp(0.16, 290, 11, 0.18), whoosh(0.07, 900, 10, 0.02)),
	event.AirJump: layered(repeated(synth.Patch{{Wave: synth.Noise, Gain: 0.16, Hz: 800, Glide: 8, Q: 1.5, Attack: 0.012, Decay: 0.09}}, 3, 0.065),
		chirp(0.13, 440, 12, 0.26), ping(0.05, 2640, 0.4).After(0.09)),
	event.LongJump: layered(thump(0.16, 160, 0.1), chirp(0.15, 220, 17, 0.34), whoosh(0.2, 600, 20, 0.07)),
	event.Refill:   layered(ping(0.08, 1568, 0.2), ping(0.08, 2093, 0.25).After(0.045), ping(0.07, 3136, 0.45).After(0.09)),
	event.Glide: layered(hiss(0.16, 520, 0.09), thump(0.1, 240, 0.07),
		synth.Patch{{Wave: synth.Noise, Gain: 0.07, Hz: 1100, Glide: -4, Q: 3, Attack: 0.1, Hold: 0.15, Decay: 0.5}}),
	event.WallJump: layered(hiss(0.18, 1500, 0.08), thump(0.16, 200, 0.1), chirp(0.15, 350, 12, 0.2).After(0.02)),
	event.Dodge:    layered(whoosh(0.2, 1700, -19, 0.05), hiss(0.07, 3200, 0.12), thump(0.08, 150, 0.12).After(0.32)),
	event.Bounce:   layered(chirp(0.22, 260, 19, 0.24), ping(0.08, 1570, 0.3).After(0.05)),
	event.Spring:   layered(thump(0.2, 170, 0.12), synth.Patch{{Wave: synth.Hollow, Gain: 0.24, Hz: 150, Glide: 19, Attack: 0.005, Hold: 0.06, Decay: 0.8, Mellow: 0.5, Vibrato: 2, Wobbles: 19}}),
	event.Lock:     layered(ping(0.13, 1180, 0.08), ping(0.13, 1770, 0.2).After(0.05)),
	event.Unlock:   layered(ping(0.09, 1330, 0.07), ping(0.09, 890, 0.12).After(0.05)),
	event.Recentre: whoosh(0.07, 700, 7, 0.05),
	event.Fell:     layered(synth.Patch{{Gain: 0.16, Hz: 1250, Glide: -19, Attack: 0.03, Hold: 0.3, Decay: 0.6, Vibrato: 0.3, Wobbles: 9}}, whoosh(0.12, 1200, -16, 0.25)),
}

func heroPatch(e event.Event) synth.Patch {
	switch e.Kind {
	case event.Step:
		return rowFor(footsteps, e.Detail)
	case event.Land:
		weight := min(max(float64(e.Amount)/12, 0.3), 1.5)
		return layered(rowFor(footsteps, e.Detail).Louder(1+weight/2), thump(0.24*weight, 130, 0.22))
	case event.Attack:
		return layered(rowFor(swings, e.Detail), elementSounds[e.Element].Louder(0.4).After(0.1))
	case event.Spin:
		return layered(whoosh(0.2, 500, 14, 0.1), whoosh(0.22, 700, 14, 0.08).After(0.11), whoosh(0.2, 1900, -14, 0.07).After(0.22), elementSounds[e.Element].Louder(0.4).After(0.12))
	case event.Hurt:
		cry := synth.Patch{{Wave: synth.Hollow, Gain: 0.24, Hz: 830, Glide: -11, Attack: 0.008, Hold: 0.07, Decay: 0.36, Vibrato: 0.8, Wobbles: 24}}
		return layered(thump(0.4, 190, 0.3), hiss(0.25, 1300, 0.12), cry, elementSounds[e.Element])
	}
	return heroSounds[e.Kind]
}

// swings swell through the wind-up, so that they peak as the staff passes.
var swings = map[string]synth.Patch{
	"attack2": whoosh(0.22, 2300, -14, 0.16),
	"attack3": layered(whoosh(0.26, 380, 19, 0.2), thump(0.26, 140, 0.3).After(0.24)),
	"counter": layered(whoosh(0.3, 500, 30, 0.18), chirp(0.08, 660, 24, 0.22)),
	"plunge":  layered(whoosh(0.22, 2800, -22, 0.13), chirp(0.07, 1100, -12, 0.35).After(0.08)),
	"":        whoosh(0.22, 650, 17, 0.16),
}

// footsteps are by surface. The last is stone, and any surface that a maker invents.
var footsteps = map[string]synth.Patch{
	"grass": layered(synth.Patch{{Wave: synth.Noise, Gain: 0.045, Hz: 3000, Glide: -5, Attack: 0.012, Decay: 0.13}}, thump(0.06, 120, 0.08)),
	"wood":  layered(ping(0.12, 215, 0.13), ping(0.06, 520, 0.07), hiss(0.04, 1100, 0.03)),
	"metal": layered(ping(0.05, 640, 0.22), ping(0.04, 1510, 0.2), ping(0.02, 2890, 0.12), thump(0.06, 170, 0.07), hiss(0.04, 3000, 0.02)),
	"ice":   layered(ping(0.04, 3150, 0.12), ping(0.025, 4700, 0.09), hiss(0.05, 6000, 0.07)),
	"":      layered(hiss(0.1, 1400, 0.05), thump(0.08, 190, 0.06)),
}

// elementSounds are laid over any sound that carries an element.
var elementSounds = map[combat.Element]synth.Patch{
	combat.Fire:  layered(whoosh(0.2, 300, 12, 0.04), repeated(hiss(0.11, 3400, 0.025), 4, 0.057)),
	combat.Frost: layered(ping(0.09, 3520, 0.35), ping(0.07, 4980, 0.3).After(0.04), ping(0.07, 2960, 0.45).After(0.09), hiss(0.08, 7500, 0.3)),
	combat.Shock: layered(synth.Patch{{Wave: synth.Metal, Gain: 0.1, Hz: 420, Glide: -7, Attack: 0.002, Hold: 0.12, Decay: 0.14, Vibrato: 8, Wobbles: 53}}, repeated(hiss(0.12, 5200, 0.02), 4, 0.04)),
}
