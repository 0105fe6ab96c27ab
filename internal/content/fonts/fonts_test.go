//go:build !js

package fonts

import "testing"

func TestOnlyWhatNoBuiltInFontHasIsMissing(t *testing.T) {
	for text, want := range map[string]string{
		"Cafe\u0301, źdźbło, фонарь\n\t\u200b": "", "灯笼 ランタン。등불 Việt فانوس פנס\u3000": "", "😀 ไฟ 😀\ufe0f": "😀ไฟ",
	} {
		if got := string(Missing(text)); got != want {
			t.Errorf("%q lacks %q, want %q", text, got, want)
		}
	}
}

func TestAPackedPixelFontComesBackWholeOrNotAtAll(t *testing.T) {
	whole := BuiltIn(Japanese)
	some := Pixels(func(r rune) Cell {
		if r%97 == 0 {
			return whole(r)
		}
		return Cell{}
	})
	file := some.Pack()
	unpacked, err := Unpack(file)
	if err != nil {
		t.Fatal(err)
	}
	for r := range rune(cellCount + 200) {
		if unpacked(r) != some(r) {
			t.Fatalf("%U differs", r)
		}
	}
	if _, err := Unpack(file[:len(file)/2]); err == nil {
		t.Error("half a file was accepted")
	}
}
