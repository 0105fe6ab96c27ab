package gltfio

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
)

// wrapped returns a unit square whose texture coordinates run from −1 to 2,
// over a picture of 2 × 2 texels that are numbered by their grey.
func wrapped(t testing.TB, across, down gltf.WrappingMode) *scenetest.Scene {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, &image.Gray{Pix: []byte{0, 1, 2, 3}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}); err != nil {
		t.Fatal(err)
	}
	s := textured("data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes()))
	s.Samplers, s.Textures[0].Sampler = []*gltf.Sampler{{WrapS: across, WrapT: down}}, gltf.Index(0)
	s.Materials[0].PBRMetallicRoughness.BaseColorTexture.Extensions = gltf.Extensions{
		"KHR_texture_transform": scenetest.Props{"offset": []float64{-1, -1}, "scale": []float64{3, 3}},
	}
	return s
}

// greyAt returns what a renderer that can only repeat shows at a place on the square.
func greyAt(p Primitive, texture image.Image, x, y float64) int {
	for corners := range slices.Chunk(p.Indices, 3) {
		var u, v, area float64
		inside := true
		for i, corner := range corners {
			b, c := widen(p.Positions[corners[(i+1)%3]]), widen(p.Positions[corners[(i+2)%3]])
			share := (b.X-x)*(c.Y-y) - (b.Y-y)*(c.X-x)
			inside = inside && share >= 0
			u, v, area = u+share*float64(p.UVs[corner][0]), v+share*float64(p.UVs[corner][1]), area+share
		}
		if inside && area > 0 {
			u, v, size := u/area, v/area, texture.Bounds().Size()
			texel := texture.At(int((u-math.Floor(u))*float64(size.X)), int((v-math.Floor(v))*float64(size.Y)))
			return int(color.GrayModel.Convert(texel).(color.Gray).Y)
		}
	}
	return -1
}

func TestEveryWayToWrapATextureSurvivesARendererThatRepeats(t *testing.T) {
	texels := map[gltf.WrappingMode][6]int{
		gltf.WrapRepeat:         {0, 1, 0, 1, 0, 1},
		gltf.WrapClampToEdge:    {0, 0, 0, 1, 1, 1},
		gltf.WrapMirroredRepeat: {1, 0, 0, 1, 1, 0},
	}
	for across, columns := range texels {
		for down, rows := range texels {
			file := parse(t, wrapped(t, across, down))
			drawn := file.DrawnMeshes()[0].Primitives[0]
			for i, column := range columns {
				for j, row := range rows {
					if got := greyAt(drawn, file.Texture(0), (float64(i)+0.4)/6, (float64(j)+0.7)/6); got != column+2*row {
						t.Fatalf("%v by %v: cell %d,%d shows texel %d, want %d", across, down, i, j, got, column+2*row)
					}
				}
			}
		}
	}
}

func TestCuttingAClampedMeshStaysWithinItsAllowance(t *testing.T) {
	file := parse(t, wrapped(t, gltf.WrapClampToEdge, gltf.WrapClampToEdge))
	spare := 45
	if p := file.clampTexture(file.Meshes[0].Primitives[0], 10, &spare); len(p.Indices) != 3*(2+4) || spare != 5 {
		t.Errorf("got %d triangles, with %d to spare", len(p.Indices)/3, spare)
	}
}
