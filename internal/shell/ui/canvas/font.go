package canvas

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lanternfall/internal/content/paint"
)

// phases is how many positions within a pixel a glyph is painted at, which
// keeps small text evenly spaced.
const phases = 3

var (
	mediumFont = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomedium.TTF)) })
	boldFont   = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })
)

// must is for the compiled-in fonts, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type faceKey struct {
	size float64
	bold bool
}

type face struct {
	font.Face
	size     float64 // pixels
	advances map[rune]float64
}

func (c *Canvas) face(style Style) *face {
	key := faceKey{style.Size, style.Bold}
	if c.faces[key] == nil {
		source := mediumFont
		if style.Bold {
			source = boldFont
		}
		size := style.Size * c.scale
		c.faces[key] = &face{must(opentype.NewFace(source(), &opentype.FaceOptions{Size: size, DPI: 72})), size, map[rune]float64{}}
	}
	return c.faces[key]
}

func (f *face) advance(r rune) float64 {
	width, known := f.advances[r]
	if !known {
		advance, _ := f.GlyphAdvance(r)
		width = float64(advance) / 64
		f.advances[r] = width
	}
	return width
}

// glyph is a character's sprite, or that of the dark halo that goes behind it.
func (c *Canvas) glyph(f *face, r rune, phase int, halo bool) *sprite {
	key := spriteKey{face: f, glyph: r, variant: phase}
	spread := 0
	if halo {
		spread = max(int(math.Round(f.size/22)), 1)
		key.size = spread
	}
	if c.sprites[key] != nil {
		return c.sprites[key]
	}
	bounds, shape, at, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
	area := bounds.Inset(-3 * spread)
	mask := image.NewAlpha(image.Rect(0, 0, area.Dx(), area.Dy()))
	if shape != nil {
		draw.Draw(mask, bounds.Sub(area.Min), shape, at, draw.Src)
	}
	if halo {
		paint.Blur(mask, spread)
		for i, cover := range mask.Pix {
			mask.Pix[i] = uint8(min(int(cover)*5/2, 255))
		}
	}
	sheet := paint.NewSheet(area.Dx(), area.Dy(), 1)
	sheet.Stamp(mask, paint.White)
	c.sprites[key] = &sprite{pixels: sheet.Image, origin: area.Min}
	return c.sprites[key]
}
