package textfile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestEveryEncodingAndLineEndGivesTheSameText(t *testing.T) {
	const want = "# café – été\n\n60 jump\n"
	encodings := map[string]encoding.Encoding{
		"UTF-8":                unicode.UTF8,
		"UTF-8 with a mark":    unicode.UTF8BOM,
		"UTF-16LE":             unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":             unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE with a mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with a mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-32LE with a mark": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE with a mark": utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		"Windows-1252":         charmap.Windows1252,
	}
	for name, enc := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			data, err := enc.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", end)))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode(data); got != want || err != nil {
				t.Errorf("%s with %q: got %q, %v", name, end, got, err)
			}
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for _, data := range []string{"glTF\x02\x00\x00\x00\x10\x27\x00\x00", "\x00\x00\x00\x00", "\xff\xfea\x00b", "\xff\xfe\x00\x00a"} {
		if got, err := Decode([]byte(data)); err == nil {
			t.Errorf("%q was read as %q", data, got)
		}
	}
}

func TestAnEmptyFileIsEmptyText(t *testing.T) {
	for _, data := range []string{"", "\xef\xbb\xbf", "\xff\xfe"} {
		if got, err := Decode([]byte(data)); got != "" || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

// FuzzDecode holds that any bytes are refused, or give UTF-8 with plain line ends.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb\r", "\xef\xbb\xbfcaf\xe9", "\xff\xfea\x00\x00\xd8", "\x00\x00\xfe\xff\x00\x11\x00\x00", "a\x00b\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Decode(data); err == nil && (text != strings.ToValidUTF8(text, "") || strings.ContainsAny(text, "\r\x00\ufeff")) {
			t.Errorf("it gives %q", text)
		}
	})
}
