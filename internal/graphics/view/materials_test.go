package view

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/camera"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
	"lanternfall/level"
)

// A poster is a material on a square that fills the view, with a green one behind it.
type poster struct {
	material    gltf.Material
	base, glow  []color.NRGBA // its textures' left and right halves, if it has them
	leftAlpha   uint8         // of its left corners, whose right ones are solid; 0 for no colours
	nearest     bool
	left, right color.RGBA // as it should look, a quarter of the way in from each side; clear if that is only to be bluish
}

func (p *poster) addTo(t *testing.T, s *scenetest.Scene, x, z float64) {
	t.Helper()
	texture := func(texels []color.NRGBA) *gltf.TextureInfo {
		if texels == nil {
			return nil
		}
		picture := image.NewNRGBA(image.Rect(0, 0, 16, 1))
		for x := range 16 {
			picture.SetNRGBA(x, 0, texels[x/8])
		}
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, picture); err != nil {
			t.Fatal(err)
		}
		sampler := &gltf.Sampler{}
		if p.nearest {
			sampler.MagFilter = gltf.MagNearest
		}
		s.Textures = append(s.Textures, &gltf.Texture{Source: new(len(s.Images)), Sampler: new(len(s.Samplers))})
		s.Images = append(s.Images, &gltf.Image{URI: "data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes())})
		s.Samplers = append(s.Samplers, sampler)
		return &gltf.TextureInfo{Index: len(s.Textures) - 1}
	}
	if p.material.PBRMetallicRoughness == nil {
		p.material.PBRMetallicRoughness = &gltf.PBRMetallicRoughness{}
	}
	p.material.PBRMetallicRoughness.BaseColorTexture, p.material.EmissiveTexture = texture(p.base), texture(p.glow)
	square := &gltf.Primitive{Material: new(len(s.Materials)), Indices: new(modeler.WriteIndices(s.Document, []uint16{0, 1, 2, 0, 2, 3})), Attributes: gltf.PrimitiveAttributes{
		gltf.POSITION:   modeler.WritePosition(s.Document, [][3]float32{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}),
		gltf.TEXCOORD_0: modeler.WriteTextureCoord(s.Document, [][2]float32{{0, 1}, {1, 1}, {1, 0}, {0, 0}}),
	}}
	if left, right := [4]uint8{255, 255, 255, p.leftAlpha}, [4]uint8{255, 255, 255, 255}; p.leftAlpha > 0 {
		square.Attributes[gltf.COLOR_0] = modeler.WriteColor(s.Document, [][4]uint8{left, right, right, left})
	}
	s.Empty("Decor", scenetest.V(x, 30, z), nil).Mesh = new(len(s.Meshes))
	s.Materials, s.Meshes = append(s.Materials, &p.material), append(s.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{square}})
}

func TestALevelsMaterialsFollowTheGLTFSpecification(t *testing.T) {
	unlit := gltf.Extensions{"KHR_materials_unlit": scenetest.Props{}}
	mask := func(cutoff float64, factor [4]float64) gltf.Material {
		return gltf.Material{Extensions: unlit, AlphaMode: gltf.AlphaMask, AlphaCutoff: &cutoff, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &factor}}
	}
	emissive := func(strength float64, glow [3]float64, base [4]float64) gltf.Material {
		return gltf.Material{
			Extensions:     gltf.Extensions{"KHR_materials_emissive_strength": scenetest.Props{"emissiveStrength": strength}},
			EmissiveFactor: glow, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &base},
		}
	}
	reds := func(left, right uint8) []color.NRGBA { return []color.NRGBA{{255, 0, 0, left}, {255, 0, 0, right}} }
	white, black := [4]float64{1, 1, 1, 1}, color.NRGBA{A: 255}
	red, hole, bluish := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{}
	posters := map[string]*poster{
		"a low cutoff":           {material: mask(0.1, white), base: reds(20, 30), left: hole, right: red},
		"a high cutoff":          {material: mask(0.9, white), base: reds(225, 235), left: hole, right: red},
		"a cutoff of 0":          {material: mask(0, white), base: reds(0, 9), left: red, right: red},
		"a cutoff of 1":          {material: mask(1, white), base: reds(250, 255), left: hole, right: red},
		"the factor's alpha":     {material: mask(0.5, [4]float64{1, 1, 1, 0.6}), base: reds(200, 220), left: hole, right: red},
		"that, with no texture":  {material: mask(0.5, [4]float64{1, 0, 0, 0.4}), left: hole, right: hole},
		"the vertices' alpha":    {material: mask(0.5, [4]float64{1, 0, 0, 1}), leftAlpha: 1, left: hole, right: red},
		"opaque ignores alpha":   {material: gltf.Material{Extensions: unlit}, base: reds(0, 90), leftAlpha: 1, left: red, right: red},
		"no emissive strength":   {material: emissive(0, [3]float64{1, 0, 0}, [4]float64{0, 0, 1, 1}), left: bluish, right: bluish},
		"more emissive strength": {material: emissive(5, [3]float64{0.2, 0, 0}, [4]float64{0, 0, 0, 1}), left: red, right: red},
		"a glow on a texture": {
			material: emissive(1, [3]float64{1, 0, 0}, white), base: []color.NRGBA{black, {0, 0, 255, 255}}, left: red, right: color.RGBA{255, 0, 170, 255},
		},
		"glowing spots": {
			material: emissive(1, [3]float64{0, 0, 1}, white), base: []color.NRGBA{black, black}, glow: []color.NRGBA{black, {255, 255, 255, 255}},
			left: color.RGBA{A: 255}, right: bluish,
		},
		"filtered": {material: gltf.Material{Extensions: unlit}, base: []color.NRGBA{black, {255, 0, 0, 255}}, left: color.RGBA{A: 255}, right: red},
		"nearest":  {material: gltf.Material{Extensions: unlit}, base: []color.NRGBA{black, {255, 0, 0, 255}}, left: color.RGBA{A: 255}, right: red, nearest: true},
	}
	s, places := scenetest.Level(), map[string]float64{}
	s.Scenes[0].Extras = scenetest.Props{"gloom": 0}
	for name, p := range posters {
		places[name] = float64(6 * len(places))
		p.addTo(t, s, places[name], 0)
		(&poster{material: mask(0, white), base: []color.NRGBA{{0, 255, 0, 255}, {0, 255, 0, 255}}}).addTo(t, s, places[name], -0.1)
	}
	lvl, err := level.Load(s.Save(t))
	if err != nil {
		t.Fatal(err)
	}
	playback, err := NewPlayback(lvl, nil, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, p := range posters {
		frame := playback.Run.Frame()
		frame.Camera = camera.View{Eye: scenetest.V(places[name], 30, 2), Target: scenetest.V(places[name], 30, 0), FOV: 90, Near: 0.1}
		playback.Update(frame, nil, 0)
		render.EffectsOf(playback.Scene()).Glow = 0
		for _, quality := range []render.Quality{render.Plain, render.Fine} {
			picture := render.PictureAt(quality, playback.Scene(), playback.Camera(), 128, 128)
			for x, want := range map[int]color.RGBA{32: p.left, 96: p.right} {
				got, near := picture.RGBAAt(x, 64), func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
				if !near(got.R, want.R) || !near(got.G, want.G) || want != bluish && !near(got.B, want.B) || want == bluish && got.B < 80 {
					t.Errorf("%s, %v: column %d is %v, want %v", name, quality, x, got, want)
				}
			}
			if blurred := picture.RGBAAt(62, 64).R > 0; (name == "filtered" || p.nearest) && blurred != (quality == render.Fine && !p.nearest) {
				t.Errorf("%s, %v: blurred is %t", name, quality, blurred)
			}
		}
	}
}
