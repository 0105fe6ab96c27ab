package typeset

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"lanternfall/internal/content/fonts"
)

// fontsArrived counts the fonts that have come in the background. Each has all text set again.
var fontsArrived atomic.Int64

// A fontStyle is what is wanted of a font beyond the characters.
type fontStyle struct {
	han  string // "ja", "ko" or "zh": whose forms the characters that they share should take
	bold bool
}

// hanFamilies lists the usual sans-serif fonts of Linux, Android, Apple's systems and Windows.
var hanFamilies = map[string][]string{
	"ja": {"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "Source Han Sans", "Hiragino Sans", "Hiragino Kaku Gothic ProN", "Meiryo", "Yu Gothic", "IPAexGothic", "IPAPGothic", "MS PGothic"},
	"ko": {"Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic", "NanumGothic"},
	"zh": {"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans CN", "Source Han Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Heiti SC", "WenQuanYi Micro Hei", "Droid Sans Fallback"},
}

// hanOf goes by the line's kana or Hangul, so that a level in one language reads well in a game set to another.
func (s *Setter) hanOf(clusters []run) string {
	for _, c := range clusters {
		switch r := c.first(); {
		case !eastAsian(r):
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			return "ja"
		case unicode.Is(unicode.Hangul, r):
			return "ko"
		}
	}
	if language, _, _ := strings.Cut(s.language, "-"); hanFamilies[language] != nil {
		return language
	}
	return "zh"
}

// chooseFonts gives each cluster its font, and returns the characters that have none.
func (s *Setter) chooseFonts(clusters []run, bold bool) (missing []rune) {
	own, wanted := s.goFont(bold), fontStyle{s.hanOf(clusters), bold}
	var accented font
	for i := range clusters {
		c := &clusters[i]
		switch first := c.first(); {
		case IsGap(first):
			c.ems = float64(first-firstGap) / gapsToEm
		case first == wideSpace:
			c.ems = 1
		case len(visible(c.text)) == 0:
		case own.has(c.text):
			c.font = own
		default:
			missing = append(missing, s.fallBack(c, wanted)...)
			if accented == nil && c.font != own && european(first) {
				accented = c.font
			}
		}
	}
	// One letter in another font spoils a word, so a line of Vietnamese changes font as a whole.
	for i, c := range clusters {
		if accented != nil && c.font == own && c.text != " " && accented.has(c.text) {
			clusters[i].font = accented
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

// european reports whether a character is a letter of the Go fonts' alphabets.
func european(r rune) bool {
	return !eastAsian(r) && unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}

// fallBack finds a font for a cluster that the Go fonts lack, and returns what even that leaves out.
func (s *Setter) fallBack(c *run, wanted fontStyle) (missing []rune) {
	outside := wanted
	if !eastAsian(visible(c.text)[0]) {
		outside.han = ""
	}
	if c.font = outsideFont(c.text, outside); c.font != nil {
		return nil
	}
	pixels, coming := s.pixelFont(c.first(), wanted)
	switch {
	case coming:
		c.ems = 1
		return nil
	case pixels != nil && pixels.has(c.text):
		c.font = pixels
		return nil
	}
	c.font = s.goFont(wanted.bold)
	return slices.DeleteFunc(visible(c.text), fonts.GoHas)
}
