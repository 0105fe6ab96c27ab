package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"lanternfall/internal/shell/words"
)

const (
	maxFileSize = 64 << 20 // bytes
	tempInfix   = ".tmp-"
	// staleAfter is the age at which a temporary file cannot be another running game's.
	staleAfter = time.Minute
)

// Folder is a Storage in the folder at this path, made when first written to.
type Folder string

// Where implements [Storage].
func (f Folder) Where(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Read implements [Storage].
func (f Folder) Read(name string) ([]byte, error) {
	path := f.Where(name)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, words.Errorf("it is not an ordinary file")
	case info.Size() > maxFileSize:
		return nil, words.Errorf("it is over %d MB", maxFileSize>>20)
	}
	return os.ReadFile(path)
}

// Write implements [Storage] by renaming a finished temporary file into place.
func (f Folder) Write(name string, data []byte) error {
	path := f.Where(name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // people link their settings into a synced folder
	}
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return words.Errorf("the file is read-only") // a rename would not ask
	}
	dir, prefix := filepath.Dir(path), "."+filepath.Base(path)+tempInfix
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	removeStale(dir, prefix)
	temp, err := os.CreateTemp(dir, prefix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err == nil {
		err = temp.Sync()
	}
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err == nil {
		syncFolder(dir)
	}
	return err
}

// Remove implements [Storage].
func (f Folder) Remove(name string) error {
	if err := os.Remove(f.Where(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// List implements [Storage].
func (f Folder) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(f.Where(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, folder+"/"+entry.Name())
		}
	}
	return names, err
}

// Exclusively implements [Storage] with a folder that only one game can make.
// One that stays for long was left by a game that was killed, and is taken over.
func (f Folder) Exclusively(do func() error) error {
	const patience = 3 * time.Second
	lock := f.Where(".writing")
	_ = os.MkdirAll(string(f), 0o755) // do reports a folder that cannot be written to
	for start := time.Now(); errors.Is(os.Mkdir(lock, 0o755), fs.ErrExist) && time.Since(start) < patience; time.Sleep(time.Millisecond) {
		if info, err := os.Stat(lock); err == nil && time.Since(info.ModTime()) > patience {
			break
		}
	}
	defer os.Remove(lock)
	return do()
}

// syncFolder makes a rename survive a power cut, on systems that can.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows cannot, and does not need to
		folder.Close()
	}
}

// removeStale clears away the temporary files of killed processes.
func removeStale(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// cause strips the paths from a file error, for a message that names the file itself.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
