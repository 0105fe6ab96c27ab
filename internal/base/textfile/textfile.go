// Package textfile reads text as people's editors really save it: with or
// without a byte order mark, in UTF-8, UTF-16, UTF-32 or Windows-1252, and with
// any system's line ends.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var (
	errNotText = errors.New("this is not a text file; save it as plain text in UTF-8")
	errCutOff  = errors.New("the text stops in the middle of a character; the file may be cut off")
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns data as valid UTF-8 with "\n" line ends and no byte order
// mark. Line numbers are kept. It fails if data is not text.
func Decode(data []byte) (string, error) {
	text, err := toUTF8(data)
	if err != nil {
		return "", err
	}
	if strings.ContainsRune(text, 0) {
		return "", errNotText
	}
	text = strings.ReplaceAll(text, "\ufeff", "") // joined files have marks in the middle too
	text = strings.TrimSuffix(text, "\x1a")       // the DOS end-of-file mark, left by "copy a+b"
	return lineEnds.Replace(text), nil
}

// LineAt returns the number, from 1, of the line that a byte of some text is in.
func LineAt(text string, offset int64) int {
	return 1 + strings.Count(text[:min(int(offset), len(text))], "\n")
}

func toUTF8(data []byte) (string, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"):
		return fromUTF32(data, binary.LittleEndian)
	case starts("\x00\x00\xfe\xff"):
		return fromUTF32(data, binary.BigEndian)
	case starts("\xff\xfe"), mostlyZero(data, 1):
		return fromUTF16(data, binary.LittleEndian)
	case starts("\xfe\xff"), mostlyZero(data, 0):
		return fromUTF16(data, binary.BigEndian)
	case utf8.Valid(data):
		return string(data), nil
	}
	data = bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))
	return charmap.Windows1252.NewDecoder().String(string(data))
}

// mostlyZero reports whether most of the even (offset 0) or odd (offset 1)
// bytes are zero, which is how UTF-16 looks without its mark.
func mostlyZero(data []byte, offset int) bool {
	zeros := 0
	for i := offset; i < len(data); i += 2 {
		if data[i] == 0 {
			zeros++
		}
	}
	return len(data)%2 == 0 && zeros > len(data)/4
}

func fromUTF16(data []byte, order binary.ByteOrder) (string, error) {
	if len(data)%2 != 0 {
		return "", errCutOff
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units)), nil
}

func fromUTF32(data []byte, order binary.ByteOrder) (string, error) {
	if len(data)%4 != 0 {
		return "", errCutOff
	}
	runes := make([]rune, len(data)/4)
	for i := range runes {
		runes[i] = rune(order.Uint32(data[4*i:]))
	}
	return string(runes), nil
}
