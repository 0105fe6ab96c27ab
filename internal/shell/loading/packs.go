package loading

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"lanternfall/internal/rules/pack"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// A Pack is levels that are played in order.
type Pack struct {
	Title  string
	Name   string // what the player's files call it
	Levels []Source
}

// Next returns the level after this one in its pack, if there is one.
func (s Source) Next() (Source, bool) {
	if s.Pack == nil {
		return Source{}, false
	}
	i := slices.IndexFunc(s.Pack.Levels, func(other Source) bool { return other.Name == s.Name }) + 1
	if i == len(s.Pack.Levels) {
		return Source{}, false
	}
	return s.Pack.Levels[i], true
}

// PackAt reads the folder or zip at a path. Its levels' names start with the given one.
func PackAt(where, name string) (*Pack, error) {
	read, err := pack.Open(where)
	if err != nil {
		return nil, err
	}
	p := &Pack{Title: read.Title, Name: name}
	for _, inside := range read.Levels {
		src := Named(filepath.Join(where, filepath.FromSlash(inside)))
		if src.Pack = p; name != where {
			src.Name = path.Join(name, inside)
		}
		p.Levels = append(p.Levels, src)
	}
	return p, nil
}

// keptPack reads a pack that [keepPack] stored.
func keptPack(files *store.Store, name string, data []byte) (*Pack, error) {
	unzip := func(data []byte) (fs.FS, error) { return pack.Unzip(bytes.NewReader(data), int64(len(data))) }
	archive, err := unzip(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	read, err := pack.Read(archive, store.DroppedPackTitle(name)+".zip")
	if err != nil {
		return nil, err
	}
	p := &Pack{Title: read.Title, Name: name}
	for _, inside := range read.Levels {
		p.Levels = append(p.Levels, Source{Name: name + "/" + inside, Packed: true, Pack: p, open: func() (*level.Level, error) {
			files.Flush() // it may have been dropped a moment ago
			data, err := files.ReadDropped(name)
			if err != nil {
				return nil, words.Errorf("%s cannot be read (%w); drop the pack again", read.Title, err)
			}
			archive, err := unzip(data)
			if err != nil {
				return nil, err
			}
			return level.LoadFS(archive, inside)
		}})
	}
	return p, nil
}

// keepPack stores a zip or a folder that is on no disk among the player's files. A later one of the same name takes its place.
func keepPack(files *store.Store, dropped fs.FS, name string) (*Pack, error) {
	data, err := zipOf(dropped, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	kept := store.DroppedPackName(name)
	p, err := keptPack(files, kept, data)
	if err == nil {
		files.KeepDroppedAs(kept, data)
	}
	return p, err
}

// zipOf returns a zip as it is, or a folder as a zip.
func zipOf(files fs.FS, name string) ([]byte, error) {
	size := int64(0)
	err := fs.WalkDir(files, name, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if info, err := entry.Info(); err == nil {
			size += info.Size()
		}
		if size > pack.MaxBytes {
			return words.Errorf("it is over the limit of %d MB for a pack; split it", pack.MaxBytes>>20)
		}
		return nil
	})
	if info, _ := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return fs.ReadFile(files, name)
	}
	var packed bytes.Buffer
	packer := zip.NewWriter(&packed)
	folder, _ := fs.Sub(files, name) // the name has just been opened
	if err := packer.AddFS(folder); err != nil {
		return nil, err
	}
	err = packer.Close()
	return packed.Bytes(), err
}
