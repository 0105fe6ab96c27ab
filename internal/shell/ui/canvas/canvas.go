// Package canvas turns boxes, pictures and text into a list of quads over
// cached sprites. Callers work in layout units; sprites are painted at the
// screen's own resolution and land on whole pixels, so everything is sharp.
package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/typeset"
	"lanternfall/internal/shell/words"
)

// Canvas collects one frame's drawing.
type Canvas struct {
	// Opacity fades whatever is drawn next.
	Opacity float64
	// Trace, if set, is filled afresh in each frame.
	Trace *Trace

	scale    float64 // pixels per unit
	screen   Rect    // in pixels, like clip
	clip     Rect
	quads    []quad
	vertices [4]ebiten.Vertex
	sprites  map[spriteKey]*sprite

	setter      typeset.Setter
	glyphPixels int // in all the sprites of glyphs
}

type quad struct {
	sprite   *sprite
	src, dst Rect           // pixels
	tints    [4]paint.Color // top left, top right, bottom left, bottom right
	smooth   bool           // stretched, so filtered
}

type sprite struct {
	pixels  *image.RGBA
	origin  image.Point // of a glyph, from the pen to its top left
	colored bool        // a glyph that keeps its own colours
	texture *ebiten.Image
}

// spriteKey names a sprite by whichever fields apply to it.
type spriteKey struct {
	picture *art.Picture
	shape   typeset.Shape
	size    int
	variant int
}

// These bound the cache against text in endless variety.
const (
	maxSprites     = 6000
	maxGlyphPixels = 16 << 20
)

// Begin starts a frame of w × h pixels, with scale pixels to a unit.
func (c *Canvas) Begin(w, h int, scale float64) {
	if scale != c.scale || len(c.sprites) > maxSprites || c.glyphPixels > maxGlyphPixels {
		for _, s := range c.sprites {
			if s.texture != nil {
				s.texture.Deallocate()
			}
		}
		c.sprites, c.glyphPixels = map[spriteKey]*sprite{}, 0
	}
	c.setter.Begin(words.Language())
	c.scale, c.Opacity = scale, 1
	c.screen = Rect{0, 0, float64(w), float64(h)}
	c.clip = c.screen
	c.quads = c.quads[:0]
	if c.Trace != nil {
		*c.Trace = Trace{}
	}
}

// Clip confines drawing to a rectangle until Unclip.
func (c *Canvas) Clip(r Rect) { c.clip = c.pixels(r).Intersect(c.screen) }

// Unclip undoes Clip.
func (c *Canvas) Unclip() { c.clip = c.screen }

// Cost is the number of quads so far and the share of the screen they blend.
func (c *Canvas) Cost() (quads int, coverage float64) {
	for _, q := range c.quads {
		coverage += q.dst.W * q.dst.H
	}
	return len(c.quads), coverage / (c.screen.W * c.screen.H)
}

// Picture draws a picture of the given width with its centre at x, y.
func (c *Canvas) Picture(p *art.Picture, x, y, width float64, tint paint.Color) {
	c.Zoomed(p, x, y, width, 1, tint)
}

// Zoomed is Picture for an animated size: it stretches the one cached sprite.
func (c *Canvas) Zoomed(p *art.Picture, x, y, width, zoom float64, tint paint.Color) {
	s := c.picture(p, int(math.Round(width*c.scale)))
	src := s.bounds()
	dst := Centered(x*c.scale, y*c.scale, src.W*zoom, src.H*zoom)
	if zoom == 1 {
		dst.X, dst.Y = math.Round(dst.X), math.Round(dst.Y)
	}
	c.mark("", dst.Scaled(1/c.scale), tint.A)
	c.add(s, src, dst, tint, zoom != 1)
}

// Glow draws a soft spot of light that fills r.
func (c *Canvas) Glow(r Rect, tint paint.Color) {
	s := c.picture(art.Glow, 96)
	c.add(s, s.bounds(), r.Scaled(c.scale), tint, true)
}

func (c *Canvas) picture(p *art.Picture, width int) *sprite {
	key := spriteKey{picture: p, size: width}
	if c.sprites[key] == nil {
		scale := float64(max(width, 1)) / p.W
		sheet := paint.NewSheet(width, int(math.Round(p.H*scale)), scale)
		p.Paint(sheet)
		c.sprites[key] = &sprite{pixels: sheet.Image}
	}
	return c.sprites[key]
}

func (s *sprite) bounds() Rect {
	return Rect{0, 0, float64(s.pixels.Rect.Dx()), float64(s.pixels.Rect.Dy())}
}

// pixels converts a rectangle in units to whole pixels.
func (c *Canvas) pixels(r Rect) Rect {
	x, y := math.Round(r.X*c.scale), math.Round(r.Y*c.scale)
	return Rect{x, y, math.Round(r.Right()*c.scale) - x, math.Round(r.Bottom()*c.scale) - y}
}

func (c *Canvas) add(s *sprite, src, dst Rect, ink paint.Ink, smooth bool) {
	shown := dst.Intersect(c.clip)
	if shown.W <= 0 || shown.H <= 0 || c.Opacity <= 0 {
		return
	}
	sx, sy := src.W/dst.W, src.H/dst.H
	q := quad{sprite: s, dst: shown, smooth: smooth,
		src: Rect{src.X + (shown.X-dst.X)*sx, src.Y + (shown.Y-dst.Y)*sy, shown.W * sx, shown.H * sy}}
	for i := range q.tints {
		x, y := shown.corner(i)
		q.tints[i] = ink.At(x/c.scale, y/c.scale).Faded(c.Opacity)
	}
	c.quads = append(c.quads, q)
}
