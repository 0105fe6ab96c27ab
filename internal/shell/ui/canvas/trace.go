package canvas

import "strings"

// A Trace is what one frame drew, for tests of layout.
type Trace struct {
	Marks []Mark   // in the order of drawing
	Cut   []string // texts that were shortened to fit
}

// A Mark is a line of text or, with no text, a box or a picture. Its rectangles are in units.
type Mark struct {
	Text        string
	Place, Clip Rect
}

// faint is the opacity under which a thing is coming or going, or is only a glow.
const faint = 0.25

func (c *Canvas) mark(text string, place Rect, opacity float32) {
	if c.Trace != nil && c.Opacity*float64(opacity) > faint {
		c.Trace.Marks = append(c.Trace.Marks, Mark{text, place, c.clip.Scaled(1 / c.scale)})
	}
}

func (c *Canvas) markCut(text, lastLine string) {
	if c.Trace != nil && strings.HasSuffix(lastLine, "…") && !strings.Contains(text, lastLine) {
		c.Trace.Cut = append(c.Trace.Cut, text)
	}
}
