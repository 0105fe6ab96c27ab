package canvas

import (
	"math"

	"lanternfall/internal/content/paint"
)

type boxStyle int

const (
	filled boxStyle = iota
	outlined
	shadowed
	vignetted
)

// Fill draws a rectangle with round corners.
func (c *Canvas) Fill(r Rect, radius float64, ink paint.Ink) {
	if c.Trace != nil {
		c.mark("", r, ink.At(r.X, r.Y).A)
	}
	c.box(r, radius, filled, ink)
}

// Frame draws a hairline just inside a rectangle with round corners.
func (c *Canvas) Frame(r Rect, radius float64, ink paint.Ink) { c.box(r, radius, outlined, ink) }

// Shadow draws a rectangle whose edges fade out over a distance on either side.
func (c *Canvas) Shadow(r Rect, blur float64, ink paint.Ink) {
	c.box(r.Inset(-blur, -blur), 2*blur, shadowed, ink)
}

// Vignette tints the edges of r, fading out over a depth. It leaves the
// middle undrawn, which matters where blending is done by the CPU.
func (c *Canvas) Vignette(r Rect, depth float64, ink paint.Ink) { c.box(r, depth, vignetted, ink) }

// box draws a nine-slice: four corners, and one pixel between them stretched.
func (c *Canvas) box(r Rect, radius float64, style boxStyle, ink paint.Ink) {
	dst := c.pixels(r)
	if r.W <= 0 || r.H <= 0 {
		return
	}
	dst.W, dst.H = max(dst.W, 1), max(dst.H, 1)
	corner := math.Floor(min(radius*c.scale, dst.W/2, dst.H/2))
	s := c.boxSprite(int(corner), style)
	// The middle slice samples the very centre of its pixel, never a neighbour.
	srcAt, srcSize := [3]float64{0, corner + 0.5, corner + 1}, [3]float64{corner, 0, corner}
	xs := [4]float64{dst.X, dst.X + corner, dst.Right() - corner, dst.Right()}
	ys := [4]float64{dst.Y, dst.Y + corner, dst.Bottom() - corner, dst.Bottom()}
	for row := range 3 {
		for col := range 3 {
			if row == 1 && col == 1 && (style == outlined || style == vignetted) {
				continue
			}
			c.add(s, Rect{srcAt[col], srcAt[row], srcSize[col], srcSize[row]},
				Rect{xs[col], ys[row], xs[col+1] - xs[col], ys[row+1] - ys[row]}, ink, false)
		}
	}
}

func (c *Canvas) boxSprite(corner int, style boxStyle) *sprite {
	key := spriteKey{size: corner, variant: int(style)}
	if c.sprites[key] != nil {
		return c.sprites[key]
	}
	sheet := paint.NewSheet(2*corner+1, 2*corner+1, 1)
	radius, side := float64(corner), float64(2*corner+1)
	switch style {
	case filled, outlined:
		sheet.Fill(paint.Box(0, 0, side, side, radius), paint.White)
		if line := min(max(math.Round(c.scale*0.9), 1), radius); style == outlined {
			sheet.Erase(paint.Box(line, line, side-2*line, side-2*line, radius-line))
		}
	case shadowed, vignetted:
		sheet.Fill(paint.Box(0, 0, side, side, 0), falloff{radius + 0.5, style == vignetted})
	}
	c.sprites[key] = &sprite{pixels: sheet.Image}
	return c.sprites[key]
}

// falloff is white that fades from the middle of a square to its sides, or the reverse.
type falloff struct {
	radius   float64
	reversed bool
}

func (f falloff) At(x, y float64) paint.Color {
	far := min(math.Hypot(x-f.radius, y-f.radius)/f.radius, 1)
	if f.reversed {
		return paint.White.Faded(far * far)
	}
	return paint.White.Faded(1 - far*far*(3-2*far))
}
