package printable

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

const unsafeCharacters = "\x1b\r\x7f\u0085\u009b\u061c\u200e\u200f\u2028\u202e\u2066\u2069"

func TestJSONKeepsItsValueHoweverTheWritesAreCut(t *testing.T) {
	const name = "été 灯🏮\u200d\\" + unsafeCharacters + "🏮"
	encoded, _ := json.Marshal(name)
	for size := 1; size <= len(encoded); size++ {
		var out bytes.Buffer
		w := &Writer{To: &out}
		for piece := range slices.Chunk(encoded, size) {
			_, _ = w.Write(piece) // a buffer cannot fail
		}
		var got string
		if err := json.Unmarshal(out.Bytes(), &got); err != nil || got != name || bytes.ContainsAny(out.Bytes(), unsafeCharacters) {
			t.Errorf("in pieces of %d it became %q: %v", size, &out, err)
		}
	}
}

func TestAMessageKeepsItsSenseAndLosesWhatIsUnsafeOrEndless(t *testing.T) {
	long := strings.Repeat(`灯 \" `, 25000)
	for _, name := range []string{unsafeCharacters + "\x9b", `"` + long + `"`, strings.Repeat("x ", 50000)} {
		got := Message("level.glb: " + name + ": is wrong; mend it")
		if strings.ContainsAny(got, unsafeCharacters) || strings.Contains(got, "\x9b") || len(got) > 600 ||
			!strings.HasPrefix(got, "level.glb: ") || !strings.HasSuffix(got, ": is wrong; mend it") {
			t.Errorf("got %.700q", got)
		}
	}
	if plain := `"שלום été": fine` + "\n\tand more"; Message(plain) != plain {
		t.Errorf("got %q", Message(plain))
	}
}
