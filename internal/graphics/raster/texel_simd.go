//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "simd/archsimd"

// alongs is a plane within one row.
type alongs struct{ origin, perX floats }

func (p *plane) rows(y float32) alongs {
	return alongs{allFloats(p.origin + float32(p.perY*y)), allFloats(p.perX)}
}

func (a alongs) at(x floats) floats { return a.origin.Add(a.perX.Mul(x)) }

var (
	// levelScales holds 2^(maxMipLevel - level) for 1 + each level, since WebAssembly cannot shift each lane by its own amount.
	levelScales = archsimd.LoadInt8x16([]int8{0, 64, 32, 16, 8, 4, 2, 1, 15: 0})
	quarters    = signed(allFloats(0.25))
)

func areas(footprint, distance floats) floats {
	return footprint.Mul(distance).Mul(distance).Mul(distance)
}

// mostArea is 4 to the power of the last mip level, as a float's bits.
func (f *shading) mostArea() ints { return signed(ones).Add(allInts(f.lastLevel << 24)) }

// mipScales finds surface.mipLevel in the top byte of each area, and looks up its scale.
func mipScales(area floats, mostArea ints) ints {
	levels := signed(area).Max(signed(ones)).Min(mostArea).Sub(quarters).ShiftAllRight(24)
	return levelScales.LookupOrZero(levels.ToBits().ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint32s().BitsToInt32()
}

// texelColumns and texelRows find the place that surface.texel reads. Whatever u
// and v are, the masks keep it within the texture.
func texelColumns(u floats, widthMask, scales ints) ints {
	return u.ConvertToInt32().And(widthMask).Mul(scales).ShiftAllRight(maxMipLevel)
}

func texelRows(v floats, heightMask, bothHeights, scales ints) ints {
	return v.ConvertToInt32().And(heightMask).Sub(bothHeights).Mul(scales).ShiftAllRight(maxMipLevel).Add(bothHeights)
}

// fetchLow and fetchHigh each read two texels. All four would be too much to inline.
func (u unchecked) fetchLow(places ints) words {
	return allWords(u.word(int(places.GetElem(0)))).SetElem(1, u.word(int(places.GetElem(1))))
}

func (u unchecked) fetchHigh(low words, places ints) words {
	return low.SetElem(2, u.word(int(places.GetElem(2)))).SetElem(3, u.word(int(places.GetElem(3))))
}
