package sky

import (
	"encoding/binary"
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
		r.blend(0, packed(background(pitch)), 1)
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

func (r *row) blend(x int, color uint32, alpha float32) {
	pix := r.pix[4*(x&(texels-1)):][:4]
	binary.LittleEndian.PutUint32(pix, mixPacked(binary.LittleEndian.Uint32(pix), color, uint32(256*alpha+0.5)))
}

// stroke paints so many degrees to either side of a yaw, with smooth ends. Its colour goes from left to right.
func (r *row) stroke(yaw, half float32, left, right sketch.Color) {
	from, to := yaw*perDegree-half*r.scale+4*texels, yaw*perDegree+half*r.scale+4*texels
	if !(to > from) || to-from > texels {
		return
	}
	start, end, first, last := packed(left), packed(right), int(from), int(to)
	perTexel := 1 / float32(last-first+1)
	for x := first; x <= last; x++ {
		along := float32(x-first) * perTexel
		alpha := left.A + (right.A-left.A)*along
		if x == first || x == last {
			alpha *= min(float32(x+1), to) - max(float32(x), from)
		}
		r.blend(x, mixPacked(start, end, uint32(256*along)), alpha)
	}
}

// oval is a place on the panorama, with its radii in degrees as seen.
type oval struct{ yaw, pitch, wide, high float32 }

// lobe paints one billow of a cloud: crisp and light on top, and melting away below.
func (p *panorama) lobe(o oval, light, shade sketch.Color) {
	rows := p.between(o.pitch+o.high+0.1, o.pitch-0.8*o.high)
	steep := 0.5 / (0.2/o.high + 0.03) // the edge's
	dark, bright := packed(shade), packed(light)
	for i := range rows {
		r := &rows[i]
		up, half := (r.pitch-o.pitch)/o.high, min(o.wide*r.scale, texels/2)
		strength, middle := 256*sketch.Ease(-0.8, 0.2, up), o.yaw*perDegree+4*texels
		reach, perTexel := half*float32(math.Sqrt(float64(max(0, 1-up*up)))), 1/half
		first, last := int(middle-reach), int(middle+reach)
		across, most := (float32(first)+0.5-middle)*perTexel, int(strength)
		for x := first; x <= last; x, across = x+1, across+perTexel {
			out := across*across + up*up
			alpha := min(max(int((1-out)*steep*strength), 0), most)
			lit := min(max(int(97+107*up-41*across+51*out*up), 0), 256)
			pix := r.pix[4*(x&(texels-1)):][:4]
			binary.LittleEndian.PutUint32(pix, mixPacked(binary.LittleEndian.Uint32(pix), mixPacked(dark, bright, uint32(lit)), uint32(alpha)))
		}
	}
}

func packed(c sketch.Color) uint32 {
	pixel := sketch.Pixel(c)
	return binary.LittleEndian.Uint32([]uint8{pixel.R, pixel.G, pixel.B, 255})
}

// mixPacked goes from a, at 0, to b, at 256. It works red and blue in one word, as a sky takes millions of these.
func mixPacked(a, b, share uint32) uint32 {
	const redBlue, green, opaque = 0xff00ff, 0xff00, 0xff000000
	return (a&redBlue*(256-share)+b&redBlue*share+0x800080)>>8&redBlue | (a&green*(256-share)+b&green*share+0x8000)>>8&green | opaque
}

// glow paints a soft patch, as strong in its middle as the colour's alpha.
func (p *panorama) glow(o oval, color sketch.Color) {
	rows, paint := p.between(o.pitch+o.high, o.pitch-o.high), packed(color)
	for i := range rows {
		r := &rows[i]
		up, half, middle := (r.pitch-o.pitch)/o.high, min(o.wide*r.scale, texels/2), o.yaw*perDegree+4*texels
		reach, perTexel := half*float32(math.Sqrt(float64(max(0, 1-up*up)))), 1/half
		for x, last := int(middle-reach), int(middle+reach); x <= last; x++ {
			across := (float32(x) + 0.5 - middle) * perTexel
			if in := 1 - across*across - up*up; in > 0 {
				r.blend(x, paint, color.A*in*in)
			}
		}
	}
}
