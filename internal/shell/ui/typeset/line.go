package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"

	"lanternfall/internal/content/fonts"
)

type lineKey struct {
	text string
	face Face
}

// A run is text in one font and one direction. It starts as one character, with its marks.
type run struct {
	text  string
	font  font    // nil for a blank
	ems   float64 // a blank's width
	level int     // of nesting by direction; odd goes from right to left
	index int     // of its first rune in the line
}

func (r run) first() rune { first, _ := utf8.DecodeRuneInString(r.text); return first }

// Line sets one line. Line ends and other control characters are shown as spaces.
func (s *Setter) Line(text string, face Face) *Line {
	return remember(&s.lines, lineKey{text, face}, func() *Line { return s.set(text, face) })
}

func (s *Setter) set(text string, face Face) *Line {
	letters := []rune(strings.Map(printable, norm.NFC.String(text)))
	levels, rightToLeft := levelsOf(letters)
	line := &Line{RightToLeft: rightToLeft}
	runs := clusters(letters, levels)
	line.Missing = s.chooseFonts(runs, face.Bold)
	runs = merged(runs, face.Tracking != 0)

	lefts := map[int]float64{}
	for _, r := range visualOrder(runs) {
		if face.Tracking != 0 && line.Width > 0 && standsApart(r.first()) {
			line.Width += face.Tracking
		}
		lefts[r.index] = line.Width
		if r.font == nil {
			line.Width += r.ems * face.Size
			continue
		}
		glyphs, width := r.font.set(r.text, face.Size, r.level%2 == 1)
		for _, glyph := range glyphs {
			glyph.X += line.Width
			line.Glyphs = append(line.Glyphs, glyph)
		}
		line.Width += width
	}
	for _, r := range runs {
		if IsGap(r.first()) {
			line.Gaps = append(line.Gaps, lefts[r.index])
		}
	}
	return line
}

const wideSpace = '\u3000'

// printable shows control characters, which levels and file names may hold, as spaces.
func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.IsSpace(r) && r != wideSpace {
		return ' '
	}
	return r
}

// clusters splits a line into what a reader takes for single characters.
func clusters(letters []rune, levels []int) (runs []run) {
	var cuts segmenter.Segmenter
	cuts.Init(letters)
	for each := cuts.GraphemeIterator(); each.Next(); {
		cluster := each.Grapheme()
		// A gap stays apart, even from a character that would prefix it.
		for start, end := 0, 1; end <= len(cluster.Text); end++ {
			if end == len(cluster.Text) || IsGap(cluster.Text[end]) {
				index := cluster.Offset + start
				runs, start = append(runs, run{text: string(cluster.Text[start:end]), level: levels[index], index: index}), end
			}
		}
	}
	return runs
}

// merged joins neighbours that must be shaped together. The others stay single, to be spaced or cached so.
func merged(clusters []run, tracked bool) (runs []run) {
	joins := func(r run) bool {
		return r.font != nil && !eastAsian(r.first()) && (!tracked || !standsApart(r.first()))
	}
	for start, end := 0, 1; start < len(clusters); start, end = end, end+1 {
		r := clusters[start]
		text := []string{r.text}
		for ; end < len(clusters) && clusters[end].font == r.font && clusters[end].level == r.level && joins(r) && joins(clusters[end]); end++ {
			text = append(text, clusters[end].text)
		}
		r.text = strings.Join(text, "")
		runs = append(runs, r)
	}
	return runs
}

// eastAsian reports whether a character is Han, kana, Hangul, or the punctuation that goes with them.
func eastAsian(r rune) bool {
	return r >= 0x2E80 && r <= 0x9FFF || r >= 0xAC00 && r <= 0xD7AF || r >= 0xF900 && r <= 0xFAFF ||
		r >= 0xFF00 && r <= 0xFFEF || r >= 0x20000 && r <= 0x3FFFF
}

// standsApart leaves out Hebrew, Arabic and the scripts of South Asia, which spacing would break.
func standsApart(r rune) bool { return r < 0x590 || r >= 0x1D00 && r < 0x2C00 || eastAsian(r) }

// visible leaves out the characters that only steer the layout.
func visible(text string) []rune { return slices.DeleteFunc([]rune(text), fonts.Invisible) }
