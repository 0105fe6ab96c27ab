package gltfio

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// OutsideFiles lists the images that the glTF file at a path refers to outside
// its own folder. The game never reads them, but they are its maker's work.
func OutsideFiles(name string) []string {
	data, _ := readMain(name, func() (fs.File, error) { return os.Open(name) })
	doc, _, err := decodeJSON(data)
	if err != nil {
		return nil
	}
	var paths []string
	for _, image := range doc.Images {
		if image == nil {
			continue
		}
		if _, err := localName(image.URI); err != nil {
			path := strings.ReplaceAll(strings.TrimPrefix(shortURI(image.URI), "file://"), `\`, "/")
			if !filepath.IsAbs(path) {
				path = filepath.Dir(name) + "/" + path // Join would undo ".." without following links
			}
			paths = append(paths, path)
		}
	}
	return paths
}
