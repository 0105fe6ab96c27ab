// Package library loads the files that gltfio has rewritten into Tetra3D.
package library

import (
	"bytes"
	"fmt"
	"image"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/render"
)

// Read loads a rewritten .glb, with textures that both renderers can read.
func Read(rewritten []byte) (lib *tetra3d.Library, err error) {
	// Tetra3D reports what it dislikes by panicking. The rewrite avoids every known case.
	defer func() {
		if cause := recover(); cause != nil {
			lib, err = nil, fmt.Errorf("Tetra3D cannot load it (%v); export it again as plain glTF 2.0", cause) //nolint:staticcheck // a name
		}
	}()
	if lib, err = tetra3d.LoadGLTFData(bytes.NewReader(rewritten), nil); err != nil {
		return nil, err
	}
	materials, err := gltfio.Materials(rewritten)
	if err != nil {
		return nil, err
	}
	textures := map[image.Image]*render.Texture{}
	for i, material := range materials {
		if material.Texture == nil {
			continue
		}
		if textures[material.Texture] == nil {
			textures[material.Texture] = render.NewTexture(material.Texture)
		}
		render.StyleOf(lib.Materials[i]).Texture = textures[material.Texture]
	}
	return lib, nil
}
