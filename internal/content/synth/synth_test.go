package synth

import (
	"math"
	"math/rand/v2"
	"testing"
)

func play(patch Patch) []float32 {
	var voices Voices
	var block Block
	var samples []float32
	for voices.Start(patch, 1); voices.Len() > 0; {
		voices.Render(&block)
		samples = append(samples, block[:]...)
	}
	return samples
}

func rms(samples []float32) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample * sample)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

func TestANoteIsInTuneAndLastsAsLongAsItSays(t *testing.T) {
	samples := play(Patch{{Gain: 1, Hz: Hertz(57), Delay: 0.5, Hold: 2}}.Up(12))
	rises := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises++
		}
	}
	if seconds := float64(len(samples)) / SampleRate; rises < 879 || rises > 881 || math.Abs(seconds-2.5) > 2*BlockSeconds {
		t.Errorf("%d cycles in %.3f s, want 880 in 2.5", rises, seconds)
	}
}

func TestEvenAToneWithNoAttackOrDecayStartsAndEndsAtZero(t *testing.T) {
	for wave := Sine; wave <= Noise; wave++ {
		samples := play(Patch{{Wave: wave, Gain: 1, Hz: 333, Hold: 0.1}})
		first, last := math.Abs(float64(samples[0])), math.Abs(float64(samples[len(samples)-1]))
		if first > 0.02 || last > 0.001 || rms(samples) < 0.2 {
			t.Errorf("wave %d starts at %.3f and ends at %.3f, with level %.2f", wave, first, last, rms(samples))
		}
	}
}

func TestNoiseIsAboutAsLoudAtAnyPitchAndWidth(t *testing.T) {
	for _, hz := range []float64{60, 500, 4000, 9000} {
		for _, q := range []float64{0.6, 2, 14} {
			if level := rms(play(Patch{{Wave: Noise, Gain: 1, Hz: hz, Q: q, Hold: 2}})); !(level > 0.3 && level < 0.75) {
				t.Errorf("%v Hz, Q %v: level %.2f", hz, q, level)
			}
		}
	}
}

func TestTheLimiterHoldsAnySpikeAndLeavesQuietSoundAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var limiter Limiter
	for range 5000 {
		var block Stereo
		block.Right[random.IntN(BlockSize)] = float32(random.NormFloat64() * math.Pow(30, random.Float64()*2-1))
		if limiter.Process(&block); block.peak() > Ceiling+1e-4 {
			t.Fatalf("a sample of %v got through", block.peak())
		}
	}
	var block Stereo
	for range int(SampleRate * 5 / BlockSize) {
		block = Stereo{Left: Block{0.5}}
		limiter.Process(&block)
	}
	if block.Left[0] < 0.4999 {
		t.Errorf("five seconds later, 0.5 comes out as %v", block.Left[0])
	}
}

func TestTheReverbRingsAndDiesAway(t *testing.T) {
	reverb := NewReverb()
	in := Stereo{Left: Block{1}}
	var tail []float32
	for range 4 * SampleRate / BlockSize {
		var out Stereo
		reverb.Add(&out, &in)
		in, tail = Stereo{}, append(tail, out.Left[:]...)
	}
	early, middle, late := rms(tail[:SampleRate/2]), rms(tail[SampleRate/2:SampleRate]), rms(tail[3*SampleRate:])
	if middle < early/30 || late > early/1000 {
		t.Errorf("levels %g, %g, %g", early, middle, late)
	}
}
