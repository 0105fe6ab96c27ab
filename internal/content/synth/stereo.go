package synth

import "math"

// Stereo is a block for each ear.
type Stereo struct{ Left, Right Block }

// Gains is how much of a sound reaches each ear.
type Gains struct{ Left, Right float32 }

// Pan places a sound from -1 (left) to 1 (right), equally loud everywhere.
func Pan(position, gain float64) Gains {
	right, left := math.Sincos((position + 1) * math.Pi / 4)
	return Gains{float32(left * gain), float32(right * gain)}
}

// Place mixes in a mono block, sliding from one pair of gains to another.
func (s *Stereo) Place(in *Block, from, to Gains) {
	s.Left.add(in, from.Left, to.Left)
	s.Right.add(in, from.Right, to.Right)
}

// Add mixes in a stereo block, sliding from one gain to another.
func (s *Stereo) Add(in *Stereo, from, to float32) {
	s.Left.add(&in.Left, from, to)
	s.Right.add(&in.Right, from, to)
}

func (b *Block) add(in *Block, gain, endGain float32) {
	slope := (endGain - gain) / BlockSize
	for i := range b {
		gain += slope
		b[i] += in[i] * gain
	}
}

func (s *Stereo) peak() float32 {
	var peak float32
	for i := range s.Left {
		peak = max(peak, s.Left[i], -s.Left[i], s.Right[i], -s.Right[i])
	}
	return peak
}

// Ceiling is the largest sample that leaves a Limiter.
const Ceiling = 0.95

// Limiter turns loud passages down in place of clipping them. It runs a block
// late, so the gain has already fallen when a peak arrives.
type Limiter struct {
	held     Stereo
	heldPeak float32
	cut      float32 // 1 minus the gain
}

// Process replaces a block with the one before it, limited.
func (l *Limiter) Process(block *Stereo) {
	const recovery = 0.995 // of the cut is left after a block: about 0.3 s
	next, nextPeak := *block, block.peak()
	cut := l.cut * recovery
	if peak := max(l.heldPeak, nextPeak); peak > Ceiling {
		cut = max(cut, 1-Ceiling/peak)
	}
	*block = Stereo{}
	block.Add(&l.held, 1-l.cut, 1-cut)
	l.held, l.heldPeak, l.cut = next, nextPeak, flushed(cut)
}

// flushed rounds a vanishing value to zero. Processors are very slow with the
// denormal numbers that it would otherwise become.
func flushed(value float32) float32 {
	const tiny = 1e-12
	return float32(value+tiny) - tiny
}
