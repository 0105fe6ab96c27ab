// Package synth makes sound from numbers. Every note and effect in the game is
// a few Tones, computed as they play, so there is nothing to load or prepare.
package synth

import "math"

const (
	// SampleRate is in frames a second.
	SampleRate = 44100
	// BlockSize is how many frames are made at a time. Pitch changes from block
	// to block, and loudness slides across each, so nothing starts or stops with a click.
	BlockSize = 64
	// BlockSeconds is how long a block lasts.
	BlockSeconds = float64(BlockSize) / SampleRate
)

// Block is a run of mono samples.
type Block [BlockSize]float32

// Tone is one oscillator, or one band of noise, under an envelope. Times are in seconds.
type Tone struct {
	Wave  Wave
	Gain  float64
	Hz    float64
	Glide float64 // semitones that the pitch has moved by the end
	Delay float64

	Attack, Hold float64
	Decay        float64 // to a thousandth of the peak

	Mellow  float64 // time in which the overtones mostly die away; 0 keeps them
	Vibrato float64 // semitones either way
	Wobbles float64 // vibrato cycles a second
	Q       float64 // how narrow a band of Noise is; 1 if unset
}

// Seconds returns when the tone ends.
func (t Tone) Seconds() float64 { return t.Delay + t.Attack + t.Hold + t.Decay }

// Patch is tones that play together.
type Patch []Tone

// Seconds returns when the last tone ends.
func (p Patch) Seconds() float64 {
	end := 0.0
	for _, tone := range p {
		end = max(end, tone.Seconds())
	}
	return end
}

func (p Patch) each(change func(*Tone)) Patch {
	out := append(Patch(nil), p...)
	for i := range out {
		change(&out[i])
	}
	return out
}

// After returns p starting later.
func (p Patch) After(seconds float64) Patch { return p.each(func(t *Tone) { t.Delay += seconds }) }

// Louder returns p with its gain multiplied.
func (p Patch) Louder(by float64) Patch { return p.each(func(t *Tone) { t.Gain *= by }) }

// Up returns p transposed.
func (p Patch) Up(semitones float64) Patch {
	return p.each(func(t *Tone) { t.Hz *= interval(semitones) })
}

// Hertz returns the frequency of a MIDI note number: 60 is middle C.
func Hertz(note int) float64 { return 440 * interval(float64(note-69)) }

func interval(semitones float64) float64 { return math.Exp2(semitones / 12) }
