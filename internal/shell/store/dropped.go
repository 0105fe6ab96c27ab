package store

import (
	"encoding/hex"
	"path"
	"strings"
)

const (
	droppedFolder = "dropped"
	droppedSuffix = ".zip"
	packSuffix    = ".pack" + droppedSuffix

	thumbnailSuffix = ".jpg"
)

// KeepDropped keeps a packed level that has no file of its own, as in a
// browser, and returns its name. One with the same identity is replaced.
func (s *Store) KeepDropped(identity string, packed []byte) (name string) {
	name = droppedFolder + "/" + plainName(identity) + droppedSuffix
	s.KeepDroppedAs(name, packed)
	return name
}

// KeepDroppedAs is KeepDropped under a name from [DroppedPackName].
func (s *Store) KeepDroppedAs(name string, packed []byte) {
	s.enqueue(name, func() error { return s.storage.Write(name, packed) })
}

// DroppedPackName is the name under which a pack's zip or folder is kept. It spells
// that file's name in hexadecimal, since that is the title of a pack that has no other.
func DroppedPackName(file string) string {
	const longest = 100 // bytes
	if strings.EqualFold(path.Ext(file), droppedSuffix) {
		file = strings.TrimSuffix(file, path.Ext(file))
	}
	return droppedFolder + "/" + hex.EncodeToString([]byte(strings.ToValidUTF8(file[:min(len(file), longest)], ""))) + packSuffix
}

// DroppedPackTitle is the reverse of [DroppedPackName].
func DroppedPackTitle(name string) string {
	title, _ := hex.DecodeString(strings.TrimSuffix(path.Base(name), packSuffix)) // what it could read will do
	return string(title)
}

// IsDroppedPack tells a kept pack from a kept level.
func IsDroppedPack(name string) bool { return strings.HasSuffix(name, packSuffix) }

// Thumbnail returns the picture that KeepThumbnail was given, or nil. Any goroutine may call either.
func (s *Store) Thumbnail(key string) []byte {
	data, _ := s.storage.Read(thumbnailName(key)) // it can be drawn again
	return data
}

// KeepThumbnail keeps the picture of a level.
func (s *Store) KeepThumbnail(key string, data []byte) {
	s.enqueue(thumbnailName(key), func() error { return s.storage.Write(thumbnailName(key), data) })
}

func thumbnailName(key string) string { return "pictures/" + plainName(key) + thumbnailSuffix }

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
