package sound

import (
	"math/rand/v2"

	"lanternfall/internal/content/synth"
)

// How much effects echo in each kind of place.
const (
	openAir = 0.1
	hall    = 0.25
	cave    = 0.5
)

// ambience is the sound of a place: patches that come at random times, pitches
// and directions. Nothing in it loops.
type ambience struct {
	echo    float32
	layers  []layer
	playing emitters
}

type layer struct {
	patch synth.Patch
	every float64 // seconds, on average
	vary  float64 // semitones either way
	wait  float64 // seconds until the next
}

func (a *ambience) render(out *synth.Stereo, random *rand.Rand) {
	for i := range a.layers {
		l := &a.layers[i]
		if l.wait -= synth.BlockSeconds; l.wait <= 0 {
			l.wait = l.every * (1 + spread(random, 0.5))
			e := newEmitter(l.patch.Up(spread(random, l.vary)), random.Uint32())
			e.place(synth.Pan(spread(random, 0.8), 1.5+spread(random, 0.4)))
			a.playing.add(e)
		}
	}
	a.playing.render(out)
}

func spread(random *rand.Rand, most float64) float64 { return (2*random.Float64() - 1) * most }

func ambienceOf(theme string) ambience {
	wind := func(gain, hz, q float64) layer {
		gust := synth.Patch{{Wave: synth.Noise, Gain: gain, Hz: hz, Q: q, Attack: 2.2, Hold: 0.8, Decay: 6, Vibrato: 3, Wobbles: 0.17}}
		return layer{patch: gust, every: 2.6, vary: 5}
	}
	var (
		crickets = layer{repeated(synth.Patch{{Gain: 0.008, Hz: 4300, Attack: 0.008, Decay: 0.06}}, 4, 0.05), 1.6, 1, 1}
		birds    = layer{repeated(synth.Patch{{Gain: 0.016, Hz: 2300, Glide: 6, Attack: 0.02, Hold: 0.03, Decay: 0.12, Vibrato: 0.6, Wobbles: 30}}, 3, 0.17), 8, 3, 3}
		owl      = layer{repeated(synth.Patch{{Gain: 0.02, Hz: 390, Glide: -1.5, Attack: 0.07, Hold: 0.1, Decay: 0.5}}, 2, 0.5), 17, 1, 9}
		creaks   = layer{synth.Patch{{Wave: synth.Metal, Gain: 0.008, Hz: 130, Glide: 5, Attack: 0.25, Hold: 0.15, Decay: 0.3, Vibrato: 1.5, Wobbles: 27}}, 6, 4, 2}
		drips    = layer{synth.Patch{{Gain: 0.05, Hz: 950, Glide: 12, Attack: 0.002, Decay: 0.11}}, 1.7, 6, 0.7}
		bubbles  = layer{synth.Patch{{Gain: 0.05, Hz: 110, Glide: 14, Attack: 0.03, Decay: 0.16}}, 1.1, 5, 0.5}
		steam    = layer{synth.Patch{{Wave: synth.Noise, Gain: 0.014, Hz: 4500, Glide: -4, Attack: 0.1, Hold: 0.4, Decay: 1.4}}, 7, 3, 4}
		thunder  = layer{synth.Patch{{Wave: synth.Noise, Gain: 0.07, Hz: 120, Glide: -9, Attack: 0.3, Decay: 5, Vibrato: 3, Wobbles: 5}}, 14, 3, 6}
	)
	place := func(echo float32, layers ...layer) ambience {
		return ambience{echo: echo, layers: layers}
	}
	switch theme {
	case "windmills":
		return place(openAir, wind(0.016, 620, 2), creaks, birds)
	case "caverns":
		return place(cave, wind(0.012, 170, 5), drips)
	case "foundry":
		return place(hall, wind(0.02, 85, 1.5), bubbles, steam)
	case "beacon", "boss":
		return place(hall, wind(0.015, 760, 6), thunder)
	case "ending":
		return place(openAir, wind(0.008, 480, 1.5), birds)
	default:
		return place(openAir, wind(0.009, 480, 1.5), crickets, birds, owl)
	}
}
