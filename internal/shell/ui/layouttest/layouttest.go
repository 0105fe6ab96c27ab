// Package layouttest looks over a frame of the interface for text that is missing, cut
// or in the way of something, in each language and on each kind of screen.
package layouttest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/ui/typeset"
	"lanternfall/internal/shell/words"
)

// Displays are an upright phone, one on its side, and the default window.
var Displays = []ui.Display{{W: 360, H: 640, Density: 1}, {W: 844, H: 390, Density: 1}, {W: 1280, H: 720, Density: 1}}

// A Reader reports each fault in the frames that it is shown, once.
type Reader struct {
	// Names are the pieces of text that are the same in every language.
	Names []string

	t        *testing.T
	ui       *ui.UI
	display  ui.Display
	japanese string // the whole catalogue
	reported map[string]bool
}

// New starts tracing an interface. The test must not be parallel, since a process has one language.
func New(t *testing.T, u *ui.UI) *Reader {
	r := &Reader{t: t, ui: u, reported: map[string]bool{}}
	catalogue, err := words.File("ja")
	if err != nil {
		t.Fatal(err)
	}
	r.japanese = strings.Join(regexp.MustCompile(`(?m)^msgstr.*`).FindAllString(string(catalogue), -1), "")
	u.Canvas().Trace = &canvas.Trace{}
	return r
}

// Everywhere calls visit for each display and each language, and leaves the game in English.
func (r *Reader) Everywhere(visit func(ui.Display)) {
	use := func(tag string) {
		if err := words.Use(tag); err != nil {
			r.t.Fatal(err)
		}
	}
	defer use("en")
	for _, r.display = range Displays {
		for _, language := range words.Translations {
			use(language.Tag)
			visit(r.display)
		}
	}
}

// Report fails the test, unless it has already for this fault in this language.
func (r *Reader) Report(screen, format string, values ...any) {
	r.t.Helper()
	fault := words.Language() + ": " + fmt.Sprintf(format, values...)
	if !r.reported[fault] {
		r.t.Errorf("%s (%s, %d×%d, text size %v)", fault, screen, r.display.W, r.display.H, max(r.ui.TextSize, 1))
	}
	r.reported[fault] = true
}

// slack is how far, in units, things may run into each other unseen.
const slack = 1.0

var latinWord = regexp.MustCompile(`[A-Za-z]{4,}`)

// Read looks over the latest frame.
func (r *Reader) Read(screen string) {
	r.t.Helper()
	c := r.ui.Canvas()
	for _, text := range c.Trace.Cut {
		r.Report(screen, "%q is cut", text)
	}
	if !slices.ContainsFunc(c.Trace.Marks, func(m canvas.Mark) bool { return m.Text != "" }) {
		r.Report(screen, "%s has no text", screen)
	}
	for i, mark := range c.Trace.Marks {
		if mark.Text == "" {
			continue
		}
		if missing := c.Missing(mark.Text); len(missing) > 0 {
			r.Report(screen, "no font has %q", string(missing))
		}
		if words.Language() == "ja" { // where English stands out
			r.readForEnglish(screen, mark.Text)
		}
		room := mark.Clip
		if scrolls := room.Y > 0; scrolls {
			room.Y, room.H = mark.Place.Y, mark.Place.H
		}
		if !holds(room, mark.Place) {
			r.Report(screen, "%q runs out of view", mark.Text)
		}
		if other, found := collision(c.Trace.Marks, i); found {
			r.Report(screen, "%q runs into %s", mark.Text, other)
		}
	}
}

func (r *Reader) readForEnglish(screen, text string) {
	r.t.Helper()
	for _, word := range latinWord.FindAllString(text, -1) {
		if !strings.Contains(r.japanese, word) && !slices.ContainsFunc(r.Names, func(name string) bool { return strings.Contains(name, word) }) {
			r.Report(screen, "%q is not translated", text)
		}
	}
}

// collision finds another text that one touches, or a box or a picture whose edge it crosses.
func collision(marks []canvas.Mark, i int) (what string, found bool) {
	text := marks[i]
	ground := -1 // what lies under the box that it is written on does not show
	for j, other := range marks[:i] {
		if other.Text == "" && other.Place.H < 4*text.Place.H && holds(other.Place, text.Place) {
			ground = j
		}
	}
	for j, other := range marks {
		place := text.Place
		if other.Clip != text.Clip { // only one of them scrolls
			place = place.Intersect(text.Clip).Intersect(other.Clip)
		}
		both := place.Intersect(other.Place)
		inGap := strings.ContainsFunc(text.Text+other.Text, typeset.IsGap) && both.W >= min(text.Place.W, other.Place.W)-slack
		switch {
		case j == i || both.W <= slack || both.H <= slack || inGap:
		case other.Text != "":
			return fmt.Sprintf("%q", other.Text), true
		case j > i || j > ground && !holds(other.Place, place):
			return fmt.Sprintf("a box of %.0f×%.0f", other.Place.W, other.Place.H), true
		}
	}
	return "", false
}

func holds(outer, inner canvas.Rect) bool {
	both := outer.Inset(-slack, -slack).Intersect(inner)
	return both.W >= inner.W-1e-6 && both.H >= inner.H-1e-6
}
