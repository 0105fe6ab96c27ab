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

// added adds colours, up to white.
func added(a, b words) words {
	return a.ReshapeToUint8s().AddSaturated(b.ReshapeToUint8s()).ReshapeToUint32s()
}
