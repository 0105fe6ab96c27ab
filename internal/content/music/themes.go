package music

import "lanternfall/internal/content/synth"

// Names lists the themes.
func Names() []string {
	return []string{"title", "meadow", "windmills", "caverns", "foundry", "beacon", "boss", "ending", "village", "trial"}
}

// Named returns a theme, and whether there is one of that name.
func Named(name string) (Theme, bool) {
	compose, found := map[string]func() Theme{
		"title": title, "meadow": meadow, "windmills": windmills, "caverns": caverns,
		"foundry": foundry, "beacon": beacon, "boss": boss, "ending": ending, "village": village, "trial": trial,
	}[name]
	if !found {
		return Theme{}, false
	}
	return compose(), true
}

// bar returns the length of a bar in seconds.
func bar(beats, perMinute float64) float64 { return beats * 60 / perMinute }

// pad holds each bar's chord.
func pad(gain float64) part { return backing(synth.Strings, gain, altoRange-2, "*").on(right) }

// crash marks the start of eight bars.
var crash = tune(synth.Cymbal, 1, "x | . | . | . | . | . | . | .").on(left)

// The lamplighter's tune climbs sol, do, re, mi, sol, la. It is the title, and
// comes back in the last level, in the minor for the warden, and at the end.
const (
	callChords   = "D | D | G | D | Em | Bm | G | A"
	answerChords = "D | D | G | F#m | G | D | A | D"
	bridgeChords = "Bm | F#m | G | D | Em | Bm | C | A"
)

// title is a lullaby in three, in D major.
func title() Theme {
	const (
		call = `a4 d5 e5 | f#5 - a5 | b5 - - a5 g5 - | a5 - f#5 |
			g5 - - f#5 e5 - | f#5 d5 b4 | d5 - - e5 f#5 - | e5 - .`
		answer = `a4 d5 e5 | f#5 - a5 | b5 - - a5 g5 - | a5 - c#6 |
			d6 - - b5 g5 - | a5 f#5 d5 | e5 - - g5 c#5 - | d5 - .`
		bridge = `f#5 - b5 - c#6 d6 | c#6 - a5 | b5 - g5 - a5 b5 | a5 - f#5 |
			g5 b5 e5 | f#5 - - e5 d5 - | e5 g5 c6 | a5 - .`
		counter = "f#4 | a4 - f#4 | g4 - b4 | c#5 - a4 | b4 | a4 - f#4 | a4 - g4 | f#4"
	)
	harp := backing(synth.Harp, 0.75, tenorRange-3, "1 5 8 10 12 10").on(left)
	bass := backing(synth.Bass, 0.6, bassRange, "1")
	return Theme{Key: 2, barSeconds: bar(3, 88), form: []section{
		over("D | Gm", harp, pad(0.7)),
		over(callChords, tune(synth.Bell, 1, call), harp, pad(0.6)),
		over(answerChords, tune(synth.Bell, 1, answer), harp, pad(0.8), bass),
		over(bridgeChords, tune(synth.Flute, 0.75, bridge), harp, pad(1), bass),
		over(answerChords, tune(synth.Flute, 0.75, answer), tune(synth.Bell, 0.35, answer).octaves(1), tune(synth.Horn, 0.4, counter).on(right), harp, pad(0.9), bass),
	}}
}

// ending is the lamplighter's tune as a broad march in four.
func ending() Theme {
	const (
		call = `a4 - d5 e5 | f#5 - - a5 | b5 - - a5 g5 - b5 - | a5 - f#5 . |
			g5 - - f#5 e5 - g5 - | f#5 d5 b4 - | d5 - - e5 f#5 - g5 - | e5 - - .`
		answer = `a4 - d5 e5 | f#5 - - a5 | b5 - - a5 g5 - b5 - | a5 - c#6 - |
			d6 - - c#6 b5 - g5 - | a5 f#5 d5 f#5 | e5 - g5 c#5 | d5 - - .`
		bridge = `f#5 - b5 - - - c#6 d6 | c#6 - a5 . | b5 - g5 - - - a5 b5 | a5 - f#5 . |
			g5 b5 e5 g5 | f#5 - - e5 d5 - b4 - | e5 g5 c6 b5 | a5 - - .`
	)
	harp := backing(synth.Harp, 0.7, tenorRange, "1 5 8 10 12 15 12 10").on(left)
	bass := backing(synth.Bass, 0.8, bassRange, "1 - - 5 8 - 5 -")
	drum, snare := tune(synth.Drum, 0.6, "x . o ."), tune(synth.Snare, 0.35, ". . x . . . x o").on(right)
	return Theme{Key: 2, barSeconds: bar(4, 100), form: []section{
		over(callChords, tune(synth.Horn, 1, call).octaves(-1), tune(synth.Bell, 0.6, call), harp, pad(1), bass, drum, crash),
		over(answerChords, tune(synth.Horn, 0.9, answer).octaves(-1), tune(synth.Flute, 0.65, answer), harp, pad(1), bass, drum, snare),
		over(bridgeChords, tune(synth.Flute, 0.8, bridge), harp, pad(1), backing(synth.Bass, 0.6, bassRange, "1")),
		over(answerChords, tune(synth.Horn, 0.9, answer), tune(synth.Bell, 0.4, answer).octaves(1), harp, pad(1.2), bass, drum, snare, crash),
		over("Bb | C | D | D", tune(synth.Bell, 0.9, "f5 bb5 c6 d6 | e6 - g6 - | f#6 | ."), harp, pad(1.1), backing(synth.Bass, 0.7, bassRange, "1")),
	}}
}

// beacon is the last climb: it starts in B minor and breaks through to the lamplighter's tune.
func beacon() Theme {
	const (
		climbChords = "Bm | G | D | A | Bm | G | Em | F#"
		climb       = `f#4 - b4 c#5 | d5 - - - - - c#5 b4 | a4 - d5 e5 | e5 - - - c#5 - . . |
			f#4 - b4 c#5 | d5 - - e5 g5 - f#5 - | e5 - - d5 b4 - c#5 d5 | c#5 - a#4 .`
		ledgeChords = "G | A | F#m | Bm | G | A | Bb | A"
		ledge       = `b5 - - a5 g5 - d5 - | e5 - a5 . | c#6 - - b5 a5 - f#5 - | d5 - f#5 . |
			g5 - a5 b5 | c#6 - a5 e5 | f5 - bb5 d6 | c#6 - - .`
		summit = `a4 - - d5 - - e5 - | f#5 - - a5 | b5 - - a5 - - g5 - | a5 - c#6 - |
			d6 - - b5 - - g5 - | a5 - - f#5 - - d5 - | e5 - g5 c#5 | d5 - - .`
	)
	drive := backing(synth.Pluck, 0.65, tenorRange+2, "1 5 8 1 5 8 10 8").on(left)
	bass := backing(synth.Bass, 0.9, bassRange, "1 - - 1 - - 1 -")
	drum := tune(synth.Drum, 0.7, "x . . o . . x .")
	snare := tune(synth.Snare, 0.4, ". . x . . . x . | . . . . x . . . . . o o x . o o").on(right)
	return Theme{Key: 2, barSeconds: bar(4, 116), form: []section{
		over("Bm | Bm | G | F#", drive, pad(0.9), drum, bass),
		over(climbChords, tune(synth.Horn, 0.9, climb), drive, pad(0.8), bass, drum),
		over(climbChords, tune(synth.Horn, 0.75, climb), tune(synth.Bell, 0.5, climb).octaves(1), drive, pad(0.9), bass, drum, snare),
		over(ledgeChords, tune(synth.Flute, 0.85, ledge), backing(synth.Harp, 0.7, tenorRange, "1 5 8 10 12 10 8 5").on(left), pad(1.1), backing(synth.Bass, 0.7, bassRange, "1")),
		over(answerChords, tune(synth.Horn, 0.85, summit).octaves(-1), tune(synth.Flute, 0.75, summit), drive, pad(1.2), bass, drum, snare, crash),
	}}
}

// boss is the lamplighter's tune hounded through D minor.
func boss() Theme {
	const (
		huntChords = "Dm | Dm | Bb | A | Dm | Gm | Eb | A"
		hunt       = `a4 - - d5 - - e5 - | f5 - - - - - a5 - | bb5 - - a5 - - f5 - | e5 - - - c#5 - a4 . |
			a4 - - d5 - - e5 f5 | g5 - - bb5 - - d5 - | eb5 - g5 - bb5 - g5 eb5 | e5 - c#5 - a4 - . .`
		standChords = "Bb | C | Dm | Dm | Bb | C | Asus | A"
		stand       = "d5 - f5 bb5 | g5 - e5 c5 | a5 - - g5 f5 - e5 - | d5 - - . | d5 - f5 bb5 | c6 - g5 e5 | d6 - a5 e5 | c#6 - - ."
		riff        = "d2 d2 d3 d2 eb2 d2 c3 d2 | d2 d2 d3 d2 ab2 g2 f2 eb2"
	)
	bass := backing(synth.Growl, 0.9, bassRange, "1 1 8 1 1 8 1 5")
	whirl := backing(synth.Pluck, 0.42, altoRange, "8 5 3 5 8 5 3 5 10 8 5 8 10 8 5 3").on(left)
	drum, snare := tune(synth.Drum, 0.9, "x . . x . . x ."), tune(synth.Snare, 0.65, ". x . x | . . x . . . x o")
	shaker := tune(synth.Shaker, 0.9, "x o x o x o x o").on(right)
	stabs := backing(synth.Horn, 0.36, altoRange-4, "* . . * . . * .").on(right)
	return Theme{Key: 5, barSeconds: bar(4, 152), form: []section{
		over("Dm | Dm | Dm | Dm", tune(synth.Growl, 1.1, riff), drum, shaker, tune(synth.Bell, 0.9, "d4 | . | ab4 | .")),
		over(huntChords, tune(synth.Horn, 1.1, hunt).octaves(-1), bass, drum, snare, whirl, crash),
		over(huntChords, tune(synth.Horn, 0.95, hunt), bass, drum, snare, shaker, stabs),
		over("Dm | Eb | Dm | Eb | Fm | Gb | Gm | A", whirl, pad(1.4), drum, backing(synth.Growl, 0.8, bassRange, "1 - - 1 - - 1 1"), backing(synth.Bell, 0.8, altoRange+5, "8 5"), tune(synth.Anvil, 0.7, ". . . x")),
		over(standChords, tune(synth.Horn, 0.8, stand).octaves(-1), tune(synth.Flute, 0.8, stand), bass, pad(1.2), drum, snare, shaker, whirl, crash),
	}}
}
