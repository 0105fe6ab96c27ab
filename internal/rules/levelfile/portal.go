package levelfile

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/base/spelling"
	"lanternfall/internal/rules/pack"
)

// Beyond returns what [Open] calls the level that a portal names: a built-in level, or a
// file in or below the folder of the portal's own level, which is "" if that has no file.
func Beyond(from, name string) (string, error) {
	if known, builtIn := BuiltIn(name); builtIn {
		return known, nil
	}
	if wanted := path.Clean(strings.ReplaceAll(name, `\`, "/")); !fs.ValidPath(wanted) || strings.Contains(wanted, ":") {
		return "", fmt.Errorf("the level %.80q is outside this level's folder; move it inside", name)
	}
	top, inside, zipped := pack.Split(from)
	if !zipped {
		top, inside = filepath.Dir(from), ""
	}
	found, known := "", assets.Levels()
	if from != "" {
		// A folder that cannot be read holds no level.
		_ = pack.With(top, func(files fs.FS) error {
			found, _ = pack.Find(files, path.Dir(inside), name)
			beside, err := fs.ReadDir(files, path.Dir(inside))
			for _, entry := range beside {
				if pack.IsLevel(entry.Name()) {
					known = append(known, entry.Name())
				}
			}
			return err
		})
	}
	if found != "" {
		return filepath.Join(top, filepath.FromSlash(found)), nil
	}
	if nearest, near := spelling.Nearest(name, known); near {
		return "", fmt.Errorf("there is no level %.80q; did you mean %q?", name, nearest)
	}
	return "", fmt.Errorf("there is no level %.80q; put its file beside this level's, or name a built-in one", name)
}
