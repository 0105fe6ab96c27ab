package music

import (
	"fmt"
	"strconv"
	"strings"
)

// triads gives the semitones from a chord's root to its middle and top notes.
var triads = map[string][2]int{"": {4, 7}, "m": {3, 7}, "sus": {5, 7}, "dim": {3, 6}}

// pitchClass reads a note's letter and any sharp or flat, and returns what follows them.
func pitchClass(text string) (semitones int, rest string, ok bool) {
	semitones = strings.Index("c.d.ef.g.a.b", strings.ToLower(text[:1]))
	if after, sharp := strings.CutPrefix(text[1:], "#"); sharp {
		return semitones + 1, after, semitones >= 0
	}
	if after, flat := strings.CutPrefix(text[1:], "b"); flat {
		return semitones - 1, after, semitones >= 0
	}
	return semitones, text[1:], semitones >= 0
}

// pitchesOf returns the MIDI notes that a word stands for over a chord.
func pitchesOf(text, chord string, lowest int) ([]int, error) {
	root, quality, ok := pitchClass(chord)
	triad, known := triads[quality]
	if !ok || !known {
		return nil, fmt.Errorf("%q is not a chord", chord)
	}
	inRange := func(class int) int { return lowest + ((class-lowest)%12+12)%12 }
	switch text {
	case ".":
		return nil, nil
	case "x", "o":
		return []int{0}, nil
	case "*":
		// Keeping every chord in one octave makes each voice move by the smallest step.
		return []int{inRange(root), inRange(root + triad[0]), inRange(root + triad[1])}, nil
	}
	if degree, err := strconv.Atoi(text); err == nil {
		above, inChord := map[int]int{0: 0, 2: triad[0], 4: triad[1]}[(degree-1)%7]
		if !inChord {
			return nil, fmt.Errorf("a chord has no note %d", degree)
		}
		return []int{inRange(root) + above + (degree-1)/7*12}, nil
	}
	class, rest, ok := pitchClass(text)
	octave, err := strconv.Atoi(rest)
	if !ok || err != nil {
		return nil, fmt.Errorf("%q is not a note", text)
	}
	return []int{class + 12*(octave+1)}, nil
}
