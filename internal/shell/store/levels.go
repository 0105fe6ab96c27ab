package store

import (
	"os"
	"path/filepath"
	"strings"
)

// LevelsFolder returns the folder for the player's own levels, or "" where
// there are no folders, as in a browser.
func (s *Store) LevelsFolder() string {
	if folder, ok := s.storage.(Folder); ok {
		return folder.Where("levels")
	}
	return ""
}

// Levels returns the paths of the .glb and .gltf files in [Store.LevelsFolder]
// and in the folders just inside it, in order of name.
func (s *Store) Levels() []string {
	if s.LevelsFolder() == "" {
		return nil
	}
	return findLevels(s.LevelsFolder(), 1)
}

func findLevels(dir string, deeper int) []string {
	entries, _ := os.ReadDir(dir) // most players have no such folder
	var paths []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path) // follows links
		switch extension := strings.ToLower(filepath.Ext(path)); {
		case err != nil || strings.HasPrefix(entry.Name(), "."): // macOS leaves "._name.glb" beside copies
		case info.IsDir() && deeper > 0:
			paths = append(paths, findLevels(path, deeper-1)...)
		case info.Mode().IsRegular() && (extension == ".glb" || extension == ".gltf"):
			paths = append(paths, path)
		}
	}
	return paths
}
