package music

import (
	"math"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/content/synth"
)

func themes(t *testing.T, check func(t *testing.T, theme Theme)) {
	for _, name := range Names() {
		theme, found := Named(name)
		if !found {
			t.Fatalf("%s is listed but missing", name)
		}
		t.Run(name, func(t *testing.T) { check(t, theme) })
	}
}

// excerpt plays part of a theme, without the notes that began before it.
func excerpt(t *testing.T, theme Theme, from, seconds float64) []float32 {
	player, err := NewPlayer(theme)
	if err != nil {
		t.Fatal(err)
	}
	player.now = from
	for player.next < len(player.notes) && player.notes[player.next].at < from {
		player.next++
	}
	var samples []float32
	for range int(seconds / synth.BlockSeconds) {
		var block synth.Stereo
		player.Add(&block)
		samples = append(samples, block.Left[:]...)
	}
	return samples
}

// A player that cut notes off at the repeat, or dropped or doubled any, would
// differ from the same music written out twice, which has no seam to click at.
func TestTheRepeatSoundsExactlyLikeTheThemeWrittenOutTwice(t *testing.T) {
	themes(t, func(t *testing.T, theme Theme) {
		twice := theme
		twice.form = slices.Concat(theme.form, theme.form)
		const lead = 3.0003 // seconds; keeps bar lines off the edges of blocks, where rounding picks the side
		looped, written := excerpt(t, theme, theme.Seconds()-lead, 5), excerpt(t, twice, theme.Seconds()-lead, 5)
		for i := range looped {
			if math.Abs(float64(looped[i]-written[i])) > 1e-5 {
				t.Fatalf("they part %.4f s after the repeat", float64(i)/synth.SampleRate-lead)
			}
		}
		if after := looped[4*synth.SampleRate:]; slices.Max(after) < 0.02 {
			t.Error("it is silent after the repeat")
		}
	})
}

func TestThemesAreLongAndAboutEquallyLoud(t *testing.T) {
	themes(t, func(t *testing.T, theme Theme) {
		if theme.Seconds() < 50 {
			t.Errorf("it repeats after %.0f s", theme.Seconds())
		}
		sum, count := 0.0, 0.0
		for _, part := range []float64{0.2, 0.5, 0.8} {
			for _, sample := range excerpt(t, theme, part*theme.Seconds(), 3) {
				sum, count = sum+float64(sample*sample), count+1
			}
		}
		if decibels := 10 * math.Log10(sum/count); decibels < -28 || decibels > -20 {
			t.Errorf("its level is %.1f dB", decibels)
		}
	})
}

// This is how a slip of a bar or a semitone in a score shows without listening.
func TestEveryBarOfATuneStartsOnANoteOfItsChordAndMostNotesAreInKey(t *testing.T) {
	themes(t, func(t *testing.T, theme Theme) {
		inKey, total := 0, 0
		for _, s := range theme.form {
			chords := words(s.chords, barsIn(s.chords))
			for _, p := range s.parts {
				if p.lowest != 0 || strings.Contains(p.line, "x") || barsIn(p.line) < 8 {
					continue // an accompaniment, a drum or a riff
				}
				for _, w := range words(p.line, barsIn(s.chords)) {
					chord := chordAt(chords, w.at)
					pitches, _ := pitchesOf(w.text, chord, 0)
					triad, _ := pitchesOf("*", chord, 0)
					for _, pitch := range pitches {
						if total++; slices.Contains([]int{0, 2, 4, 5, 7, 9, 11}, (pitch-theme.Key)%12) {
							inKey++
						}
						leaning := slices.Contains(triad, (pitch+1)%12) // a semitone under, about to rise
						if w.at == math.Floor(w.at) && !slices.Contains(triad, pitch%12) && !(leaning && w.length < 0.2) {
							t.Errorf("%s opens bar %v of %q", w.text, w.at+1, s.chords)
						}
					}
				}
			}
		}
		if total < 50 || inKey*100 < total*85 {
			t.Errorf("%d of %d notes are in the key", inKey, total)
		}
	})
}

func TestWordsBecomePitches(t *testing.T) {
	for _, c := range []struct {
		word, chord string
		want        []int
	}{
		{"c4", "C", []int{60}}, {"f#5", "C", []int{78}}, {"bb3", "C", []int{58}}, {"b4", "C", []int{71}}, {".", "C", nil},
		{"1", "Bb", []int{58}}, {"3", "Dm", []int{53}}, {"10", "D", []int{66}}, {"15", "C", []int{72}}, {"*", "Am", []int{57, 48, 52}},
	} {
		if got, err := pitchesOf(c.word, c.chord, 48); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s over %s: got %v, %v; want %v", c.word, c.chord, got, err, c.want)
		}
	}
}

func TestASlipInAScoreIsNamed(t *testing.T) {
	for want, s := range map[string]section{
		`bar 2: "h4" is not a note`:        over("C | G", tune(synth.Flute, 1, "c4 | h4")),
		`bar 1: "Cwhat" is not a chord`:    over("Cwhat", tune(synth.Flute, 1, "c4")),
		"a chord has no note 4":            over("C", tune(synth.Flute, 1, "4")),
		"does not fit a section of 3 bars": over("C | F | G", tune(synth.Flute, 1, "c4 | d4")),
	} {
		if _, err := NewPlayer(Theme{barSeconds: 1, form: []section{s}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
