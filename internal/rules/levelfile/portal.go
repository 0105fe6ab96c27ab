package levelfile

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/base/spelling"
)

// Beyond returns what [Open] calls the level that a portal names: a built-in level, or a
// file in or below the folder of the portal's own level, which is "" if that has no file.
func Beyond(from, name string) (string, error) {
	if known, builtIn := BuiltIn(name); builtIn {
		return known, nil
	}
	wanted := path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
	if !fs.ValidPath(wanted) || strings.Contains(wanted, ":") {
		return "", fmt.Errorf("the level %.80q is outside this level's folder; move it inside", name)
	}
	known := assets.Levels()
	if from != "" {
		folder := filepath.Join(filepath.Dir(from), filepath.FromSlash(path.Dir(wanted)))
		entries, _ := os.ReadDir(folder) // one that cannot be read holds no level
		found := ""
		for _, entry := range entries {
			if file := entry.Name(); entry.IsDir() || !isLevel(file) {
				continue
			} else if known = append(known, file); file == path.Base(wanted) || found == "" && Names(file, wanted) {
				found = filepath.Join(folder, file)
			}
		}
		if found != "" {
			return found, nil
		}
	}
	if nearest, near := spelling.Nearest(path.Base(wanted), known); near {
		return "", fmt.Errorf("there is no level %.80q; did you mean %q?", name, nearest)
	}
	return "", fmt.Errorf("there is no level %.80q; put its file beside this level's, or name a built-in one", name)
}

func isLevel(file string) bool {
	return strings.EqualFold(path.Ext(file), ".glb") || strings.EqualFold(path.Ext(file), ".gltf")
}

// Names reports whether a portal's level means a file's name: in any letter case, and with or without the extension.
func Names(file, level string) bool {
	level = path.Base(level)
	return strings.EqualFold(file, level) || strings.EqualFold(strings.TrimSuffix(file, path.Ext(file)), level)
}
