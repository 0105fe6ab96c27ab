package loading

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/drop"
	"lanternfall/internal/shell/store"
)

// desktopDrop gives its files' paths, as Ebitengine does on a desktop.
type desktopDrop struct {
	fs.FS
	folder string
}

type desktopEntry struct {
	fs.DirEntry
	folder string
}

func (e desktopEntry) AbsPath() string { return filepath.Join(e.folder, e.Name()) }

func (d desktopDrop) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(d.FS, name)
	for i := range entries {
		entries[i] = desktopEntry{entries[i], d.folder}
	}
	return entries, err
}

func TestADroppedLevelIsReadOnceUnlessItIsExportedAgain(t *testing.T) {
	folder := t.TempDir()
	path := scenetest.Write(t, filepath.Join(folder, "a.glb"), scenetest.Corridor(t, "First"))
	files := store.Open(t.TempDir())
	defer files.Flush()
	var loader Loader
	defer loader.Close()
	var src Source
	for _, dropped := range []fs.FS{os.DirFS(folder), desktopDrop{os.DirFS(folder), folder}} {
		d, err := drop.Read(dropped)
		if err != nil {
			t.Fatal(err)
		}
		src, _ = Dropped(files, dropped, d)
		if result := loader.Open(src); result.Err != nil || result.Ready.Level != d.Level || src.Packed != (d.Path == "") {
			t.Errorf("%+v became %+v", d, result)
		}
	}
	scenetest.Write(t, path, scenetest.Corridor(t, "The second"))
	if result := loader.Open(src); result.Err != nil || result.Ready.Level.Title != "The second" {
		t.Errorf("after an export it became %+v", result)
	}
}
