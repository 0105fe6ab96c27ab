package gltfio

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/internal/content/scenetest"
)

// Both are 16 × 16: black above, white at the lower left and red at the lower right.
var (
	losslessWebP, _ = base64.StdEncoding.DecodeString("UklGRioAAABXRUJQVlA4TB0AAAAvD8ADABcw//M///MfKAWBAGHSpFMHEf2fAPbSBwA=")
	lossyWebP, _    = base64.StdEncoding.DecodeString("UklGRjgAAABXRUJQVlA4ICwAAAAwAQCdASoQABAAAMASJaAAA3AA/vj0P//NCv//HZ///5ohb//3eS///WVgAA==")
)

func openWithWebP(t *testing.T, data []byte, beside bool) (*File, error) {
	t.Helper()
	s, folder := scenetest.Level(), t.TempDir()
	s.ExtensionsRequired = []string{"EXT_texture_webp"}
	s.Textures = []*gltf.Texture{{Extensions: gltf.Extensions{"EXT_texture_webp": scenetest.Props{"source": 0}}}}
	s.Materials = []*gltf.Material{{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorTexture: &gltf.TextureInfo{}}}}
	if s.Images = []*gltf.Image{{URI: "a.webp"}}; beside {
		scenetest.Write(t, filepath.Join(folder, "a.webp"), data)
	} else {
		s.Images[0] = &gltf.Image{MimeType: "image/webp", BufferView: new(modeler.WriteBufferView(s.Document, gltf.TargetNone, data))}
	}
	return Open(scenetest.Write(t, filepath.Join(folder, "a.glb"), s.GLB(t)))
}

func TestWebPTexturesLoadInTheirTrueColours(t *testing.T) {
	for i, data := range [][]byte{losslessWebP, lossyWebP, losslessWebP, lossyWebP} {
		file, err := openWithWebP(t, data, i < 2)
		if err != nil || file.Texture(0) == nil {
			t.Fatalf("case %d: no texture: %v", i, err)
		}
		for at, want := range map[image.Point]color.NRGBA{{3, 3}: {}, {3, 12}: {R: 255, G: 255, B: 255}, {12, 12}: {R: 255}} {
			got := color.NRGBAModel.Convert(file.Texture(0).At(at.X, at.Y)).(color.NRGBA)
			if far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 5 }; far(got.R, want.R) || far(got.G, want.G) || far(got.B, want.B) {
				t.Errorf("case %d at %v: got %v, want %v", i, at, got, want)
			}
		}
		if exported, err := file.Export(); err != nil || !bytes.Contains(exported, []byte("image/png")) {
			t.Errorf("case %d: the export has no PNG: %v", i, err)
		}
	}
}

func TestAWebPThatIsCutShortOrTooLargeIsReported(t *testing.T) {
	for length := 1; length < len(lossyWebP); length++ {
		if file, err := openWithWebP(t, lossyWebP[:length], true); err != nil || len(file.Warnings) != 1 || file.Texture(0) != nil {
			t.Fatalf("with %d bytes: no warning: %v", length, err)
		}
	}
	wide := slices.Clone(lossyWebP)
	wide[27] = 0x20 // the high byte of its width
	if _, err := openWithWebP(t, wide, false); err == nil || !strings.Contains(err.Error(), "8208 x 16, over the limit") {
		t.Errorf("got %v", err)
	}
}
