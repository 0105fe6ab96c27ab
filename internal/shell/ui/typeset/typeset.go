// Package typeset turns text in any script into glyphs and lines. Ebitengine's text/v2
// shapes and places the glyphs; this package gives it a font for each character, and
// breaks lines by Unicode's rules. It needs no display.
//
// A character comes from the first of these that has it: the Go fonts, the fonts of
// the system or the browser, and the pixel font.
package typeset

import (
	"image"
	"math"
)

// A Setter sets text, and remembers what it has set. Its zero value is ready for one goroutine.
type Setter struct {
	language     string
	fontsArrived int64 // when the caches were started

	lines  map[lineKey]*Line
	wraps  map[wrapKey][]string
	own    map[bool]*goFont // by whether it is bold
	pixels map[pixelKey]*pixelFont
}

// A Face is how text is set, in pixels.
type Face struct {
	Size     float64
	Tracking float64 // between letters, in scripts whose letters stand apart
	Bold     bool
}

// A Line is one line of text, as it is seen from left to right. It must not be changed.
type Line struct {
	Glyphs      []Glyph
	Width       float64
	Gaps        []float64 // the left edge of each [Gap], in the order of the text
	Missing     []rune    // what no font has, and is drawn as a box
	RightToLeft bool
}

// A Glyph is a shape with its pen's place, from the left end of the baseline.
type Glyph struct {
	Shape
	X, Y float64
}

// A Shape names a glyph's picture. Equal shapes look the same.
type Shape struct {
	font font
	size float64
	id   rune   // a character, or a glyph's number in its font
	text string //nolint:unused // the browser's font draws several characters at once
}

// Paint returns the shape with its pen a part of a pixel to the right of 0, 0.
// The picture is an [image.Alpha] unless the glyph has colours of its own.
func (s Shape) Paint(offset float64) image.Image { return s.font.paint(s, offset) }

// font is a source of glyphs, in one weight.
type font interface {
	// has reports whether it draws a character, with any marks on it.
	has(cluster string) bool
	// set lays out a run of text that goes one way.
	set(text string, size float64, rightToLeft bool) (glyphs []Glyph, width float64)
	paint(shape Shape, offset float64) image.Image
}

// mostRemembered bounds the caches against text in endless variety, such as a clock's.
const mostRemembered = 8000

// Begin starts a frame in a language, whose tag chooses among the forms of Han characters.
func (s *Setter) Begin(language string) {
	if arrived := fontsArrived.Load(); language != s.language || arrived != s.fontsArrived || len(s.lines)+len(s.wraps) > mostRemembered {
		s.language, s.fontsArrived, s.lines, s.wraps = language, arrived, nil, nil
		for _, own := range s.own {
			clear(own.faces)
		}
	}
}

const (
	firstGap = 0xF0000 // a plane for private use
	lastGap  = 0xFFFFD
	gapsToEm = 256
)

// Gap returns a character that leaves room in a line, as wide as so many times the
// text's size, for the caller to draw in. Lines break around it as around a word.
func Gap(ems float64) string {
	return string(rune(min(firstGap+math.Ceil(max(ems, 0)*gapsToEm), lastGap)))
}

// IsGap reports whether a character is a [Gap].
func IsGap(r rune) bool { return r >= firstGap && r <= lastGap }

func remember[K comparable, V any](cache *map[K]V, key K, find func() V) V {
	value, known := (*cache)[key]
	if !known {
		if value = find(); *cache == nil {
			*cache = map[K]V{}
		}
		(*cache)[key] = value
	}
	return value
}
