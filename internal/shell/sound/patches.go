package sound

import (
	"slices"

	"lanternfall/internal/content/synth"
)

// These are what every effect is put together from.

func layered(patches ...synth.Patch) synth.Patch { return slices.Concat(patches...) }

// hiss is a burst of noise: a scuff, crack or rustle.
func hiss(gain, hz, decay float64) synth.Patch {
	return synth.Patch{{Wave: synth.Noise, Gain: gain, Hz: hz, Attack: 0.002, Decay: decay}}
}

// whoosh is air being cut.
func whoosh(gain, hz, glide, swell float64) synth.Patch {
	return synth.Patch{{Wave: synth.Noise, Gain: gain, Hz: hz, Glide: glide, Q: 2.5, Attack: swell, Decay: 0.28}}
}

// thump is a falling note: the weight of a blow.
func thump(gain, hz, decay float64) synth.Patch {
	return synth.Patch{{Wave: synth.Soft, Gain: gain, Hz: hz, Glide: -15, Attack: 0.002, Decay: decay}}
}

// ping is one ringing partial.
func ping(gain, hz, decay float64) synth.Patch {
	return synth.Patch{{Gain: gain, Hz: hz, Attack: 0.002, Decay: decay}}
}

// chirp is a short sliding note.
func chirp(gain, hz, glide, seconds float64) synth.Patch {
	return synth.Patch{{Wave: synth.Soft, Gain: gain, Hz: hz, Glide: glide, Attack: 0.006, Hold: seconds / 4, Decay: seconds}}
}

func repeated(patch synth.Patch, times int, gap float64) synth.Patch {
	var all synth.Patch
	for i := range times {
		all = append(all, patch.After(gap*float64(i))...)
	}
	return all
}

// melody plays MIDI notes one after another.
func melody(instrument synth.Instrument, gap float64, notes ...int) synth.Patch {
	var patch synth.Patch
	for i, note := range notes {
		patch = append(patch, instrument(synth.Hertz(note), gap).After(gap*float64(i))...)
	}
	return patch
}

func chord(instrument synth.Instrument, seconds float64, notes ...int) synth.Patch {
	var patch synth.Patch
	for _, note := range notes {
		patch = append(patch, instrument(synth.Hertz(note), seconds)...)
	}
	return patch
}
