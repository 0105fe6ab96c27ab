package store

import (
	"os"
	"path/filepath"
	"strings"

	"lanternfall/internal/rules/pack"
)

// LevelsFolder returns the folder for the player's own levels, or "" where
// there are no folders, as in a browser.
func (s *Store) LevelsFolder() string {
	if folder, ok := s.storage.(Folder); ok {
		return folder.Where("levels")
	}
	return ""
}

// Levels returns the paths of the levels, the zips and the folders in [Store.LevelsFolder], in order of name.
func (s *Store) Levels() (paths []string) {
	if s.LevelsFolder() == "" {
		return nil
	}
	entries, _ := os.ReadDir(s.LevelsFolder()) // most players have no such folder
	for _, entry := range entries {
		path := filepath.Join(s.LevelsFolder(), entry.Name())
		info, err := os.Stat(path) // follows links
		// macOS leaves "._name.glb" beside copies.
		if err == nil && !strings.HasPrefix(entry.Name(), ".") && (info.IsDir() || info.Mode().IsRegular() && (pack.IsLevel(path) || pack.IsZip(path))) {
			paths = append(paths, path)
		}
	}
	return paths
}
