package synth

import (
	"math"
	"sync"
)

// Wave is a tone's colour.
type Wave uint8

// The waves.
const (
	Sine   Wave = iota
	Soft        // a few weak overtones: flutes and basses
	Hollow      // odd overtones: reeds and wood
	Bright      // every overtone: strings and brass
	Metal       // scattered overtones: anvils and growls
	Noise
)

// overtones gives the strength of each wave's harmonics. There are few enough
// that a melody's highest stays under half the sample rate.
var overtones = [Noise][]float64{
	Sine:   {1},
	Soft:   {1, 0.32, 0.14, 0.05, 0.02},
	Hollow: {1, 0.06, 0.45, 0.05, 0.24, 0.03, 0.12, 0, 0.05},
	Bright: {1, 0.55, 0.38, 0.26, 0.19, 0.13, 0.09, 0.06, 0.04, 0.03, 0.02, 0.01},
	Metal:  {1, 0, 0.3, 0.6, 0, 0, 0.55, 0, 0, 0.3, 0.4},
}

const tableBits = 11

// A table holds one cycle. Each entry has the fundamental and the overtones
// apart, so that a voice can fade the overtones alone.
type table [1 << tableBits]struct{ fundamental, overtones float32 }

var tables = sync.OnceValue(func() *[Noise]table {
	const size = len(table{})
	var sine [size]float64
	for i := range sine {
		sine[i] = math.Sin(2 * math.Pi * float64(i) / float64(size))
	}
	all := new([Noise]table)
	for wave, strengths := range overtones {
		for i := range size {
			all[wave][i].fundamental = float32(sine[i])
			for above, strength := range strengths[1:] {
				all[wave][i].overtones += float32(strength * sine[i*(above+2)%size])
			}
		}
	}
	return all
})
