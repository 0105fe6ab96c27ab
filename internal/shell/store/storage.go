package store

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

// Storage is a place for files: a folder, a browser's localStorage or memory.
// Names use forward slashes. Methods may be called from any goroutine.
type Storage interface {
	// Read returns a file, or an error that is [fs.ErrNotExist] if there is none.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all, even if the process is killed.
	Write(name string, data []byte) error
	// Remove deletes a file, if there is one.
	Remove(name string) error
	// List returns the whole names of the files directly in a folder, which need not exist.
	List(folder string) ([]string, error)
	// Exclusively keeps other games from reading and rewriting a file while do does.
	Exclusively(do func() error) error
	// Where tells the player where a file is. For a folder, it is the file's path.
	Where(name string) string
}

// Memory is a Storage that lasts as long as the process. The zero value is empty.
type Memory struct {
	mu, turn sync.Mutex
	files    map[string]string
}

// Read implements [Storage].
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	text, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

// Write implements [Storage].
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string]string{}
	}
	m.files[name] = string(data)
	return nil
}

// Remove implements [Storage].
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

// List implements [Storage].
func (m *Memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(name string) bool { return path.Dir(name) != folder }), nil
}

// Exclusively implements [Storage].
func (m *Memory) Exclusively(do func() error) error {
	m.turn.Lock()
	defer m.turn.Unlock()
	return do()
}

// Where implements [Storage].
func (m *Memory) Where(name string) string { return name }

// String lists the names of the files.
func (m *Memory) String() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return strings.Join(slices.Sorted(maps.Keys(m.files)), " ")
}
