package loading

import (
	"path"
	"strings"

	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/shell/store"
)

// Beyond finds the level that a portal of another names. One that was dropped on the game leads to others that were.
func Beyond(files *store.Store, from Source, name string) (Source, error) {
	found, err := levelfile.Beyond(from.Path, name)
	if _, builtIn := levelfile.BuiltIn(found); builtIn {
		return Named(found), nil
	}
	if from.Pack != nil {
		for _, src := range from.Pack.Levels {
			if err == nil && src.Path == found || src.Packed && means(name, src.Name) {
				return src, nil
			}
		}
	}
	if err == nil {
		return OnDisk(files, found), nil
	}
	for _, src := range Own(files, store.Save{}) {
		if !from.Packed || !src.Packed || src.Pack != nil {
			continue
		}
		if archive, err := openPacked(files, src.Name); err == nil && means(name, archive.File[0].Name) {
			return src, nil
		}
	}
	return Source{}, err
}

// means reports whether a portal's level is a file's name, in any letter case, and with or without the extension.
func means(level, file string) bool {
	level, file = path.Base(strings.ReplaceAll(level, `\`, "/")), path.Base(file)
	return strings.EqualFold(file, level) || strings.EqualFold(strings.TrimSuffix(file, path.Ext(file)), level)
}
