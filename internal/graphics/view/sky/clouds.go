package sky

import (
	"math"

	"lanternfall/internal/graphics/view/sketch"
)

// cloudLight is the colour of a cloud's sunlit edge.
func (p *painter) cloudLight(yaw float32) sketch.Color {
	warm := sketch.Mix(p.Horizon, p.Sun, 0.5+0.4*p.sunward(yaw))
	return sketch.Mix(p.Fog, warm, 0.7+0.3*p.sunward(yaw))
}

// wisps are long thin clouds, lit from beneath.
func (p *painter) wisps() {
	const count, steps = 22, 8
	for i := range count {
		middle := 360 * (float32(i) + sketch.Noise(i, 10)) / count
		height := 8 + 22*sketch.Noise(i, 11)*sketch.Noise(i, 12) + 4*float32(i%3)
		length, thickness := 16+26*sketch.Noise(i, 13), 0.7+1.3*sketch.Noise(i, 14)
		edges := func(step int) (low, high sketch.Point) {
			t := float32(step) / steps
			yaw, pitch := middle+length*(t-0.5), height+1.5*t
			swell := 4 * t * (1 - t)
			top := pitch + thickness*swell*(0.6+0.8*sketch.Noise(i, 20+step))
			lit := sketch.Mix(p.air(yaw, pitch), p.cloudLight(yaw), 0.25+0.5*swell)
			return p.point(yaw, pitch-0.2*swell, lit), p.point(yaw, top, sketch.Mix(p.air(yaw, top), lit, 0.3))
		}
		for step := range steps {
			a, d := edges(step)
			b, c := edges(step + 1)
			p.sheet.Quad(a, b, c, d)
		}
		p.radius *= 0.985
	}
}

// bank is a ring of billows. All are in degrees of pitch but the count.
type bank struct {
	foot, crest float32
	swell       float32 // how far the crest wanders up and down round the ring
	billows     int
	light       float32 // 0 to 1: how far the crests stand out from the air
}

// banks run from the towers on the horizon to the sea straight below.
var banks = []bank{
	{foot: -1, crest: 2.6, swell: 3.4, billows: 56, light: 0.75},
	{foot: -6, crest: -0.9, swell: 0.9, billows: 60, light: 0.5},
	{foot: -11, crest: -4.2, swell: 1.2, billows: 50, light: 0.6},
	{foot: -19, crest: -8.5, swell: 1.8, billows: 40, light: 0.66},
	{foot: -30, crest: -15, swell: 2.6, billows: 31, light: 0.64},
	{foot: -44, crest: -24, swell: 3.6, billows: 24, light: 0.56},
	{foot: -60, crest: -37, swell: 4.5, billows: 18, light: 0.46},
	{foot: -76, crest: -52, swell: 5, billows: 12, light: 0.34},
	{foot: -90, crest: -69, swell: 4, billows: 7, light: 0.2},
}

func (p *painter) cloudSea() {
	for row, b := range banks {
		p.bank(row, b)
		p.radius *= nearer
	}
}

func (p *painter) bank(row int, b bank) {
	arc := [...]float32{0, 0.1, 0.35, 0.65, 0.9, 1} // across a billow, closer where it is steep
	start := func(billow int) float32 {
		return 360 * (float32(billow) + 0.7*sketch.Noise(row, billow%b.billows)) / float32(b.billows)
	}
	// dip is the height of the notch before a billow.
	dip := func(billow int) float32 {
		turns, phase := float64(start(billow))/360, float64(sketch.Noise(row, -1))
		return b.crest + b.swell*(0.6*sketch.Wave(5*turns+phase)+0.4*sketch.Wave(11*turns+3*phase))
	}
	for billow := range b.billows {
		from, width := start(billow), start(billow+1)-start(billow)
		bulge := width * Direction(0, b.crest).Z * (0.17 + 0.12*sketch.Noise(row+50, billow))
		edges := func(t float32) (low, high sketch.Point) {
			yaw, round := from+width*t, 2*float32(math.Sqrt(float64(t*(1-t))))
			top := max(b.foot, dip(billow)+(dip(billow+1)-dip(billow))*t+bulge*round)
			light := b.light * sketch.Ramp(b.foot, b.crest+b.swell+1, top)
			crest := sketch.Mix(p.air(yaw, min(top, 0)), p.cloudLight(yaw), light)
			trough := sketch.Mix(p.air(yaw, b.foot), p.Top, 0.16*sketch.Ramp(0, -15, b.foot))
			return p.point(yaw, b.foot, trough), p.point(yaw, top, crest)
		}
		for step, t := range arc[1:] {
			lowLeft, highLeft := edges(arc[step])
			lowRight, highRight := edges(t)
			p.sheet.Quad(lowLeft, lowRight, highRight, highLeft)
		}
	}
}
