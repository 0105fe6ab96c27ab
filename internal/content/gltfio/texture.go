package gltfio

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // the two formats that glTF allows
	_ "image/png"
	"sync"

	"github.com/qmuntal/gltf"
)

// encodedImage is a PNG, JPEG or WebP whose header has been checked. Its pixels stay
// packed until something is drawn, so that the simulation never pays for them.
type encodedImage struct {
	name   string
	format string
	data   []byte
	size   [2]int
	pixels func() image.Image
}

const resaveTexture = "save it again as PNG, JPEG or WebP"

// textureReader loads each image once, however many materials use it.
type textureReader struct {
	file   *File
	sides  *sideFiles
	loaded map[int]int // from glTF's index to one in File.images, or -1
	pixels int
}

func (r *textureReader) attach(material *Material, info *gltf.TextureInfo) error {
	doc := r.file.doc
	texture, err := entry(doc.Textures, info.Index, "texture")
	if err != nil {
		return err
	}
	// A WebP may come with a PNG or JPEG for readers that do not know it, which is the better copy.
	source := struct{ Source *int }{texture.Source}
	if source.Source == nil {
		extension(texture.Extensions, "EXT_texture_webp", &source)
	}
	if source.Source == nil {
		r.file.warn(material.Name, "its texture has no PNG, JPEG or WebP picture, and is left out", resaveTexture)
		return nil
	}
	index, seen := r.loaded[*source.Source]
	if !seen {
		if index, err = r.load(*source.Source); err != nil {
			return err
		}
		r.loaded[*source.Source] = index
	}
	material.image, material.mapping = index, newMapping(info)
	if texture.Sampler != nil {
		sampler, err := entry(doc.Samplers, *texture.Sampler, "sampler")
		if err != nil {
			return err
		}
		material.wrap = [2]gltf.WrappingMode{sampler.WrapS, sampler.WrapT}
		material.Nearest = sampler.MagFilter == gltf.MagNearest
	}
	return nil
}

// load returns -1, with a warning, for a picture that the level can do without.
func (r *textureReader) load(index int) (int, error) {
	source, err := entry(r.file.doc.Images, index, "image")
	if err != nil {
		return -1, err
	}
	picture := encodedImage{name: source.Name}
	if source.URI != "" && !isDataURI(source.URI) {
		picture.name = shortURI(source.URI)
	} else if picture.name == "" {
		picture.name = fmt.Sprint("image ", index)
	}
	if source.BufferView != nil {
		if picture.data, err = viewBytes(r.file.doc, *source.BufferView); err != nil {
			return -1, err
		}
	} else if picture.data, err = r.sides.read(source.URI); errors.Is(err, errTooLarge) {
		return -1, err
	} else if err != nil {
		r.file.warn(picture.name, fmt.Sprint("this texture ", err), "put it in the file's folder or below, or export one .glb")
		return -1, nil
	}

	config, format, err := image.DecodeConfig(bytes.NewReader(picture.data))
	if err != nil || format != "png" && format != "jpeg" && format != "webp" || config.Width == 0 || config.Height == 0 {
		r.file.warn(picture.name, "this texture is not a readable PNG, JPEG or WebP", resaveTexture)
		return -1, nil
	}
	if config.Width > MaxTextureSize || config.Height > MaxTextureSize {
		return -1, fmt.Errorf("texture %q is %d x %d, over the limit of 4096 x 4096; scale it down", picture.name, config.Width, config.Height)
	}
	if format == "png" && !bytes.Contains(picture.data[max(0, len(picture.data)-4096):], []byte("IEND")) {
		r.file.warn(picture.name, "this texture is cut short", resaveTexture)
		return -1, nil
	}
	if format == "webp" && !wholeWebP(picture.data) {
		r.file.warn(picture.name, "this texture is cut short, or is an animation", resaveTexture)
		return -1, nil
	}
	if !r.afford([2]int{config.Width, config.Height}) {
		r.file.warn(picture.name, "this texture is left out, as the others already equal sixteen of 4096 x 4096", "scale the textures down")
		return -1, nil
	}
	picture.format, picture.size = format, [2]int{config.Width, config.Height}
	picture.pixels = sync.OnceValue(picture.decode)
	r.file.images = append(r.file.images, picture)
	return len(r.file.images) - 1, nil
}

// decode returns nil for a picture that is damaged past its header.
func (e *encodedImage) decode() image.Image {
	pixels, _, err := image.Decode(bytes.NewReader(e.data))
	if err != nil {
		return nil
	}
	if e.format == "webp" {
		widenRange(pixels)
	}
	return pixels
}

// Texture returns a material's picture, or nil if it has none that can be read.
// The file keeps it once it is decoded.
func (f *File) Texture(material int) image.Image {
	m := &f.Materials[material]
	if m.image < 0 {
		return nil
	}
	return mirrored(f.shining(f.images[m.image].pixels(), m.shine), copies(m.wrap))
}

// ConvertTextures returns what convert makes of each material's picture, or nil
// if it has none. Materials that share a picture share the result, and the file keeps no pixels.
// If the pictures are too many to draw at their full size, the largest are shrunk first.
func ConvertTextures[T any](f *File, convert func(picture image.Image, nearest bool) *T) []*T {
	type use struct {
		copies          image.Point
		shine           shine
		nearest, filled bool
	}
	textures, users := make([]*T, len(f.Materials)), map[int][]int{}
	for m, material := range f.Materials {
		users[material.image] = append(users[material.image], m)
	}
	for i, times := range f.halvings() {
		if len(users[i]) == 0 {
			continue
		}
		picture, converted := halved(f.images[i].decode(), times), map[use]*T{}
		if picture == nil {
			continue
		}
		holed := hasHoles(picture)
		for _, m := range users[i] {
			material := &f.Materials[m]
			u := use{copies(material.wrap), material.shine, material.Nearest, holed && material.Alpha == gltf.AlphaOpaque}
			if converted[u] == nil {
				shown := f.shining(picture, u.shine)
				if u.filled {
					shown = filled(shown)
				}
				converted[u] = convert(mirrored(shown, u.copies), u.nearest)
			}
			textures[m] = converted[u]
		}
	}
	return textures
}
