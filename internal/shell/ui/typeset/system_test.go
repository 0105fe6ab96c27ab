//go:build !js

package typeset

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

func footprint(family string, weight gotext.Weight, file string, index uint16, letters string) fontscan.Footprint {
	f := fontscan.Footprint{
		Family: gotext.NormalizeFamily(family), Location: fontscan.Location{File: file, Index: index},
		Aspect: gotext.Aspect{Style: gotext.StyleNormal, Weight: weight, Stretch: gotext.StretchNormal},
	}
	for _, r := range letters {
		f.Runes.Add(r)
	}
	return f
}

func saved(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "font")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// collection puts fonts into one file, in which their tables are counted from its start.
func collection(fonts ...[]byte) []byte {
	file := binary.BigEndian.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(fonts)))
	file = append(file, make([]byte, 4*len(fonts))...)
	for i, font := range fonts {
		start := len(file)
		binary.BigEndian.PutUint32(file[12+4*i:], uint32(start))
		file = append(file, font...)
		for table := range int(binary.BigEndian.Uint16(font[4:])) {
			offset := file[start+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(start))
		}
	}
	return file
}

func TestEachLanguageAndWeightGetsItsOwnFont(t *testing.T) {
	all := []fontscan.Footprint{
		footprint(".LastResort", 400, "boxes", 0, ""), footprint("Some Mono", 400, "mono", 0, ""), footprint("Some Serif", 400, "serif", 0, ""),
		footprint("Noto Sans CJK JP", 700, "ja bold", 0, ""), footprint("Noto Sans CJK JP", 400, "ja", 0, ""),
		footprint("Microsoft YaHei", 400, "zh", 0, ""), footprint("Malgun Gothic", 400, "ko", 0, ""),
	}
	for wanted, want := range map[fontStyle]string{{"ja", false}: "ja", {"ja", true}: "ja bold", {"zh", true}: "zh", {"ko", false}: "ko"} {
		files := ranked(all, wanted)
		if len(files) != len(all)-1 || files[0].Location.File != want || files[len(files)-1].Location.File != "mono" {
			t.Errorf("%+v gets %q, of %d", wanted, files[0].Location.File, len(files))
		}
	}
}

func TestOneFontOfACollectionIsShapedPaintedAndThickened(t *testing.T) {
	path := saved(t, collection(goregular.TTF, gomono.TTF))
	set := func(index uint16, bold bool, text string, rightToLeft bool) *Line {
		found := footprint("Go", 400, path, index, "")
		glyphs, width := readFont(&found, bold).set(text, 20, rightToLeft)
		return &Line{Glyphs: glyphs, Width: width}
	}
	if set(0, false, "i", false).Width >= set(0, false, "m", false).Width || set(1, false, "i", false).Width != set(1, false, "m", false).Width {
		t.Error("the second font should be the one of a fixed width")
	}
	if plain, bold := inkOf(set(0, false, "lamp", false)), inkOf(set(0, true, "lamp", false)); plain == 0 || bold < plain*6/5 {
		t.Errorf("it has %d of ink, and %d in bold", plain, bold)
	}
	if got, want := set(0, false, "(!", true), set(0, false, "!)", false); seen(got) != seen(want) || got.Glyphs[0].X != 0 || got.Glyphs[1].X != want.Glyphs[1].X {
		t.Errorf("from right to left it gives %+v, want %+v", got, want)
	}
}

func TestSystemFontsComeInTheBackgroundPastDamagedOnes(t *testing.T) {
	const letter = "a"
	listed := make(chan struct{})
	fonts := &system{list: func() []fontscan.Footprint {
		<-listed
		return []fontscan.Footprint{
			footprint("Segoe UI", 400, "gone", 0, letter), footprint("Roboto", 400, saved(t, goregular.TTF[:900]), 0, letter),
			footprint("Arial", 400, saved(t, goregular.TTF), 0, letter),
		}
	}}
	installed.Store(fonts)
	defer installed.Store(nil)

	var s Setter
	s.Begin("en")
	early := s.Line(letter, body)
	if outsideFont(letter, fontStyle{}) != nil {
		t.Error("it has a font before they are listed")
	}
	close(listed)
	var found font
	for range 4 { // the list, and each of the files
		fonts.working.Wait()
		found = outsideFont(letter, fontStyle{})
	}
	if s.Begin("en"); found == nil || s.Line(letter, body) == early {
		t.Errorf("it found %v, and should then set all text again", found)
	}
}
