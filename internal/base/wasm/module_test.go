package wasm

import (
	"errors"
	"strings"
	"testing"
)

func TestJoinedDataFillsMemoryAsItsSegmentsDid(t *testing.T) {
	const code, custom = "\x0a\x04\x01\x02ab", "\x00\x03\x01nx"
	// "far" goes to address 64, which takes two bytes since it is signed, and then "hi" to address 2.
	module := header + code + "\x0b\x11\x02" + "\x00\x41\xc0\x00\x0b\x03far" + "\x00\x41\x02\x0b\x02hi" + custom
	want := header + code + "\x0b\x49\x01" + "\x00\x41\x00\x0b\x43" + "\x00\x00hi" + strings.Repeat("\x00", 60) + "far" + custom
	if got, err := Tune([]byte(module)); string(got) != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, unknown := range []string{"MZ", module[:len(module)-9], header + "\x0b\x04\x01\x01\x01x"} {
		if _, err := Tune([]byte(unknown)); !errors.Is(err, errUnknown) {
			t.Errorf("%q gave %v", unknown, err)
		}
	}
}
