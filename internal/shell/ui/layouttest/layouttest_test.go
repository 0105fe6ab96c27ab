package layouttest

import (
	"testing"

	"lanternfall/internal/shell/ui/canvas"
)

func TestTextCollidesWithTextAndWithTheEdgesOfBoxes(t *testing.T) {
	mark := func(text string, x, y, w, h float64) canvas.Mark {
		return canvas.Mark{Text: text, Place: canvas.Rect{X: x, Y: y, W: w, H: h}, Clip: canvas.Rect{W: 640, H: 360}}
	}
	text, button, panel := mark("Play", 100, 100, 40, 13), mark("", 90, 92, 60, 30), mark("", 120, 50, 300, 200)
	for name, c := range map[string]struct {
		marks []canvas.Mark
		at    int
		want  bool
	}{
		"in its button":             {[]canvas.Mark{button, text}, 1, false},
		"on a tab over a panel":     {[]canvas.Mark{panel, button, text}, 2, false},
		"beside a text":             {[]canvas.Mark{text, mark("on", 140, 100, 20, 13)}, 0, false},
		"across a text":             {[]canvas.Mark{text, mark("on", 135, 105, 20, 13)}, 0, true},
		"over the edge of a panel":  {[]canvas.Mark{panel, text}, 1, true},
		"under what is drawn later": {[]canvas.Mark{text, button}, 0, true},
	} {
		if _, got := collision(c.marks, c.at); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
