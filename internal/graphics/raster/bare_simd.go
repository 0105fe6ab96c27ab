//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "unsafe"

// Sparks, marks and silhouettes have no texture or light, and their rows are too short to be worth
// the passes of a stretch. Each such bare triangle is a list of quads instead, whatever rows they are in.

// A bareQuad is four pixels of a row, of which at least one shows.
type bareQuad struct {
	x, y          float32 // of the first, from the surface's corner
	pixel         int     // its place in the band
	shown         words
	color, alphas words
}

func (q *bareQuad) after(count int) *bareQuad {
	return (*bareQuad)(unsafe.Add(unsafe.Pointer(q), count*int(unsafe.Sizeof(bareQuad{}))))
}

// blendBare shades and blends a triangle from one of its rows on, if it is bare, and reports whether it did.
func (w *worker) blendBare(s *surface, row int32, hidden bool) bool {
	if !useVectors || s.texels != nil || s.lit {
		return false
	}
	quads := w.listBare(s, int(row), hidden)
	s.shadeBare(quads)
	pixels := uncheck(w.pixels)
	for i := range quads {
		q := &quads[i]
		colors := dimEven(q.color, q.alphas).Or(dimEven(q.color.ShiftAllRight(8), q.alphas).ShiftAllLeft(8))
		behind := *pixels.words(q.pixel)
		if s.cover != 0 {
			through := q.alphas.Xor(evenBytes)
			behind = dimEven(behind, through).Or(dimEven(behind.ShiftAllRight(8), through).ShiftAllLeft(8))
		}
		*pixels.words(q.pixel) = added(behind, colors)
	}
	return true
}

func (w *worker) listBare(s *surface, row int, hidden bool) []bareQuad {
	c, nearness, flip := &w.coverage, uncheck(w.nearness), allInts(-int32(bit(hidden)))
	w.room.bare = resized(w.room.bare, int(c.rows*(c.columns/quad+1))+1)
	first, count, left := &w.room.bare[0], 0, float32(c.left)-s.x
	for ; row < int(c.rows); row++ {
		column, end := int(c.spans.first[row&(bandRows-1)]), int(c.spans.end[row&(bandRows-1)])
		start, y := (int(c.top)+row)*w.stride+int(c.left), float32(w.top+int(c.top)+row)-s.y
		depths, ends := alongs{allFloats(c.rowNearness(int32(row)) + c.margin), allFloats(c.nearnessX)}, allFloats(float32(end))
		for ; column < end; column += quad {
			shown := depths.showing(allFloats(float32(column)).Add(countingFloats), ends, *nearness.floats(start + column), flip)
			q := first.after(count)
			q.x, q.y, q.pixel, q.shown = float32(column)+left, y, start+column, shown.ToBits()
			count += bit(laneBytes(shown.Less(ints{})) != 0)
		}
	}
	return w.room.bare[:count]
}

// shadeBare gives each quad its colours, and their alphas twice. A pixel that does not show has an alpha of 0.
func (s *surface) shadeBare(quads []bareQuad) {
	f := s.shading
	for i := range quads {
		q := &quads[i]
		x, y := allFloats(q.x).Add(countingFloats), q.y
		distance := ones.Div(s.nearness.rows(y).at(x))
		r := s.red.rows(y).at(x).Mul(distance).Mul(fullLevels)
		g := s.green.rows(y).at(x).Mul(distance).Mul(fullLevels)
		b := s.blue.rows(y).at(x).Mul(distance).Mul(fullLevels)
		q.alphas = twice(channels(s.alpha.rows(y).at(x).Mul(distance).Mul(fullLevels)).And(lowByteOfEach.And(q.shown)))
		if f.fogMost != 0 {
			fog := fogs(distance, allFloats(f.fogSlope), allFloats(f.fogOffset), allFloats(f.fogMost))
			left := ones.Sub(fog)
			r, g, b = r.Mul(left).Add(fog.Mul(allFloats(f.fogRed))), g.Mul(left).Add(fog.Mul(allFloats(f.fogGreen))), b.Mul(left).Add(fog.Mul(allFloats(f.fogBlue)))
		}
		q.color = packed(channels(r), channels(g), channels(b)).AndNot(blackPixels).Or(allWords(f.cover))
	}
}
