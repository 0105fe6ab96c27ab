package gltfio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

func readMain(name string, open func() (fs.File, error)) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, fmt.Errorf("%s: the file %w; check the path", name, unreadable(err))
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this is a folder; name the .glb or .gltf in it", name)
	}
	data, err := readUpTo(file, MaxBytes)
	if errors.Is(err, errTooLarge) {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: the file %w", name, err)
	}
	return data, nil
}

// readUpTo reads a whole file, or none of it if it is known to be too large.
func readUpTo(file fs.File, limit int) ([]byte, error) {
	var content bytes.Buffer
	if info, err := file.Stat(); err == nil {
		if info.Size() > int64(limit) {
			return nil, errTooLarge
		}
		content.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := content.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, unreadable(err)
	}
	if content.Len() > limit {
		return nil, errTooLarge
	}
	return content.Bytes(), nil
}

func unreadable(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return errMissing
	case strings.Contains(err.Error(), "path escapes"): // os.Root does not export this error
		return errOutside
	}
	var failure *fs.PathError
	if errors.As(err, &failure) {
		err = failure.Err
	}
	return fmt.Errorf("cannot be read (%w)", err)
}

// confinedFolder is a folder on disk that no symbolic link can lead out of.
type confinedFolder string

func (c confinedFolder) Open(name string) (fs.File, error) {
	return os.OpenInRoot(string(c), filepath.FromSlash(name))
}

func (c confinedFolder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(c))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.Stat(filepath.FromSlash(name))
}

// subfolder is fs.Sub with Stat kept, so that a file is never opened just to ask about it.
type subfolder struct {
	files fs.FS
	dir   string
}

func (s subfolder) Open(name string) (fs.File, error) {
	return s.files.Open(path.Join(s.dir, name))
}

func (s subfolder) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(s.files, path.Join(s.dir, name))
}
