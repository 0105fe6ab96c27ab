package sound

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

// growl is a creature's voice.
func growl(gain, hz, glide, seconds float64) synth.Patch {
	return synth.Patch{
		{Wave: synth.Bright, Gain: gain, Hz: hz, Glide: glide, Attack: seconds * 0.4, Hold: seconds * 0.5, Decay: 0.2, Vibrato: 1.6, Wobbles: 31},
		{Wave: synth.Noise, Gain: gain * 0.5, Hz: hz * 5, Glide: glide, Q: 4, Attack: seconds * 0.4, Hold: seconds * 0.5, Decay: 0.2},
	}
}

// quake is something huge meeting the ground.
func quake() synth.Patch {
	return layered(thump(0.55, 105, 0.8), hiss(0.4, 220, 0.9), hiss(0.22, 1500, 0.2), repeated(hiss(0.07, 900, 0.05), 4, 0.09).After(0.14))
}

// creatureSounds are those that are the same every time; creaturePatch makes the rest.
var creatureSounds = map[event.Kind]synth.Patch{
	event.Burn: elementSounds[combat.Fire].Louder(0.55),
	event.Arc:  elementSounds[combat.Shock].Up(4).Louder(1.2),
	event.Kill: layered(growl(0.14, 420, -20, 0.2), thump(0.3, 150, 0.35), hiss(0.2, 700, 0.5).After(0.06),
		layered(ping(0.07, 1570, 0.4), ping(0.06, 2090, 0.4).After(0.06), ping(0.05, 3140, 0.5).After(0.12)).After(0.16)),
	event.Notice:     layered(growl(0.1, 230, 3, 0.06), growl(0.12, 310, 8, 0.11).After(0.1)),
	event.Leap:       layered(chirp(0.17, 170, 17, 0.3), whoosh(0.12, 600, 12, 0.08)),
	event.TimedDodge: layered(whoosh(0.2, 3400, -26, 0.02), ping(0.16, 1760, 0.9), ping(0.12, 2640, 1.1).After(0.05), ping(0.07, 3520, 1.2).After(0.1)),
	event.Counter:    layered(thump(0.3, 95, 0.6), hiss(0.16, 4200, 0.3), ping(0.1, 880, 0.7), ping(0.08, 1320, 0.8)),
	event.Block:      layered(synth.Anvil(0, 0).Up(3).Louder(3.5), ping(0.12, 610, 0.5), ping(0.08, 1490, 0.35), hiss(0.2, 4000, 0.03)),
	event.Snuff:      layered(ping(0.14, 392, 0.9), ping(0.08, 554, 0.8), whoosh(0.25, 1800, -24, 0.02).After(0.05), repeated(chirp(0.1, 900, 5, 0.06), 4, 0.09).After(0.45)),
	event.Rekindle:   layered(whoosh(0.2, 300, 19, 0.15), melody(synth.Bell, 0.09, 72, 76, 79, 84).After(0.2)),
	event.Bat:        layered(hiss(0.3, 2600, 0.05), chirp(0.26, 620, 12, 0.22), ping(0.12, 1860, 0.45)),
}

func creaturePatch(e event.Event) synth.Patch {
	switch e.Kind {
	case event.Hit:
		if e.Detail == "armour" {
			return layered(synth.Anvil(0, 0).Up(-5).Louder(3), thump(0.2, 160, 0.12), elementSounds[e.Element])
		}
		weight := min(max(float64(e.Amount)/25, 0.6), 1.6)
		return layered(thump(0.42*weight, 270/weight, 0.34), hiss(0.34, 2100, 0.13), ping(0.1, 940, 0.14), elementSounds[e.Element])
	case event.Weakness:
		return layered(chirp(0.13, 1300, -12, 0.25), ping(0.1, 2350, 0.4).After(0.08), elementSounds[e.Element].Up(-5).Louder(1.3))
	case event.Tell:
		return rowFor(moveSounds, e.Detail).tell
	case event.Strike:
		return rowFor(moveSounds, e.Detail).strike
	case event.Splash:
		return layered(hiss(0.2, 1100, 0.3), chirp(0.16, 420, -14, 0.14), chirp(0.07, 700, 9, 0.07).After(0.09), elementSounds[e.Element].Louder(0.6))
	}
	return creatureSounds[e.Kind]
}

var spit = layered(chirp(0.26, 560, -17, 0.14), hiss(0.16, 1700, 0.1))

// moveSounds has a row for each move of an enemy, and last for any other: a lunge, and jaws
// that snap shut. A tell always rises, and differs by move, so that a player can react by ear.
var moveSounds = map[string]struct{ tell, strike synth.Patch }{
	"spit":    {layered(whoosh(0.12, 500, 19, 0.4), repeated(chirp(0.1, 260, 12, 0.08), 4, 0.1)), spit},
	"slam":    {growl(0.2, 62, 9, 0.7), quake()},
	"leap":    {growl(0.1, 95, 12, 0.18), quake()},
	"bash":    {layered(repeated(synth.Anvil(0, 0).Up(-9).Louder(1.6), 2, 0.2), growl(0.13, 120, 8, 0.45)), layered(whoosh(0.22, 500, 7, 0.03), thump(0.4, 150, 0.3), ping(0.1, 410, 0.4))},
	"heave":   {layered(growl(0.13, 170, 14, 0.35), chirp(0.08, 330, 12, 0.4)), layered(chirp(0.24, 200, 24, 0.22), whoosh(0.2, 900, 14, 0.03))},
	"dive":    {layered(repeated(chirp(0.09, 1150, 7, 0.07), 4, 0.11), whoosh(0.1, 1400, 14, 0.45)), layered(thump(0.35, 180, 0.25), hiss(0.25, 900, 0.3))},
	"bristle": {layered(repeated(hiss(0.13, 3800, 0.03), 7, 0.065), chirp(0.08, 700, 12, 0.4)), layered(hiss(0.25, 5200, 0.12), ping(0.1, 2960, 0.3))},
	"clap":    {melody(synth.Bell, 0.16, 67, 70, 73, 76).Louder(0.9), layered(ping(0.2, 294, 0.9), ping(0.1, 700, 0.6), thump(0.3, 130, 0.3), hiss(0.2, 500, 0.7))},
	"snuff":   {layered(repeated(chirp(0.11, 760, 6, 0.07), 5, 0.13), whoosh(0.08, 600, 12, 0.6)), layered(ping(0.12, 784, 0.3), hiss(0.1, 2400, 0.05))},
	"sweep": {layered(growl(0.12, 110, 5, 0.5), synth.Patch{{Wave: synth.Noise, Gain: 0.16, Hz: 1500, Glide: 14, Q: 14, Attack: 0.5, Decay: 0.3}}),
		layered(whoosh(0.42, 1100, -22, 0.07), growl(0.1, 150, -9, 0.2))},
	"volley": {layered(melody(synth.Bell, 0.13, 72, 75, 78, 81, 84).Louder(0.7), whoosh(0.1, 400, 20, 0.6)),
		repeated(layered(spit.Up(-4), whoosh(0.14, 500, -7, 0.03)), 3, 40.0/60)}, // as its shots leave
	"tide": {layered(whoosh(0.2, 160, 26, 0.8), growl(0.08, 55, 12, 0.8)),
		layered(thump(0.36, 80, 0.7), synth.Patch{{Wave: synth.Noise, Gain: 0.24, Hz: 700, Glide: -14, Q: 1.5, Attack: 0.1, Hold: 0.7, Decay: 0.8}})},
	"toss":    {repeated(growl(0.14, 120, 9, 0.12), 3, 0.25), layered(whoosh(0.36, 400, 26, 0.05), thump(0.3, 140, 0.3))},
	"plummet": {layered(hoot().Up(7).Louder(0.7), whoosh(0.16, 600, 20, 0.6)), quake()},
	"fall":    {growl(0.1, 95, 12, 0.18), quake()},
	"stamp":   {layered(bleat(0.12, 110, 0.4), whoosh(0.1, 300, 14, 0.6)), layered(quake().Louder(0.8), sheepBell().Louder(0.5))},
	"charge": {layered(repeated(hiss(0.18, 900, 0.12), 4, 0.25), growl(0.12, 70, 10, 0.8)),
		layered(repeated(thump(0.26, 130, 0.12), 6, 0.12), repeated(sheepBell().Louder(0.35), 3, 0.24))},
	"": {growl(0.15, 135, 10, 0.32), layered(whoosh(0.18, 800, 9, 0.04), hiss(0.26, 2500, 0.04).After(0.08), thump(0.2, 330, 0.08).After(0.08))},
}
