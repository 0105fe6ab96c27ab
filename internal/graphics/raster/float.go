package raster

import (
	"math"
	"unsafe"
)

// lesser returns b when either value is not a number, as the processor's own
// instruction does. It is also much faster than min.
func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

// greater is the like of lesser.
func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// unit clamps between 0 and 1.
func unit(x float32) float32 { return lesser(greater(x, 0), 1) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// bit compiles to no branch.
func bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// BytesOf views 32-bit values as their bytes. Every processor that the game
// runs on puts the low byte first.
func BytesOf(values []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), 4*len(values))
}
