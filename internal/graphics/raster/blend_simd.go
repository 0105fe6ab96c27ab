//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

var (
	evenBytes = allWords(0x00ff00ff)
	rounding  = allWords(0x00800080).ReshapeToUint16s()
)

// twice copies the low half of each lane into its high half.
func twice(alphas words) words { return alphas.Or(alphas.ShiftAllLeft(16)) }

// dimEven is dim for the first and third byte of each colour, with the alphas given twice.
func dimEven(colors, alphas words) words {
	product := colors.And(evenBytes).ReshapeToUint16s().Mul(alphas.ReshapeToUint16s()).Add(rounding)
	return product.Add(product.ShiftAllRight(8)).ShiftAllRight(8).ReshapeToUint32s()
}

// showing is blendRow.shows, as all ones or zeros. Flip is all ones for a hidden row.
func (a alongs) showing(columns, end, solid floats, flip ints) ints {
	return a.at(columns).Greater(solid).ToInt32x4().Xor(flip).Masked(columns.Less(end))
}

func shows(v *blendRow, nearness []float32) bool {
	if !useVectors {
		return showsPortable(v, nearness)
	}
	solid, row, flip := uncheck(nearness), alongs{allFloats(v.nearness), allFloats(v.perX)}, allInts(-int32(bit(v.hidden)))
	columns, end := allFloats(v.column).Add(countingFloats), allFloats(v.column+float32(len(nearness)))
	for i := 0; i < len(nearness); i += quad {
		if laneBytes(row.showing(columns, end, *solid.floats(i), flip).Less(ints{})) != 0 {
			return true
		}
		columns = columns.Add(fours)
	}
	return false
}

func blend(v *blendRow, nearness []float32, pixelRow, colorRow []uint32) {
	if !useVectors {
		blendPortable(v, nearness, pixelRow, colorRow)
		return
	}
	pixels, colors := uncheck(pixelRow), uncheck(colorRow)
	solid, row, flip := uncheck(nearness), alongs{allFloats(v.nearness), allFloats(v.perX)}, allInts(-int32(bit(v.hidden)))
	columns, end := allFloats(v.column).Add(countingFloats), allFloats(v.column+float32(len(nearness)))
	for i := 0; i < len(nearness); i += quad {
		// A colour of 0 leaves its pixel as it is.
		color := colors.words(i).And(row.showing(columns, end, *solid.floats(i), flip).ToBits())
		behind, left := *pixels.words(i), twice(color.Not().ShiftAllRight(24))
		behind = dimEven(behind, left).Or(dimEven(behind.ShiftAllRight(8), left).ShiftAllLeft(8))
		*pixels.words(i) = added(behind, color)
		columns = columns.Add(fours)
	}
}

// blendBare shades and blends a triangle from one of its rows on, if it has no texture or light, and reports whether it did.
// Sparks, marks and silhouettes are like that, and their rows are too short to be worth the passes of a stretch.
func (w *worker) blendBare(s *surface, row int32, hidden bool) bool {
	if !useVectors || s.texels != nil || s.lit {
		return false
	}
	c, f, flip := &w.coverage, s.shading, allInts(-int32(bit(hidden)))
	for ; row < c.rows; row++ {
		first, end := c.spans.first[row%bandRows], c.spans.end[row%bandRows]
		start, y := int(c.top+row)*w.stride+int(c.left), float32(w.top+int(c.top+row))-s.y
		depths := alongs{allFloats(c.rowNearness(row) + c.margin), allFloats(c.nearnessX)}
		for column := first; column < end; column += quad {
			columns, pixel := allInts(column).Add(countingInts).ConvertToFloat32(), start+int(column)
			shown := depths.showing(columns, allFloats(float32(end)), *uncheck(w.nearness).floats(pixel), flip)
			if laneBytes(shown.Less(ints{})) == 0 {
				continue
			}
			x := columns.Add(allFloats(float32(c.left) - s.x))
			distance := ones.Div(s.nearness.rows(y).at(x))
			fog := fogs(distance, allFloats(f.fogSlope), allFloats(f.fogOffset), allFloats(f.fogMost))
			left := ones.Sub(fog)
			r := s.red.rows(y).at(x).Mul(distance).Mul(fullLevels).Mul(left).Add(fog.Mul(allFloats(f.fogRed)))
			g := s.green.rows(y).at(x).Mul(distance).Mul(fullLevels).Mul(left).Add(fog.Mul(allFloats(f.fogGreen)))
			b := s.blue.rows(y).at(x).Mul(distance).Mul(fullLevels).Mul(left).Add(fog.Mul(allFloats(f.fogBlue)))
			colors := packed(channels(r), channels(g), channels(b)).AndNot(blackPixels).Or(allWords(f.cover))
			alphas := twice(channels(s.alpha.rows(y).at(x).Mul(distance).Mul(fullLevels)).And(lowByteOfEach))
			colors = dimEven(colors, alphas).Or(dimEven(colors.ShiftAllRight(8), alphas).ShiftAllLeft(8)).And(shown.ToBits())
			behind, through := uncheck(w.pixels).words(pixel), twice(colors.Not().ShiftAllRight(24))
			*behind = added(dimEven(*behind, through).Or(dimEven(behind.ShiftAllRight(8), through).ShiftAllLeft(8)), colors)
		}
	}
	return true
}

// added adds colours, up to white.
func added(a, b words) words {
	return a.ReshapeToUint8s().AddSaturated(b.ReshapeToUint8s()).ReshapeToUint32s()
}
