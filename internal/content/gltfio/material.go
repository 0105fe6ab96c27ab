package gltfio

import (
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"lanternfall/physics"
)

// Material is what the game's renderers can show of a glTF material: one
// colour times one texture, lit or not.
type Material struct {
	Name        string
	Color       [4]float64 // linear RGBA; for an emissive material, the colour it shines
	Alpha       gltf.AlphaMode
	Unlit       bool // as every emissive material is
	Emissive    bool
	Cutoff      float64 // the alpha under which a masked material has a hole; above 0
	Nearest     bool    // its sampler asks for square texels
	DoubleSided bool

	image   int // -1 for none
	wrap    [2]gltf.WrappingMode
	mapping textureMapping
	shine   shine
}

var white = [4]float64{1, 1, 1, 1}

// textureMapping is KHR_texture_transform, which is baked into the vertices.
type textureMapping struct {
	TexCoord      int
	Offset, Scale [2]float64
	Rotation      float64

	sin, cos float64
}

func (m *textureMapping) apply(u, v float64) [2]float32 {
	u, v = float64(u*m.Scale[0]), float64(v*m.Scale[1])
	u, v = float64(m.cos*u)+float64(m.sin*v)+m.Offset[0], float64(m.cos*v)-float64(m.sin*u)+m.Offset[1]
	if !finite(u, v) {
		return [2]float32{}
	}
	return [2]float32{float32(u), float32(v)}
}

func (f *File) readMaterials(sides *sideFiles) error {
	textures := &textureReader{file: f, sides: sides, loaded: map[int]int{}}
	for i := range f.doc.Materials {
		source, err := entry(f.doc.Materials, i, "material")
		if err != nil {
			return err
		}
		material, texture := simplify(source)
		if texture != nil {
			err = textures.attach(&material, texture)
		}
		if err == nil {
			err = textures.addShine(&material, source, texture)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", label("material", source.Name, i), err)
		}
		f.Materials = append(f.Materials, material)
	}
	f.Materials = append(f.Materials, Material{Name: "plain", Color: white, DoubleSided: true, image: -1})
	return nil
}

// simplify picks the one colour and texture that best stand for a material.
func simplify(source *gltf.Material) (Material, *gltf.TextureInfo) {
	m := Material{
		Name: source.Name, Color: white, Alpha: source.AlphaMode,
		Unlit: source.Extensions["KHR_materials_unlit"] != nil, DoubleSided: source.DoubleSided, image: -1,
	}
	var texture *gltf.TextureInfo
	if pbr := source.PBRMetallicRoughness; pbr != nil {
		m.Color, texture = pbr.BaseColorFactorOrDefault(), pbr.BaseColorTexture
	}
	older := struct {
		DiffuseFactor  [4]float64
		DiffuseTexture *gltf.TextureInfo
	}{DiffuseFactor: white}
	if extension(source.Extensions, "KHR_materials_pbrSpecularGlossiness", &older) {
		m.Color, texture = older.DiffuseFactor, older.DiffuseTexture
	}

	// Two pictures, or a picture and an even glow, are left to addShine.
	if glow, strength := emission(source); strength > 0 && (texture == nil || sameTexture(source.EmissiveTexture, texture)) {
		m.Unlit, m.Emissive, texture = true, true, source.EmissiveTexture
		for i := range glow {
			m.Color[i] = glow[i] + float64(m.Color[i]*(1-strength))
		}
	}
	for i := range m.Color {
		m.Color[i] = clampUnit(m.Color[i])
	}
	if m.Cutoff = source.AlphaCutoffOrDefault(); m.Alpha == gltf.AlphaMask && !(m.Cutoff > 0) {
		m.Alpha = gltf.AlphaOpaque
	}
	if m.Alpha == gltf.AlphaOpaque {
		m.Color[3] = 1
	}
	return m, texture
}

func newMapping(info *gltf.TextureInfo) textureMapping {
	mapping := textureMapping{TexCoord: info.TexCoord, Scale: [2]float64{1, 1}}
	extension(info.Extensions, "KHR_texture_transform", &mapping)
	mapping.sin, mapping.cos = physics.SinCos(math.Mod(mapping.Rotation, 2*math.Pi))
	return mapping
}
