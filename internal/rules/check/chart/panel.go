package chart

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lanternfall/internal/content/paint"
)

const (
	padding    = 24
	lineHeight = 18
)

// Where text goes from its anchor, as the share of its width that lies to the left.
const (
	toRight = 0.0
	centred = 0.5
	toLeft  = 1.0
)

type fonts struct{ title, body, small, number font.Face }

func (f *fonts) load() (err error) {
	open := func(ttf []byte, size float64) (face font.Face) {
		var parsed *opentype.Font
		if err == nil {
			parsed, err = opentype.Parse(ttf)
		}
		if err == nil {
			face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
		}
		return face
	}
	*f = fonts{open(gobold.TTF, 26), open(gomedium.TTF, 13), open(gomedium.TTF, 11), open(gobold.TTF, 12)}
	return err
}

// drawPanel writes the title, verdict, legend and problems beside the map.
func (c *chart) drawPanel(left, height float64) {
	c.Fill(paint.Box(left, 0, panelWidth, height, 0), panelColor)
	x, y, width := left+padding, 20.0, float64(panelWidth-2*padding)
	for _, line := range wrap(c.fonts.title, c.report.Level.Title, width) {
		y += 30
		c.write(c.fonts.title, x, y, toRight, cream, line)
	}
	verdict := green
	if c.report.Errors() > 0 {
		verdict = red
	}
	y += 8
	for part := range strings.SplitSeq(c.report.Summary(), "; ") {
		for _, line := range wrap(c.fonts.body, part, width) {
			y += lineHeight
			c.write(c.fonts.body, x, y, toRight, verdict, line)
		}
		verdict = muted
	}
	y = c.drawLegend(x, y+16, width)

	for i, problem := range c.report.Problems {
		lines := wrap(c.fonts.body, problem.String(), width-32)
		if y += 12; y+float64(len(lines)+2)*lineHeight > height {
			c.write(c.fonts.body, x, y+lineHeight, toRight, muted, fmt.Sprintf("and %d more, in the order printed", len(c.report.Problems)-i))
			return
		}
		c.badge(x+10, y+14, i, problem)
		for _, line := range lines {
			y += lineHeight
			c.write(c.fonts.body, x+32, y, toRight, cream, line)
		}
	}
}

// drawLegend explains the symbols that the map used, and returns where it ends.
func (c *chart) drawLegend(left, y, width float64) float64 {
	rule := muted.Faded(0.25)
	c.Fill(paint.Box(left, y, width, 1, 0), rule)
	shown := 0
	for _, s := range legend {
		if !c.used[s] {
			continue
		}
		x := left + float64(shown%2)*width/2
		if shown++; x == left {
			y += 28
		}
		c.Fill(s.shape.Placed(x+10, y-4, 0.9), s.color)
		c.write(c.fonts.body, x+32, y, toRight, muted, s.label)
	}
	c.Fill(paint.Box(left, y+18, width, 1, 0), rule)
	return y + 20
}

// write puts one line of text with its baseline at y.
func (c *chart) write(face font.Face, x, y, anchor float64, ink paint.Color, text string) {
	source := image.NewUniform(color.RGBA{toByte(ink.R), toByte(ink.G), toByte(ink.B), toByte(ink.A)})
	pen := font.Drawer{Dst: c.Image, Src: source, Face: face, Dot: fixed.P(int(x-anchor*measure(face, text)+0.5), int(y+0.5))}
	pen.DrawString(text)
}

func measure(face font.Face, text string) float64 {
	return float64(font.MeasureString(face, text)) / 64
}

// wrap breaks text between words, and inside one that is wider than a line.
func wrap(face font.Face, text string, width float64) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && measure(face, lines[last]+" "+word) <= width {
			lines[last] += " " + word
			continue
		}
		lines = append(lines, "")
		for _, letter := range word {
			if measure(face, lines[len(lines)-1]+string(letter)) > width {
				lines = append(lines, "")
			}
			lines[len(lines)-1] += string(letter)
		}
	}
	return lines
}
