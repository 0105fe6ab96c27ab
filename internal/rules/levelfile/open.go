// Package levelfile finds the level that a player names, and notices when its
// maker exports it again.
package levelfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/base/spelling"
	"lanternfall/internal/rules/pack"
	"lanternfall/level"
)

// BuiltIn returns the built-in level's proper name if that is what name means,
// in any letter case. A file called "meadow" can still be had as "./meadow".
func BuiltIn(name string) (string, bool) {
	for _, known := range assets.Levels() {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return known, true
		}
	}
	return "", false
}

// Fetch gets a built-in level that the build tag fetchlevels has left out of the program.
var Fetch = func(name string) ([]byte, error) { return nil, fmt.Errorf("%s is not in this build", name) }

// Open loads a built-in level by its name, or a .glb or .gltf by its path, which may lead into a zip.
func Open(name string) (*level.Level, error) {
	if known, found := BuiltIn(name); found {
		data, embedded := assets.Level(known)
		if !embedded {
			var err error
			if data, err = Fetch(known); err != nil {
				return nil, err
			}
		}
		return level.Parse(known, data)
	}
	if zipPath, inside, zipped := pack.Split(name); zipped {
		var lvl *level.Level
		err := pack.With(zipPath, func(files fs.FS) (err error) {
			lvl, err = level.LoadFS(files, inside)
			return err
		})
		return lvl, err
	}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) && filepath.Ext(name) == "" {
		return nil, fmt.Errorf("%s: there is no such built-in level or file; %s", name, remedy(name))
	}
	return level.Load(name)
}

func remedy(name string) string {
	for _, path := range []string{name + ".glb", name + ".gltf"} {
		if _, err := os.Stat(path); err == nil {
			return fmt.Sprintf("did you mean %q?", path)
		}
	}
	if nearest, found := spelling.Nearest(name, assets.Levels()); found {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "give the path of a .glb or .gltf, or one of " + strings.Join(assets.Levels(), ", ")
}

// Expand returns the levels that a name means: those of a pack, or else itself.
func Expand(name string) ([]string, error) {
	if _, builtIn := BuiltIn(name); builtIn || !pack.At(name) {
		return []string{name}, nil
	}
	p, err := pack.Open(name)
	if err != nil {
		return nil, err
	}
	for i, inside := range p.Levels {
		p.Levels[i] = filepath.Join(name, filepath.FromSlash(inside))
	}
	return p.Levels, nil
}
