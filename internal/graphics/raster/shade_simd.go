//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "math/bits"

var (
	perFogStep   = allFloats(1.0 / fogSteps)
	fullChannels = allFloats(255)
	whiteTexels  = allWords(opaqueWhite)
	blackPixels  = allWords(opaqueBlack)
	// Adding 2²³ to a small whole float leaves it in the low bits, which is
	// quicker than converting it.
	lowBitsShift = allFloats(1 << 23)
)

// channels is channel. Each lane has rubbish in its top byte.
func channels(value floats) words {
	return wholeWithin(value.Add(halves), fullChannels).Add(lowBitsShift).ToBits()
}

func lowByteFloats(texels words) floats {
	return texels.And(lowByteOfEach).BitsToInt32().ConvertToFloat32()
}

// shade colours each run of pixels with one owner four at a time. It may spill
// over a run's end, and the next run paints over that. What only a fine picture has is left to the portable loop.
func shade(pixelRow, ownerRow []uint32, surfaces []surface, tiles []lightSet, first, end, row int) {
	if !useVectors {
		shadePortable(pixelRow, ownerRow, surfaces, tiles, first, end, row)
		return
	}
	pixels, owners := uncheck(pixelRow), uncheck(ownerRow)
	for first < end {
		owner := owners.word(first)
		s := &surfaces[owner]
		if s.fine {
			next := first + 1
			for next < end && owners.word(next) == owner {
				next++
			}
			shadePortable(pixelRow, ownerRow, surfaces, tiles, first, next, row)
			first = next
			continue
		}
		f, sameOwner := s.shading, allWords(owner)
		x, y := allFloats(float32(first)-s.x).Add(countingFloats), float32(row)-s.y
		nearness, u, v := s.nearness.rows(y), s.u.rows(y), s.v.rows(y)
		red, green, blue := s.red.rows(y), s.green.rows(y), s.blue.rows(y)
		for {
			distance := ones.Div(nearness.at(x))
			texels := whiteTexels
			if f.texels != nil {
				scales := scalesOf(mipLevels(allFloats(s.footprint), distance, allInts(f.lastLevel)))
				columns := texelColumns(u.at(x).Mul(distance), allInts(f.widthMask), scales)
				rows := texelRows(v.at(x).Mul(distance), allInts(f.heightMask), allInts(2*f.heightMask+2), scales)
				places, texture := rows.Mul(allInts(f.stride)).Add(columns), uncheck(f.texels)
				texels = texture.fetchHigh(texture.fetchLow(places), places)
			}
			fog := distance.Mul(allFloats(f.fogSlope)).Add(allFloats(f.fogOffset))
			fog = wholeWithin(fog, allInts(f.fogMost).ConvertToFloat32()).Mul(perFogStep)
			unclouded := ones.Sub(fog)
			unfogged := unclouded.Mul(distance)
			if f.lit {
				unfogged = distance
			}
			reds := red.at(x).Mul(unfogged).Mul(lowByteFloats(texels))
			greens := green.at(x).Mul(unfogged).Mul(lowByteFloats(texels.ShiftAllRight(8)))
			blues := blue.at(x).Mul(unfogged).Mul(lowByteFloats(texels.ShiftAllRight(16)))
			if l, set := f.lighting, f.lights&tiles[first>>tileShift]; set != 0 { // This is the gloom's part of surface.relight.
				grey, share := reds.Mul(redShares).Add(greens.Mul(greenShares)).Add(blues.Mul(blueShares)), allFloats(f.gloom)
				var shine floats
				if glades := set & allGlades; glades != 0 {
					rayX := allFloats(s.rayX).Add(allFloats(l.rayPerX).Mul(x))
					clearing, front := l.clearings(rayX.Mul(distance), allFloats(s.rayY+float32(l.rayPerY*y)).Mul(distance), distance, glades)
					share, shine = ones.Sub(clearing.Mul(clearing).Mul(threes.Sub(clearing.Add(clearing)))).Mul(share), grey.Add(frontFloors).Mul(front)
				}
				reds = drained(reds, grey, share, l.Tint.R).Add(shine.Mul(allFloats(l.Front.R)))
				greens = drained(greens, grey, share, l.Tint.G).Add(shine.Mul(allFloats(l.Front.G)))
				blues = drained(blues, grey, share, l.Tint.B).Add(shine.Mul(allFloats(l.Front.B)))
			}
			if f.lit {
				reds, greens, blues = reds.Mul(unclouded), greens.Mul(unclouded), blues.Mul(unclouded)
			}
			r := channels(reds.Add(fog.Mul(allFloats(f.fogRed))))
			g := channels(greens.Add(fog.Mul(allFloats(f.fogGreen))))
			b := channels(blues.Add(fog.Mul(allFloats(f.fogBlue))))
			colors := r.Or(g.ShiftAllLeft(8)).Or(b.ShiftAllLeft(16)).Or(blackPixels)
			if f.seeThrough {
				alphas := channels(s.alpha.rows(y).at(x).Mul(distance).Mul(lowByteFloats(texels.ShiftAllRight(24))))
				alphas = twice(alphas.And(lowByteOfEach))
				colors = colors.AndNot(blackPixels).Or(allWords(f.cover))
				colors = dimEven(colors, alphas).Or(dimEven(colors.ShiftAllRight(8), alphas).ShiftAllLeft(8))
			}
			*pixels.words(first) = colors

			others := laneBytes(owners.words(first + 1).NotEqual(sameOwner))
			first += 1 + bits.TrailingZeros32(others|1<<24)/8
			if bit(others == 0)&bit(first < end) == 0 {
				break
			}
			x = x.Add(fours)
		}
	}
}
