// Package music holds the game's themes, written as text, and plays them.
//
// A line of music is bars separated by |. Each bar is divided evenly among its
// words, so four words are crotchets in 4/4 and eight are quavers:
//
//	f#5 bb4   a note and its octave; c4 is middle C
//	1 3 5 8   a note of the current chord (also 10, 12 and 15), counted from its root
//	*         the whole chord
//	x o       a loud and a soft drum stroke
//	- .       hold the last note; rest
//
// A line shorter than its section repeats.
package music

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/content/synth"
)

// Theme is a piece that loops.
type Theme struct {
	// Key is how many semitones above C the major scale that fits the piece
	// starts. Effects that are tunes are moved there, to agree with the music.
	Key int

	barSeconds float64
	form       []section
}

// section is some bars of harmony and the parts that play over them. The first
// two always do, and the others join in order as the place is lit.
type section struct {
	chords string // such as "D | Bm | G A"
	parts  []part
}

func over(chords string, parts ...part) section { return section{chords, parts} }

type part struct {
	instrument synth.Instrument
	gain       float64
	seat       seat
	line       string
	lowest     int // chord roots and whole chords lie in the octave from this MIDI note up
	transpose  int // semitones
}

// seat is where a part is heard from.
type seat int

const (
	middle seat = iota
	left
	right
	seats
)

// Registers for accompaniments, as MIDI notes.
const (
	bassRange  = 38
	tenorRange = 48
	altoRange  = 57
)

func tune(instrument synth.Instrument, gain float64, line string) part {
	return part{instrument: instrument, gain: gain, line: line}
}

func backing(instrument synth.Instrument, gain float64, lowest int, line string) part {
	return part{instrument: instrument, gain: gain, line: line, lowest: lowest}
}

func (p part) on(s seat) part { p.seat = s; return p }

func (p part) octaves(up int) part { p.transpose = 12 * up; return p }

// note is a patch and when it starts, in seconds from the top.
type note struct {
	at    float64
	seat  seat
	patch synth.Patch
	joins float64 // the least light in which it is played
}

// word is one step of a line, with its start and length in bars.
type word struct {
	text       string
	at, length float64
}

// words lays a line out over a number of bars, with holds joined to the word they follow.
func words(line string, bars int) []word {
	written := strings.Split(line, "|")
	var all []word
	for bar := range bars {
		steps := strings.Fields(written[bar%len(written)])
		length := 1 / float64(len(steps))
		for i, text := range steps {
			if text == "-" && len(all) > 0 {
				all[len(all)-1].length += length
			} else {
				all = append(all, word{text, float64(bar) + float64(i)*length, length})
			}
		}
	}
	return all
}

func barsIn(line string) int { return strings.Count(line, "|") + 1 }

// Seconds returns the length of one time through.
func (t Theme) Seconds() float64 {
	bars := 0
	for _, s := range t.form {
		bars += barsIn(s.chords)
	}
	return float64(bars) * t.barSeconds
}

// notes returns the whole theme in order of time.
func (t Theme) notes() ([]note, error) {
	var notes []note
	firstBar := 0
	for _, s := range t.form {
		bars := barsIn(s.chords)
		chords := words(s.chords, bars)
		for i, p := range s.parts {
			joins := 0.8 * float64(max(i-1, 0)) / float64(max(len(s.parts)-2, 1))
			if bars%barsIn(p.line) != 0 {
				return nil, fmt.Errorf("%q does not fit a section of %d bars", p.line, bars)
			}
			for _, w := range words(p.line, bars) {
				patch, err := p.play(w, chordAt(chords, w.at), t.barSeconds)
				if err != nil {
					return nil, fmt.Errorf("bar %d: %w", firstBar+int(w.at)+1, err)
				}
				if len(patch) > 0 {
					notes = append(notes, note{(float64(firstBar) + w.at) * t.barSeconds, p.seat, patch, joins})
				}
			}
		}
		firstBar += bars
	}
	slices.SortStableFunc(notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return notes, nil
}

func chordAt(chords []word, at float64) string {
	const rounding = 1e-6
	current := chords[0]
	for _, chord := range chords {
		if chord.at <= at+rounding {
			current = chord
		}
	}
	return current.text
}

func (p part) play(w word, chord string, barSeconds float64) (synth.Patch, error) {
	pitches, err := pitchesOf(w.text, chord, p.lowest)
	var patch synth.Patch
	for _, pitch := range pitches {
		patch = append(patch, p.instrument(synth.Hertz(pitch+p.transpose), w.length*barSeconds)...)
	}
	return patch.Louder(p.gain * stress(w)), err
}

// stress leans on the start of a bar, as a player would.
func stress(w word) float64 {
	switch {
	case w.text == "o":
		return 0.5
	case w.at == float64(int(w.at)):
		return 1
	default:
		return 0.86
	}
}
