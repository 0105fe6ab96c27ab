package sound

import (
	"lanternfall/event"
	"lanternfall/internal/content/synth"
	"lanternfall/physics"
)

var keyTaken = effect{patch: layered(repeated(layered(ping(0.07, 2900, 0.07), ping(0.05, 4100, 0.05)), 3, 0.055),
	melody(synth.Bell, 0.09, 76, 79, 84).Louder(0.8).After(0.15)), tuned: true, duck: 0.6}

// signalEffect returns the sound of an event of the level's wiring.
func signalEffect(e event.Event) (effect, bool) {
	switch {
	case e.Kind == event.Signal && e.Detail == "off":
		return effect{patch: melody(synth.Marimba, 0.08, 72, 67, 60).Louder(0.6), tuned: true}, true
	case e.Kind == event.Signal:
		return effect{patch: melody(synth.Harp, 0.05, 72, 79, 84).Louder(0.7).After(0.05), tuned: true}, true
	case e.Kind == event.Switch && e.Detail == "refused":
		return effect{patch: layered(thump(0.25, 170, 0.1), melody(synth.Reed, 0.09, 49, 48).Louder(0.7)), placed: true}, true
	case e.Kind == event.Switch:
		return effect{patch: layered(hiss(0.16, 2600, 0.03), thump(0.2, 240, 0.08), chord(synth.Bell, 0, 79, 91).Louder(0.7)), placed: true, tuned: true}, true
	case e.Kind == event.Countdown:
		return effect{patch: tickTock(e.Amount), tuned: true}, true
	case e.Kind == event.Shut:
		return effect{patch: layered(repeated(hiss(0.14, 1700, 0.03), 4, 0.05), thump(0.42, 100, 0.45).After(0.22)), placed: true}, true
	case e.Kind == event.Appear:
		return effect{patch: layered(whoosh(0.14, 400, 24, 0.15), thump(0.2, 150, 0.2).After(0.2)), placed: true}, true
	case e.Kind == event.Vanish:
		return effect{patch: layered(whoosh(0.16, 2400, -24, 0.08), hiss(0.06, 5200, 0.3)), placed: true}, true
	}
	return effect{}, false
}

// tickTock alternates two pitches, which rise for the last two seconds.
func tickTock(ticksLeft int) synth.Patch {
	beat, pitch := physics.TicksPerSecond/2, 0.0
	if ticksLeft <= 2*physics.TicksPerSecond {
		beat, pitch = beat/2, 7
	}
	return synth.Woodblock(0, 0).Up(pitch - float64(5*(ticksLeft/beat%2))).Louder(1.3)
}
