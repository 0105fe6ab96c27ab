//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "unsafe"

// edgeWalk is an edge function in the first column of four rows.
type edgeWalk struct {
	values, down ints
	across       ints   // the size of its step along a row
	perAcross    floats // 1/across, or so much that an edge with no step lets all of a row in or none
}

func (c *coverage) walk(i int) edgeWalk {
	down, across := allInts(c.edgeY[i]), allInts(c.edgeX[i]).Abs()
	return edgeWalk{down.Mul(countingInts).Add(allInts(c.edge[i])), down.ShiftAllLeft(2), across, ones.Div(across.ConvertToFloat32().Add(slivers))}
}

var slivers = allFloats(1.0 / (1 << 20))

// steps is values/across, rounded down. Floats come within one of it, and the remainder tells which.
func (e edgeWalk) steps() ints {
	about := signed(e.values.ConvertToFloat32().Add(halves).Mul(e.perAcross).Add(rounders)).Max(ints{}).Sub(signed(rounders))
	return about.Add(e.values.Sub(about.Mul(e.across)).ShiftAllRight(31))
}

// unlessRising gives the greatest number in place of the steps along a rising edge.
func unlessRising(steps, rises ints) ints { return steps.Or(rises).Xor(rises.ShiftAllLeft(31)) }

// findSpans is coverage.span for four rows at once. An edge that rises along the row bounds its start, and any other its end.
func findSpans(c *coverage) {
	if !useVectors {
		spansPortable(c)
		return
	}
	e0, e1, e2 := c.walk(0), c.walk(1), c.walk(2)
	rises0, rises1, rises2 := allInts(-c.edgeX[0]>>31), allInts(-c.edgeX[1]>>31), allInts(-c.edgeX[2]>>31)
	at := unchecked{unsafe.Pointer(&c.spans)}
	for stop, last := at.from(int(c.rows)), allInts(c.columns-1); at.before(stop); at = at.from(quad) {
		s0, s1, s2 := e0.steps(), e1.steps(), e2.steps()
		*at.words(0) = s0.And(rises0).Min(s1.And(rises1)).Min(s2.And(rises2)).Neg().ToBits()
		*at.words(bandRows) = last.Min(unlessRising(s0, rises0)).Min(unlessRising(s1, rises1)).Min(unlessRising(s2, rises2)).Sub(minusOnes).ToBits()
		e0.values, e1.values, e2.values = e0.values.Add(e0.down), e1.values.Add(e1.down), e2.values.Add(e2.down)
	}
}
