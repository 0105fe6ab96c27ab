package glb

import (
	"bytes"
	"fmt"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets/gen/internal/mesh"
)

// Material says how a part is drawn. Its colour is multiplied by the vertex
// colours and the texture.
type Material struct {
	Name     string
	Color    mesh.Color // zero means white
	Texture  *Texture
	Glow     bool // emissive, so drawn unlit
	Alpha    gltf.AlphaMode
	TwoSided bool
}

// Texture is a repeating image, stored in the file.
type Texture struct {
	Name string
	PNG  []byte
}

func (w *writer) addMaterial(material *Material) (int, error) {
	if index, seen := w.materials[material]; seen {
		return index, nil
	}
	color := mesh.White.Linear()
	if material.Color != (mesh.Color{}) {
		for i, part := range material.Color.Linear() {
			color[i] = decimal(part)
		}
	}
	out := &gltf.Material{
		Name:                 material.Name,
		AlphaMode:            material.Alpha,
		DoubleSided:          material.TwoSided,
		PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &color, MetallicFactor: gltf.Float(0)},
	}
	if material.Glow {
		out.EmissiveFactor = [3]float64(color[:3])
	}
	if material.Texture != nil {
		texture, err := w.addTexture(material.Texture)
		if err != nil {
			return 0, err
		}
		out.PBRMetallicRoughness.BaseColorTexture = &gltf.TextureInfo{Index: texture}
	}
	w.materials[material] = len(w.doc.Materials)
	w.doc.Materials = append(w.doc.Materials, out)
	return w.materials[material], nil
}

func (w *writer) addTexture(texture *Texture) (int, error) {
	if index, seen := w.textures[texture]; seen {
		return index, nil
	}
	image, err := modeler.WriteImage(w.doc, texture.Name, "image/png", bytes.NewReader(texture.PNG))
	if err != nil {
		return 0, fmt.Errorf("texture %q: %w", texture.Name, err)
	}
	w.textures[texture] = len(w.doc.Textures)
	w.doc.Textures = append(w.doc.Textures, &gltf.Texture{Source: &image})
	return w.textures[texture], nil
}
