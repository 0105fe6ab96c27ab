package sky

import (
	"image"
	"math"

	"lanternfall/internal/graphics/view/sketch"
)

// The panorama covers a third of the way round, and repeats. Beyond sharpPitch, where
// players seldom look, its rows are twice as far apart.
const (
	texels      = 1024 // each way
	span        = 120  // degrees of yaw
	sharpPitch  = 40
	heightRange = sharpPitch + (90-sharpPitch)/2
	perDegree   = float32(texels) / span
)

// heightOf is how far up the panorama a pitch lies, from 0 to 1.
func heightOf(pitch float32) float32 {
	return 0.5 + (pitch+min(max(pitch, -sharpPitch), sharpPitch))/(4*heightRange)
}

// panorama is a picture to paint on, by yaw and pitch in degrees.
type panorama struct {
	*image.NRGBA
	rows [texels]row
}

type row struct {
	pitch float32
	scale float32 // texels to a degree as seen, which is more toward the poles
	pix   []uint8
}

// newPanorama starts with a colour for each pitch.
func newPanorama(background func(pitch float32) sketch.Color) *panorama {
	p := &panorama{NRGBA: image.NewNRGBA(image.Rect(0, 0, texels, texels))}
	for y := range p.rows {
		height := heightRange * (1 - (2*float32(y)+1)/texels)
		pitch := 2*height - min(max(height, -sharpPitch), sharpPitch)
		r := row{pitch, perDegree / max(Direction(0, pitch).Z, 0.05), p.Pix[y*p.Stride:][:4*texels]}
		r.pix[3] = 255
		r.blend(0, background(pitch), 1)
		for filled := 4; filled < len(r.pix); filled *= 2 {
			copy(r.pix[filled:], r.pix[:filled])
		}
		p.rows[y] = r
	}
	return p
}

// between returns the rows from one pitch down to another.
func (p *panorama) between(high, low float32) []row {
	index := func(pitch float32) int { return min(max(int(texels*(1-heightOf(pitch))), 0), texels-1) }
	return p.rows[index(high) : max(index(high), index(low))+1]
}

func (r *row) blend(x int, c sketch.Color, alpha float32) {
	pix := r.pix[4*(x&(texels-1)):][:3]
	mix := func(under uint8, over float32) uint8 {
		if over > 1 {
			over = 1
		}
		return uint8(float32(under) + (255*over-float32(under))*alpha + 0.5)
	}
	pix[0], pix[1], pix[2] = mix(pix[0], c.R), mix(pix[1], c.G), mix(pix[2], c.B)
}

// stroke paints so many degrees to either side of a yaw, with smooth ends. Its colour goes from left to right.
func (r *row) stroke(yaw, half float32, left, right sketch.Color) {
	from, to := yaw*perDegree-half*r.scale+4*texels, yaw*perDegree+half*r.scale+4*texels
	if !(to > from) || to-from > texels {
		return
	}
	color, first, last := left, int(from), int(to)
	change := right.Sub(left).MultiplyScalarRGBA(1 / float32(last-first+1))
	for x := first; x <= last; x++ {
		alpha := color.A
		if x == first || x == last {
			alpha *= min(float32(x+1), to) - max(float32(x), from)
		}
		r.blend(x, color, alpha)
		color.R, color.G, color.B, color.A = color.R+change.R, color.G+change.G, color.B+change.B, color.A+change.A
	}
}

// oval is a place on the panorama, with its radii in degrees as seen.
type oval struct{ yaw, pitch, wide, high float32 }

// lobe paints one billow of a cloud: crisp and light on top, and melting away below.
func (p *panorama) lobe(o oval, light, shade sketch.Color) {
	rows := p.between(o.pitch+o.high+0.1, o.pitch-0.8*o.high)
	soft := 1 / (0.2/o.high + 0.03) // the edge's steepness
	for i := range rows {
		r := &rows[i]
		up, half := (r.pitch-o.pitch)/o.high, min(o.wide*r.scale, texels/2)
		strength, middle := light.A*sketch.Ease(-0.8, 0.2, up), o.yaw*perDegree+4*texels
		reach, perTexel := half*float32(math.Sqrt(float64(max(0, 1-up*up)))), 1/half
		for x := int(middle - reach); x <= int(middle+reach); x++ {
			across := (float32(x) + 0.5 - middle) * perTexel
			out := across*across + up*up
			alpha, lit := (1-out)*0.5*soft, 0.38+0.42*up-0.16*across+0.2*out*up
			if alpha > 1 {
				alpha = 1
			}
			if lit < 0 {
				lit = 0
			}
			if alpha > 0 {
				r.blend(x, sketch.Mix(shade, light, lit), alpha*strength)
			}
		}
	}
}

// glow paints a soft patch, as strong in its middle as the colour's alpha.
func (p *panorama) glow(o oval, color sketch.Color) {
	rows := p.between(o.pitch+o.high, o.pitch-o.high)
	for i := range rows {
		r := &rows[i]
		up, half, middle := (r.pitch-o.pitch)/o.high, min(o.wide*r.scale, texels/2), o.yaw*perDegree+4*texels
		for x := int(middle - half); x <= int(middle+half); x++ {
			across := (float32(x) + 0.5 - middle) / half
			if in := 1 - across*across - up*up; in > 0 {
				r.blend(x, color, color.A*in*in)
			}
		}
	}
}
