package drop

import (
	"strings"
	"testing"
	"testing/fstest"

	"lanternfall/internal/content/scenetest"
)

func TestAFileThatIsNoLevelOrScriptIsToldWhatWasExpected(t *testing.T) {
	for name, c := range map[string]struct{ content, want string }{
		"Castle.BLEND": {"BLENDER-v304\x00", "Export > glTF"},
		"manual.pdf":   {"%PDF-1.7\n1 0 obj\n", "not a level or a script; " + expected()},
		"film.mp4":     {"\x00\x00\x00\x18ftyp", "not a level or a script; " + expected()},
		"shopping.txt": {"2 eggs\nmilk", "not a level or a script; " + expected()},
		"empty.txt":    {"", expected()},
		"comments.txt": {"#! rules 1\n# nothing\n0 view=0,30,8", expected()},
		"folder/a.txt": {"", "is a folder; " + expected()},
		"typo.txt":     {"60 move=0,-1\n5 jmp", `line 2: "jmp"`},
	} {
		files := fstest.MapFS{name: {Data: []byte(c.content)}}
		top, _, _ := strings.Cut(name, "/")
		_, err := Read(files)
		if err == nil || !strings.HasPrefix(err.Error(), top) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v", name, err)
			continue
		}
		files["level.glb"] = &fstest.MapFile{Data: scenetest.Level().GLB(t)}
		if d, withLevel := Read(files); withLevel != nil || d.Level == nil || d.Script != nil || d.Stray == nil || d.Stray.Error() != err.Error() {
			t.Errorf("%s with a level gave %+v, %v", name, d, withLevel)
		}
	}
}

func TestALongScriptIsFoundAmongOtherFilesAndReadWhole(t *testing.T) {
	d, err := Read(fstest.MapFS{"a.txt": {}, "b.png": {}, "run": {Data: []byte(strings.Repeat("1 jump\n1\n", 20000))}, "z.txt": {}})
	if err != nil || d.Script.Ticks() != 40000 {
		t.Errorf("got %+v, %v", d, err)
	}
}
