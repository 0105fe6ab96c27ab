//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import (
	"math/bits"
	"unsafe"
)

// A row is shaded in stretches of pixels that have one shading, and a stretch in several passes. Each is short enough
// to keep its values in registers, and only the first has to mind where one triangle ends and the next begins.

// stretchRoom is how many pixels a stretch may have, with the three that a pass spills over its end.
const stretchRoom = 128

// These are the places in a stretch of the first pixel's values.
const (
	distanceSlot = iota * stretchRoom // its nearness, until the second pass
	redSlot
	greenSlot
	blueSlot
	uSlot
	vSlot
	footprintSlot
	texelSlot // its place in the texture, and then the texel itself
	stretchValues

	// Once the texels are in, the glades reuse the room.
	clearingSlot, frontSlot = uSlot, vSlot
)

// stretch is the memory that the passes share.
type stretch [stretchValues]float32

var (
	whiteTexels = allWords(opaqueWhite)
	blackPixels = allWords(opaqueBlack)
	fullLevels  = allFloats(255)
	rounders    = allFloats(rounder)
	roundedFull = signed(allFloats(rounder + 255))
)

// channels is channel. Each lane has rubbish in its upper half.
func channels(value floats) words {
	return signed(value.Add(rounders)).Max(signed(rounders)).Min(roundedFull).ToBits()
}

// packed makes colours of three channels. Each has rubbish in its top byte.
func packed(r, g, b words) words {
	return r.And(lowByteOfEach).Or(g.ShiftAllLeft(8)).Or(b.ShiftAllLeft(16))
}

// fogs is shading.fogAt.
func fogs(distance, slope, offset, most floats) floats {
	return floating(signed(distance.Mul(slope).Add(offset)).Max(ints{}).Min(signed(most)))
}

func lowByteFloats(texels words) floats {
	return texels.And(lowByteOfEach).BitsToInt32().ConvertToFloat32()
}

// shade may spill over a stretch's end, and the next paints over that. What only a fine picture has is left to the portable loop.
func shade(room *stretch, pixels, owners []uint32, surfaces []surface, tiles []lightSet, first, end, row int) {
	if !useVectors {
		shadePortable(pixels, owners, surfaces, tiles, first, end, row)
		return
	}
	start := unchecked{unsafe.Pointer(room)}
	for next := first; first < end; first = next {
		s := &surfaces[owners[first]]
		f := s.shading
		if f.fine {
			for next++; next < end && owners[next] == owners[first]; {
				next++
			}
			shadePortable(pixels, owners, surfaces, tiles, first, next, row)
			continue
		}
		next = interpolate(start, uncheck(owners), &surfaces[0], f, first, min(end, first+stretchRoom-2*quad), row)
		stop := start.from(next - first)
		if f.texels != nil {
			f.placeTexels(start, stop)
			f.applyTexels(start, stop)
		} else {
			applyWhite(start, stop)
		}
		if f.lights != 0 {
			f.relightStretch(start, tiles, first, next, row)
		}
		if f.fogStretch(start, stop, uncheck(pixels).from(first)); f.seeThrough {
			s.premultiplyStretch(start, stop, uncheck(pixels).from(first), first, row)
		}
	}
}

// interpolate fills a stretch from the planes of each pixel's owner, and returns the column at which another shading begins.
func interpolate(at, owners unchecked, surfaces *surface, f *shading, column, end, row int) int {
	for column < end {
		owner := owners.word(column)
		s := (*surface)(unsafe.Add(unsafe.Pointer(surfaces), uintptr(owner)*unsafe.Sizeof(surface{})))
		if s.shading != f {
			return column
		}
		x, y := allFloats(float32(column)-s.x).Add(countingFloats), float32(row)-s.y
		nearness, u, v := s.nearness.rows(y), s.u.rows(y), s.v.rows(y)
		red, green, blue := s.red.rows(y), s.green.rows(y), s.blue.rows(y)
		// The owners are compared ahead of the sums, so that a wrong guess at the end of the run is found out soon.
		for same := owners.sameAfter(column, owner); ; same = owners.sameAfter(column, owner) {
			*at.floats(distanceSlot) = nearness.at(x)
			*at.floats(redSlot) = red.at(x)
			*at.floats(greenSlot) = green.at(x)
			*at.floats(blueSlot) = blue.at(x)
			*at.floats(uSlot) = u.at(x)
			*at.floats(vSlot) = v.at(x)
			*at.floats(footprintSlot) = allFloats(s.footprint)
			if same != 1<<32-1 {
				count := 1 + bits.TrailingZeros64(uint64(same)+1)/8
				at, column = at.from(count), column+count
				break
			}
			if at, column, x = at.from(quad), column+quad, x.Add(fours); column >= end {
				break
			}
		}
	}
	return end
}

// sameAfter has a byte of ones for each of the four words after a place that holds a value.
func (u unchecked) sameAfter(place int, value uint32) uint32 {
	return laneBytes(u.from(place).words(1).Equal(allWords(value)))
}

// placeTexels also turns each nearness into a distance.
func (f *shading) placeTexels(at, stop unchecked) {
	mostArea, stride := f.mostArea(), allInts(f.stride)
	widthMask, heightMask, bothHeights := allInts(f.widthMask), allInts(f.heightMask), allInts(2*f.heightMask+2)
	for ; at.before(stop); at = at.from(quad) {
		distance := ones.Div(*at.floats(distanceSlot))
		scales := mipScales(areas(*at.floats(footprintSlot), distance), mostArea)
		columns, rows := texelColumns(at.floats(uSlot).Mul(distance), widthMask, scales), texelRows(at.floats(vSlot).Mul(distance), heightMask, bothHeights, scales)
		*at.floats(distanceSlot), *at.words(texelSlot) = distance, rows.Mul(stride).Add(columns).ToBits()
	}
}

func (f *shading) applyTexels(at, stop unchecked) {
	for texture := uncheck(f.texels); at.before(stop); at = at.from(quad) {
		texels := allWords(texture.word(int(at.word(texelSlot)))).SetElem(1, texture.word(int(at.word(texelSlot+1)))).
			SetElem(2, texture.word(int(at.word(texelSlot+2)))).SetElem(3, texture.word(int(at.word(texelSlot+3))))
		distance := *at.floats(distanceSlot)
		*at.words(texelSlot) = texels
		*at.floats(redSlot) = at.floats(redSlot).Mul(distance).Mul(lowByteFloats(texels))
		*at.floats(greenSlot) = at.floats(greenSlot).Mul(distance).Mul(lowByteFloats(texels.ShiftAllRight(8)))
		*at.floats(blueSlot) = at.floats(blueSlot).Mul(distance).Mul(lowByteFloats(texels.ShiftAllRight(16)))
	}
}

// applyWhite stands for both of those passes where there is no texture.
func applyWhite(at, stop unchecked) {
	for ; at.before(stop); at = at.from(quad) {
		distance := ones.Div(*at.floats(distanceSlot))
		*at.floats(distanceSlot), *at.words(texelSlot) = distance, whiteTexels
		*at.floats(redSlot) = at.floats(redSlot).Mul(distance).Mul(fullLevels)
		*at.floats(greenSlot) = at.floats(greenSlot).Mul(distance).Mul(fullLevels)
		*at.floats(blueSlot) = at.floats(blueSlot).Mul(distance).Mul(fullLevels)
	}
}

// fogStretch makes the pixels.
func (f *shading) fogStretch(at, stop, pixels unchecked) {
	slope, offset, most := allFloats(f.fogSlope), allFloats(f.fogOffset), allFloats(f.fogMost)
	red, green, blue := allFloats(f.fogRed), allFloats(f.fogGreen), allFloats(f.fogBlue)
	for ; at.before(stop); at, pixels = at.from(quad), pixels.from(quad) {
		fog := fogs(*at.floats(distanceSlot), slope, offset, most)
		left := ones.Sub(fog)
		r := channels(at.floats(redSlot).Mul(left).Add(fog.Mul(red)))
		g := channels(at.floats(greenSlot).Mul(left).Add(fog.Mul(green)))
		b := channels(at.floats(blueSlot).Mul(left).Add(fog.Mul(blue)))
		*pixels.words(0) = packed(r, g, b).Or(blackPixels)
	}
}

// premultiplyStretch is for a see-through surface, which has its stretch to itself.
func (s *surface) premultiplyStretch(at, stop, pixels unchecked, column, row int) {
	x, alpha, cover := allFloats(float32(column)-s.x).Add(countingFloats), s.alpha.rows(float32(row)-s.y), allWords(s.cover)
	for ; at.before(stop); at, pixels, x = at.from(quad), pixels.from(quad), x.Add(fours) {
		alphas := channels(alpha.at(x).Mul(*at.floats(distanceSlot)).Mul(lowByteFloats(at.words(texelSlot).ShiftAllRight(24))))
		alphas = twice(alphas.And(lowByteOfEach))
		colors := pixels.words(0).AndNot(blackPixels).Or(cover)
		*pixels.words(0) = dimEven(colors, alphas).Or(dimEven(colors.ShiftAllRight(8), alphas).ShiftAllLeft(8))
	}
}
