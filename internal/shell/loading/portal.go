package loading

import (
	"path"

	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/shell/store"
)

// Beyond finds the level that a portal of another names. One that was dropped on the game leads to others that were.
func Beyond(files *store.Store, from Source, name string) (Source, error) {
	found, err := levelfile.Beyond(from.Path, name)
	if _, builtIn := levelfile.BuiltIn(found); builtIn {
		return Named(found), nil
	} else if err == nil {
		return OnDisk(files, found), nil
	}
	for _, src := range Own(files, store.Save{}) {
		if !from.Packed || !src.Packed {
			continue
		}
		if archive, err := openPacked(files, src.Name); err == nil && levelfile.Names(path.Base(archive.File[0].Name), name) {
			return src, nil
		}
	}
	return Source{}, err
}
