package canvas

import (
	"math"
	"strings"
	"unicode"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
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
	f, width := c.face(style), c.Width(text, style)
	left := math.Round((x - width*float64(style.Align)) * c.scale)
	baseline := math.Round((y + style.Size*capHeight/2) * c.scale)
	line := func(ink paint.Ink, halo bool) {
		pen := left
		for _, r := range text {
			r = printable(r)
			if r != ' ' {
				whole, part := math.Modf(max(pen, 0))
				s := c.glyph(f, r, int(part*phases), halo)
				c.add(s, s.bounds(), s.bounds().Moved(whole+float64(s.origin.X), baseline+float64(s.origin.Y)), ink, false)
			}
			pen += f.advance(r) + style.Tracking*c.scale
		}
	}
	if style.Halo {
		line(haloInk, true)
	}
	line(style.Color, false)
	return width
}

// printable shows control characters, which levels and file names may hold, as spaces.
func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// Width measures one line.
func (c *Canvas) Width(text string, style Style) float64 {
	f, width := c.face(style), 0.0
	for _, r := range text {
		width += f.advance(printable(r))/c.scale + style.Tracking
	}
	return max(width-style.Tracking, 0)
}

// Fit shortens text to a width, ending it with an ellipsis.
func (c *Canvas) Fit(text string, width float64, style Style) string {
	if c.head(text, width, style) == text {
		return text
	}
	return strings.TrimSpace(c.head(text, width-c.Width("…", style), style)) + "…"
}

// head is the longest start of text that fits a width, but at least one character.
func (c *Canvas) head(text string, width float64, style Style) string {
	f := c.face(style)
	for i, r := range text {
		width -= f.advance(printable(r)) / c.scale
		if width < -1e-6 && i > 0 {
			return text[:i]
		}
		width -= style.Tracking
	}
	return text
}

// Wrap breaks text into at most limit lines of a width: at line ends, at
// spaces, and inside a word that is wider than a line.
func (c *Canvas) Wrap(text string, width float64, limit int, style Style) []string {
	var lines []string
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		if len(lines) == limit-1 {
			return append(lines, c.Fit(text, width, style))
		}
		line := c.head(text, width, style)
		if end := strings.IndexByte(line, '\n'); end >= 0 {
			line = line[:end]
		} else if space := strings.LastIndexByte(text[:min(len(line)+1, len(text))], ' '); line != text && space > 0 {
			line = line[:space]
		}
		lines = append(lines, strings.TrimSpace(line))
		text = text[len(line):]
	}
	return lines
}
