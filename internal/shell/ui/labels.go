package ui

import (
	"math"
	"strings"

	"lanternfall/internal/shell/ui/canvas"
)

// A translation can be half as long again as the English, so text gives way in steps before any is cut.
const (
	smallestShare = 0.7 // of its own size
	smallestSize  = 8.5 // units
	sizeStep      = 0.5 // units
)

func smallest(style canvas.Style) float64 { return max(style.Size*smallestShare, smallestSize) }

// shrunk is the style, made as much smaller as a line needs to fit a width, but no smaller than least.
func (u *UI) shrunk(text string, width, least float64, style canvas.Style) canvas.Style {
	for style.Size-sizeStep >= least && u.c.Width(text, style) > width {
		style.Size -= sizeStep
		style.Tracking *= 0.6
	}
	return style
}

// label draws one line within a width, and returns how much of that it took.
func (u *UI) label(text string, x, y, width float64, style canvas.Style) float64 {
	text = strings.TrimSpace(text)
	style = u.shrunk(text, width, smallest(style), style)
	return u.c.Text(u.c.Fit(text, width, style), x, y, style)
}

// labelIn draws a label in the middle of a box's height, on two lines if it needs them and they fit.
func (u *UI) labelIn(text string, box rect, style canvas.Style) {
	const slightly, leading = 0.87, 1.12
	x := box.X + box.W*float64(style.Align)
	if one := u.shrunk(text, box.W, style.Size*slightly, style); u.c.Width(text, one) > box.W {
		two := style
		for two.Size = min(one.Size, math.Floor(box.H/2/leading)); two.Size >= smallest(style); two.Size -= sizeStep {
			if lines := u.c.Wrap(text, box.W, math.MaxInt, two); len(lines) == 2 && !u.breaksAWord(text, box.W, two) {
				u.c.Text(lines[0], x, box.MidY()-two.Size*leading/2, two)
				u.c.Text(lines[1], x, box.MidY()+two.Size*leading/2, two)
				return
			}
		}
	}
	u.label(text, x, box.MidY(), box.W, style)
}

// breaksAWord reports whether wrapping would cut a word, in a script that parts them with spaces.
func (u *UI) breaksAWord(text string, width float64, style canvas.Style) bool {
	const firstUnspaced = 0x2e80 // Chinese, Japanese and Korean start here
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' || r >= firstUnspaced }) {
		if u.c.Width(word, style) > width {
			return true
		}
	}
	return false
}

// enlarged is a style for running text, with the part of the player's text size that the whole layout had no room for.
func (u *UI) enlarged(style canvas.Style) canvas.Style {
	style.Size = math.Round(style.Size*u.enlarge/sizeStep) * sizeStep
	return style
}

// tappable is a control's height, or more if a finger needs it.
func (u *UI) tappable(height float64) float64 {
	const most = 50 // seven rows must still fit the smallest screen
	return max(height, min(u.finger, most))
}
