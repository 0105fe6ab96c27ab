package input

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"
)

const maxWarnings = 20

// document is what a bindings file says, before its names are looked up.
type document struct {
	hasRoot     bool
	rootLine    int
	version     string
	entries     []entry
	warnings    []warning
	syntaxError error // the first
}

// entry is one control element, such as <key>Space</key>.
type entry struct {
	line   int
	action Action
	kind   Kind
	name   string
}

type warning struct {
	line int
	text string
}

func (d *document) warn(line int, format string, args ...any) {
	d.warnings = append(d.warnings, warning{line, fmt.Sprintf(format, args...)})
}

func (d *document) sortedWarnings() []string {
	slices.SortStableFunc(d.warnings, func(a, b warning) int { return a.line - b.line })
	var texts []string
	for i, w := range d.warnings {
		if i == maxWarnings {
			return append(texts, fmt.Sprintf("and %d more problems", len(d.warnings)-i))
		}
		texts = append(texts, fmt.Sprintf("line %d: %s", w.line, w.text))
	}
	return texts
}

// scanner follows the elements of a file loosely. It does not match end tags
// with start tags, so that a slip in one action cannot spoil the next.
type scanner struct {
	document
	text     string
	newlines []int // offsets in text
	closed   bool  // </keybindings> was seen

	action      Action
	actionLine  int  // 0 outside an action
	skipping    bool // the action's name is unknown
	hasControls bool
	open        *entry // the control element being read
}

// Word processors and some keyboards turn quotes and spaces into these.
var plainPunctuation = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00a0", " ", "\u200b", "")

func scan(text string) *document {
	s := scanner{text: plainPunctuation.Replace(text)}
	for i := range len(s.text) {
		if s.text[i] == '\n' {
			s.newlines = append(s.newlines, i)
		}
	}
	for offset := 0; offset < len(s.text); {
		offset = s.readFrom(offset)
	}
	if s.hasRoot && !s.closed && s.syntaxError == nil {
		s.fail(s.lineAt(len(s.text)), "the file ends before </keybindings>")
	}
	return &s.document
}

func (s *scanner) lineAt(offset int) int { return 1 + sort.SearchInts(s.newlines, offset) }

// readFrom reads until the end or a syntax error, and returns where to go on.
func (s *scanner) readFrom(offset int) int {
	decoder := xml.NewDecoder(strings.NewReader(s.text[offset:]))
	decoder.Strict = false
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		start := offset + int(decoder.InputOffset())
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return len(s.text)
		}
		if err != nil {
			return s.recover(start, offset+int(decoder.InputOffset()), err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			s.start(token, s.lineAt(start))
		case xml.EndElement:
			s.end(fold(token.Name.Local))
		case xml.CharData:
			s.characters(string(token), start)
		}
	}
}

// recover reports a syntax error in the token between two offsets and returns
// the offset of the next tag.
func (s *scanner) recover(start, stop int, err error) int {
	rest := s.text[start:]
	if strings.HasPrefix(rest, "<!--") {
		// XML forbids "--" inside a comment, but people rule lines with it.
		if length := strings.Index(rest, "-->"); length >= 0 {
			return start + length + len("-->")
		}
		s.fail(s.lineAt(start), "a comment is not closed with -->")
		return len(s.text)
	}
	reason := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		reason = syntax.Msg
	}
	s.fail(s.lineAt(start), fmt.Sprintf("broken XML (%.60q)", reason))
	s.endControl()
	if strings.HasPrefix(fold(rest[:min(len(rest), 16)]), "<action") {
		s.actionLine, s.skipping = s.lineAt(start), true
	}
	// Looking back over a long token after each of many errors would take quadratic time.
	from := start + 1
	if len(s.warnings) > maxWarnings {
		from = max(from, stop-1)
	}
	if next := strings.IndexByte(s.text[from:], '<'); next >= 0 {
		return from + next
	}
	return len(s.text)
}

func (s *scanner) fail(line int, reason string) {
	s.warn(line, "%s; mend it in a text editor", reason)
	if s.syntaxError == nil {
		s.syntaxError = fmt.Errorf("line %d: %s", line, reason)
	}
}

func (s *scanner) start(element xml.StartElement, line int) {
	s.endControl()
	name := fold(element.Name.Local)
	kind := Kind(slices.Index(kindNames[:], name))
	switch {
	case name == "keybindings":
		s.hasRoot, s.rootLine, s.version = true, line, attribute(element, "version")
	case name == "action":
		s.endAction()
		s.startAction(attribute(element, "name"), line)
	case s.skipping:
	case kind <= 0:
		s.hasControls = true // one warning is enough
		s.warn(line, "there is no element %.40q; use action, key, mouse, pad or rawpad", element.Name.Local)
	case s.actionLine == 0:
		s.warn(line, `<%s> is outside any action; put it inside <action name="...">`, name)
	default:
		s.open, s.hasControls = &entry{line: line, action: s.action, kind: kind}, true
	}
}

func (s *scanner) startAction(name string, line int) {
	action, known := parseAction(name)
	s.action, s.actionLine, s.skipping, s.hasControls = action, line, !known, false
	if !known {
		s.warn(line, `there is no action %.40q; "lanternfall keys" lists them`, name)
	}
}

func (s *scanner) characters(text string, offset int) {
	if s.open != nil {
		s.open.name += text
	} else if stray := strings.TrimSpace(text); stray != "" && !s.skipping && !s.hasControls && s.actionLine != 0 {
		s.hasControls = true
		s.warn(s.lineAt(offset), "%s: %.40q is not inside <key>, <mouse> or <pad>; wrap it in one", s.action, stray)
	}
}

func (s *scanner) end(name string) {
	s.endControl()
	if name == "action" || name == "keybindings" {
		s.endAction()
	}
	s.closed = s.closed || name == "keybindings"
}

func (s *scanner) endControl() {
	if s.open != nil {
		s.open.name = strings.TrimSpace(s.open.name)
		s.entries, s.open = append(s.entries, *s.open), nil
	}
}

func (s *scanner) endAction() {
	if s.actionLine != 0 && !s.skipping && !s.hasControls {
		s.warn(s.actionLine, "%s names no control and keeps its defaults; write <key>None</key> to unbind it", s.action)
	}
	s.actionLine, s.skipping = 0, false
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if fold(attr.Name.Local) == name {
			return attr.Value
		}
	}
	return ""
}
