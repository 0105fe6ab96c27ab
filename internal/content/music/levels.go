package music

import "lanternfall/internal/content/synth"

// meadow is an easy stroll in G major.
func meadow() Theme {
	const (
		outChords = "G | C | G | D | Em | C | Am | D"
		out       = `d5 - g5 - - a5 b5 - | c6 - b5 g5 e5 - - . | d5 - g5 - b5 - a5 g5 | a5 - - - - - . . |
			b5 - g5 - e5 - f#5 g5 | e5 - c5 - e5 - g5 - | a5 - - g5 e5 - c5 - | d5 - - - - - . .`
		homeChords = "G | C | G | Bm | C | G | D | G"
		home       = `d5 - g5 - - a5 b5 - | c6 - b5 g5 e5 - - . | d5 - g5 - b5 - c6 d6 | d6 - - - b5 - . . |
			e6 - - d6 c6 - g5 - | b5 - - a5 g5 - d5 - | f#5 - a5 - c6 - f#5 - | g5 - - - - - . .`
		shadeChords = "Em | Bm | C | G | Am | Em | F | D"
		shade       = `. . e5 f#5 g5 - b5 - | f#5 - - - d5 - . . | . . c5 d5 e5 - g5 - | d5 - - - b4 - . . |
			. . a4 b4 c5 - e5 - | g5 - f#5 - e5 - b4 - | c5 - f5 - a5 - g5 f5 | f#5 - - - a5 - . .`
	)
	harp := backing(synth.Harp, 0.7, tenorRange, "1 5 8 5 10 8 5 8").on(left)
	bass := backing(synth.Bass, 0.8, bassRange, "1 - - . 5 - . 5")
	shaker := tune(synth.Shaker, 0.8, "o . x o o . x .").on(right)
	drum := tune(synth.Drum, 0.4, "x . . o x . . .")
	offbeat := backing(synth.Pluck, 0.3, altoRange, ". * . *").on(right)
	return Theme{Key: 7, barSeconds: bar(4, 108), form: []section{
		over("G | C | G | D", harp, pad(0.7), bass),
		over(outChords, tune(synth.Flute, 0.8, out), harp, bass, shaker),
		over(homeChords, tune(synth.Flute, 0.8, home), harp, bass, shaker, drum, offbeat),
		over(shadeChords, tune(synth.Bell, 0.9, shade), harp, pad(1), backing(synth.Bass, 0.6, bassRange, "1")),
		over(outChords, tune(synth.Marimba, 1.1, out).octaves(-1), offbeat, bass, shaker, drum, pad(0.6)),
		over(homeChords, tune(synth.Flute, 0.8, home), tune(synth.Bell, 0.4, home), harp, pad(0.8), bass, shaker, drum),
	}}
}

// windmills is a jig in F major that goes round like the sails.
func windmills() Theme {
	const (
		turnChords = "F | Bb | F | C | F | Bb | Gm | C"
		turn       = `c5 - f5 a5 g5 f5 | d5 - f5 bb5 - . | a5 g5 f5 c5 - f5 | e5 f5 g5 c5 - . |
			c5 - f5 a5 g5 f5 | d5 - f5 bb5 c6 d6 | bb5 a5 g5 d5 - g5 | e5 - c5 g5 - .`
		backChords = "F | Bb | F | Dm | Bb | F | C | F"
		back       = `c5 - f5 a5 g5 f5 | d5 - f5 bb5 - . | a5 bb5 c6 c6 - a5 | f5 g5 a5 d5 - . |
			d6 c6 bb5 f5 - bb5 | c6 bb5 a5 f5 - a5 | g5 e5 c5 bb4 c5 e5 | f5 - - - . .`
		gustChords = "Dm | Am | Bb | F | Eb | Bb | G | C"
		gust       = "a5 - - - g5 f5 | e5 c5 | d5 - - f5 - bb5 | a5 - | g5 - - - f5 eb5 | f5 d5 | b4 - d5 g5 - f5 | e5 - - g5 - ."
	)
	oom := backing(synth.Bass, 0.95, bassRange, "1 - . 5 - .")
	pah := backing(synth.Pluck, 0.36, altoRange-2, ". * * . * *").on(right)
	sails := backing(synth.Marimba, 0.5, tenorRange+5, "1 5 8 10 8 5").on(left)
	clack, drum := tune(synth.Woodblock, 0.55, "x . o x . . | x . o x o o").on(left), tune(synth.Drum, 0.45, "x o")
	shaker := tune(synth.Shaker, 0.7, "x o o x o o").on(right)
	long := backing(synth.Bass, 0.7, bassRange, "1")
	return Theme{Key: 5, barSeconds: bar(2, 96), form: []section{
		over("F | Eb | F | C", sails, oom, clack),
		over(turnChords, tune(synth.Reed, 1, turn), oom, pah, clack),
		over(backChords, tune(synth.Reed, 1, back), oom, pah, clack, drum, shaker),
		over(gustChords, tune(synth.Flute, 0.85, gust), sails, pad(1), long),
		over(gustChords, tune(synth.Flute, 0.7, gust), tune(synth.Horn, 0.55, gust).octaves(-1), sails, pad(1), oom, shaker),
		over(turnChords, tune(synth.Marimba, 1.1, turn), oom, pah, clack),
		over(backChords, tune(synth.Reed, 0.9, back), tune(synth.Bell, 0.3, back).octaves(1), sails, oom, pah, drum, shaker, crash),
	}}
}

// caverns is slow glass in E minor, with room between the notes for the echo.
func caverns() Theme {
	const (
		dripChords = "Em | C | Em | A | C | G | Am | Bm"
		drip       = `b5 - - e5 - - f#5 g5 | e5 | b5 - - e6 - - d6 b5 | c#6 - a5 - |
			g5 - - c6 - - b5 g5 | d5 - - b4 | c5 - - e5 - - a5 g5 | f#5`
		deepChords = "C | D | Bm | Em | Am | F | Bsus | B"
		deep       = "e5 - g5 - | f#5 - a5 d5 | d5 - - f#5 | e5 - b4 . | c5 - e5 a5 | a5 - f5 c5 | e5 - f#5 - | d#5 - - ."
	)
	harp := backing(synth.Harp, 0.65, tenorRange-3, "1 5 8 . 10 . 12 .").on(left)
	bass := backing(synth.Bass, 0.55, bassRange, "1")
	pulse := tune(synth.Drum, 0.35, "x o . . . . . .")
	echo := backing(synth.Marimba, 0.4, altoRange+7, ". . . 8 . 5 . . | . . . . . 10 8 5").on(right)
	return Theme{Key: 7, barSeconds: bar(4, 80), form: []section{
		over("Em | C", harp, pad(0.9), bass),
		over(dripChords, tune(synth.Bell, 0.95, drip), harp, pad(0.8), bass),
		over(deepChords, tune(synth.Flute, 0.75, deep).octaves(-1), echo, harp, pad(0.9), bass, pulse),
		over(dripChords, tune(synth.Bell, 0.85, drip), tune(synth.Flute, 0.45, drip).octaves(-1), echo, harp, pad(0.8), bass, pulse),
	}}
}

// foundry is a work song in C minor, kept in time by hammers.
func foundry() Theme {
	const (
		forgeChords = "Cm | Cm | Ab | Bb | Cm | Cm | Db | G"
		forge       = `c4 - . c4 eb4 - g4 - | f#4 g4 - - - - . . | ab4 - . ab4 g4 - eb4 - | f4 - - - d4 - bb3 . |
			c4 - . c4 eb4 - g4 - | c5 - - bb4 g4 - - . | ab4 - f4 - db4 - f4 ab4 | g4 - - - b3 - d4 .`
		pourChords = "Fm | Cm | Fm | G | Ab | Eb | Db | G"
		pour       = `c5 - f5 - ab5 - g5 f5 | g5 - eb5 . | c5 - f5 - ab5 - bb5 c6 | b5 - g5 . |
			c6 - - bb5 ab5 - eb5 - | g5 - - f5 eb5 - bb4 - | db5 f5 ab5 f5 | d5 g5 b4 .`
	)
	engine := backing(synth.Growl, 0.85, bassRange-2, "1 . 1 1 8 . 1 . 1 . 1 1 5 . 8 .")
	drum, anvil := tune(synth.Drum, 0.8, "x . . o x . . ."), tune(synth.Anvil, 0.8, ". x . x | . . x . . . x o").on(right)
	steam := tune(synth.Shaker, 0.9, "o x o x o x o x").on(left)
	cogs := backing(synth.Pluck, 0.55, tenorRange+5, "8 5 1 8 5 1 10 8").on(left)
	return Theme{Key: 3, barSeconds: bar(4, 120), form: []section{
		over("Cm | Cm | Cm | Db", engine, drum, anvil),
		over(forgeChords, tune(synth.Horn, 1.1, forge), engine, drum, anvil, steam),
		over(forgeChords, tune(synth.Horn, 0.9, forge), tune(synth.Reed, 0.6, forge).octaves(1), engine, drum, anvil, steam, cogs),
		over(pourChords, tune(synth.Reed, 1, pour), pad(1.2), engine, drum, tune(synth.Snare, 0.5, ". x . x"), cogs, crash),
		over(forgeChords, tune(synth.Marimba, 1.2, forge).octaves(1), pad(1), backing(synth.Bass, 0.8, bassRange-2, "1 - - 1 - - . ."), anvil, steam),
	}}
}
