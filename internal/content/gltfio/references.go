package gltfio

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"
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

// SideFiles lists the paths of the files that the glTF file at a path refers
// to, whether they exist or not. It is empty if the file cannot be read.
func SideFiles(name string) []string {
	data, err := readMain(name, func() (fs.File, error) { return os.Open(name) })
	if err != nil {
		return nil
	}
	var doc struct { // Decoding it all would take four times as long.
		Buffers, Images []struct{ URI string }
		Scenes          []gltf.Scene
	}
	if text, _, err := splitContainer(data); err != nil || checkJSONSize(text) != nil || json.Unmarshal(text, &doc) != nil {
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
	for _, file := range slices.Concat(doc.Buffers, doc.Images) {
		add(file.URI)
	}
	for _, scene := range doc.Scenes {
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
