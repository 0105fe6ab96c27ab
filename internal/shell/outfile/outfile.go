// Package outfile writes the files that a user names as outputs, and sees to it
// that a slip in the name loses nothing: an output never replaces an input, a
// side file of an input, or a file of another kind.
package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"lanternfall/internal/content/gltfio"
)

// A File is an output. Its errors start with its path.
type File struct {
	Path   string
	Kind   Kind
	Inputs []string // the paths of what it is made from; "-" is standard input
}

// Check reports why Write would fail, so that work need not be done in vain.
// It changes nothing.
func (f File) Check() error {
	info, err := os.Stat(f.Path)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder; give the name of a file", f.Path)
	case err == nil && !info.Mode().IsRegular():
		return nil // a pipe or a device holds nothing to lose
	}
	// Making the file for a moment lets the system say which other names lead to
	// it, such as that of a texture which is yet to be exported.
	isNew := errors.Is(err, fs.ErrNotExist)
	file, err := os.OpenFile(f.Path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return f.failed(err)
	}
	info, err = file.Stat()
	file.Close()
	if made, err := filepath.EvalSymlinks(f.Path); isNew && err == nil {
		defer os.Remove(made)
	}
	if err != nil {
		return f.failed(err)
	}
	if input := f.inputUsing(info); input != "" {
		return fmt.Errorf("%s would replace %s; choose another name", f.Path, input)
	}
	if info.Size() > 0 && !f.Kind.matches(f.Path) {
		return fmt.Errorf("%s would replace a file that is not %s; choose another name, or delete the file first", f.Path, f.Kind.name)
	}
	return nil
}

// inputUsing describes the input that a file is or belongs to, if there is one.
func (f File) inputUsing(file fs.FileInfo) string {
	isFile := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	}
	for _, input := range f.Inputs {
		if info, err := os.Stdin.Stat(); input == "-" && err == nil && os.SameFile(info, file) {
			return "the file on standard input"
		}
		if isFile(input) {
			return "the input " + input
		}
		// Reading a pipe for its side files would use it up.
		if info, err := os.Stat(input); err == nil && info.Mode().IsRegular() && slices.ContainsFunc(sideFiles(input), isFile) {
			return "a file that " + input + " uses"
		}
	}
	return ""
}

func sideFiles(input string) []string {
	paths := slices.Concat(gltfio.SideFiles(input), gltfio.OutsideFiles(input))
	if target, err := filepath.EvalSymlinks(input); err == nil && target != filepath.Clean(input) {
		paths = append(paths, sideFiles(target)...)
	}
	return paths
}

// Write checks the file again, and writes it. An earlier output is replaced
// whole or not at all, where its folder allows.
func (f File) Write(data []byte) error {
	if err := f.Check(); err != nil {
		return err
	}
	// Renaming would replace a link, pipe or device itself.
	if info, err := os.Lstat(f.Path); err == nil && info.Mode().IsRegular() {
		if temp, err := os.CreateTemp(filepath.Dir(f.Path), ".lanternfall-*"); err == nil {
			defer os.Remove(temp.Name())
			_ = temp.Chmod(info.Mode()) // not every file system has modes
			_, err := temp.Write(data)
			if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
				return f.failed(err)
			}
			if os.Rename(temp.Name(), f.Path) == nil {
				return nil
			}
		}
	}
	if err := os.WriteFile(f.Path, data, 0o666); err != nil {
		return f.failed(err)
	}
	return nil
}

func (f File) failed(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w; choose a place that exists and can be written to", f.Path, err)
}
