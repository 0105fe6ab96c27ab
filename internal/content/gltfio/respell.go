package gltfio

import (
	"io/fs"
	"path"
	"strings"

	"lanternfall/internal/base/spelling"
)

// respell returns a side file's name as the folder has it, since a level that was made on
// Windows or macOS may spell it otherwise. With two candidates it changes nothing.
func (s *sideFiles) respell(name string) string {
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		candidates := s.listing(found)[spelling.LooseFileName(part)]
		if len(candidates) == 1 {
			part = candidates[0]
		}
		if found = path.Join(found, part); len(candidates) == 0 {
			return name
		}
	}
	return found
}

func (s *sideFiles) listing(dir string) map[string][]string {
	if names, listed := s.listings[dir]; listed {
		return names
	}
	names := map[string][]string{}
	if info, err := fs.Stat(s.folder, dir); err == nil && info.IsDir() {
		entries, _ := fs.ReadDir(s.folder, dir) // what cannot be listed is then reported as missing
		for _, entry := range entries {
			key := spelling.LooseFileName(entry.Name())
			names[key] = append(names[key], entry.Name())
		}
	}
	if s.listings == nil {
		s.listings = map[string]map[string][]string{}
	}
	s.listings[dir] = names
	return names
}
