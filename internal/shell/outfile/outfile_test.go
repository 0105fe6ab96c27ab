//go:build unix

package outfile

import (
	"bytes"
	"compress/gzip"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime/pprof"
	"strings"
	"syscall"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func picture(t *testing.T) []byte {
	var encoded bytes.Buffer
	must(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 2, 2))))
	return encoded.Bytes()
}

// contents maps every name below the working folder to what it holds.
func contents(t *testing.T) map[string]string {
	found := map[string]string{}
	must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		found[path] = string(data)
		return err
	}))
	return found
}

func TestNoSpellingOfAnInputOrItsSideFilesIsReplaced(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, name := range []string{"in/my tex.png", "in/Cased.png", "in/data.bin", "shared.png", "far.png", "skin.png", "input.png"} {
		scenetest.Write(t, name, picture(t))
	}
	scenetest.Write(t, "in/level.gltf", []byte(`{"asset": {"version": "2.0"}, "buffers": [{"uri": "data.bin", "byteLength": 1}], "images": [
		{"uri": "my%20tex.png"}, {"uri": "cased.PNG"}, {"uri": "unexported.png"}, {"uri": "../shared.png"}, {"uri": "file://`+dir+`/far.png"}]}`))
	scenetest.Write(t, "hero.gltf", []byte(`{"asset": {"version": "2.0"}, "images": [{"uri": "skin.png"}]}`))
	must(t, os.Mkdir("in/deep", 0o755))
	must(t, os.Link("in/my tex.png", "hard.png"))
	for link, target := range map[string]string{"soft.png": "in/my tex.png", "dangling.png": "in/unexported.png", "deep": "in/deep", "linked.gltf": "in/level.gltf"} {
		must(t, os.Symlink(target, link))
	}
	before := contents(t)
	for _, level := range []string{"in/level.gltf", "linked.gltf"} {
		for _, path := range []string{
			"input.png", "in/my tex.png", dir + "/in/./my tex.png", "deep/../my tex.png", "hard.png", "soft.png", "in/Cased.png",
			"in/data.bin", "in/unexported.png", "dangling.png", "shared.png", "far.png", "skin.png",
		} {
			err := File{path, Picture, []string{"", level, "input.png", "hero.gltf"}}.Write([]byte("new"))
			if err == nil || !strings.Contains(err.Error(), path+" would replace") {
				t.Errorf("writing %s from %s gave %v", path, level, err)
			}
		}
	}
	if !maps.Equal(contents(t), before) {
		t.Error("the folder changed")
	}
}

func TestOnlyAnEmptyFileOrOneOfTheSameKindIsReplaced(t *testing.T) {
	var profile, archive bytes.Buffer
	must(t, pprof.StartCPUProfile(&profile))
	pprof.StopCPUProfile()
	packer := gzip.NewWriter(&archive)
	_, _ = packer.Write([]byte("a packed .blend"))
	must(t, packer.Close())
	for content, itsKind := range map[string]string{
		"60 move=0,-1\n": Script.name, "#! rules 1\n": Script.name, string(picture(t)): Picture.name,
		profile.String(): Profile.name, `{"screen": "title"}` + "\n{": StatusLog.name,
		archive.String(): "", "# My notes\n": "", "buy milk": "", string(scenetest.Level().GLB(t)): "", string(scenetest.Level().GLTF(t)): "", "": "",
	} {
		for _, kind := range []Kind{Script, Picture, Profile, StatusLog} {
			path := scenetest.Write(t, filepath.Join(t.TempDir(), "out"), []byte(content))
			err := File{Path: path, Kind: kind}.Write([]byte("new"))
			want, allowed := content, content == "" || kind.name == itsKind
			if allowed {
				want = "new"
			}
			if got, _ := os.ReadFile(path); string(got) != want || allowed != (err == nil) {
				t.Errorf("writing %s over %.20q left %.20q: %v", kind.name, content, got, err)
			}
		}
	}
}

func TestLinksPipesAndDevicesAreWrittenThroughAndModesKept(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("private", []byte("1"), 0o640))
	must(t, os.Symlink("target", "link"))
	must(t, syscall.Mkfifo("pipe", 0o600))
	piped := make(chan []byte)
	go func() {
		data, _ := os.ReadFile("pipe")
		piped <- data
	}()
	for _, path := range []string{"private", "link", "link", "pipe", os.DevNull} {
		must(t, File{Path: path, Kind: Script}.Write([]byte("2")))
	}
	linked, _ := os.ReadFile("target")
	if info, _ := os.Stat("private"); string(<-piped) != "2" || string(linked) != "2" || info.Mode().Perm() != 0o640 {
		t.Errorf("the link leads to %q, and the mode is %v", linked, info.Mode())
	}
}
