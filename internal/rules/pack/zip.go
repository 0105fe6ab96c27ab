package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"lanternfall/internal/content/gltfio"
)

// MaxBytes is the most that a pack may hold, packed or unpacked.
const MaxBytes = 256 << 20

const (
	mostFiles   = 4000
	longestName = 300 // bytes
)

// IsZip reports whether a file's name is a zipped pack's.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// Unzip returns the files of a zip, once their sizes are known to be within the limits. Nothing
// is unpacked until it is read, and nothing is ever written, so a name can lead nowhere else.
func Unzip(data io.ReaderAt, size int64) (fs.FS, error) {
	if size > MaxBytes {
		return nil, fmt.Errorf("it is over the limit of %d MB for a pack; split it", MaxBytes>>20)
	}
	archive, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is damaged, or is not a zip file; get it again")
	}
	if len(archive.File) > mostFiles {
		return nil, fmt.Errorf("it has %d files, over the limit of %d", len(archive.File), mostFiles)
	}
	const encrypted = 1
	total := uint64(0)
	for _, file := range archive.File {
		name := path.Clean(strings.ReplaceAll(file.Name, `\`, "/"))
		switch total += min(file.UncompressedSize64, MaxBytes); {
		case !fs.ValidPath(name) || len(name) > longestName:
			return nil, fmt.Errorf("the name %.80q in it is too long, or leads outside the pack; zip the folder again", file.Name)
		case file.Flags&encrypted != 0:
			return nil, errors.New("it has a password; zip it again without one")
		case file.UncompressedSize64 > gltfio.MaxBytes && IsLevel(name):
			return nil, fmt.Errorf("%.80q in it is over the limit of %d MB for a level", name, gltfio.MaxBytes>>20)
		case total > MaxBytes:
			return nil, fmt.Errorf("it unpacks to over the limit of %d MB for a pack; split it", MaxBytes>>20)
		}
	}
	return archive, nil
}

// With calls use with the files of the folder or the zip at a path on disk.
func With(name string, use func(fs.FS) error) error {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return fmt.Errorf("%s: the pack cannot be read (%w); check the path", name, errors.Unwrap(err))
	case info.IsDir():
		return use(os.DirFS(name))
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: this is not an ordinary file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	files, err := Unzip(file, info.Size())
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return use(files)
}

// At reports whether a path on disk is a folder or a zip.
func At(name string) bool {
	info, err := os.Stat(name)
	return IsZip(name) || err == nil && info.IsDir()
}

// Open reads the pack at a path on disk.
func Open(name string) (p *Pack, err error) {
	err = With(name, func(files fs.FS) error {
		p, err = Read(files, filepath.ToSlash(filepath.Clean(name)))
		return err
	})
	return p, err
}

// Split takes a path such as "levels.zip/a.glb" apart, if it leads into a zip on disk.
func Split(name string) (zipPath, inside string, found bool) {
	for zipPath = filepath.Dir(name); zipPath != filepath.Dir(zipPath); zipPath = filepath.Dir(zipPath) {
		if info, err := os.Stat(zipPath); err == nil {
			inside, _ = filepath.Rel(zipPath, name) // it was made from name
			return zipPath, filepath.ToSlash(inside), IsZip(zipPath) && !info.IsDir()
		}
	}
	return "", "", false
}
