//go:build !purego

package raster

import "golang.org/x/sys/cpu"

// Each inner loop has a portable twin, which is its specification: the AVX2
// version does the same arithmetic in the same order on eight pixels at once.

var useVectors = cpu.X86.HasAVX2

func transform(view *viewport, positions []Vec3, vertices []vertex) {
	if useVectors && len(positions) >= lanes && view.pull == 0 {
		transformAVX2(view, positions, vertices[:len(positions)])
	} else {
		transformPortable(view, positions, vertices)
	}
}

func findSpans(c *coverage) { spansPortable(c) }

func claimPixels(c *coverage, id uint32, nearness []float32, owners []uint32, stride int) {
	if useVectors {
		claimAVX2(c, id, &nearness[0], &owners[0], stride)
	} else {
		claimPortable(c, id, nearness, owners, stride)
	}
}

func claimCutOut(c *coverage, id uint32, nearness []float32, owners []uint32, stride int, s *surface, bandTop int) {
	if useVectors {
		claimCutOutAVX2(c, id, &nearness[0], &owners[0], stride, s, bandTop)
	} else {
		claimCutOutPortable(c, id, nearness, owners, stride, s, bandTop)
	}
}

func findExtremes(byStrip []extremes, nearness []float32, rows, stride int) {
	if useVectors {
		extremesAVX2(byStrip, &nearness[0], rows, stride)
	} else {
		extremesPortable(byStrip, nearness, rows, stride)
	}
}

func (w *worker) markOwners() {
	if owners := w.owners[:w.rows*w.stride]; useVectors {
		markAVX2(owners, &w.owning[0])
	} else {
		markPortable(owners, w.owning)
	}
}

// room is scratch memory that only the loops for WebAssembly and arm64 need.
type room struct{}

func shade(_ *room, pixels, owners []uint32, surfaces []surface, tiles []lightSet, first, end, y int) {
	if useVectors {
		shadeAVX2(&pixels[0], &owners[0], &surfaces[0], &tiles[0], first, end, y)
	} else {
		shadePortable(pixels, owners, surfaces, tiles, first, end, y)
	}
}

func shows(v *blendRow, nearness []float32) bool {
	if useVectors {
		return showsAVX2(v, nearness)
	}
	return showsPortable(v, nearness)
}

func (*worker) blendBare(*surface, int32, bool) bool { return false }

func blend(v *blendRow, nearness []float32, pixels, colors []uint32) {
	if useVectors {
		blendAVX2(v, nearness, &pixels[0], &colors[0])
	} else {
		blendPortable(v, nearness, pixels, colors)
	}
}

func harvest(cells []uint64, lumas []uint8, lumaStride int, pixels []uint32, stride int) {
	if useVectors {
		harvestAVX2(cells, &lumas[0], lumaStride, &pixels[0], stride)
	} else {
		harvestPortable(cells, lumas, lumaStride, pixels, stride)
	}
}

func findEdges(codes, lumas []uint8, first, stride int) {
	if useVectors {
		findEdgesAVX2(codes, &lumas[first], stride)
	} else {
		findEdgesPortable(codes, lumas, first, stride)
	}
}

func addHalo(row []uint32, upper, lower []uint64, down uint64) {
	if useVectors {
		addHaloAVX2(row, &upper[0], &lower[0], down)
	} else {
		addHaloPortable(row, upper, lower, down)
	}
}

// transformAVX2 needs at least eight positions, and ignores the pull.
//
//go:noescape
func transformAVX2(view *viewport, positions []Vec3, vertices []vertex)

// The pixel loops touch up to seven pixels beyond the end of a row.

//go:noescape
func claimAVX2(c *coverage, id uint32, nearness *float32, owners *uint32, stride int)

//go:noescape
func claimCutOutAVX2(c *coverage, id uint32, nearness *float32, owners *uint32, stride int, s *surface, bandTop int)

//go:noescape
func extremesAVX2(byStrip []extremes, nearness *float32, rows, stride int)

//go:noescape
func markAVX2(owners []uint32, owning *bool)

//go:noescape
func shadeAVX2(pixels, owners *uint32, surfaces *surface, tiles *lightSet, first, end, y int)

//go:noescape
func showsAVX2(v *blendRow, nearness []float32) bool

//go:noescape
func blendAVX2(v *blendRow, nearness []float32, pixels, colors *uint32)

//go:noescape
func harvestAVX2(cells []uint64, lumas *uint8, lumaStride int, pixels *uint32, stride int)

//go:noescape
func addHaloAVX2(row []uint32, upper, lower *uint64, down uint64)

// findEdgesAVX2 takes a whole number of edgeLanes.
//
//go:noescape
func findEdgesAVX2(codes []uint8, lumas *uint8, stride int)
