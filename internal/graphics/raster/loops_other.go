//go:build purego || !(amd64 || (goexperiment.simd && go1.27 && (wasm || arm64)))

package raster

// Without vector instructions, the inner loops are their portable twins.

func transform(view *viewport, positions []Vec3, vertices []vertex) {
	transformPortable(view, positions, vertices)
}

func findSpans(c *coverage) { spansPortable(c) }

func claimPixels(c *coverage, id uint32, nearness []float32, owners []uint32, stride int) {
	claimPortable(c, id, nearness, owners, stride)
}

func claimCutOut(c *coverage, id uint32, nearness []float32, owners []uint32, stride int, s *surface, bandTop int) {
	claimCutOutPortable(c, id, nearness, owners, stride, s, bandTop)
}

func findExtremes(byStrip []extremes, nearness []float32, rows, stride int) {
	extremesPortable(byStrip, nearness, rows, stride)
}

func (w *worker) markOwners() { markPortable(w.owners[:w.rows*w.stride], w.owning) }

// room is scratch memory that only the loops for WebAssembly and arm64 need.
type room struct{}

func shade(_ *room, pixels, owners []uint32, surfaces []surface, tiles []lightSet, first, end, y int) {
	shadePortable(pixels, owners, surfaces, tiles, first, end, y)
}

func shows(v *blendRow, nearness []float32) bool { return showsPortable(v, nearness) }

func (*worker) blendBare(*surface, int32, bool) bool { return false }

func blend(v *blendRow, nearness []float32, pixels, colors []uint32) {
	blendPortable(v, nearness, pixels, colors)
}
