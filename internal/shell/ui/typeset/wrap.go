package typeset

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

type wrapKey struct {
	lineKey
	width float64
	limit int
}

const (
	ellipsis   = "…"
	softHyphen = "\u00ad"
)

// Fit shortens text to a width, ending it with an ellipsis. It keeps at least one character.
func (s *Setter) Fit(text string, width float64, face Face) string {
	return remember(&s.wraps, wrapKey{lineKey{text, face}, width, -1}, func() []string {
		text := strings.ToValidUTF8(text, "\ufffd")
		ends, _ := cuts(text)
		if len(ends) < 2 || s.fitting(ends, width, face, func(end int) string { return text[:end] }) == len(ends) {
			return []string{text}
		}
		cut := func(end int) string { return strings.TrimSpace(text[:end]) + ellipsis }
		return []string{cut(ends[max(s.fitting(ends, width, face, cut), 1)-1])}
	})[0]
}

// Wrap breaks text into at most limit lines of a width: at line ends, where Unicode's rules
// allow, and inside a word that is wider than a line. The last takes what is left, as [Setter.Fit] does.
func (s *Setter) Wrap(text string, width float64, limit int, face Face) []string {
	return slices.Clone(remember(&s.wraps, wrapKey{lineKey{text, face}, width, max(limit, 0)}, func() []string {
		return s.wrap(strings.ToValidUTF8(text, "\ufffd"), width, limit, face)
	}))
}

func (s *Setter) wrap(text string, width float64, limit int, face Face) (lines []string) {
	ends, breaks := cuts(text)
	rightToLeft := false
	for start := 0; ; {
		rest := strings.TrimLeftFunc(text[start:], unicode.IsSpace)
		if rest == "" {
			return lines
		}
		paragraph, _, _ := strings.Cut(rest, "\n")
		if start == 0 || strings.Contains(text[start:len(text)-len(rest)], "\n") {
			rightToLeft = startsRightToLeft(paragraph)
		}
		start = len(text) - len(rest)
		if len(lines) == limit-1 {
			return append(lines, s.Fit(directed(strings.TrimSpace(rest), rightToLeft), width, face))
		}
		stop := start + len(strings.TrimSpace(paragraph))
		line := func(end int) string { return directed(trimmed(text[start:min(end, stop)], end < stop), rightToLeft) }
		letters := ends[sort.SearchInts(ends, start+1) : sort.SearchInts(ends, stop)+1]
		end := min(letters[max(s.fitting(letters, width, face, line), 1)-1], stop)
		for _, at := range slices.Backward(breaks[sort.SearchInts(breaks, start+1):sort.SearchInts(breaks, end+1)]) {
			if end == stop {
				break
			}
			if s.fits(line(at), width, face) { // a hyphen may not
				end = at
				break
			}
		}
		lines = append(lines, line(end))
		start += len(strings.TrimRightFunc(text[start:end], unicode.IsSpace))
	}
}

// trimmed drops the spaces at the end of a line, and shows a soft hyphen that it was broken at.
func trimmed(line string, broken bool) string {
	if start, hyphened := strings.CutSuffix(line, softHyphen); hyphened && broken {
		return start + "-"
	}
	return strings.TrimSpace(line)
}

// directed keeps a line to its paragraph's direction, whatever word it starts with.
func directed(line string, rightToLeft bool) string {
	switch {
	case startsRightToLeft(line) == rightToLeft:
		return line
	case rightToLeft:
		return rightToLeftMark + line
	}
	return leftToRightMark + line
}

// fits keeps its trials out of the cache, which one long text would otherwise empty on every frame.
func (s *Setter) fits(line string, width float64, face Face) bool {
	return s.set(line, face).Width <= width+1e-6
}

// fitting counts the ends whose lines fit. It doubles its way up, so that a long text is never set whole.
func (s *Setter) fitting(ends []int, width float64, face Face, line func(end int) string) int {
	low, high := 0, min(64, len(ends))
	for s.fits(line(ends[high-1]), width, face) {
		if high == len(ends) {
			return high
		}
		low, high = high, min(2*high, len(ends))
	}
	return low + sort.Search(high-1-low, func(i int) bool { return !s.fits(line(ends[low+i]), width, face) })
}

// cuts returns the byte at which each character of a text ends, and those at which a line may.
func cuts(text string) (ends, breaks []int) {
	var rules segmenter.Segmenter
	rules.Init([]rune(text))
	for each := rules.GraphemeIterator(); each.Next(); {
		ends = append(ends, each.Grapheme().OffsetInBytes+each.Grapheme().LengthInBytes)
	}
	for each := rules.LineIterator(); each.Next(); {
		end := each.Line().OffsetInBytes + each.Line().LengthInBytes
		before, _ := utf8.DecodeLastRuneInString(text[:end])
		after, _ := utf8.DecodeRuneInString(text[end:])
		if !inKoreanWord(before, after) {
			breaks = append(breaks, end)
		}
	}
	return ends, breaks
}

// inKoreanWord is Unicode's tailoring for Korean, which has spaces between its words and reads best broken there.
func inKoreanWord(before, after rune) bool {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || IsGap(r) }
	return unicode.Is(unicode.Hangul, after) && !unicode.IsSpace(before) || unicode.Is(unicode.Hangul, before) && inWord(after)
}
