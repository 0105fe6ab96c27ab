package gltfio

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"testing"
)

// FuzzTexture holds that any bytes, given as a texture, are left out or decode to the size that was checked.
func FuzzTexture(f *testing.F) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		f.Fatal(err)
	}
	for _, seed := range [][]byte{picture(f, 2, 2), photo.Bytes(), losslessWebP, lossyWebP} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse("fuzz", textured("data:image/png;base64,"+base64.StdEncoding.EncodeToString(data)).GLB(t))
		if err != nil {
			return
		}
		if texture := file.Texture(0); texture != nil && texture.Bounds().Size() != image.Pt(file.images[0].size[0], file.images[0].size[1]) {
			t.Errorf("its header says %v, but it is %v", file.images[0].size, texture.Bounds())
		}
		ConvertTextures(file, func(picture image.Image, _ bool) *image.NRGBA { return straight(picture) })
	})
}
