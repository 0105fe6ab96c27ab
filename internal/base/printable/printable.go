// Package printable makes text from files safe to put before a person. A control
// character can drive a terminal, and a direction mark can reorder what it shows.
package printable

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

func unsafeToShow(r rune) bool {
	if r < utf8.RuneSelf {
		return r != '\n' && r != '\t' && unicode.IsControl(r)
	}
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Lengths in characters, past which a quoted name or a whole line loses its middle.
const longestName, longestLine = 160, 1000

var quoted = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"`)

// Message replaces unsafe characters with U+FFFD, and shortens very long names.
func Message(text string) string {
	text = strings.Map(func(r rune) rune {
		if unsafeToShow(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
	lines := strings.Split(quoted.ReplaceAllStringFunc(text, func(name string) string { return shorten(name, longestName) }), "\n")
	for i, line := range lines {
		lines[i] = shorten(line, longestLine)
	}
	return strings.Join(lines, "\n")
}

func shorten(text string, longest int) string {
	runes := []rune(text)
	if len(runes) <= longest {
		return text
	}
	return string(runes[:longest/4]) + "…" + string(runes[len(runes)-longest/4:])
}

// Escape writes unsafe characters as \uXXXX, so that JSON keeps its value.
func Escape(text []byte) []byte {
	escaped := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if unsafeToShow(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// A Writer passes text on through [Escape].
type Writer struct {
	To  io.Writer
	Err error // the first that To gave; nothing is written after it

	held []byte // the start of a character that the next write will finish
}

func (w *Writer) Write(p []byte) (int, error) {
	text := append(w.held, p...)
	end := len(text)
	for i := max(end-utf8.UTFMax+1, 0); i < end; i++ {
		if !utf8.FullRune(text[i:]) {
			end = i
		}
	}
	if w.Err == nil {
		_, w.Err = w.To.Write(Escape(text[:end]))
	}
	if w.held = append(text[:0], text[end:]...); w.Err != nil {
		return 0, w.Err
	}
	return len(p), nil
}
