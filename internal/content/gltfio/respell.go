package gltfio

import (
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// respell returns a side file's name as the folder has it. Windows and macOS
// overlook letter case, and macOS how an accent is encoded, so a level that was
// made there may spell a name otherwise. With two candidates it changes nothing.
func (s *sideFiles) respell(name string) string {
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		candidates := s.listing(found)[looseName(part)]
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
			key := looseName(entry.Name())
			names[key] = append(names[key], entry.Name())
		}
	}
	if s.listings == nil {
		s.listings = map[string]map[string][]string{}
	}
	s.listings[dir] = names
	return names
}

func looseName(name string) string { return strings.ToLower(norm.NFC.String(name)) }
