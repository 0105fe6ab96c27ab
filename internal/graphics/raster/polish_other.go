//go:build purego || !amd64

package raster

// A fine picture is polished by the portable loops wherever there is no AVX2.

func harvest(cells []uint64, lumas []uint8, lumaStride int, pixels []uint32, stride int) {
	harvestPortable(cells, lumas, lumaStride, pixels, stride)
}

func findEdges(codes, lumas []uint8, first, stride int) {
	findEdgesPortable(codes, lumas, first, stride)
}

func addHalo(row []uint32, upper, lower []uint64, down uint64) {
	addHaloPortable(row, upper, lower, down)
}
