package loading

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/pack"
	"lanternfall/internal/shell/drop"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// A Source is where a level comes from.
type Source struct {
	Name    string      // in saves and among the ghosts
	Path    string      // of its file on disk, if it has one
	Packed  bool        // it is kept among the player's files by [Dropped]
	Pack    *Pack       // that it is in; may be nil
	Built   *builtLevel // if it is one of the builder's, with no file
	open    func() (*level.Level, error)
	dropped *level.Level // what open returns, if it was read as it was dropped
}

// Named finds a built-in level by its name, or else a file by its path.
func Named(name string) Source {
	src := Source{Name: name, Path: name, open: func() (*level.Level, error) { return levelfile.Open(name) }}
	if known, builtIn := levelfile.BuiltIn(name); builtIn {
		src.Name, src.Path = known, ""
	} else if built, isCode := fromCode(src); isCode {
		return built
	}
	return src
}

// OnDisk is the level at a path, under the name that Own gives it.
func OnDisk(files *store.Store, path string) Source {
	if file, err := os.Stat(path); err == nil {
		for _, src := range Own(files, store.Save{}) {
			if own, err := os.Stat(src.Path); err == nil && os.SameFile(file, own) {
				return src
			}
		}
	}
	return Named(path)
}

// Own lists the player's levels: those in their folder, those packed, and files and
// packs elsewhere that the save has a record of. A pack's levels come together, in its order.
func Own(files *store.Store, save store.Save) []Source {
	var sources []Source
	addPack := func(name string, p *Pack, err error) {
		if err == nil {
			sources = append(sources, p.Levels...)
		} else if !errors.Is(err, pack.ErrEmpty) {
			// It is listed, so that choosing it says what is wrong.
			sources = append(sources, Source{Name: name, Packed: store.IsDroppedPack(name), open: func() (*level.Level, error) { return nil, err }})
		}
	}
	add := func(path, name string) {
		if pack.At(path) {
			p, err := PackAt(path, name)
			addPack(name, p, err)
		} else if !slices.ContainsFunc(sources, func(src Source) bool { return src.Name == name }) {
			src := Named(path)
			src.Name = name
			sources = append(sources, src)
		}
	}
	for _, path := range files.Levels() {
		add(path, "levels/"+filepath.Base(path)) // so that the folder can be moved
	}
	for _, name := range files.Dropped() {
		if !store.IsDroppedPack(name) {
			sources = append(sources, Source{Name: name, Packed: true, open: func() (*level.Level, error) { return unpack(files, name) }})
		} else if data, err := files.ReadDropped(name); err == nil {
			p, err := keptPack(files, name, data)
			addPack(name, p, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(save.Levels)) { // which puts a pack before its levels
		if !filepath.IsAbs(name) {
			continue
		}
		if _, err := os.Stat(name); err == nil {
			add(name, name)
		}
	}
	return sources
}

// All gives the built-in levels and the player's own, by name.
func All(files *store.Store, save store.Save) map[string]Source {
	all := map[string]Source{}
	for _, name := range assets.Levels() {
		all[name] = Named(name)
	}
	for _, src := range Own(files, save) {
		all[src.Name] = src
	}
	return all
}

// Dropped returns the level of a drop, which is not read a second time, or its pack's first.
// It may wait for a browser, so call it in the background.
func Dropped(files *store.Store, dropped fs.FS, d drop.Drop) (Source, error) {
	switch {
	case d.Level == nil:
		return droppedPack(files, dropped, d)
	case d.Path == "":
		return keep(files, dropped, d), nil
	}
	src := OnDisk(files, d.Path)
	src.open = d.Open
	return src, nil
}

func droppedPack(files *store.Store, dropped fs.FS, d drop.Drop) (src Source, err error) {
	var p *Pack
	if d.Path == "" {
		p, err = keepPack(files, dropped, d.Name)
	} else if p, err = PackAt(d.Path, d.Path); err == nil && filepath.Dir(d.Path) == files.LevelsFolder() {
		p, err = PackAt(d.Path, "levels/"+filepath.Base(d.Path))
	}
	if err != nil {
		return src, err
	}
	return p.Levels[0], nil
}

// First is the level that a name means: the first of a pack, or else what [Named] gives.
func First(name string) (Source, error) {
	if _, builtIn := levelfile.BuiltIn(name); builtIn || !pack.At(name) {
		return Named(name), nil
	}
	p, err := PackAt(name, name)
	if err != nil {
		return Source{}, err
	}
	return p.Levels[0], nil
}

// keep stores a level that has no file on disk among the player's files, with
// its side files. A later one of the same name and title takes its place, as a new version.
func keep(files *store.Store, dropped fs.FS, d drop.Drop) Source {
	var packed bytes.Buffer
	packer := zip.NewWriter(&packed)
	for _, file := range d.Files {
		if data, err := fs.ReadFile(dropped, file); err == nil { // the rest are folders
			entry, _ := packer.CreateHeader(&zip.FileHeader{Name: file}) // memory cannot fail
			_, _ = entry.Write(data)
		}
	}
	_ = packer.Close()
	kept := files.KeepDropped(d.Level.Title+" "+d.Name, packed.Bytes())
	return Source{Name: kept, Packed: true, dropped: d.Level, open: d.Open}
}

func unpack(files *store.Store, name string) (*level.Level, error) {
	archive, err := openPacked(files, name)
	if err != nil {
		return nil, err
	}
	return level.LoadFS(archive, archive.File[0].Name)
}

// openPacked returns a kept level's files, its own first.
func openPacked(files *store.Store, name string) (*zip.Reader, error) {
	packed, err := files.ReadDropped(name)
	if err != nil {
		return nil, words.Errorf("%s cannot be read (%w); drop the level again", name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil || len(archive.File) == 0 {
		return nil, words.Errorf("%s is damaged; drop the level again", name)
	}
	return archive, nil
}

// hasStory reports whether the level is built in, or may be a copy of one of the builder's samples.
func (s Source) hasStory() bool { return s.Path == "" && !s.Packed && s.Pack == nil || s.Built != nil }

// fallbackTitle stands in for the title of a level that has none, or is not yet read.
func (s Source) fallbackTitle() string {
	base := filepath.Base(s.Name)
	switch {
	case s.Built != nil:
		return s.Built.Title
	case s.Packed && s.Pack == nil:
		return words.T("Your level")
	case s.Path == "" && s.Pack == nil:
		return strings.ToUpper(base[:1]) + base[1:]
	}
	return strings.TrimSuffix(base, filepath.Ext(base))
}
