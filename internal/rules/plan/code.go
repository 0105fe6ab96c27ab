package plan

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"lanternfall/internal/base/textfile"
	"lanternfall/internal/rules/track"
)

// A code is "LF1.", the plan, perhaps a dot and a ghost, and ".end". The plan and the ghost
// are each a CRC-32 and a raw deflate stream, in base 64 for addresses. The number is the format's version.
const (
	codeStart, codeEnd = "LF1.", ".end"

	// LongestCode is the most characters that are read of a code or a link.
	LongestCode  = 1 << 20
	mostInflated = 2 << 20 // bytes
)

// The reasons for which a code is refused, other than what is wrong with the plan in it.
var (
	ErrNewer    = errors.New("it was made with a newer version of Lanternfall; update the game")
	ErrNoCode   = errors.New("it is not a Lanternfall link or code; those have LF1. in them")
	ErrCutShort = errors.New("its end is missing; copy all of it, as far as .end")
	ErrDamaged  = errors.New("some of it is damaged; ask for it again")
	ErrTooLarge = errors.New("it is larger than any level can be")
)

// A Shared level is what a code holds.
type Shared struct {
	Plan
	Ghost *track.Track // its maker's; may be nil
}

// Code returns the level as text that is safe in an address.
func (s Shared) Code() string {
	code := codeStart + pack(s.bytes())
	if s.Ghost != nil {
		code += "." + pack(s.Ghost.Brief())
	}
	return code + codeEnd
}

// Link returns the address of a page that serves the game, with the level in its fragment. Browsers send no fragment to a server.
func (s Shared) Link(page string) string {
	page, _, _ = strings.Cut(page, "#")
	return page + "#" + s.Code()
}

var codeMark = regexp.MustCompile(`\bLF(\d+)\.[\w-]{6}`)

// IsCode reports whether some text is meant as a code, or as a link with one.
func IsCode(text string) bool {
	return codeMark.MatchString(asPlainText(text[:min(len(text), 4096)]))
}

// asPlainText decodes what an editor has saved, as in UTF-16. What is no text is left for the search for a code to refuse.
func asPlainText(text string) string {
	if decoded, err := textfile.Decode([]byte(text)); err == nil {
		return decoded
	}
	return text
}

// isFiller reports what mail and chat put inside a long word: line ends, the marks of a quoted reply, and unseen places to break it.
func isFiller(r rune) bool { return unicode.IsSpace(r) || r == '>' || unicode.Is(unicode.Cf, r) }

// Read finds a code in some text, such as a link, a text file or a message whose lines have been wrapped.
func Read(text string) (Shared, error) {
	if len(text) > LongestCode {
		return Shared{}, ErrTooLarge
	}
	text = asPlainText(text)
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	found := codeMark.FindStringSubmatchIndex(text)
	if found == nil {
		return Shared{}, ErrNoCode
	} else if text[found[2]:found[3]] != "1" {
		return Shared{}, ErrNewer
	}
	// A piece starts with a letter that says how it is packed, so none starts with "end".
	inside, _, whole := strings.Cut(strings.Join(strings.FieldsFunc(text[found[0]+len(codeStart):], isFiller), ""), codeEnd)
	if !whole {
		return Shared{}, ErrCutShort
	}
	level, ghost, hasGhost := strings.Cut(inside, ".")
	data, err := unpack(level)
	if err != nil {
		return Shared{}, err
	}
	var s Shared
	if s.Plan, err = parse(data); err != nil || !hasGhost {
		return s, err
	}
	if data, err = unpack(ghost); err != nil {
		return Shared{}, err
	}
	if s.Ghost, err = track.ParseBrief(data); err != nil {
		return Shared{}, fmt.Errorf("its ghost cannot be read: %w", err)
	}
	return s, nil
}

const deflated = "z"

func pack(data []byte) string {
	packed := bytes.NewBuffer(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data)))
	packer, _ := flate.NewWriter(packed, flate.DefaultCompression) // the level is valid, and memory cannot fail
	_, _ = packer.Write(data)
	_ = packer.Close()
	return deflated + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func unpack(text string) ([]byte, error) {
	text, known := strings.CutPrefix(text, deflated)
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if !known || err != nil || len(packed) < crc32.Size {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed[crc32.Size:])), mostInflated+1))
	switch {
	case len(data) > mostInflated:
		return nil, ErrTooLarge
	case err != nil || crc32.ChecksumIEEE(data) != binary.BigEndian.Uint32(packed):
		return nil, ErrDamaged
	}
	return data, nil
}
