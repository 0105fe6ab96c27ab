package sound

import (
	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

// sheepBell is the ram's cracked bell.
func sheepBell() synth.Patch {
	return layered(ping(0.16, 392, 1.1), ping(0.11, 587, 0.8), ping(0.08, 941, 0.5), hiss(0.1, 2400, 0.03))
}

func bleat(gain, hz, seconds float64) synth.Patch {
	return synth.Patch{{Wave: synth.Bright, Gain: gain, Hz: hz, Glide: -2, Attack: 0.04, Hold: seconds, Decay: 0.2, Vibrato: 1.1, Wobbles: 11}}
}

// hoot is the warden's voice, which falls like a sigh.
func hoot() synth.Patch {
	return synth.Patch{{Wave: synth.Soft, Gain: 0.2, Hz: 262, Glide: -3, Attack: 0.12, Hold: 0.35, Decay: 0.6, Vibrato: 0.2, Wobbles: 6}}
}

func roar() synth.Patch {
	return layered(growl(0.2, 150, -12, 1.1), growl(0.12, 212, -12, 1), quake().Louder(0.7), chord(synth.Bell, 0, 50, 56))
}

// bossEffects keep time with the clips of the same moments.
var bossEffects = map[detailed]effect{
	{event.Wake, ""}:      {patch: layered(chord(synth.Strings, 1.8, 36, 43, 51).Louder(2), hoot().After(0.6), whoosh(0.14, 200, 24, 1.2).After(0.9), roar().After(2.2)), tuned: true, duck: 3.4},
	{event.Wake, "ram"}:   {patch: layered(repeated(sheepBell().Louder(0.6), 3, 0.28).After(0.7), bleat(0.2, 98, 0.7).After(1.7), quake().After(2.5), sheepBell().After(2.5)), duck: 2.6},
	{event.Wake, "again"}: {patch: roar().Louder(0.7).After(0.5), duck: 1},
	{event.Rally, ""}:     {patch: layered(thump(0.4, 90, 0.9), melody(synth.Bell, 0.12, 79, 84, 88).Louder(0.7), hoot().After(0.5), whoosh(0.16, 200, 26, 1.6).After(1.4)), tuned: true, duck: 3},
	{event.Rally, "ram"}:  {patch: layered(thump(0.4, 90, 0.9), melody(synth.Bell, 0.12, 79, 84, 88).Louder(0.7), bleat(0.2, 87, 0.6).After(0.9)), tuned: true, duck: 1.6},
	{event.Phase, ""}:     {patch: roar(), duck: 1.2},

	// The warden ends on the tune that every lantern begins with.
	{event.Yield, ""}: {patch: layered(thump(0.45, 80, 1.2), hoot().Up(-5).After(0.9), chord(synth.Strings, 1.4, 36, 43, 51).Louder(1.6).After(1.2)), tuned: true, duck: 3.6},
	{event.Spark, "freed"}: {patch: layered(kindling(), lamplighter(synth.Flute, 0.34).Louder(1.2), chord(synth.Strings, 1.9, 36, 48, 55, 64, 74).Louder(1.8).After(1.6),
		melody(synth.Harp, 0.14, 72, 76, 79, 84, 88, 91, 96).Louder(0.8).After(1.9)), tuned: true, duck: 4.8},
	{event.Yield, "ram"}: {patch: layered(thump(0.4, 80, 1), repeated(whoosh(0.2, 500, 12, 0.05), 3, 0.5).After(1.15), melody(synth.Harp, 0.1, 72, 76, 79, 84).After(2.5),
		bleat(0.1, 523, 0.3).After(3.8)), tuned: true, duck: 5},
	{event.Kill, "warden"}: {patch: chord(synth.Bell, 0, 84, 91, 96).Louder(0.6), tuned: true},
	{event.Kill, "ram"}:    {patch: bleat(0.1, 587, 0.25), placed: true},

	{event.Opening, ""}:       {patch: layered(kindling().Louder(1.3), thump(0.3, 110, 0.6), chord(synth.Bell, 0, 79, 84, 91).Louder(0.7)), tuned: true},
	{event.Opening, "crash"}:  {patch: layered(quake().Louder(0.8), sheepBell())},
	{event.Opening, "winded"}: {patch: layered(bleat(0.14, 110, 0.3), repeated(whoosh(0.12, 700, -8, 0.1), 3, 0.4).After(0.4)), placed: true},
	{event.Spark, ""}:         {patch: layered(kindling().Louder(0.6), melody(synth.Bell, 0.1, 91, 84).Louder(0.6)), tuned: true},
	{event.Spark, "taken"}:    {patch: layered(kindling(), melody(synth.Harp, 0.05, 72, 79, 84)), tuned: true},
	{event.Spark, "out"}:      {patch: layered(hiss(0.16, 3000, 0.35), chirp(0.1, 520, -12, 0.3))},
}
