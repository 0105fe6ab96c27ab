package canvas

import (
	"math"
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/typeset"
)

// Align is the share of a text's width that lies left of its x.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Style is how text is set.
type Style struct {
	Size     float64 // units
	Bold     bool
	Tracking float64 // extra units between letters
	Color    paint.Color
	Align    Align
	Halo     bool // a dark surround, for text over the scene
}

// In is the style in another colour.
func (s Style) In(color paint.Color) Style { s.Color = color; return s }

// Aligned is the style with another alignment.
func (s Style) Aligned(align Align) Style { s.Align = align; return s }

// Haloed is the style with a halo.
func (s Style) Haloed() Style { s.Halo = true; return s }

// capHeight is the height of the font's capitals as a share of its size.
const capHeight = 0.72

var haloInk paint.Ink = art.Night.Faded(0.72)

// Text draws one line, with the middle of its capitals at y, and returns its width.
func (c *Canvas) Text(text string, x, y float64, style Style) float64 {
	line := c.line(text, style)
	left := math.Round(x*c.scale - line.Width*float64(style.Align))
	baseline := math.Round((y + style.Size*capHeight/2) * c.scale)
	if text != "" {
		c.mark(text, Rect{left / c.scale, y - style.Size/2, line.Width / c.scale, style.Size}, style.Color.A)
	}
	draw := func(ink paint.Ink, spread int) {
		for _, glyph := range line.Glyphs {
			whole := math.Floor(left + glyph.X)
			s, tint := c.glyph(glyph.Shape, int((left+glyph.X-whole)*phases), spread), ink
			if s.colored {
				tint = paint.White.Faded(float64(style.Color.A))
			}
			c.add(s, s.bounds(), s.bounds().Moved(whole+float64(s.origin.X), baseline+math.Round(glyph.Y)+float64(s.origin.Y)), tint, false)
		}
	}
	if style.Halo {
		draw(haloInk, haloSpread(style.Size*c.scale))
	}
	draw(style.Color, 0)
	return line.Width / c.scale
}

// Reveal draws the first share of a line, from the side where its reading starts.
// Drawing a shorter text would change the shapes of letters that join.
func (c *Canvas) Reveal(text string, x, y float64, style Style, share float64) {
	line, clip := c.line(text, style), c.clip
	if share < 1 {
		shown := Rect{math.Round(x*c.scale - line.Width*float64(style.Align)), clip.Y, math.Round(line.Width * max(share, 0)), clip.H}
		if line.RightToLeft {
			shown.X += math.Round(line.Width) - shown.W
		}
		c.clip = clip.Intersect(shown)
	}
	c.Text(text, x, y, style)
	c.clip = clip
}

func (c *Canvas) face(style Style) typeset.Face {
	return typeset.Face{Size: style.Size * c.scale, Tracking: style.Tracking * c.scale, Bold: style.Bold}
}

func (c *Canvas) line(text string, style Style) *typeset.Line {
	return c.setter.Line(text, c.face(style))
}

// Width measures one line.
func (c *Canvas) Width(text string, style Style) float64 { return c.line(text, style).Width / c.scale }

// RightToLeft reports whether a line is read from the right, as Arabic and Hebrew are.
func (c *Canvas) RightToLeft(text string, style Style) bool { return c.line(text, style).RightToLeft }

// Gaps gives the left edge of each [typeset.Gap] in a line, from the line's own.
func (c *Canvas) Gaps(text string, style Style) (lefts []float64) {
	for _, left := range c.line(text, style).Gaps {
		lefts = append(lefts, left/c.scale)
	}
	return lefts
}

// Missing lists the characters of a text that no font here draws.
func (c *Canvas) Missing(text string) []rune {
	return slices.Clone(c.setter.Line(text, typeset.Face{Size: 12}).Missing)
}

// Fit shortens text to a width, ending it with an ellipsis.
func (c *Canvas) Fit(text string, width float64, style Style) string {
	fitted := c.setter.Fit(text, width*c.scale, c.face(style))
	c.markCut(text, fitted)
	return fitted
}

// Wrap breaks text into at most limit lines of a width: at line ends, where its
// script allows, and inside a word that is wider than a line.
func (c *Canvas) Wrap(text string, width float64, limit int, style Style) []string {
	lines := c.setter.Wrap(text, width*c.scale, limit, c.face(style))
	if len(lines) == limit && limit > 0 {
		c.markCut(text, lines[limit-1])
	}
	return lines
}
