package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// transparent is the index of every palette's first colour.
const transparent = 0

// A palette is the colours of one shot.
type palette struct {
	colors color.Palette
	found  map[color.RGBA]uint8
}

// A swatch is some pixels of like colour.
type swatch struct {
	pixels [][3]uint8
	mean   [3]float64
	widest int     // the channel that varies most
	spread float64 // its sum of squares
}

func newSwatch(pixels [][3]uint8) swatch {
	s := swatch{pixels: pixels}
	for channel := range s.mean {
		var sum, squares float64
		for _, pixel := range pixels {
			sum, squares = sum+float64(pixel[channel]), squares+float64(pixel[channel])*float64(pixel[channel])
		}
		s.mean[channel] = sum / float64(len(pixels))
		if spread := squares - sum*s.mean[channel]; spread > s.spread {
			s.widest, s.spread = channel, spread
		}
	}
	return s
}

// newPalette halves the swatch that varies most, again and again.
func newPalette(frames []*image.RGBA) *palette {
	const sampling = 4 * 13 // bytes from one pixel that is counted to the next
	var pixels [][3]uint8
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += sampling {
			pixels = append(pixels, [3]uint8(frame.Pix[i:]))
		}
	}
	swatches := []swatch{newSwatch(pixels)}
	for len(swatches) < math.MaxUint8 {
		slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.spread, a.spread) })
		s := swatches[0]
		if s.spread < 0.25 {
			break
		}
		darker := 0
		for i, pixel := range s.pixels {
			if float64(pixel[s.widest]) < s.mean[s.widest] {
				s.pixels[i], s.pixels[darker] = s.pixels[darker], pixel
				darker++
			}
		}
		swatches = append(swatches[1:], newSwatch(s.pixels[:darker]), newSwatch(s.pixels[darker:]))
	}
	p := &palette{colors: color.Palette{color.RGBA{}}, found: map[color.RGBA]uint8{}}
	for _, s := range swatches {
		p.colors = append(p.colors, color.RGBA{uint8(s.mean[0] + 0.5), uint8(s.mean[1] + 0.5), uint8(s.mean[2] + 0.5), 255})
	}
	return p
}

func (p *palette) nearest(c color.RGBA) uint8 {
	index, known := p.found[c]
	if !known {
		index = uint8(1 + p.colors[1:].Index(c))
		p.found[c] = index
	}
	return index
}

// miss is the square of the distance from a palette's colour to another.
func (p *palette) miss(index uint8, c color.RGBA) int {
	have := p.colors[index].(color.RGBA)
	r, g, b := int(have.R)-int(c.R), int(have.G)-int(c.G), int(have.B)-int(c.B)
	return r*r + g*g + b*b
}
