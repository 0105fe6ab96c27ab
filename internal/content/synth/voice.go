package synth

import "math"

// Voices is tones in the middle of playing. Its zero value is silent.
type Voices struct {
	playing []voice
	started uint32
}

type voice struct {
	Tone
	age       float64 // seconds since the attack began; negative while delayed
	level     float32 // at the end of the last block
	phase     uint32  // of the wave; for noise, the state of its generator
	low, band float32 // the noise filter's memory
}

// Start begins a patch. The seed varies its noise.
func (vs *Voices) Start(patch Patch, seed uint32) {
	for _, tone := range patch {
		vs.started++
		v := voice{Tone: tone, age: -tone.Delay}
		if tone.Wave == Noise {
			v.phase = (seed<<8 + vs.started) * 2654435761
		}
		vs.playing = append(vs.playing, v)
	}
}

// Len returns how many tones have yet to end.
func (vs *Voices) Len() int { return len(vs.playing) }

// Render overwrites out with the next block.
func (vs *Voices) Render(out *Block) {
	*out = Block{}
	for i := len(vs.playing) - 1; i >= 0; i-- {
		if !vs.playing[i].addTo(out) {
			last := len(vs.playing) - 1
			vs.playing[i] = vs.playing[last]
			vs.playing = vs.playing[:last]
		}
	}
}

// addTo mixes in one block, and reports whether there are more.
func (v *voice) addTo(out *Block) bool {
	if v.age += BlockSeconds; v.age <= 0 {
		return true
	}
	length := v.Attack + v.Hold + v.Decay
	level := float32(0)
	if v.age < length {
		level = float32(v.Gain * v.envelope())
	}
	if v.Wave == Noise {
		v.addNoise(out, v.pitch(length), level)
	} else {
		v.addWave(out, v.pitch(length), level)
	}
	v.level = level
	return v.age < length
}

func (v *voice) envelope() float64 {
	const thousandth = -6.9 // as a power of e
	if v.age < v.Attack {
		return v.age / v.Attack
	}
	if fading := v.age - v.Attack - v.Hold; fading > 0 {
		return math.Exp(thousandth * fading / v.Decay)
	}
	return 1
}

func (v *voice) pitch(length float64) float64 {
	if v.Glide == 0 && v.Vibrato == 0 {
		return v.Hz
	}
	// Most of a glide comes early, while a dying tone can still be heard.
	left := 1 - min(v.age/length, 1)
	return v.Hz * interval(v.Glide*(1-left*left*left)+v.Vibrato*math.Sin(2*math.Pi*v.Wobbles*v.age))
}

func (v *voice) addWave(out *Block, hz float64, endLevel float32) {
	if hz >= SampleRate/2 {
		return
	}
	brightness := float32(1)
	if v.Mellow > 0 {
		brightness = float32(v.Mellow / (v.Mellow + 4*v.age))
	}
	cycle := &tables()[v.Wave]
	phase, step := v.phase, uint32(hz/SampleRate*(1<<32))
	level, slope := v.level, (endLevel-v.level)/BlockSize
	for i := range out {
		entry := cycle[phase>>(32-tableBits)]
		level += slope
		out[i] += (entry.fundamental + entry.overtones*brightness) * level
		phase += step
	}
	v.phase = phase
}

// addNoise passes white noise through a state-variable band-pass filter, in the
// trapezoidal form, which is stable at any pitch.
func (v *voice) addNoise(out *Block, hz float64, endLevel float32) {
	q := v.Q
	if q == 0 {
		q = 1
	}
	tuning := math.Tan(math.Pi * min(hz/SampleRate, 0.45))
	g, feedback := float32(tuning), float32(1/(1+tuning*(tuning+1/q)))
	// A narrow or low band lets less through; this evens the loudness out.
	even := float32(1 / math.Sqrt(tuning*q) / (1 << 31))
	random, low, band := v.phase, v.low, v.band
	level, slope := v.level*even, (endLevel-v.level)*even/BlockSize
	for i := range out {
		random = random*1664525 + 1013904223
		passed := feedback * (band + g*(float32(int32(random))-low))
		band, low = 2*passed-band, low+2*g*passed
		level += slope
		out[i] += passed * level
	}
	v.phase, v.low, v.band = random, low, band
}
