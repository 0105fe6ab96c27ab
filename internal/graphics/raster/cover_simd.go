//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import (
	"math"
	"unsafe"
)

// edgeAt is an edge function in the first row, at some columns.
func (c *coverage) edgeAt(i int, columns ints) ints {
	return allInts(c.edgeX[i]).Mul(columns).Add(allInts(c.edge[i]))
}

// edgeMost is the most that an edge function reaches in any row, at some
// columns or at the four after them.
func edgeMost(first, across, down ints, lastRow int32) ints {
	return first.Add(across.Max(ints{})).Add(down.Mul(allInts(lastRow)).Max(ints{}))
}

// inside tells where no edge function is negative.
func inside(edge0, edge1, edge2 ints) mask { return edge0.Or(edge1).Or(edge2).Greater(minusOnes) }

var minusOnes, cutoffs = allInts(-1), allFloats(cutoff)

// winning is wins. The sign of owner - id says which way the margin counts.
func winning(here, margin, nearest floats, id, owners words) mask {
	return here.Add(owners.Sub(id).And(signBits).Xor(margin.ToBits()).BitsToFloat32()).Greater(nearest)
}

// claimPixels works down one strip of eight columns after another, as a left and a right half.
func claimPixels(c *coverage, id uint32, bandNearness []float32, bandOwners []uint32, stride int) {
	if !useVectors {
		claimPortable(c, id, bandNearness, bandOwners, stride)
		return
	}
	nearness, owners, ids := uncheck(bandNearness), uncheck(bandOwners), allWords(id)
	right0, right1, right2 := allInts(quad*c.edgeX[0]), allInts(quad*c.edgeX[1]), allInts(quad*c.edgeX[2])
	down0, down1, down2 := allInts(c.edgeY[0]), allInts(c.edgeY[1]), allInts(c.edgeY[2])
	for column := int32(0); column < c.columns; column += lanes {
		columns, last := allInts(column).Add(countingInts), c.rows-1
		edge0, edge1, edge2 := c.edgeAt(0, columns), c.edgeAt(1, columns), c.edgeAt(2, columns)
		// Most strips of a wide triangle's box miss it altogether.
		if laneBytes(inside(edgeMost(edge0, right0, down0, last), edgeMost(edge1, right1, down1, last), edgeMost(edge2, right2, down2, last))) == 0 {
			continue
		}
		left := columns.ConvertToFloat32().Mul(allFloats(c.nearnessX))
		right := columns.ConvertToFloat32().Add(fours).Mul(allFloats(c.nearnessX))
		pixel, row := int(c.top)*stride+int(c.left+column), floats{}
		for end := pixel + int(c.rows)*stride; pixel < end; pixel += stride {
			base, margin := allFloats(c.nearness).Add(allFloats(c.nearnessY).Mul(row)), allFloats(c.margin)

			here, nearest, owner := base.Add(left), nearness.floats(pixel), owners.words(pixel)
			won := winning(here, margin, *nearest, ids, *owner).And(inside(edge0, edge1, edge2))
			*nearest, *owner = here.IfElse(won, *nearest), ids.IfElse(won, *owner)

			here, nearest, owner = base.Add(right), nearness.floats(pixel+quad), owners.words(pixel+quad)
			won = winning(here, margin, *nearest, ids, *owner).And(inside(edge0.Add(right0), edge1.Add(right1), edge2.Add(right2)))
			*nearest, *owner = here.IfElse(won, *nearest), ids.IfElse(won, *owner)

			edge0, edge1, edge2, row = edge0.Add(down0), edge1.Add(down1), edge2.Add(down2), row.Add(ones)
		}
	}
}

// claimCutOut is claimPixels with a look at the texture wherever a pixel would be won.
func claimCutOut(c *coverage, id uint32, bandNearness []float32, bandOwners []uint32, stride int, s *surface, bandTop int) {
	if !useVectors || s.filtered {
		claimCutOutPortable(c, id, bandNearness, bandOwners, stride, s, bandTop)
		return
	}
	nearness, owners, ids, f := uncheck(bandNearness), uncheck(bandOwners), allWords(id), s.shading
	for column := int32(0); column < c.columns; column += quad {
		columns := allInts(column).Add(countingInts)
		edge0, edge1, edge2 := c.edgeAt(0, columns), c.edgeAt(1, columns), c.edgeAt(2, columns)
		across := columns.ConvertToFloat32().Mul(allFloats(c.nearnessX))
		for row := range c.rows {
			pixel := int(c.top+row)*stride + int(c.left+column)
			here := allFloats(c.rowNearness(row)).Add(across)
			nearest, owner := *nearness.floats(pixel), *owners.words(pixel)
			won := winning(here, allFloats(c.margin), nearest, ids, owner).And(inside(edge0, edge1, edge2))
			edge0, edge1, edge2 = edge0.Add(allInts(c.edgeY[0])), edge1.Add(allInts(c.edgeY[1])), edge2.Add(allInts(c.edgeY[2]))
			if laneBytes(won) == 0 {
				continue
			}
			x, y := allFloats(float32(c.left+column)-s.x).Add(countingFloats), float32(bandTop+int(c.top+row))-s.y
			distance := ones.Div(s.nearness.rows(y).at(x))
			scales := scalesOf(mipLevels(allFloats(s.footprint), distance, allInts(f.lastLevel)))
			columns := texelColumns(s.u.rows(y).at(x).Mul(distance), allInts(f.widthMask), scales)
			rows := texelRows(s.v.rows(y).at(x).Mul(distance), allInts(f.heightMask), allInts(2*f.heightMask+2), scales)
			places, texture := rows.Mul(allInts(f.stride)).Add(columns), uncheck(f.texels)
			alphas := lowByteFloats(texture.fetchHigh(texture.fetchLow(places), places).ShiftAllRight(24))
			won = won.And(s.alpha.rows(y).at(x).Mul(distance).Mul(alphas).Greater(cutoffs))
			*nearness.floats(pixel), *owners.words(pixel) = here.IfElse(won, nearest), ids.IfElse(won, owner)
		}
	}
}

func findExtremes(byStrip []extremes, bandNearness []float32, rows, stride int) {
	if !useVectors {
		extremesPortable(byStrip, bandNearness, rows, stride)
		return
	}
	nearness := uncheck(bandNearness)
	for strip := range byStrip {
		least, most := allWords(math.MaxUint32), words{}
		for pixel := strip * lanes; pixel < rows*stride; pixel += stride {
			left, right := *nearness.words(pixel), *nearness.words(pixel + quad)
			least, most = least.Min(left.Min(right)), most.Max(left.Max(right))
		}
		byStrip[strip].farthest = math.Float32frombits(min(least.GetElem(0), least.GetElem(1), least.GetElem(2), least.GetElem(3)))
		byStrip[strip].nearest = math.Float32frombits(max(most.GetElem(0), most.GetElem(1), most.GetElem(2), most.GetElem(3)))
	}
}

// markOwners needs no vectors, only fewer jumps. A band is a whole number of strips.
func markOwners(bandOwners []uint32, owning []bool) {
	if !useVectors {
		markPortable(bandOwners, owning)
		return
	}
	owners, marks := uncheck(bandOwners), unsafe.Pointer(unsafe.SliceData(owning))
	mark := func(pixel int) { *(*bool)(unsafe.Add(marks, owners.word(pixel))) = true }
	for pixel := 0; pixel < len(bandOwners); pixel += lanes {
		mark(pixel)
		mark(pixel + 1)
		mark(pixel + 2)
		mark(pixel + 3)
		mark(pixel + 4)
		mark(pixel + 5)
		mark(pixel + 6)
		mark(pixel + 7)
	}
}
