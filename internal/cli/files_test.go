package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
)

func TestNoCommandReplacesAnInputASideFileOrAFileOfAnotherKind(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("LANTERNFALL_HOME", t.TempDir())
	t.Setenv("DISPLAY", "")
	var texture bytes.Buffer
	if err := png.Encode(&texture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	textured := func(uri string) []byte {
		s := scenetest.Level()
		s.Empty("Goal", scenetest.V(0, 0, -4), nil)
		s.Images = []*gltf.Image{{URI: uri}}
		return s.GLTF(t)
	}
	files := map[string][]byte{
		"level.gltf": textured("level.png"), "level.png": texture.Bytes(), "hero.gltf": textured("skin.png"), "skin.png": texture.Bytes(),
		"mine.glb": scenetest.Level().GLB(t), "notes.png": []byte("buy milk"), "run.txt": []byte("1"),
	}
	for name, data := range files {
		scenetest.Write(t, name, data)
	}
	refuses := func(line string) {
		if o := invoke("", strings.Fields(line)...); o.status != failure || !strings.Contains(o.stderr, "would replace") {
			t.Errorf("%s gave %+v", line, o)
		}
	}
	for _, line := range []string{
		"play -record mine.glb level.gltf", "play -record ./run.txt level.gltf run.txt", "play -record level.png level.gltf",
		"shot -o level.png level.gltf", "shot -hero hero.gltf -o skin.png mine.glb", "shot -o notes.png mine.glb",
		"check -map level.png level.gltf", "check -map notes.png mine.glb",
		"bench -profile level.gltf level.gltf", "bench -profile mine.glb level.gltf",
	} {
		refuses(line)
	}
	t.Setenv("LANTERNFALL_STATUS", "mine.glb")
	refuses("play level.gltf")
	for name, want := range files {
		if got, _ := os.ReadFile(name); !bytes.Equal(got, want) {
			t.Errorf("%s was changed", name)
		}
	}
	for _, line := range []string{"shot -o out.png mine.glb", "check -map out.png mine.glb", "shot -o out.png mine.glb", "shot -o " + os.DevNull + " mine.glb"} {
		if o := invoke("", strings.Fields(line)...); o.status != success {
			t.Errorf("%s gave %+v", line, o)
		}
	}
}

func TestEveryCommandFailsWhenItsOutputCannotBeWritten(t *testing.T) {
	t.Setenv("LANTERNFALL_HOME", t.TempDir())
	for _, line := range []string{"check L", "check gone.glb", "solve L", "shot -o - L", "keys", "version", "help", "play -h"} {
		var stderr strings.Builder
		status := Main(strings.Fields(strings.Replace(line, "L", courtyardLevel, 1)), Env{Stdout: fullDisk{}, Stderr: &stderr})
		outcome{status: status, stderr: stderr.String()}.expect(t, failure, "", "no space left")
	}
}

func TestNamesFromFilesReachTheTerminalSafeAndShortAndJSONKeepsThem(t *testing.T) {
	const unsafeCharacters = "\x1b\x7f\r\u009b\u202e\u2066\u200f"
	const name = "a" + unsafeCharacters + "\nforged"
	long := name + strings.Repeat("long ", 20000)
	s := scenetest.Level()
	s.Scenes[0].Extras = scenetest.Props{"title": name, "music": long, long: 1}
	s.Empty("Enemy_chaser."+name, scenetest.V(9, 0, 9), nil)
	s.Empty("Goal", scenetest.V(0, 0, -4), nil)
	s.Empty("Chekpoint."+long, scenetest.V(1, 0, 0), nil)
	s.Empty("Pickup."+long, scenetest.V(2, 90, 0), scenetest.Props{"type": long})
	s.Empty("Checkpoint."+long, scenetest.V(40, 9, 0), nil)
	s.Empty("Sign", scenetest.V(3, 0, 0), scenetest.Props{"text": "{" + long + "}"})
	s.Box("Odd", scenetest.V(5, 1, 0), scenetest.V(1, 1, 1), scenetest.Props{"kind": long, "collision": long})
	level := s.Save(t)
	s.ExtensionsRequired = []string{long}
	keys := scenetest.Write(t, filepath.Join(t.TempDir(), "keys.xml"), []byte("<keybindings><a\u202e/></keybindings>"))
	script := `#! level {"hash": "\u009b\nforged", "title": "\u202e"}` + "\n1"
	for _, args := range [][]string{{"sim", level, "-"}, {"solve", level}, {"check", "-time", "5", level}, {"check", s.Save(t)}, {"keys", keys}} {
		o := invoke(script, args...)
		for line := range strings.Lines(o.stdout + o.stderr) {
			if strings.ContainsAny(line, unsafeCharacters) || len(line) > 2000 || strings.HasPrefix(line, "forged") {
				t.Errorf("%s printed %d bytes: %.200q", args[0], len(line), line)
			}
		}
		if want := map[string]string{"sim": `a\u001b\u007f\r\u009b\u202e\u2066\u200f\nforged"`, "solve": `\u202e`}[args[0]]; want != "" {
			o.expect(t, success, want, "warning")
		}
	}
}

func TestWithNoConsoleAFatalErrorIsShownAndKept(t *testing.T) {
	home := t.TempDir()
	t.Setenv("LANTERNFALL_HOME", home)
	t.Chdir(t.TempDir())
	scenetest.Write(t, "castle.blend", []byte("BLENDER"))
	scenetest.Write(t, "run.txt", []byte("1"))
	scenetest.Write(t, "empty.glb", scenetest.New().GLB(t))
	for i, c := range []struct{ line, want string }{
		{"play gone.glb", "missing"}, {"castle.blend", "Export"}, {"run.txt", "drop its level"}, {"run.txt empty.glb", "no spawn"},
	} {
		var shown string
		status := Main(strings.Fields(c.line), Env{Stderr: &strings.Builder{}, Alert: func(message string) { shown += message }})
		path := filepath.Join(home, "crashes", "crash-"+strconv.Itoa(i+1)+".txt")
		kept, _ := os.ReadFile(path)
		if status != failure || !strings.Contains(shown, c.want) || !strings.Contains(shown, path) || !strings.Contains(string(kept), c.want) {
			t.Errorf("%s gave status %d, showed %q and kept %q", c.line, status, shown, kept)
		}
	}
}
