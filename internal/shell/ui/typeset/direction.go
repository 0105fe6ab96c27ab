package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
)

// text/v2 orders what is in one font. These order the runs of a line that has several.

const (
	leftToRightMark = "\u200e"
	rightToLeftMark = "\u200f"
	objectMark      = '\ufffc' // which takes the direction of what is around it
)

// goesLeft reports whether a letter or a mark makes text go from right to left.
func goesLeft(r rune) bool {
	return r >= 0x590 && r <= 0x8FF || r == '\u200f' || r >= 0xFB1D && r <= 0xFDFF || r >= 0xFE70 && r <= 0xFEFC ||
		r >= 0x10800 && r <= 0x10FFF || r >= 0x1E800 && r <= 0x1EFFF
}

// startsRightToLeft gives a paragraph's direction, which is that of its first letter.
func startsRightToLeft(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) || r == '\u200e' || r == '\u200f' {
			return goesLeft(r)
		}
	}
	return false
}

// levelsOf gives each letter's level by Unicode's bidirectional algorithm.
func levelsOf(letters []rune) (levels []int, rightToLeft bool) {
	levels = make([]int, len(letters))
	if !slices.ContainsFunc(letters, goesLeft) {
		return levels, false
	}
	letters = slices.Clone(letters)
	for i, r := range letters {
		if IsGap(r) {
			letters[i] = objectMark
		}
	}
	direction := bidi.LeftToRight
	if rightToLeft = startsRightToLeft(string(letters)); rightToLeft {
		direction = bidi.RightToLeft
	}
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(letters, direction)
	for i := range runs.NumRuns() {
		r := runs.Run(i)
		if !rightToLeft && r.Level == 2 {
			// The library joins a number that ends a Hebrew or Arabic phrase to the rest of the sentence.
			r.End = r.Start + numberLength(letters[r.Start:r.End])
		}
		for at := r.Start; at < r.End; at++ {
			levels[at] = int(r.Level)
		}
	}
	return levels, rightToLeft
}

func numberLength(letters []rune) (length int) {
	for i, r := range letters {
		if unicode.IsSpace(r) || unicode.IsLetter(r) {
			break
		}
		if unicode.IsNumber(r) || r == '%' {
			length = i + 1
		}
	}
	return length
}

// visualOrder returns runs from left to right: each stretch at a level or above is reversed, the deepest first.
func visualOrder(runs []run) []run {
	deepest := 0
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	runs = slices.Clone(runs)
	for level := deepest; level > 0; level-- {
		for start, end := 0, 0; end <= len(runs); end++ {
			if end == len(runs) || runs[end].level < level {
				slices.Reverse(runs[start:end])
				start = end + 1
			}
		}
	}
	return runs
}

var mirror = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "<", ">", ">", "<", "«", "»", "»", "«", "‹", "›", "›", "‹")

// reversed turns a run round for a font that sets only from left to right. Marks stay after their letters.
func reversed(text string) string {
	letters := []rune(mirror.Replace(text))
	slices.Reverse(letters)
	for start, end := 0, 0; end < len(letters); end++ {
		if !unicode.Is(unicode.Mn, letters[end]) {
			slices.Reverse(letters[start : end+1])
			start = end + 1
		}
	}
	return string(letters)
}
