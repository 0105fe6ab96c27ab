package gltfio

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"

	_ "golang.org/x/image/webp" // for EXT_texture_webp
)

// wholeWebP reports whether a WebP is as long as it says, and is one picture and no film.
func wholeWebP(data []byte) bool {
	const flagsAt, animated = 20, 1 << 1
	return len(data) > flagsAt && uint64(binary.LittleEndian.Uint32(data[4:]))+8 <= uint64(len(data)) &&
		(string(data[12:16]) != "VP8X" || data[flagsAt]&animated == 0)
}

// widenRange corrects a lossy WebP. Its black is 16 and its white 235, as in
// video, but package image takes them for 0 and 255, which looks washed out.
func widenRange(picture image.Image) {
	planes, lossy := picture.(*image.YCbCr)
	if withAlpha, has := picture.(*image.NYCbCrA); has {
		planes, lossy = &withAlpha.YCbCr, true
	}
	if !lossy {
		return
	}
	stretch := func(plane []uint8, from, to, span int) {
		for i, value := range plane {
			plane[i] = uint8(min(max((2*(int(value)-from)*255+(2*to+1)*span)/(2*span), 0), 255))
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}

// portable returns the picture as a PNG or a JPEG, which every reader of glTF knows.
func (e *encodedImage) portable() (data []byte, format string) {
	if e.format == "webp" {
		var out bytes.Buffer
		if pixels := e.decode(); pixels != nil && png.Encode(&out, pixels) == nil {
			return out.Bytes(), "png"
		}
	}
	return e.data, e.format
}
