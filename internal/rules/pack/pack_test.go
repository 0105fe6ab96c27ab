package pack

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"unicode/utf16"
)

// zipped takes names and contents in turn.
func zipped(pairs ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(pairs); i += 2 {
		entry, _ := w.Create(pairs[i])
		_, _ = entry.Write([]byte(pairs[i+1]))
	}
	w.Close()
	return data.Bytes()
}

// claiming is a zip whose files say that they unpack to so many megabytes each.
func claiming(megabytes uint64, names ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range names {
		_, _ = w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: megabytes << 20})
	}
	w.Close()
	return data.Bytes()
}

func summary(data []byte) string {
	files, err := Unzip(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err.Error()
	}
	p, err := Read(files, "Mine.zip")
	if err != nil {
		return err.Error()
	}
	return p.Title + ": " + strings.Join(p.Levels, " ")
}

func TestAPackHasATitleAndAnOrderHoweverItWasSaved(t *testing.T) {
	const manifest = "{\"Version\": 1,\r\n\r\n \"title\": \" <b>Två</b>\\n%s \", \"levels\": [\"B.GLB\", \"more\\\\c\", \"a\"]}\r\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(manifest)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{manifest, "\ufeff" + manifest, string(wide)} {
		got := summary(zipped("x/a.glb", "", "x/b.glb", "", "x/more/c.gltf", "", "x/spare.glb", "", "x/Pack.JSON", text, "__MACOSX/x/._a.glb", ""))
		if got != "<b>Två</b> %s: x/b.glb x/more/c.gltf x/a.glb" {
			t.Error(got)
		}
	}
	if got := summary(zipped("level 10.glb", "", "Level 2.gltf", "", "._level 1.glb", "", "notes.txt", "")); got != "Mine: Level 2.gltf level 10.glb" {
		t.Error(got)
	}
}

func TestAListedLevelIsFoundHoweverItsAccentsAreEncoded(t *testing.T) {
	const composed, decomposed = "caf\u00e9.glb", "cafe\u0301.glb" // as it is typed, and as macOS zips it
	for file, listed := range map[string]string{composed: decomposed, decomposed: composed} {
		if got := summary(zipped(file, "", "pack.json", `{"levels": ["`+listed+`"]}`)); got != "Mine: "+file {
			t.Errorf("%+q gives %s", listed, got)
		}
	}
}

func TestABadPackIsRefusedWithItsCauseBeforeAnythingIsUnpacked(t *testing.T) {
	listing := func(text string) []byte { return zipped("cave.glb", "", "pack.json", text) }
	for want, data := range map[string][]byte{
		"not a zip":               []byte("words"),
		"no .glb or .gltf":        zipped("notes.txt", ""),
		`"../a.glb" in it`:        zipped("../a.glb", ""),
		`"/etc/a.glb" in it`:      zipped("/etc/a.glb", ""),
		"64 MB for a level":       claiming(65, "a.glb"),
		"256 MB for a pack":       claiming(60, "a.glb", "b.glb", "c.glb", "d.glb", "e.glb"),
		"unpacks to over":         claiming(1<<43, "a.bin", "b.bin"),
		"pack.json: line 2":       listing("{\n,"),
		"newer version":           listing(`{"version": 2, "levels": {}}`),
		`did you mean "cave.glb"`: listing(`{"levels": ["caev.glb"]}`),
		`no level "../cave.glb"`:  listing(`{"levels": ["../cave.glb"]}`),
		"twice":                   listing(`{"levels": ["cave", "Cave.glb"]}`),
		"write it as":             listing(`{"levels": "cave.glb"}`),
	} {
		if got := summary(data); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(zipped("a.glb", "glTF"), `{"version": 1, "title": "T", "levels": ["a.glb"]}`)
	f.Fuzz(func(t *testing.T, data []byte, manifest string) {
		for _, data := range [][]byte{data, zipped("a.glb", "", "pack.json", manifest)} {
			if got := summary(data); len(got) > 100_000 {
				t.Errorf("it gives %d bytes of text", len(got))
			}
		}
	})
}
