package store

import "strings"

const (
	droppedFolder = "dropped"
	droppedSuffix = ".zip"
)

// KeepDropped keeps a packed level that has no file of its own, as in a
// browser, and returns its name. One with the same identity is replaced.
func (s *Store) KeepDropped(identity string, packed []byte) (name string) {
	name = droppedFolder + "/" + plainName(identity) + droppedSuffix
	s.enqueue(name, func() error { return s.storage.Write(name, packed) })
	return name
}

// Dropped lists the levels that KeepDropped has written.
func (s *Store) Dropped() []string {
	names, _ := s.storage.List(droppedFolder) // a storage that fails has said so at the write
	var levels []string
	for _, name := range names {
		if strings.HasSuffix(name, droppedSuffix) {
			levels = append(levels, name)
		}
	}
	return levels
}

// ReadDropped returns a packed level. Any goroutine may call it.
func (s *Store) ReadDropped(name string) ([]byte, error) { return s.storage.Read(name) }

// RemoveDropped deletes a packed level, and leaves its records.
func (s *Store) RemoveDropped(name string) {
	s.enqueue(name, func() error { return s.storage.Remove(name) })
}
