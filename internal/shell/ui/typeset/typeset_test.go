package typeset

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

var body = Face{Size: 12}

// seen is a line's characters from left to right, without its spaces.
func seen(line *Line) string {
	var text []rune
	for _, glyph := range line.Glyphs {
		text = append(text, glyph.id)
	}
	return string(text)
}

func inkOf(line *Line) (sum int) {
	for _, glyph := range line.Glyphs {
		for _, cover := range glyph.Paint(0).(*image.Alpha).Pix {
			sum += int(cover)
		}
	}
	return sum
}

func TestEveryScriptDrawsWithNoSystemFontAndIsHeavierInBold(t *testing.T) {
	var s Setter
	for _, text := range []string{
		"点亮灯笼，", "ランタンを灯す。", "등불을 밝히세요", "Зажги фонарь", "Zażółć gęślą jaźń", "Người thắp đèn", "أشعل الفانوس", "הדלק את הפנס",
	} {
		line := s.Line(text, body)
		if len(line.Missing) > 0 || len(line.Glyphs) < utf8.RuneCountInString(strings.ReplaceAll(text, " ", "")) {
			t.Errorf("%s has %d glyphs and lacks %q", text, len(line.Glyphs), line.Missing)
		}
		if plain, bold := inkOf(line), inkOf(s.Line(text, Face{Size: 12, Bold: true})); plain == 0 || bold <= plain {
			t.Errorf("%s has %d of ink, and %d in bold", text, plain, bold)
		}
	}
	if got := s.Line("a😀\u0378😀\u200d\ufe0f\x1b", body).Missing; !slices.Equal(got, []rune{0x378, '😀'}) {
		t.Errorf("missing: %q", got)
	}
}

func TestGlyphsAreInTheOrderAndFormThatAReaderExpects(t *testing.T) {
	var s Setter
	for text, want := range map[string]string{
		"cafe\u0301":         "café",
		"\u1112\u1161\u11ab": "한",
		"a\u200bb\u00adc":    "abc",
		"אבג":                "גבא",
		"אב (cd) גד 12.":     ".12דג(cd)בא",
		"ab אב גד 12 cd":     "ab12דגבאcd",
		"א\u05b8ב":           "בא\u05b8",
		"ببب":                "\ufe90\ufe92\ufe91",
	} {
		if got := seen(s.Line(text, body)); got != want {
			t.Errorf("%+q is seen as %+q, want %+q", text, got, want)
		}
	}
}

func TestALineOfVietnameseKeepsToOneFont(t *testing.T) {
	var s Setter
	line := s.Line("Tiếng Việt hay", body)
	if slices.ContainsFunc(line.Glyphs, func(g Glyph) bool { return g.font != line.Glyphs[0].font }) {
		t.Error("it mixes fonts")
	}
}

func TestTrackingSpacesLettersButLeavesArabicJoined(t *testing.T) {
	var s Setter
	for text, want := range map[string]float64{"ab c": 6, "灯笼": 2, "ببب": 0} {
		if got := s.Line(text, Face{Size: 12, Tracking: 2}).Width - s.Line(text, body).Width; got != want {
			t.Errorf("%s grows by %v, want %v", text, got, want)
		}
	}
}

func TestHanTakesTheFormsOfTheLanguageUnlessTheLineShowsItsOwn(t *testing.T) {
	var s Setter
	ink := func(language, text string) int {
		s.Begin(language)
		return inkOf(&Line{Glyphs: s.Line(text, body).Glyphs[:1]})
	}
	if ja, zh := ink("ja", "直"), ink("zh-Hans", "直"); ja == zh || ink("zh-Hans", "直す") != ja {
		t.Errorf("Japanese has %d of ink and Chinese %d", ja, zh)
	}
}

func TestGapsKeepTheirWidthAndFollowTheDirection(t *testing.T) {
	var s Setter
	line := s.Line(Gap(2)+"灯"+Gap(1), body)
	if line.Width != 48 || !slices.Equal(line.Gaps, []float64{0, 36}) || len(line.Missing) > 0 {
		t.Errorf("got %+v", line)
	}
	if line = s.Line(Gap(2)+"אב"+Gap(1), body); !line.RightToLeft || !slices.Equal(line.Gaps, []float64{24, 0}) {
		t.Errorf("got %+v", line)
	}
}

func TestLinesBreakWhereTheirScriptAllows(t *testing.T) {
	var s Setter
	for _, c := range []struct {
		text, widest string
		limit        int
		want         []string
	}{
		{"火をともす。行こう", "火をともす", 9, []string{"火をとも", "す。行こう"}},
		{"点亮灯笼「好的」", "点亮灯笼「", 9, []string{"点亮灯笼", "「好的」"}},
		{"등불을 밝히세요", "등불을 밝히", 9, []string{"등불을", "밝히세요"}},
		{"oui, allez\u00a0!", "oui, allez ", 9, []string{"oui,", "allez\u00a0!"}},
		{"one two three", "one two", 9, []string{"one two", "three"}},
		{" a\r\n\nb ", "a long line", 9, []string{"a", "b"}},
		{"Laternen\u00adlicht", "Laternen-l", 9, []string{"Laternen-", "licht"}},
		{"e\u0301e\u0301e\u0301", "éé", 9, []string{"e\u0301e\u0301", "e\u0301"}},
		{"אבגד abc", "אבגד a", 9, []string{"אבגד", "\u200fabc"}},
		{"押す" + Gap(1) + "。", "押す灯", 9, []string{"押す", Gap(1) + "。"}},
		{"一二三四五六七八九", "一二三", 2, []string{"一二三", "四五…"}},
		{"ab", "", 9, []string{"a", "b"}},
	} {
		if got := s.Wrap(c.text, s.Line(c.widest, body).Width, c.limit, body); !slices.Equal(got, c.want) {
			t.Errorf("%q gave %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAnEllipsisNeverSplitsACharacter(t *testing.T) {
	var s Setter
	const text = "e\u0301e\u0301e\u0301e\u0301e\u0301"
	for widest, want := range map[string]string{"ééééé": text, "éé…": "e\u0301e\u0301…", "": "e\u0301…"} {
		if got := s.Fit(text, s.Line(widest, body).Width, body); got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func TestAnyTextWrapsWithinItsWidthAndLosesNothing(t *testing.T) {
	pieces := append(strings.Split("aW1 .(\n\r\t灯。「한אبلاế\u0301\u064e\u0600\u200d\u200f\u202e\u2067\u2028\u00a0\u3000😀\x00", ""), Gap(1), "\xff")
	letters := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
			return unicode.IsSpace(r) || r == '\u200e' || r == '\u200f' || r == utf8.RuneError
		}), "")
	}
	var s Setter
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 90).Draw(t, "text"), "")
		width := rapid.Float64Range(0, 200).Draw(t, "width")
		lines, gaps := s.Wrap(text, width, 0, body), 0
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("wrapped to %+q", lines)
		}
		for _, line := range lines {
			set := s.Line(line, body)
			if ends, _ := cuts(strings.TrimLeft(line, leftToRightMark+rightToLeftMark)); len(ends) > 1 && set.Width > width+0.001 {
				t.Fatalf("%+q is %v wide", line, set.Width)
			}
			gaps += len(set.Gaps)
		}
		if gaps != strings.Count(text, Gap(1)) {
			t.Fatalf("%d gaps in %+q", gaps, lines)
		}
		s.Fit(text, width, body)
	})
}

func TestTextThatWasSetBeforeIsNotSetAgain(t *testing.T) {
	var s Setter
	text := strings.Repeat("Light the lantern. ランタンを灯す。", 900)
	if got := testing.AllocsPerRun(5, func() {
		s.Begin("ja")
		s.Line(s.Fit(text, 90, body), body)
		s.Wrap(text, 90, 0, body)
	}); got > 1 {
		t.Errorf("a frame makes %v allocations", got)
	}
}
