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

// inside tells where no edge function is negative.
func inside(edge0, edge1, edge2 ints) mask { return edge0.Or(edge1).Or(edge2).Greater(minusOnes) }

var minusOnes, cutoffs = allInts(-1), allFloats(cutoff)

// winning is wins. The sign of owner - id says which way the margin counts.
func winning(here, margin, nearest floats, id, owners words) mask {
	return here.Add(owners.Sub(id).And(signBits).Xor(margin.ToBits()).BitsToFloat32()).Greater(nearest)
}

// claimPixels works along each row's span.
func claimPixels(c *coverage, id uint32, bandNearness []float32, bandOwners []uint32, stride int) {
	if !useVectors {
		claimPortable(c, id, bandNearness, bandOwners, stride)
		return
	}
	findSpans(c)
	start, found := int(c.top)*stride+int(c.left), unchecked{unsafe.Pointer(&c.spans)}
	nearness, owners := uncheck(bandNearness), uncheck(bandOwners)
	ids, margin, perX := allWords(id), allFloats(c.margin), allFloats(c.nearnessX)
	atTop, perY, row := allFloats(c.nearness), allFloats(c.nearnessY), floats{}
	for stop := found.from(int(c.rows)); found.before(stop); found, start, row = found.from(1), start+stride, row.Add(ones) {
		first, end := int32(found.word(0)), int32(found.word(bandRows))
		base, columns, ends := atTop.Add(perY.Mul(row)), allInts(first).Add(countingInts).ConvertToFloat32(), allInts(end).ConvertToFloat32()
		for pixel, beyond := start+int(first), start+int(end); pixel < beyond; pixel, columns = pixel+quad, columns.Add(fours) {
			here, nearest, owner := base.Add(perX.Mul(columns)), nearness.floats(pixel), owners.words(pixel)
			won := winning(here, margin, *nearest, ids, *owner).And(columns.Less(ends))
			*nearest, *owner = here.IfElse(won, *nearest), owner.Sub(owner.Sub(ids).And(won.ToInt32x4().ToBits())) // reuses winning's difference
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
			scales := mipScales(areas(allFloats(s.footprint), distance), f.mostArea())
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
