// Package pack reads a set of levels that are played in order: a folder or a
// .zip, with an optional pack.json. Nobody has vouched for it.
package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/base/textfile"
)

const (
	manifestName = "pack.json"
	version      = 1
	mostLevels   = 200
	longestTitle = 80 // characters
)

// ErrEmpty is the error of a folder or a zip with no level in it.
var ErrEmpty = errors.New("it holds no .glb or .gltf level")

// A Pack lists levels.
type Pack struct {
	Title  string
	Levels []string // paths within its files, in order of play
}

// Read finds the pack in some files. Its name is used in errors, and as the title if it has none.
func Read(files fs.FS, name string) (*Pack, error) {
	p := &Pack{Title: strings.TrimSuffix(path.Base(name), path.Ext(name))}
	if err := p.read(files); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return p, nil
}

func (p *Pack) read(files fs.FS) error {
	folder, entries := ".", visible(files, ".")
	// Zipping a folder puts everything one folder down.
	for depth := 0; depth < 4 && len(entries) == 1 && entries[0].IsDir(); depth++ {
		folder = path.Join(folder, entries[0].Name())
		entries = visible(files, folder)
	}
	for _, entry := range entries {
		if IsLevel(entry.Name()) && !entry.IsDir() {
			p.Levels = append(p.Levels, path.Join(folder, entry.Name()))
		}
	}
	slices.SortFunc(p.Levels, spelling.Compare)
	if manifest, found := find(files, folder, manifestName); found {
		if err := p.readManifest(files, manifest); err != nil {
			return fmt.Errorf("%s: %w", manifestName, err)
		}
	}
	if len(p.Levels) == 0 {
		return ErrEmpty
	} else if len(p.Levels) > mostLevels {
		return fmt.Errorf("it has %d levels, over the limit of %d; split it", len(p.Levels), mostLevels)
	}
	return nil
}

func (p *Pack) readManifest(files fs.FS, name string) error {
	text, err := readText(files, name)
	if err != nil || strings.TrimSpace(text) == "" {
		return err
	}
	var manifest struct {
		Version json.Number
		Title   string
		Levels  []string
	}
	err = json.Unmarshal([]byte(text), &manifest)
	if number, _ := manifest.Version.Float64(); number > version {
		return errors.New("it is from a newer version of the game; update the game")
	} else if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return fmt.Errorf("line %d: %w; correct it, and leave out comments and trailing commas", textfile.LineAt(text, syntax.Offset), err)
	} else if err != nil {
		return errors.New(`write it as {"version": 1, "title": "My levels", "levels": ["a.glb", "b.glb"]}`)
	}
	title := []rune(strings.Join(strings.FieldsFunc(manifest.Title, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	if p.Title = cmp.Or(string(title[:min(len(title), longestTitle)]), p.Title); len(manifest.Levels) == 0 {
		return nil
	}
	present := p.Levels
	p.Levels = nil
	for _, listed := range manifest.Levels[:min(len(manifest.Levels), mostLevels+1)] {
		found, exists := Find(files, path.Dir(name), listed)
		switch {
		case !exists:
			return fmt.Errorf("there is no level %.80q in the pack; %s", listed, spelling.Remedy(listed, present[:min(len(present), 12)]))
		case slices.Contains(p.Levels, found):
			return fmt.Errorf("it lists %.80q twice; take one out", listed)
		}
		p.Levels = append(p.Levels, found)
	}
	return nil
}

func readText(files fs.FS, name string) (string, error) {
	const limit = 1 << 20
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() || info.Size() > limit {
		return "", errors.New("it is not an ordinary file of at most 1 MB")
	}
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return "", err
	}
	return textfile.Decode(data)
}

// IsLevel reports whether a file's name is a level's.
func IsLevel(name string) bool {
	return strings.EqualFold(path.Ext(name), ".glb") || strings.EqualFold(path.Ext(name), ".gltf")
}

// Find returns the path of the level that a name means from a folder: in any letter case,
// however its accents are encoded, with either kind of slash, and with or without its extension.
func Find(files fs.FS, folder, name string) (string, bool) {
	name = path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
	for _, extension := range []string{"", ".glb", ".gltf"} {
		if found, exists := find(files, folder, name+extension); exists && IsLevel(found) && fs.ValidPath(name) {
			return found, true
		}
	}
	return "", false
}

// find prefers the name just as it is spelt.
func find(files fs.FS, folder, name string) (string, bool) {
	for part := range strings.SplitSeq(name, "/") {
		entries := visible(files, folder)
		i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == part })
		if i < 0 {
			loose := spelling.LooseFileName(part)
			i = slices.IndexFunc(entries, func(e fs.DirEntry) bool { return spelling.LooseFileName(e.Name()) == loose })
		}
		if i < 0 {
			return "", false
		}
		folder = path.Join(folder, entries[i].Name())
	}
	return folder, true
}

// visible leaves out what macOS adds to folders and zips.
func visible(files fs.FS, folder string) []fs.DirEntry {
	entries, _ := fs.ReadDir(files, folder) // what cannot be listed holds no level
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") || e.Name() == "__MACOSX" })
}
