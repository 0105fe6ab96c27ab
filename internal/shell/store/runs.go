package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"strings"
)

// Ghost returns the script of the best run of a level, if one is kept.
func (s *Store) Ghost(level string) ([]byte, bool) {
	if script, ok := s.ghosts[level]; ok {
		return script, true // it may not have reached the disk yet
	}
	script, err := s.storage.Read(ghostName(level))
	return script, err == nil
}

// SaveGhost keeps the script of a level's best run. Level may be any text.
func (s *Store) SaveGhost(level string, script []byte) {
	script, name := bytes.Clone(script), ghostName(level)
	s.ghosts[level] = script
	s.enqueue(name, func() error { return s.storage.Write(name, script) })
}

// SaveCrash writes the script of a run that crashed, at once and under a new
// name, and returns where it is.
func (s *Store) SaveCrash(script []byte) (where string, err error) {
	name, err := writeNumbered(s.storage, "crashes/crash-", ".txt", script)
	return s.storage.Where(name), err
}

// ghostName is safe on every file system, and differs for different levels.
func ghostName(level string) string {
	const longest = 40
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToLower(level))
	if plain != level || len(plain) > longest {
		plain = fmt.Sprintf("%s-%08x", plain[max(len(plain)-longest, 0):], crc32.ChecksumIEEE([]byte(level)))
	}
	return "ghosts/best-" + plain + ".txt"
}
