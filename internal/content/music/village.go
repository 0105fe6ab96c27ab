package music

import "lanternfall/internal/content/synth"

// village is a kitchen waltz in C major. Its last strain is the lamplighter's tune.
func village() Theme {
	const (
		doorChords = "C | Em | F | C | Dm | Am | D | G"
		door       = `e5 - g5 | b5 - - a5 g5 - | a5 f5 c5 | e5 - . |
			d5 - f5 | e5 - - d5 c5 - | d5 f#5 a5 | g5 - .`
		hearthChords = "C | Em | F | Fm | C | Am | G | C"
		hearth       = `e5 - g5 | b5 - - c6 b5 - | a5 - c6 | ab5 - f5 |
			g5 - e5 | c5 - - d5 e5 - | d5 g4 b4 | c5 - .`
		lampChords = "C | C | F | Em | F | C | G | C"
		lamp       = `g4 c5 d5 | e5 - g5 | a5 - - g5 f5 - | g5 - b5 |
			c6 - - a5 f5 - | g5 e5 c5 | d5 - - f5 b4 - | c5 - .`
	)
	harp := backing(synth.Harp, 0.7, tenorRange, "1 5 10 8 10 5").on(left)
	oom, pah := backing(synth.Bass, 0.8, bassRange, "1 - ."), backing(synth.Pluck, 0.32, altoRange-2, ". * *").on(right)
	spoons, drum := tune(synth.Woodblock, 0.35, ". o o | . . o o x .").on(left), tune(synth.Drum, 0.35, "x . .")
	return Theme{Key: 0, barSeconds: bar(3, 126), form: []section{
		over("C | F | C | G", harp, pad(0.7), oom),
		over(doorChords, tune(synth.Bell, 0.95, door), harp, oom, pah, spoons),
		over(hearthChords, tune(synth.Bell, 0.95, hearth), harp, oom, pah, spoons, tune(synth.Reed, 0.55, hearth).octaves(-1)),
		over(doorChords, tune(synth.Reed, 0.9, door), pad(0.7), oom, pah, drum, spoons),
		over(hearthChords, tune(synth.Reed, 0.9, hearth), harp, oom, pah, drum, tune(synth.Flute, 0.5, hearth)),
		over(lampChords, tune(synth.Flute, 0.8, lamp), pad(0.9), harp, oom, drum, tune(synth.Horn, 0.45, lamp).octaves(-1)),
	}}
}

// trial is a chase in A major, with no introduction to hear again at each retry.
func trial() Theme {
	const (
		dashChords = "A | E | F#m | D | A | E | D | E"
		dash       = `e5 - a5 . a5 b5 c#6 - | b5 - g#5 - e5 - . . | f#5 - a5 . a5 b5 c#6 - | d6 - a5 - f#5 - . . |
			e5 - a5 . a5 b5 c#6 e6 | b5 - - g#5 e5 - g#5 - | f#5 a5 d6 a5 f#5 - d5 - | e5 - - - . . . .`
		soarChords = "F#m | C#m | D | A | Bm | D | G | E"
		soar       = "c#6 - a5 f#5 | g#5 - e5 . | a5 - f#5 d5 | e5 - c#5 . | d5 f#5 b5 - | a5 - f#5 a5 | b5 - g5 d5 | e5 g#5 b5 ."
	)
	run := backing(synth.Pluck, 0.5, tenorRange+4, "1 5 8 5 10 5 8 5").on(left)
	bass := backing(synth.Bass, 0.85, bassRange, "1 . 1 8 . 1 5 .")
	drum, snare := tune(synth.Drum, 0.6, "x . . o x . . ."), tune(synth.Snare, 0.4, ". x . x").on(right)
	shaker := tune(synth.Shaker, 0.7, "x o x o x o x o").on(right)
	return Theme{Key: 9, barSeconds: bar(4, 144), form: []section{
		over(dashChords, tune(synth.Marimba, 1.1, dash), run, bass, drum, shaker),
		over(dashChords, tune(synth.Flute, 0.75, dash), run, bass, drum, snare, shaker),
		over(soarChords, tune(synth.Flute, 0.8, soar), pad(1), run, bass, drum, crash),
		over(soarChords, tune(synth.Horn, 0.8, soar).octaves(-1), tune(synth.Bell, 0.5, soar), run, bass, drum, snare, shaker),
	}}
}
