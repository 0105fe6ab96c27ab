package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math/bits"

	xdraw "golang.org/x/image/draw"
)

const (
	// maxTextureSide is more than a full-screen picture can show of one texture.
	maxTextureSide = 2048
	// maxMipLevel stops the chain before an atlas's 64-texel tiles run together.
	maxMipLevel = 6
	// rowPadding is a cache line. Rows a power of two apart would all compete
	// for the same few places in the cache.
	rowPadding = 16
)

// Texture is an immutable, repeating picture with its mip levels.
type Texture struct {
	// texels holds the levels one below another, each at the left of rows of
	// stride texels. Bytes are R, G, B, A from low to high, not premultiplied.
	texels        []uint32
	width, height int // powers of two
	stride        int
	lastLevel     int
	square        bool // never filtered
}

// NewTexture copies a picture, stretched to sides that are powers of two.
func NewTexture(picture image.Image) *Texture {
	size := picture.Bounds().Size()
	t := &Texture{width: textureSide(size.X), height: textureSide(size.Y)}
	t.lastLevel = min(bits.TrailingZeros(uint(min(t.width, t.height))), maxMipLevel)
	t.stride = t.width + rowPadding
	t.texels = make([]uint32, t.levelTop(t.lastLevel+1)*t.stride)

	base := t.Levels().SubImage(image.Rect(0, 0, t.width, t.height)).(*image.NRGBA)
	paletted, _ := picture.(*image.Paletted)
	switch source, isNRGBA := picture.(*image.NRGBA); {
	case size == base.Rect.Size() && paletted != nil:
		t.copyPaletted(paletted)
	case size == base.Rect.Size() && isNRGBA: // for which package draw has no quick way
		for y := range t.height {
			copy(base.Pix[y*base.Stride:][:4*t.width], source.Pix[y*source.Stride:])
		}
	case size == base.Rect.Size() && isOpaque(picture): // whose colours are the same premultiplied
		draw.Draw((*image.RGBA)(base), base.Rect, picture, picture.Bounds().Min, draw.Src)
	case size == base.Rect.Size():
		draw.Draw(base, base.Rect, picture, picture.Bounds().Min, draw.Src)
	case size.X > t.width || size.Y > t.height:
		xdraw.ApproxBiLinear.Scale(base, base.Rect, picture, picture.Bounds(), draw.Src, nil)
	default:
		xdraw.NearestNeighbor.Scale(base, base.Rect, picture, picture.Bounds(), draw.Src, nil)
	}
	for level := 1; level <= t.lastLevel; level++ {
		t.shrinkInto(level)
	}
	t.prepareForFiltering()
	return t
}

func (t *Texture) copyPaletted(picture *image.Paletted) {
	var texels [256]uint32
	for i, entry := range picture.Palette[:min(len(picture.Palette), len(texels))] {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		texels[i] = uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
	}
	for y := range t.height {
		row := t.texels[y*t.stride:][:t.width]
		for x, index := range picture.Pix[y*picture.Stride:][:t.width] {
			row[x] = texels[index]
		}
	}
}

func isOpaque(picture image.Image) bool {
	knowing, ok := picture.(interface{ Opaque() bool })
	return ok && knowing.Opaque()
}

func textureSide(pixels int) int {
	return min(1<<bits.Len(uint(max(pixels, 1)-1)), maxTextureSide)
}

// Size is the size of level 0 in texels.
func (t *Texture) Size() (width, height int) { return t.width, t.height }

// LastLevel is the number of the smallest mip level.
func (t *Texture) LastLevel() int { return t.lastLevel }

// Levels returns all mip levels in one picture, which must not be changed.
// Level n is at the left edge, 2·height·(1 − 2⁻ⁿ) rows down.
func (t *Texture) Levels() *image.NRGBA {
	return &image.NRGBA{
		Pix:    BytesOf(t.texels),
		Stride: 4 * t.stride,
		Rect:   image.Rect(0, 0, t.stride, len(t.texels)/t.stride),
	}
}

func (t *Texture) levelTop(level int) int { return 2*t.height - 2*t.height>>level }

func (t *Texture) shrinkInto(level int) {
	from, to := t.levelTop(level-1), t.levelTop(level)
	for y := range t.height >> level {
		upper := t.texels[(from+2*y)*t.stride:]
		lower := upper[t.stride:]
		for x := range t.width >> level {
			t.texels[(to+y)*t.stride+x] = average([4]uint32{upper[2*x], upper[2*x+1], lower[2*x], lower[2*x+1]})
		}
	}
}

// average weights colours by alpha, so that the colour of clear texels does
// not creep into a cut-out's edge.
func average(texels [4]uint32) uint32 {
	if a, b, c, d := texels[0], texels[1], texels[2], texels[3]; a&b&c&d >= opaqueBlack {
		const even, halves = 0x00ff00ff, 0x00020002 // two channels at a time
		return (a&even+b&even+c&even+d&even+halves)>>2&even | (a>>8&even+b>>8&even+c>>8&even+d>>8&even+halves)>>2&even<<8
	}
	var red, green, blue, alpha uint32
	for _, texel := range texels {
		weight := texel >> 24
		red += (texel & 0xff) * weight
		green += (texel >> 8 & 0xff) * weight
		blue += (texel >> 16 & 0xff) * weight
		alpha += weight
	}
	if alpha == 0 {
		return 0
	}
	half := alpha / 2
	return (red+half)/alpha | (green+half)/alpha<<8 | (blue+half)/alpha<<16 | (alpha+2)/4<<24
}
