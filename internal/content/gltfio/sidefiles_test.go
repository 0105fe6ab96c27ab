package gltfio

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"golang.org/x/text/encoding/unicode"

	"lanternfall/internal/content/scenetest"
)

func picture(t testing.TB, width, height int) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// textured returns a square whose one material shows the picture at a URI.
func textured(uri string) *scenetest.Scene {
	s := scenetest.New()
	p := fan(modeler.WritePosition(s.Document, square))
	p.Attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(s.Document, [][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}})
	p.Material = gltf.Index(0)
	show(s, p)
	s.Images = []*gltf.Image{{URI: uri}}
	s.Textures = []*gltf.Texture{{Source: gltf.Index(0)}}
	s.Materials = []*gltf.Material{{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorTexture: &gltf.TextureInfo{}}}}
	return s
}

func TestATextureIsReadOnlyFromTheFilesFolderAndBelow(t *testing.T) {
	top := t.TempDir()
	folder := filepath.Join(top, "level")
	outside := scenetest.Write(t, filepath.Join(top, "outside.png"), picture(t, 2, 2))
	for _, name := range []string{"art/é b.png", "100%25.png"} {
		scenetest.Write(t, filepath.Join(folder, name), picture(t, 2, 2))
	}
	scenetest.Write(t, filepath.Join(folder, "notes.png"), []byte("not a picture"))
	scenetest.Write(t, filepath.Join(folder, "half.png"), picture(t, 2, 2)[:45])
	warnings := map[string]string{
		"art/%C3%A9%20b.png": "", "./art/é b.png": "", `art\é b.png`: "", "100%25.png": "",
		"ART/É B.PNG": "", "art/e\u0301 b.png": "",
		"gone.png": "is missing", "half.png": "cut short", "notes.png": "not a readable", "art": "not an ordinary file",
		"../outside.png": "outside", "%2e%2e/outside.png": "outside", "art/../../outside.png": "outside",
		outside: "outside", "file://" + outside: "outside",
	}
	if os.Symlink("../outside.png", filepath.Join(folder, "link.png")) == nil && os.Symlink("..", filepath.Join(folder, "up")) == nil {
		warnings["link.png"], warnings["up/outside.png"] = "outside", "outside"
	}
	for uri, want := range warnings {
		file, err := Open(scenetest.Write(t, filepath.Join(folder, "a.glb"), textured(uri).GLB(t)))
		if err != nil {
			t.Fatalf("%s: %v", uri, err)
		}
		if loaded := file.Texture(0) != nil; loaded != (want == "") {
			t.Errorf("%s: loaded is %v; warnings %v", uri, loaded, file.Warnings)
		} else if !loaded && (len(file.Warnings) != 1 || !strings.Contains(file.Warnings[0].Problem, want)) {
			t.Errorf("%s: got warnings %v, want %q", uri, file.Warnings, want)
		}
	}
}

func TestATextureOverTheLimitIsRefusedByName(t *testing.T) {
	folder := t.TempDir()
	path := scenetest.Write(t, filepath.Join(folder, "a.glb"), textured("wide.png").GLB(t))
	scenetest.Write(t, filepath.Join(folder, "wide.png"), picture(t, 4096, 1))
	if _, err := Open(path); err != nil {
		t.Error(err)
	}
	scenetest.Write(t, filepath.Join(folder, "wide.png"), picture(t, 4097, 1))
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), `"wide.png" is 4097 x 1`) {
		t.Errorf("got %v", err)
	}
}

// separate writes the scene's buffer beside where its JSON will go, and returns the JSON.
func separate(t *testing.T, s *scenetest.Scene, folder, uri string) []byte {
	scenetest.Write(t, filepath.Join(folder, uri), s.Buffers[0].Data)
	s.Buffers[0].URI = uri
	text, err := json.MarshalIndent(s.Document, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAGLTFLoadsHoweverItsTextWasSaved(t *testing.T) {
	folder := t.TempDir()
	text := separate(t, scenetest.Level(), folder, "a.bin")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	for name, saved := range map[string][]byte{
		"BOM": append([]byte("\ufeff"), text...), "UTF-16": wide, "CRLF": bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")),
	} {
		file, err := Open(scenetest.Write(t, filepath.Join(folder, "a.gltf"), saved))
		if err != nil || file.Meshes[0].Triangles() != 12 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDataThatIsOutsideMissingOrTooLargeIsAnError(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "level")
	open := func(uri string, spoil func(path string) error) string {
		path := scenetest.Write(t, filepath.Join(folder, "a.gltf"), separate(t, scenetest.Level(), folder, uri))
		if err := spoil(filepath.Join(folder, uri)); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(path); err != nil {
			return err.Error()
		}
		return ""
	}
	for want, got := range map[string]string{
		`"../a.bin" is outside`: open("../a.bin", func(string) error { return nil }),
		`"a.bin" is missing`:    open("a.bin", os.Remove),
		`"a.bin" is cut short`:  open("a.bin", func(path string) error { return os.Truncate(path, 10) }),
		"limit of 64 MB":        open("a.bin", func(path string) error { return os.Truncate(path, MaxBytes) }),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got, want := SideFiles(filepath.Join(folder, "a.gltf")), []string{filepath.Join(folder, "a.bin")}; !slices.Equal(got, want) {
		t.Errorf("side files are %v, want %v", got, want)
	}
}

func TestANameThatFitsTwoSideFilesIsNotGuessedAt(t *testing.T) {
	files := fstest.MapFS{
		"a.glb":     {Data: textured("stone.png").GLB(t)},
		"Stone.png": {Data: picture(t, 2, 2)},
		"STONE.png": {Data: picture(t, 4, 4)},
	}
	file, err := OpenFS(files, "a.glb")
	if err != nil || file.Texture(0) != nil || len(file.Warnings) != 1 {
		t.Errorf("got %+v, %v", file, err)
	}
}
