package synth

// Reverb is a hall: four echoes of unrelated lengths that feed one another and
// grow duller each time round.
type Reverb struct {
	diffusers [3]delay
	echoes    [4]delay
	dulled    [4]float32
}

type delay struct {
	samples []float32
	at      int
}

// NewReverb returns a silent hall.
func NewReverb() *Reverb {
	r := &Reverb{}
	for i, frames := range [...]int{149, 379, 613} {
		r.diffusers[i].samples = make([]float32, frames)
	}
	for i, frames := range [...]int{1931, 2531, 3203, 3947} {
		r.echoes[i].samples = make([]float32, frames)
	}
	return r
}

func (d *delay) oldest() float32 { return d.samples[d.at] }

func (d *delay) push(sample float32) {
	d.samples[d.at] = flushed(sample)
	if d.at++; d.at == len(d.samples) {
		d.at = 0
	}
}

// Add mixes the hall's answer to a block into out.
func (r *Reverb) Add(out, in *Stereo) {
	const (
		smear    = 0.6
		keep     = 0.8 / 2 // of each echo, over the mixing matrix's own gain: about 2 s to die
		openness = 0.45    // of the low-pass filter in each echo
	)
	for i := range in.Left {
		sample := (in.Left[i] + in.Right[i]) / 2
		for j := range r.diffusers {
			d := &r.diffusers[j]
			old := d.oldest()
			fed := sample + smear*old
			d.push(fed)
			sample = old - smear*fed
		}
		for j := range r.echoes {
			r.dulled[j] = flushed(r.dulled[j] + openness*(r.echoes[j].oldest()-r.dulled[j]))
		}
		a, b, c, d := r.dulled[0], r.dulled[1], r.dulled[2], r.dulled[3]
		r.echoes[0].push(sample + keep*(a+b+c+d))
		r.echoes[1].push(sample + keep*(a-b+c-d))
		r.echoes[2].push(sample + keep*(a+b-c-d))
		r.echoes[3].push(sample + keep*(a-b-c+d))
		out.Left[i] += (a - d) / 2
		out.Right[i] += (b - c) / 2
	}
}
