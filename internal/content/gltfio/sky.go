package gltfio

import (
	"image"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"
)

// readSky loads the picture that the scene's "sky_image" names: one in the file, or else a side file.
func (f *File) readSky(sides *sideFiles) error {
	name := ""
	for key, value := range f.Properties {
		if linked, isLink := value.(map[string]any); isLink { // Blender writes a property that points at an image like this
			value = linked["name"]
		}
		if text, isText := value.(string); isText && strings.EqualFold(strings.TrimSpace(key), "sky_image") {
			name = max(name, strings.TrimSpace(text))
		}
	}
	if name == "" {
		return nil
	}
	// It is read as the only texture of another file, so that nothing decodes it with the materials'.
	doc := *f.doc
	index := slices.IndexFunc(doc.Images, func(image *gltf.Image) bool {
		return image != nil && (strings.EqualFold(image.Name, name) || strings.EqualFold(image.Name, strings.TrimSuffix(name, path.Ext(name))))
	})
	if index < 0 {
		index, doc.Images = 0, []*gltf.Image{{URI: (&url.URL{Path: name}).EscapedPath()}}
	}
	apart := &File{doc: &doc}
	_, err := (&textureReader{file: apart, sides: sides}).load(index)
	for _, warning := range apart.Warnings {
		f.warn("Scene", "its sky_image, "+warning.Object+", is not shown: "+warning.Problem, warning.Remedy)
	}
	f.sky = apart.images
	return err
}

// Sky decodes the picture that the scene's "sky_image" names. It is nil if there is none that can be read.
func (f *File) Sky() image.Image {
	if f == nil || len(f.sky) == 0 {
		return nil
	}
	return f.sky[0].decode()
}
