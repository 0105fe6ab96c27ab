package paint

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// Sheet is an image being painted, in coordinates of the painter's choice.
type Sheet struct {
	Image *image.RGBA
	scale float64 // pixels per unit
}

// NewSheet makes a clear sheet of w × h pixels, with scale pixels to a unit.
func NewSheet(w, h int, scale float64) *Sheet {
	return &Sheet{Image: image.NewRGBA(image.Rect(0, 0, max(w, 1), max(h, 1))), scale: scale}
}

// Fill paints a shape.
func (s *Sheet) Fill(shape Shape, ink Ink) { s.Stamp(s.mask(shape, 0), ink) }

// Glow paints a blurred shape: a halo or a soft shadow.
func (s *Sheet) Glow(shape Shape, radius float64, ink Ink) {
	pixels := max(int(radius*s.scale/2), 1)
	mask := s.mask(shape, 3*pixels)
	Blur(mask, pixels)
	s.Stamp(mask, ink)
}

// Erase clears a shape.
func (s *Sheet) Erase(shape Shape) { s.fade(s.mask(shape, 0), false) }

// Crop clears everything outside a shape.
func (s *Sheet) Crop(shape Shape) { s.fade(s.mask(shape, s.Image.Rect.Dx()+s.Image.Rect.Dy()), true) }

// Stamp paints through a mask that is in pixels.
func (s *Sheet) Stamp(mask *image.Alpha, ink Ink) {
	s.each(mask, func(x, y int, cover uint8, pixel []uint8) {
		if cover == 0 {
			return
		}
		c := ink.At((float64(x)+0.5)/s.scale, (float64(y)+0.5)/s.scale)
		under := 1 - c.A*float32(cover)/255
		for i, channel := range [4]float32{c.R, c.G, c.B, c.A} {
			pixel[i] = uint8(min(channel*float32(cover)+float32(pixel[i])*under+0.5, 255))
		}
	})
}

func (s *Sheet) fade(mask *image.Alpha, keepInside bool) {
	s.each(mask, func(_, _ int, cover uint8, pixel []uint8) {
		if !keepInside {
			cover = 255 - cover
		}
		for i := range pixel {
			pixel[i] = uint8(int(pixel[i]) * int(cover) / 255)
		}
	})
}

func (s *Sheet) each(mask *image.Alpha, visit func(x, y int, cover uint8, pixel []uint8)) {
	area := mask.Rect.Intersect(s.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := s.Image.PixOffset(x, y)
			visit(x, y, mask.Pix[mask.PixOffset(x, y)], s.Image.Pix[at:at+4])
		}
	}
}

// mask is the shape's coverage, over its bounds and a margin in pixels.
func (s *Sheet) mask(shape Shape, margin int) *image.Alpha {
	var area image.Rectangle
	for _, path := range shape {
		for _, p := range path {
			x, y := int(math.Floor(p.X*s.scale)), int(math.Floor(p.Y*s.scale))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	area = area.Inset(-margin).Intersect(s.Image.Rect)
	mask := image.NewAlpha(area)
	if area.Empty() {
		return mask
	}
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, path := range shape {
		for i, p := range path {
			x, y := float32(p.X*s.scale)-float32(area.Min.X), float32(p.Y*s.scale)-float32(area.Min.Y)
			if i == 0 {
				raster.MoveTo(x, y)
			} else {
				raster.LineTo(x, y)
			}
		}
		raster.ClosePath()
	}
	raster.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}

// Blur softens a mask in place, spreading it by three times the radius.
// Three box blurs in each direction are close to a Gaussian.
func Blur(mask *image.Alpha, radius int) {
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	sums := make([]int, max(w, h)+1)
	blurLine := func(start, step, length int) {
		for i := range length {
			sums[i+1] = sums[i] + int(mask.Pix[start+i*step])
		}
		for i := range length {
			mask.Pix[start+i*step] = uint8((sums[min(i+radius+1, length)] - sums[max(i-radius, 0)] + radius) / (2*radius + 1))
		}
	}
	for range 3 {
		for y := range h {
			blurLine(y*mask.Stride, 1, w)
		}
		for x := range w {
			blurLine(x, mask.Stride, h)
		}
	}
}
