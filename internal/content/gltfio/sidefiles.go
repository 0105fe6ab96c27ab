package gltfio

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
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

// SideFile reads a file that a custom property names. Its error reads on from that name.
func (f *File) SideFile(name string) ([]byte, error) { return f.sides.read(name) }
