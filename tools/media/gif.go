package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"

	"lanternfall/physics"
)

const (
	ticksPerFrame = 3         // 20 frames a second, a whole number of the GIF's hundredths
	gifBudget     = 5_500_000 // bytes
	mostTolerance = 40        // of 255; past it the picture smears
)

// encodeGIF joins shots into a GIF that loops, as faithful as fits in so many bytes.
func encodeGIF(shots [][]*image.RGBA, budget int) ([]byte, error) {
	palettes := make([]*palette, len(shots))
	for i, frames := range shots {
		palettes[i] = newPalette(frames)
	}
	var out bytes.Buffer
	for tolerance := 4; tolerance <= mostTolerance; tolerance += 2 {
		var film gif.GIF
		for i, frames := range shots {
			shown := make([]uint8, len(frames[0].Pix)/4)
			for _, frame := range frames {
				film.Image = append(film.Image, palettes[i].changes(frame, shown, tolerance))
				film.Delay = append(film.Delay, 100*ticksPerFrame/physics.TicksPerSecond)
			}
		}
		out.Reset()
		if err := gif.EncodeAll(&out, &film); err != nil || out.Len() <= budget {
			return out.Bytes(), err
		}
	}
	return nil, fmt.Errorf("the GIF takes %d bytes at best, and may take %d; shorten its scenes", out.Len(), budget)
}

// changes returns a frame that paints over what is shown, and updates that. Where
// it is within tolerance, a pixel carries on the run to its left or is left
// as it was: runs are what a GIF compresses.
func (p *palette) changes(frame *image.RGBA, shown []uint8, tolerance int) *image.Paletted {
	out := image.NewPaletted(frame.Rect, p.colors)
	last := uint8(transparent)
	for i := range shown {
		want := color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], 255}
		nearest := p.nearest(want)
		allowed := p.miss(nearest, want) + tolerance*tolerance
		willDo := func(index uint8) bool { return index != transparent && p.miss(index, want) <= allowed }
		switch {
		case willDo(last):
		case willDo(shown[i]):
			last = transparent
		default:
			last = nearest
		}
		if out.Pix[i] = last; last != transparent {
			shown[i] = last
		}
	}
	return out
}
