package raster

import "image"

// A place within a texel is counted in texelSteps each way.
const (
	texelBits  = 6
	texelSteps = 1 << texelBits
)

// BlankTexture returns a texture that is solid white.
func BlankTexture() *Texture {
	return NewTexture(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}).KeepSquare()
}

// KeepSquare has the texture show its nearest texel at every quality, and returns it. Call it before the texture is drawn.
func (t *Texture) KeepSquare() *Texture {
	t.square = true
	return t
}

// Square reports whether the texture is never filtered.
func (t *Texture) Square() bool { return t.square }

// prepareForFiltering follows each row with its first texel, so that a texel's neighbour is always
// next to it. It also colours blank texels like those beside them, or a cut-out would have a black fringe.
func (t *Texture) prepareForFiltering() {
	for level := 0; level <= t.lastLevel; level++ {
		width, height := t.width>>level, t.height>>level
		row := func(y int) []uint32 { return t.texels[(t.levelTop(level)+y&(height-1))*t.stride:] }
		for y := range height {
			here, around := row(y), [3][]uint32{row(y - 1), row(y), row(y + 1)}
			for x, texel := range here[:width] {
				if texel == 0 {
					here[x] = mostSolid(&around, (x-1)&(width-1), x, (x+1)&(width-1)) &^ opaqueBlack
				}
			}
			here[width] = here[0]
		}
	}
}

func mostSolid(rows *[3][]uint32, left, middle, right int) (most uint32) {
	for _, row := range rows {
		most = max(most, row[left], row[middle], row[right])
	}
	if most>>24 == 0 {
		return 0
	}
	return most
}

// sample returns the texture's colour at a place, given in texels of its first level.
func (s *surface) sample(u, v, distance float32) uint32 {
	if !s.filtered {
		return s.texel(u, v, s.mipLevel(distance))
	}
	if r := &s.ripple; r.sizeU != 0 {
		u, v = u+float32(wave(float32(v*r.wavesV)+r.phase)*r.sizeU), v+float32(wave(float32(u*r.wavesU)+r.phase)*r.sizeV)
	}
	level := s.mipLevel(distance) & 31
	across, down := int32(u*texelSteps)>>level-texelSteps/2, int32(v*texelSteps)>>level-texelSteps/2
	bothHeights, rowMask := 2*(s.heightMask+1), s.heightMask>>level
	first := (bothHeights-bothHeights>>level)*s.stride + across>>texelBits&(s.widthMask>>level)
	upper, lower := s.texels[first+down>>texelBits&rowMask*s.stride:][:2], s.texels[first+(down>>texelBits+1)&rowMask*s.stride:][:2]
	right, below := uint64(across&(texelSteps-1)), uint64(down&(texelSteps-1))
	return join(mixSpread(mixSpread(spread(upper[0]), spread(upper[1]), right), mixSpread(spread(lower[0]), spread(lower[1]), right), below))
}

// mixSpread goes so many texelSteps from one spread colour to another.
func mixSpread(from, to, steps uint64) uint64 {
	return (from*(texelSteps-steps) + to*steps + texelSteps/2*eachChannel) >> texelBits & lowBytes
}

// ripple is a [Ripple] in texels.
type ripple struct{ sizeU, sizeV, wavesU, wavesV, phase float32 }

// wave is much like a sine, with a period of 1.
func wave(turns float32) float32 {
	part := turns - floor(turns) - 0.5
	return part * (8 - float32(abs(part)*16))
}
