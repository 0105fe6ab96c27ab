package sound

import "lanternfall/event"

func init() {
	heroSounds[event.LongJump] = layered(thump(0.16, 160, 0.1), chirp(0.15, 220, 17, 0.34), whoosh(0.2, 600, 20, 0.07))
	heroSounds[event.Refill] = layered(ping(0.08, 1568, 0.2), ping(0.08, 2093, 0.25).After(0.045), ping(0.07, 3136, 0.45).After(0.09))
}
