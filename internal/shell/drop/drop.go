// Package drop makes sense of files that were dropped on the game's window or
// on the program's icon: levels, packs and a script, among whatever else.
package drop

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/base/textfile"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/pack"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// A Drop holds a level or a pack, a script, or both.
type Drop struct {
	Name   string         // of the level's file, or the pack's zip or folder; empty if there is none
	Path   string         // of that file, if it is on a disk
	Script *replay.Script // may be nil; its Name is that of its file
	Stray  error          // why a file that came with the level is of no use

	Others []Drop // the other levels and packs that came with it

	// The rest is set by Read only.
	Level *level.Level                 // nil for a pack
	Files []string                     // those that the level was read from, its own first, if it is not on a disk
	Open  func() (*level.Level, error) // returns Level, unless that has been exported again since
}

func expected() string { return words.T("drop a .glb or .gltf level, or a script of a run") }

// Read reads what was dropped on the window. It may wait for a browser, so call
// it in the background.
func Read(files fs.FS) (Drop, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return Drop{}, words.Errorf("the dropped files cannot be read: %w", err)
	}
	var names []string
	paths := map[string]string{}
	for _, entry := range entries {
		names = append(names, entry.Name())
		if onDisk, ok := entry.(interface{ AbsPath() string }); ok { // an ebiten.AbsPather
			paths[entry.Name()] = onDisk.AbsPath()
		}
	}
	slices.SortFunc(names, spelling.Compare)
	d, err := choose(names, files.Open, func(name string) bool {
		folder, _ := fs.Sub(files, name) // its name came from the listing
		return holdsLevels(folder)
	})
	for i := 0; i < len(d.Others); i++ {
		if err := d.Others[i].read(files, paths); err != nil {
			d.Stray, d.Others, i = cmp.Or(d.Stray, err), slices.Delete(d.Others, i, i+1), i-1
		}
	}
	if err != nil || d.Name == "" {
		return d, err
	}
	if err = d.read(files, paths); err != nil && len(d.Others) > 0 {
		good := d.Others[0]
		good.Script, good.Stray, good.Others = d.Script, err, d.Others[1:]
		return good, nil
	}
	return d, err
}

func (d *Drop) read(files fs.FS, paths map[string]string) (err error) {
	switch d.Path = paths[d.Name]; {
	case !pack.IsLevel(d.Name):
	case d.Path != "":
		d.Open = levelfile.Cached(d.Path)
		d.Level, err = d.Open()
	default:
		read := &notingFS{FS: files}
		lvl, err := level.LoadFS(read, d.Name)
		d.Level, d.Files, d.Open = lvl, read.names, func() (*level.Level, error) { return lvl, nil }
		return err
	}
	return err
}

// notingFS lists the files that are opened in it, in order.
type notingFS struct {
	fs.FS
	names []string
}

func (n *notingFS) Open(name string) (fs.File, error) {
	if !slices.Contains(n.names, name) {
		n.names = append(n.names, name)
	}
	return n.FS.Open(name)
}

// OnIcon picks the level and the script from a program's arguments, in any order.
func OnIcon(paths []string) (Drop, error) {
	d, err := choose(paths, func(path string) (fs.File, error) { return os.Open(path) }, func(path string) bool { return holdsLevels(os.DirFS(path)) })
	if d.Path = d.Name; err == nil && d.Path == "" {
		err = words.Errorf("%s is a script; drop its level together with it", d.Script.Name)
	}
	return d, err
}

func holdsLevels(folder fs.FS) bool {
	_, err := pack.Read(folder, "")
	return !errors.Is(err, pack.ErrEmpty)
}

func choose(names []string, open func(string) (fs.File, error), isPack func(string) bool) (Drop, error) {
	var d Drop
	take := func(name string) {
		if d.Name == "" {
			d.Name = name
		} else {
			d.Others = append(d.Others, Drop{Name: name})
		}
	}
	for _, name := range names {
		var stray error
		switch strings.ToLower(filepath.Ext(name)) {
		case ".glb", ".gltf", ".zip":
			take(name)
		case ".bin", ".png", ".jpg", ".jpeg", ".webp", ".ogg": // a level's side files
		case ".blend", ".blend1":
			stray = words.Errorf("%s is Blender's own file; in Blender choose File > Export > glTF 2.0, tick Include > Custom Properties, and drop the .glb", name)
		default:
			if isPack(name) {
				take(name)
			} else if d.Script == nil {
				d.Script, stray = readScript(name, open)
			}
		}
		d.Stray = cmp.Or(d.Stray, stray)
	}
	if d.Name == "" && d.Script == nil {
		return Drop{}, cmp.Or(d.Stray, words.Errorf("nothing there to open: %s", expected()))
	}
	return d, nil
}

// meantAsScript tells a script with a mistake in it from any other text.
var meantAsScript = regexp.MustCompile(`(?im)^#! rules |^\s*\d+\s.*\b(move|view)\s*=|^\s*\d+\s+(jump|attack|dodge|glide)\b`)

func readScript(name string, open func(string) (fs.File, error)) (*replay.Script, error) {
	file, err := open(name)
	if err != nil {
		return nil, words.Errorf("%s cannot be read: %w", name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, words.Errorf("%s is a folder; %s", name, expected())
	}
	start := make([]byte, 1<<16)
	length, _ := io.ReadFull(file, start) // replay.Read meets any error again
	script, err := replay.Read(name, io.MultiReader(bytes.NewReader(start[:length]), file))
	text, _ := textfile.Decode(start[:length])
	switch {
	case err == nil && script.Ticks() > 0:
		return script, nil
	case err == nil:
		return nil, words.Errorf("%s has no run in it; %s", name, expected())
	case meantAsScript.MatchString(text):
		return nil, err
	}
	return nil, words.Errorf("%s is not a level or a script; %s", name, expected())
}
