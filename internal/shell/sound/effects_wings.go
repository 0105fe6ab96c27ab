package sound

import (
	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

var wispTaken = effect{patch: layered(whoosh(0.16, 400, 22, 0.02), chirp(0.1, 660, 12, 0.14))}

func init() {
	heroSounds[event.LongJump] = layered(thump(0.16, 160, 0.1), chirp(0.15, 220, 17, 0.34), whoosh(0.2, 600, 20, 0.07))
	heroSounds[event.Refill] = layered(ping(0.08, 1568, 0.2), ping(0.08, 2093, 0.25).After(0.045), ping(0.07, 3136, 0.45).After(0.09))
	heroSounds[event.Glide] = layered(hiss(0.16, 520, 0.09), thump(0.1, 240, 0.07),
		synth.Patch{{Wave: synth.Noise, Gain: 0.07, Hz: 1100, Glide: -4, Q: 3, Attack: 0.1, Hold: 0.15, Decay: 0.5}})

	worldEffects[event.Crack] = effect{placed: true, patch: layered(hiss(0.22, 2100, 0.04), repeated(hiss(0.13, 900, 0.05), 6, 0.085).After(0.06))}
	worldEffects[event.Crumble] = effect{placed: true, patch: layered(thump(0.34, 95, 0.4), hiss(0.24, 420, 0.55), repeated(thump(0.1, 210, 0.06), 4, 0.11).After(0.1))}
	worldEffects[event.Mend] = effect{placed: true, patch: layered(whoosh(0.1, 300, 14, 0.15), ping(0.09, 392, 0.25).After(0.2))}
}
