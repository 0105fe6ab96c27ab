package gltfio

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// These read on from the name of the file they concern.
var (
	errMissing = errors.New("is missing")
	errOutside = errors.New("is outside the file's own folder")
)

// sideFiles resolves the URIs of one file, within what is left of the size limit.
type sideFiles struct {
	folder   fs.FS                          // nil when the file came from memory
	budget   int                            // bytes
	listings map[string]map[string][]string // the names in each folder, by their loose spelling
}

// locate finds the file that a URI means. Asking before opening keeps a named
// pipe from blocking for ever.
func (s *sideFiles) locate(uri string) (name string, info fs.FileInfo, err error) {
	if name, err = localName(uri); err != nil {
		return "", nil, err
	}
	if s.folder == nil {
		return name, nil, errMissing
	}
	if info, err = fs.Stat(s.folder, name); !errors.Is(err, fs.ErrNotExist) {
		return name, info, unreadable(err)
	}
	// Some exporters leave a % in a name unescaped.
	for _, other := range []string{uri, s.respell(name)} {
		if !fs.ValidPath(other) {
			continue
		}
		if info, err := fs.Stat(s.folder, other); !errors.Is(err, fs.ErrNotExist) {
			return other, info, unreadable(err)
		}
	}
	return name, nil, errMissing
}

func (s *sideFiles) read(uri string) ([]byte, error) {
	if isDataURI(uri) {
		return decodeDataURI(uri)
	}
	name, info, err := s.locate(uri)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("is not an ordinary file")
	}
	file, err := s.folder.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	data, err := readUpTo(file, s.budget)
	if errors.Is(err, errTooLarge) {
		return nil, fmt.Errorf("with %q %w", name, err)
	}
	s.budget -= len(data)
	return data, err
}

func isDataURI(uri string) bool { return strings.HasPrefix(uri, "data:") }

func decodeDataURI(uri string) ([]byte, error) {
	_, encoded, found := strings.Cut(uri, ";base64,")
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if !found || err != nil {
		return nil, errors.New("is not valid base64")
	}
	return data, nil
}

// localName turns a URI into a slash-separated path below the file's folder.
func localName(uri string) (string, error) {
	name := path.Clean(strings.ReplaceAll(shortURI(uri), `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":/") {
		return "", errOutside
	}
	return name, nil
}

// shortURI is a URI as its maker would know it.
func shortURI(uri string) string {
	if isDataURI(uri) {
		return "data:..."
	}
	if name, err := url.PathUnescape(uri); err == nil {
		return name
	}
	return uri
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

// SideFile reads a file that a custom property names. Its error reads on from that name.
func (f *File) SideFile(name string) ([]byte, error) { return f.sides.read(name) }

// SideFiles lists the paths of the files that the glTF file at a path refers
// to, whether they exist or not. It is empty if the file cannot be read.
func SideFiles(name string) []string {
	data, err := readMain(name, func() (fs.File, error) { return os.Open(name) })
	if err != nil {
		return nil
	}
	doc, _, err := decodeJSON(data)
	if err != nil {
		return nil
	}
	var paths []string
	sides := &sideFiles{folder: confinedFolder(filepath.Dir(name))}
	add := func(uri string) {
		if uri == "" || isDataURI(uri) {
			return
		}
		if local, _, _ := sides.locate(uri); local != "" {
			paths = append(paths, filepath.Join(filepath.Dir(name), filepath.FromSlash(local)))
		}
	}
	for _, buffer := range doc.Buffers {
		if buffer != nil {
			add(buffer.URI)
		}
	}
	for _, image := range doc.Images {
		if image != nil {
			add(image.URI)
		}
	}
	for _, scene := range doc.Scenes {
		if scene == nil {
			continue
		}
		values := properties(scene.Extras)
		for _, key := range slices.Sorted(maps.Keys(values)) {
			name, _ := values[key].(string)
			if key = strings.ToLower(strings.TrimSpace(key)); path.Ext(name) != "" && (key == "music" || key == "sky_image") {
				add(strings.TrimSpace(name))
			}
		}
	}
	return paths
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
