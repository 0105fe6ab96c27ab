package synth

// Instrument gives the tones of one note, held for a time. Most that are
// struck or plucked ring for as long as they will, and drums ignore the pitch.
type Instrument func(hz, seconds float64) Patch

// Flute is a soft lead with a puff of breath.
func Flute(hz, seconds float64) Patch {
	return Patch{
		{Wave: Soft, Gain: 0.15, Hz: hz, Attack: 0.035, Hold: seconds * 0.8, Decay: 0.4, Vibrato: 0.1, Wobbles: 5.2},
		{Wave: Noise, Gain: 0.02, Hz: hz * 2, Q: 6, Attack: 0.015, Decay: 0.25},
	}
}

// Reed is a squeezebox: two reeds, tuned a little apart.
func Reed(hz, seconds float64) Patch {
	return Patch{
		{Wave: Hollow, Gain: 0.11, Hz: hz, Attack: 0.02, Hold: seconds * 0.7, Decay: 0.2, Mellow: 2},
		{Wave: Bright, Gain: 0.045, Hz: hz * 1.005, Attack: 0.03, Hold: seconds * 0.7, Decay: 0.2, Mellow: 2},
	}
}

// Horn is brass that darkens as it is held.
func Horn(hz, seconds float64) Patch {
	return Patch{
		{Wave: Bright, Gain: 0.115, Hz: hz, Attack: 0.04, Hold: seconds * 0.8, Decay: 0.35, Mellow: 1.6, Vibrato: 0.06, Wobbles: 4.8},
		{Wave: Bright, Gain: 0.045, Hz: hz * 0.996, Attack: 0.07, Hold: seconds * 0.75, Decay: 0.35, Mellow: 0.8},
	}
}

// Strings swell in slowly, for chords.
func Strings(hz, seconds float64) Patch {
	swell := min(0.45, seconds/2)
	return Patch{
		{Wave: Bright, Gain: 0.024, Hz: hz * 1.002, Attack: swell, Hold: seconds - swell, Decay: 1.2, Mellow: 2.5},
		{Wave: Soft, Gain: 0.018, Hz: hz * 0.997, Attack: swell, Hold: seconds - swell, Decay: 1.2},
	}
}

// Harp is a ringing plucked string.
func Harp(hz, _ float64) Patch {
	return Patch{{Wave: Bright, Gain: 0.12, Hz: hz, Attack: 0.003, Decay: 2.1, Mellow: 0.16}}
}

// Pluck is a short, damped string.
func Pluck(hz, _ float64) Patch {
	return Patch{{Wave: Bright, Gain: 0.13, Hz: hz, Attack: 0.004, Hold: 0.02, Decay: 0.42, Mellow: 0.2}}
}

// Bell is a music box or celesta. Its upper partials are out of tune, as a struck bar's are.
func Bell(hz, seconds float64) Patch {
	return Patch{
		{Gain: 0.2, Hz: hz, Attack: 0.002, Decay: 2.3 + seconds},
		{Gain: 0.05, Hz: hz * 2.002, Attack: 0.002, Decay: 1.1},
		{Gain: 0.035, Hz: hz * 5.4, Attack: 0.002, Decay: 0.25},
	}
}

// Marimba is a wooden bar.
func Marimba(hz, _ float64) Patch {
	return Patch{{Gain: 0.22, Hz: hz, Attack: 0.002, Decay: 0.7}, {Gain: 0.08, Hz: hz * 4, Attack: 0.002, Decay: 0.14}}
}

// Bass is round, with enough overtones to carry on a phone's speaker.
func Bass(hz, seconds float64) Patch {
	return Patch{{Wave: Bright, Gain: 0.11, Hz: hz, Attack: 0.008, Hold: seconds * 0.55, Decay: 0.3 + seconds, Mellow: 0.5}}
}

// Growl is a hard bass for engines and monsters.
func Growl(hz, seconds float64) Patch {
	return Patch{
		{Wave: Metal, Gain: 0.07, Hz: hz, Attack: 0.004, Hold: seconds * 0.5, Decay: 0.2, Mellow: 0.2},
		{Wave: Bright, Gain: 0.06, Hz: hz, Attack: 0.004, Hold: seconds * 0.5, Decay: 0.2},
	}
}

// Drum is a deep skin.
func Drum(_, _ float64) Patch {
	return Patch{{Wave: Soft, Gain: 0.3, Hz: 125, Glide: -17, Attack: 0.002, Decay: 0.42, Mellow: 0.1}, {Wave: Noise, Gain: 0.06, Hz: 700, Decay: 0.06}}
}

// Snare is a rattling skin.
func Snare(_, _ float64) Patch {
	return Patch{{Wave: Noise, Gain: 0.15, Hz: 2600, Q: 0.6, Decay: 0.24}, {Gain: 0.12, Hz: 220, Glide: -5, Decay: 0.14}}
}

// Shaker is seeds in a gourd.
func Shaker(_, _ float64) Patch {
	return Patch{{Wave: Noise, Gain: 0.04, Hz: 7000, Q: 2, Attack: 0.012, Decay: 0.1}}
}

// Woodblock is a dry knock.
func Woodblock(_, _ float64) Patch {
	return Patch{{Gain: 0.12, Hz: 880, Glide: -1, Decay: 0.08}, {Gain: 0.05, Hz: 2310, Decay: 0.04}}
}

// Anvil is iron on iron.
func Anvil(_, _ float64) Patch {
	return Patch{
		{Gain: 0.06, Hz: 1046, Decay: 0.6}, {Gain: 0.05, Hz: 2793, Decay: 0.4}, {Gain: 0.03, Hz: 4410, Decay: 0.25},
		{Wave: Noise, Gain: 0.07, Hz: 3500, Decay: 0.05},
	}
}

// Cymbal is a long wash.
func Cymbal(_, _ float64) Patch {
	return Patch{{Wave: Noise, Gain: 0.06, Hz: 6500, Glide: -4, Q: 1.2, Attack: 0.005, Decay: 2.4}}
}
