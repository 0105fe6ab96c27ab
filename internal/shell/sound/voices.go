package sound

import (
	"hash/fnv"
	"math/rand/v2"

	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

// A voice is how one kind of villager babbles.
type voice struct {
	hz, syllable float64 // its pitch, and the seconds from one sound to the next
	quaver       float64 // semitones
}

var voices = map[string]voice{
	"":           {hz: 300, syllable: 0.095},
	"elder":      {hz: 190, syllable: 0.13, quaver: 0.7},
	"baker":      {hz: 400, syllable: 0.085},
	"smith":      {hz: 115, syllable: 0.12},
	"child":      {hz: 620, syllable: 0.07},
	"keeper":     {hz: 148, syllable: 0.15, quaver: 0.35},
	"balloonist": {hz: 500, syllable: 0.11, quaver: 0.5},
}

// babble lasts about as long as a page takes to appear. The same page always sounds the same, and no two speakers quite alike.
func babble(e event.Event) synth.Patch {
	const lettersASecond, longest = 40, 2.2
	steps := [...]float64{-3, 0, 0, 2, 4, 7}
	name := fnv.New64a()
	name.Write([]byte(e.Target))
	v, random := rowFor(voices, e.Detail), rand.New(rand.NewPCG(name.Sum64(), uint64(e.Amount)))
	own := float64(name.Sum64()%5) - 2

	var patch synth.Patch
	for at := 0.0; at < min(0.1+float64(e.Amount)/lettersASecond, longest); at += v.syllable * (1 + 0.6*float64(random.IntN(4)/3)) {
		glide, vowel := spread(random, 2.5), 2+float64(random.IntN(3))
		syllable := synth.Patch{
			{Gain: 0.12, Hz: v.hz, Glide: glide, Attack: 0.012, Hold: 0.3 * v.syllable, Decay: v.syllable, Vibrato: v.quaver, Wobbles: 11},
			{Gain: 0.06, Hz: v.hz * vowel, Glide: glide, Attack: 0.02, Hold: 0.2 * v.syllable, Decay: 0.8 * v.syllable},
		}
		patch = append(patch, syllable.Up(own+steps[random.IntN(len(steps))]).After(at)...)
	}
	return patch
}

// speak cuts short the page before.
func (s *System) speak(source *emitter) {
	if s.speech != nil {
		s.speech.evicted = true
	}
	s.speech = source
}
