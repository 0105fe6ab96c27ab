package gltfio

import (
	"image"
	"math"
	"slices"

	"github.com/qmuntal/gltf"
)

// A renderer shows one colour times one texture. So a glow that glTF adds to a
// base texture is painted into a copy of that, as an opaque material's alpha is.

// outshines is the strength from which an even glow matters more than the light that falls on a texture.
const outshines = 0.3

// shine is a glow to paint into a texture. Its zero value is none.
type shine struct {
	base, glow [3]float64 // linear colours that multiply the texture, and the spots
	spots      int        // 1 + the index of the picture that glows, or 0 for an even glow
}

// emission returns the colour that a material gives off, and its strength up to 1.
func emission(source *gltf.Material) (glow [3]float64, strength float64) {
	scale := struct{ EmissiveStrength float64 }{1}
	extension(source.Extensions, "KHR_materials_emissive_strength", &scale)
	for i, factor := range source.EmissiveFactor {
		glow[i] = float64(max(factor, 0) * max(scale.EmissiveStrength, 0))
	}
	return glow, clampUnit(max(glow[0], glow[1], glow[2]))
}

func sameTexture(a, b *gltf.TextureInfo) bool { return a != nil && a.Index == b.Index }

// addShine finishes a material that has both a base texture and a glow of its own.
func (r *textureReader) addShine(m *Material, source *gltf.Material, base *gltf.TextureInfo) error {
	glow, strength := emission(source)
	if strength == 0 || m.Emissive || base == nil {
		return nil
	}
	s := shine{base: [3]float64(m.Color[:3]), glow: glow}
	if source.EmissiveTexture != nil {
		// A second picture marks a few glowing spots on a surface that is otherwise lit.
		spots := Material{Name: m.Name, image: -1}
		if err := r.attach(&spots, source.EmissiveTexture); err != nil || spots.image < 0 || m.image < 0 || spots.mapping != m.mapping {
			return err
		}
		s.spots = 1 + spots.image
	} else if s.base == glow {
		m.Unlit, m.Emissive = true, true
		return nil // The game's own models, and so every level made from its kit, tint a glowing texture this way.
	} else if strength >= outshines {
		m.Unlit, m.Emissive = true, true
		for i := range s.base {
			s.base[i] *= 1 - float64(strength*0.6) // as it would look in ordinary light
		}
	}
	if m.image >= 0 && r.afford(r.file.images[m.image].size) {
		m.shine, m.Color = s, [4]float64{1, 1, 1, m.Color[3]}
		return nil
	}
	for i := 0; i < len(glow) && m.Emissive; i++ {
		m.Color[i] = clampUnit(s.base[i] + glow[i])
	}
	return nil
}

// afford counts one more picture against the limit, if there is room for it.
func (r *textureReader) afford(size [2]int) bool {
	if r.pixels+size[0]*size[1] > maxTexturePixels {
		return false
	}
	r.pixels += size[0] * size[1]
	return true
}

// shining returns a picture, which may be nil, with a glow painted in.
func (f *File) shining(picture image.Image, s shine) image.Image {
	if picture == nil || s == (shine{}) {
		return picture
	}
	var spots image.Image = &image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}
	if s.spots > 0 {
		if spots = f.images[s.spots-1].decode(); spots == nil {
			spots = image.NewGray(image.Rect(0, 0, 1, 1))
		}
	}
	// Each level of a displayed colour begins at one of these amounts of light.
	var light, starts [256]float64
	for level := range light {
		light[level], starts[level] = lightOf(float64(level)), lightOf(float64(level)+0.5)
	}
	const steps = 1 << 12
	var shown [steps + 1]uint8
	for i := range shown {
		level, _ := slices.BinarySearch(starts[:255], float64(i)/steps)
		shown[i] = uint8(level)
	}
	painted, glowing := straight(picture), straight(spots)
	size, spotsSize := painted.Rect.Size(), glowing.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			texel, spot := painted.Pix[painted.PixOffset(x, y):], glowing.Pix[glowing.PixOffset(x*spotsSize.X/size.X, y*spotsSize.Y/size.Y):]
			for i := range s.base {
				texel[i] = shown[int(steps*clampUnit(float64(light[texel[i]]*s.base[i])+float64(light[spot[i]]*s.glow[i])))]
			}
		}
	}
	return painted
}

// lightOf is the amount of light of a displayed level, out of 255.
func lightOf(level float64) float64 {
	if level < 0.04045*255 {
		return level / (255 * 12.92)
	}
	return math.Pow((level+0.055*255)/(1.055*255), 2.4)
}
