package sound

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

// kindling is a wick catching.
func kindling() synth.Patch {
	return layered(hiss(0.1, 4200, 0.06), synth.Patch{{Wave: synth.Noise, Gain: 0.2, Hz: 220, Glide: 17, Attack: 0.1, Decay: 1}})
}

// lamplighter is the opening of the title's tune.
func lamplighter(instrument synth.Instrument, gap float64) synth.Patch {
	return melody(instrument, gap, 67, 72, 74, 76, 79)
}

var (
	lanternGlow = layered(chord(synth.Strings, 1.1, 48, 55, 64, 67, 74).Louder(1.5), chord(synth.Bell, 0, 84, 91).Louder(0.45).After(0.5))
	goalChord   = layered(chord(synth.Horn, 1.3, 60, 67, 76, 84).Louder(0.7), chord(synth.Strings, 2, 36, 48, 55, 64).Louder(2), synth.Drum(0, 0), synth.Cymbal(0, 0),
		melody(synth.Bell, 0.09, 84, 88, 91, 96, 100).Louder(0.5))
	gateChain  = repeated(layered(hiss(0.14, 1900, 0.04), ping(0.07, 590, 0.1)), 7, 0.085)
	gateRumble = synth.Patch{{Wave: synth.Noise, Gain: 0.22, Hz: 130, Q: 2, Attack: 0.1, Hold: 0.5, Decay: 0.4}}
)

// worldEffects are the sounds of level objects, and of news that the music makes room for.
var worldEffects = map[event.Kind]effect{
	event.Checkpoint: {patch: layered(kindling(), lamplighter(synth.Bell, 0.1).Up(12).Louder(0.8).After(0.08), lanternGlow.After(0.15)), tuned: true, duck: 1.6},
	event.Goal:       {patch: layered(kindling().Up(-5).Louder(1.4), lamplighter(synth.Horn, 0.15).Louder(1.3).After(0.1), goalChord.After(0.9)), tuned: true, duck: 3.4},
	event.GoalOpen:   {patch: layered(melody(synth.Harp, 0.06, 60, 64, 67, 72, 76, 79, 84), chord(synth.Bell, 0, 79, 84).Louder(0.7).After(0.45)), tuned: true, duck: 1.2},
	event.Gate:       {patch: layered(gateChain, gateRumble, thump(0.36, 120, 0.4).After(0.65), melody(synth.Bell, 0.12, 79, 84).Louder(0.7).After(0.7)), placed: true, tuned: true},
	event.Crack:      {placed: true, patch: layered(hiss(0.22, 2100, 0.04), repeated(hiss(0.13, 900, 0.05), 6, 0.085).After(0.06))},
	event.Crumble:    {placed: true, patch: layered(thump(0.34, 95, 0.4), hiss(0.24, 420, 0.55), repeated(thump(0.1, 210, 0.06), 4, 0.11).After(0.1))},
	event.Mend:       {placed: true, patch: layered(whoosh(0.1, 300, 14, 0.15), ping(0.09, 392, 0.25).After(0.2))},
	event.Portal:     {patch: layered(whoosh(0.12, 400, 24, 0.3), melody(synth.Harp, 0.045, 60, 67, 72, 76, 79, 84, 88)), tuned: true},
	event.Sign:       {patch: melody(synth.Marimba, 0.07, 72, 79).Louder(0.45), tuned: true},
	event.Died:       {patch: layered(melody(synth.Flute, 0.2, 79, 75, 74, 72), chord(synth.Strings, 0.9, 48, 55, 63).Louder(1.6), whoosh(0.1, 900, -20, 0.1)).After(0.15), tuned: true, duck: 1.6},
	event.Respawn:    {patch: layered(kindling().Louder(0.5), melody(synth.Harp, 0.06, 67, 72, 76, 79)), tuned: true},
}

func pickup(e event.Event) effect {
	switch {
	case e.Detail == "relic":
		return effect{patch: layered(melody(synth.Harp, 0.05, 60, 67, 72, 74, 76, 79), melody(synth.Bell, 0.14, 81, 83, 84, 91).After(0.3),
			chord(synth.Strings, 1, 60, 67, 76).Louder(1.6).After(0.4)), tuned: true, duck: 1.6}
	case e.Detail == "key":
		return effect{patch: layered(repeated(layered(ping(0.07, 2900, 0.07), ping(0.05, 4100, 0.05)), 3, 0.055),
			melody(synth.Bell, 0.09, 76, 79, 84).Louder(0.8).After(0.15)), tuned: true, duck: 0.6}
	case e.Detail == "wisp":
		return effect{patch: layered(whoosh(0.16, 400, 22, 0.02), chirp(0.1, 660, 12, 0.14))}
	case e.Detail == "heart":
		return effect{patch: layered(repeated(thump(0.2, 120, 0.16), 2, 0.16), melody(synth.Flute, 0.08, 72, 76, 79, 84)), tuned: true}
	case e.Element != combat.Physical:
		return effect{patch: layered(elementSounds[e.Element], melody(synth.Horn, 0.08, 60, 67, 72)), tuned: true}
	default:
		return effect{patch: layered(ping(0.15, synth.Hertz(84), 0.5), ping(0.06, synth.Hertz(96), 0.3).After(0.035)), tuned: true}
	}
}

// Cue is a sound of the menus.
type Cue int

// The cues.
const (
	Move    Cue = iota // the focus moved
	Confirm            // something was chosen
	Back               // a screen was left
	Denied             // something cannot be chosen
	Adjust             // a value changed
	Fanfare            // a record was set
)

var cueSounds = map[Cue]synth.Patch{
	Move:    melody(synth.Marimba, 0, 79).Louder(0.45),
	Confirm: melody(synth.Marimba, 0.06, 79, 84).Louder(0.75),
	Back:    melody(synth.Marimba, 0.06, 76, 72).Louder(0.6),
	Denied:  melody(synth.Reed, 0.1, 49, 48).Louder(1.1),
	Adjust:  synth.Woodblock(0, 0).Up(3),
	Fanfare: layered(melody(synth.Horn, 0.1, 67, 72, 76), chord(synth.Horn, 0.5, 72, 76, 79).Louder(0.7).After(0.3), melody(synth.Bell, 0.07, 84, 88, 91, 96).Louder(0.5).After(0.3)),
}
