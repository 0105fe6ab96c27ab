//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "unsafe"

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

// room is the memory that the passes share.
type room struct {
	stretch [stretchValues]float32
	runs    runs
	onlyEnd uint32 // stands in for the runs of a row that has one surface
	bare    []bareQuad
}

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
// It is given either one surface, or a whole row of the band, whose runs markOwners has found.
func shade(room *room, pixels, owners []uint32, surfaces []surface, tiles []lightSet, first, end, row int) {
	if !useVectors {
		shadePortable(pixels, owners, surfaces, tiles, first, end, row)
		return
	}
	start, ends := uncheck(room.stretch[:]), unchecked{unsafe.Pointer(&room.onlyEnd)}
	if room.onlyEnd = uint32(end) + 1; len(surfaces) > 1 {
		ends = uncheck(room.runs.ends).from(room.runs.first[row%bandRows])
	}
	for next := first; first < end; first = next {
		s := &surfaces[owners[first]]
		f := s.shading
		if f.fine {
			next = min(int(ends.word(0)), end)
			ends = ends.from(bit(next < end))
			shadePortable(pixels, owners, surfaces, tiles, first, next, row)
			continue
		}
		next, ends = interpolate(start, uncheck(owners), ends, &surfaces[0], f, first, min(end, first+stretchRoom-2*quad), row)
		stop := start.from(next - first)
		var farthest ints
		if f.texels != nil {
			farthest = f.placeTexels(start, stop)
			fetchTexels(start, stop, uncheck(f.texels))
			applyTexels(start, stop)
		} else {
			farthest = applyWhite(start, stop)
		}
		mostFog := fogs(floating(farthest), allFloats(f.fogSlope), allFloats(f.fogOffset), allFloats(f.fogMost))
		foggy := laneBytes(signed(mostFog).Greater(ints{})) != 0
		if f.lights != 0 {
			f.relightStretch(start, tiles, first, next, row)
		}
		if foggy {
			f.fogStretch(start, stop)
		}
		if packStretch(start, stop, uncheck(pixels).from(first)); f.seeThrough {
			s.premultiplyStretch(start, stop, uncheck(pixels).from(first), first, row)
		}
	}
}

// interpolate fills a stretch from the planes of each run's owner. It returns the column at which another shading begins, and the ends of the runs from there on.
func interpolate(at, owners, ends unchecked, surfaces *surface, f *shading, column, limit, row int) (int, unchecked) {
	for rowFloat := float32(row); column < limit; {
		s := (*surface)(unsafe.Add(unsafe.Pointer(surfaces), uintptr(owners.word(column))*unsafe.Sizeof(surface{})))
		if s.shading != f {
			break
		}
		x, y, footprint := allFloats(float32(column)-s.x).Add(countingFloats), rowFloat-s.y, allFloats(s.footprint)
		nearness, u, v := s.nearness.rows(y), s.u.rows(y), s.v.rows(y)
		red, green, blue := s.red.rows(y), s.green.rows(y), s.blue.rows(y)
		end := int(ends.word(0))
		stop := at.from(min(end, limit) - column)
		for column, ends = min(end, limit), ends.from(bit(end <= limit)); ; x = x.Add(fours) {
			*at.floats(distanceSlot) = nearness.at(x)
			*at.floats(redSlot) = red.at(x)
			*at.floats(greenSlot) = green.at(x)
			*at.floats(blueSlot) = blue.at(x)
			*at.floats(uSlot) = u.at(x)
			*at.floats(vSlot) = v.at(x)
			*at.floats(footprintSlot) = footprint
			if at = at.from(quad); !at.before(stop) {
				break
			}
		}
		at = stop
	}
	return column, ends
}

// placeTexels also turns each nearness into a distance, and returns the greatest in each lane.
func (f *shading) placeTexels(at, stop unchecked) (farthest ints) {
	mostArea, stride := f.mostArea(), allInts(f.stride)
	widthMask, heightMask, bothHeights := allInts(f.widthMask), allInts(f.heightMask), allInts(2*f.heightMask+2)
	for ; at.before(stop); at = at.from(quad) {
		distance := ones.Div(*at.floats(distanceSlot))
		scales := mipScales(areas(*at.floats(footprintSlot), distance), mostArea)
		columns, rows := texelColumns(at.floats(uSlot).Mul(distance), widthMask, scales), texelRows(at.floats(vSlot).Mul(distance), heightMask, bothHeights, scales)
		*at.floats(distanceSlot), *at.words(texelSlot) = distance, rows.Mul(stride).Add(columns).ToBits()
		farthest = farthest.Max(signed(distance))
	}
	return farthest
}

// fetchTexels does nothing else, so that many can be on their way from memory at once.
func fetchTexels(at, stop, texture unchecked) {
	fetch := func(slot int) { *(*uint32)(at.from(slot).first) = texture.word(int(at.word(slot))) }
	for ; at.before(stop); at = at.from(quad) {
		fetch(texelSlot)
		fetch(texelSlot + 1)
		fetch(texelSlot + 2)
		fetch(texelSlot + 3)
	}
}

func applyTexels(at, stop unchecked) {
	for ; at.before(stop); at = at.from(quad) {
		texels, distance := *at.words(texelSlot), *at.floats(distanceSlot)
		*at.floats(redSlot) = at.floats(redSlot).Mul(distance).Mul(lowByteFloats(texels))
		*at.floats(greenSlot) = at.floats(greenSlot).Mul(distance).Mul(lowByteFloats(texels.ShiftAllRight(8)))
		*at.floats(blueSlot) = at.floats(blueSlot).Mul(distance).Mul(lowByteFloats(texels.ShiftAllRight(16)))
	}
}

// applyWhite stands for those three passes where there is no texture.
func applyWhite(at, stop unchecked) (farthest ints) {
	for ; at.before(stop); at = at.from(quad) {
		distance := ones.Div(*at.floats(distanceSlot))
		*at.floats(distanceSlot), *at.words(texelSlot) = distance, whiteTexels
		*at.floats(redSlot) = at.floats(redSlot).Mul(distance).Mul(fullLevels)
		*at.floats(greenSlot) = at.floats(greenSlot).Mul(distance).Mul(fullLevels)
		*at.floats(blueSlot) = at.floats(blueSlot).Mul(distance).Mul(fullLevels)
		farthest = farthest.Max(signed(distance))
	}
	return farthest
}

func (f *shading) fogStretch(at, stop unchecked) {
	slope, offset, most := allFloats(f.fogSlope), allFloats(f.fogOffset), allFloats(f.fogMost)
	red, green, blue := allFloats(f.fogRed), allFloats(f.fogGreen), allFloats(f.fogBlue)
	for ; at.before(stop); at = at.from(quad) {
		fog := fogs(*at.floats(distanceSlot), slope, offset, most)
		left := ones.Sub(fog)
		*at.floats(redSlot) = at.floats(redSlot).Mul(left).Add(fog.Mul(red))
		*at.floats(greenSlot) = at.floats(greenSlot).Mul(left).Add(fog.Mul(green))
		*at.floats(blueSlot) = at.floats(blueSlot).Mul(left).Add(fog.Mul(blue))
	}
}

// packStretch makes the pixels.
func packStretch(at, stop, pixels unchecked) {
	for ; at.before(stop); at, pixels = at.from(quad), pixels.from(quad) {
		*pixels.words(0) = packed(channels(*at.floats(redSlot)), channels(*at.floats(greenSlot)), channels(*at.floats(blueSlot))).Or(blackPixels)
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
