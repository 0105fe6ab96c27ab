package sound

import (
	"lanternfall/event"
	"lanternfall/internal/content/synth"
	"lanternfall/physics"
)

// signalEffects are the sounds of the level's wiring.
var signalEffects = map[detailed]effect{
	{event.Signal, "off"}:     {patch: melody(synth.Marimba, 0.08, 72, 67, 60).Louder(0.6), tuned: true},
	{event.Signal, ""}:        {patch: melody(synth.Harp, 0.05, 72, 79, 84).Louder(0.7).After(0.05), tuned: true},
	{event.Switch, "refused"}: {patch: layered(thump(0.25, 170, 0.1), melody(synth.Reed, 0.09, 49, 48).Louder(0.7)), placed: true},
	{event.Switch, ""}:        {patch: layered(hiss(0.16, 2600, 0.03), thump(0.2, 240, 0.08), chord(synth.Bell, 0, 79, 91).Louder(0.7)), placed: true, tuned: true},
	{event.Shut, ""}:          {patch: layered(repeated(hiss(0.14, 1700, 0.03), 4, 0.05), thump(0.42, 100, 0.45).After(0.22)), placed: true},
	{event.Appear, ""}:        {patch: layered(whoosh(0.14, 400, 24, 0.15), thump(0.2, 150, 0.2).After(0.2)), placed: true},
	{event.Vanish, ""}:        {patch: layered(whoosh(0.16, 2400, -24, 0.08), hiss(0.06, 5200, 0.3)), placed: true},
}

// tickTock alternates two pitches, which rise for the last two seconds.
func tickTock(ticksLeft int) synth.Patch {
	beat, pitch := physics.TicksPerSecond/2, 0.0
	if ticksLeft <= 2*physics.TicksPerSecond {
		beat, pitch = beat/2, 7
	}
	return synth.Woodblock(0, 0).Up(pitch - float64(5*(ticksLeft/beat%2))).Louder(1.3)
}
