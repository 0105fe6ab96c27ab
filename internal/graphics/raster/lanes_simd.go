//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import (
	"simd/archsimd"
	"unsafe"
)

// The files named *_simd.go hold the inner loops for WebAssembly and arm64. Each
// gives the same bytes as its portable twin, for four pixels at once, and touches
// up to eight pixels beyond the end of a row.
//
// They are shaped by WebAssembly, where Go makes every call and every jump dear,
// and a bounds check too. So they index without checks, as the assembly does,
// and their helpers are small enough to be inlined.

// useVectors is false only while a test runs the portable twins.
var useVectors = true

// quad is how many values a vector holds.
const quad = 4

type (
	floats = archsimd.Float32x4
	ints   = archsimd.Int32x4
	words  = archsimd.Uint32x4
	mask   = archsimd.Mask32x4
)

func allFloats(value float32) floats { return archsimd.BroadcastFloat32x4(value) }

func allInts(value int32) ints { return archsimd.BroadcastInt32x4(value) }

func allWords(value uint32) words { return archsimd.BroadcastUint32x4(value) }

// Go would build a constant vector anew at each use, and loading one is quicker.
var (
	countingInts   = archsimd.LoadInt32x4([]int32{0, 1, 2, 3})
	countingFloats = countingInts.ConvertToFloat32()
	halves         = allFloats(0.5)
	ones           = allFloats(1)
	fours          = allFloats(quad)
	signBits       = allWords(1 << 31)
	lowByteOfEach  = allWords(0xff)
	firstBytes     = archsimd.LoadInt8x16([]int8{0, 4, 8, 12, 15: 0})
)

// unchecked is a slice that is indexed without bounds checks.
type unchecked struct{ first unsafe.Pointer }

func uncheck[T float32 | uint32](values []T) unchecked {
	return unchecked{unsafe.Pointer(unsafe.SliceData(values))}
}

func (u unchecked) from(i int) unchecked { return unchecked{unsafe.Add(u.first, 4*i)} }

func (u unchecked) before(other unchecked) bool { return uintptr(u.first) < uintptr(other.first) }

func (u unchecked) word(i int) uint32 { return *(*uint32)(unsafe.Add(u.first, 4*i)) }

func (u unchecked) floats(i int) *floats { return (*floats)(unsafe.Add(u.first, 4*i)) }

func (u unchecked) words(i int) *words { return (*words)(unsafe.Add(u.first, 4*i)) }

// laneBytes has one byte for each lane of a mask, from the lowest: 0xff or 0.
func laneBytes(m mask) uint32 {
	bytes := m.ToInt32x4().ToBits().ReshapeToUint8s().BitsToInt8()
	return bytes.LookupOrZero(firstBytes).ToBits().ReshapeToUint32s().GetElem(0)
}

// Floats that are not negative are in the same order as their bits, and WebAssembly's own Min and Max are slow for the sake of NaNs.

func signed(values floats) ints { return values.ToBits().BitsToInt32() }

func floating(values ints) floats { return values.ToBits().BitsToFloat32() }
