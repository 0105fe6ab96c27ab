package gltfio

import (
	"image"
	"image/color"
)

func hasHoles(picture image.Image) bool {
	whole, knows := picture.(interface{ Opaque() bool })
	return knows && !whole.Opaque()
}

// filled returns a picture with its alpha ignored.
func filled(picture image.Image) image.Image {
	copied := straight(picture)
	for i := 3; i < len(copied.Pix); i += 4 {
		copied.Pix[i] = 255
	}
	return copied
}

// straight copies a picture, and keeps the colours of its clear texels. Package draw would blacken them.
func straight(picture image.Image) *image.NRGBA {
	bounds := picture.Bounds()
	copied := image.NewNRGBA(bounds.Sub(bounds.Min))
	if from, indexed := picture.(*image.Paletted); indexed {
		var palette [256][4]uint8
		for i, c := range from.Palette[:min(len(from.Palette), len(palette))] {
			straight := color.NRGBAModel.Convert(c).(color.NRGBA)
			palette[i] = [4]uint8{straight.R, straight.G, straight.B, straight.A}
		}
		for y := range bounds.Dy() {
			for x, index := range from.Pix[y*from.Stride:][:bounds.Dx()] {
				*(*[4]uint8)(copied.Pix[y*copied.Stride+4*x:]) = palette[index]
			}
		}
		return copied
	}
	for y := range bounds.Dy() {
		if from, same := picture.(*image.NRGBA); same {
			copy(copied.Pix[y*copied.Stride:][:copied.Stride], from.Pix[y*from.Stride:])
			continue
		}
		for x := range bounds.Dx() {
			c := picture.At(bounds.Min.X+x, bounds.Min.Y+y)
			if deep, is := c.(color.NRGBA64); is {
				c = color.NRGBA{uint8(deep.R >> 8), uint8(deep.G >> 8), uint8(deep.B >> 8), uint8(deep.A >> 8)}
			}
			copied.Set(x, y, c)
		}
	}
	return copied
}
