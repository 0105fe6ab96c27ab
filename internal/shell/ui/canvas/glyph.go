package canvas

import (
	"image"
	"image/draw"
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/typeset"
)

// phases is how many positions within a pixel a glyph is painted at, which
// keeps small text evenly spaced.
const phases = 3

// haloSpread is the radius of the blur behind text of a size, in pixels.
func haloSpread(size float64) int { return max(int(math.Round(size/22)), 1) }

// glyph is a shape's sprite or, given a spread, that of the dark halo that goes behind it.
func (c *Canvas) glyph(shape typeset.Shape, phase, spread int) *sprite {
	key := spriteKey{shape: shape, variant: phase, size: spread}
	if s := c.sprites[key]; s != nil {
		return s
	}
	picture := shape.Paint(float64(phase) / phases)
	bounds := picture.Bounds()
	area := bounds.Inset(-3 * spread)
	sheet := paint.NewSheet(area.Dx(), area.Dy(), 1)
	s := &sprite{pixels: sheet.Image, origin: area.Min}
	c.sprites[key] = s
	c.glyphPixels += area.Dx() * area.Dy()

	if _, plain := picture.(*image.Alpha); !plain && spread == 0 {
		draw.Draw(s.pixels, s.pixels.Rect, picture, bounds.Min, draw.Src)
		s.colored = true
		return s
	}
	mask := image.NewAlpha(image.Rect(0, 0, area.Dx(), area.Dy()))
	draw.Draw(mask, bounds.Sub(area.Min), picture, bounds.Min, draw.Src)
	if spread > 0 {
		paint.Blur(mask, spread)
		for i, cover := range mask.Pix {
			mask.Pix[i] = uint8(min(int(cover)*5/2, 255))
		}
	}
	sheet.Stamp(mask, paint.White)
	return s
}
