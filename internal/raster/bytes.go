package raster

import "unsafe"

// bytesOf views 32-bit values as their bytes. Every processor that the game
// runs on puts the low byte first.
func bytesOf[T uint32 | float32](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), 4*len(values))
}
