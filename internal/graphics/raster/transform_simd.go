//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "unsafe"

var (
	farthestFloats = allFloats(farthest)
	subpixelMasks  = allInts(subpixels - 1)
	halfPixels     = allInts(halfPixel)
)

func floatsOf(a, b, c, d float32) floats {
	return allFloats(a).SetElem(1, b).SetElem(2, c).SetElem(3, d)
}

// dots is dot.
func dots(row *[4]float32, x, y, z floats) floats {
	return allFloats(row[0]).Mul(x).Add(allFloats(row[1]).Mul(y)).Add(allFloats(row[2]).Mul(z)).Add(allFloats(row[3]))
}

// unlessAll is unless.
func unlessAll(inside mask, plane planeSet) ints {
	return allInts(int32(plane)).AndNot(inside.ToInt32x4())
}

func transform(view *viewport, positions []Vec3, vertices []vertex) {
	if !useVectors || len(positions) < quad {
		transformPortable(view, positions, vertices)
		return
	}
	vertices = vertices[:len(positions)]
	from, to := unsafe.Pointer(&positions[0]), unsafe.Pointer(&vertices[0])
	for next := 0; next < len(positions); next += quad {
		first := uintptr(min(next, len(positions)-quad)) // The last four end at the end.
		p := (*[quad]Vec3)(unsafe.Add(from, first*unsafe.Sizeof(Vec3{})))
		px := floatsOf(p[0].X, p[1].X, p[2].X, p[3].X)
		py := floatsOf(p[0].Y, p[1].Y, p[2].Y, p[3].Y)
		pz := floatsOf(p[0].Z, p[1].Z, p[2].Z, p[3].Z)
		x, y, w := dots(&view.projection[0], px, py, pz), dots(&view.projection[1], px, py, pz), dots(&view.projection[2], px, py, pz)
		outside := unlessAll(w.GreaterEqual(allFloats(view.near)).And(w.LessEqual(farthestFloats)), planeNear).
			Or(unlessAll(x.GreaterEqual(w.Neg()), planeLeft)).Or(unlessAll(x.LessEqual(w), planeRight)).
			Or(unlessAll(y.GreaterEqual(w.Neg()), planeBottom)).Or(unlessAll(y.LessEqual(w), planeTop))

		// This is viewport.snap.
		nearness, halfWidth, halfHeight := ones.Div(w), allFloats(view.halfWidth), allFloats(view.halfHeight)
		across := halfWidth.Add(halves).Add(x.Mul(nearness).Mul(halfWidth)).ConvertToInt32()
		down := halfHeight.Add(halves).Sub(y.Mul(nearness).Mul(halfHeight)).ConvertToInt32()
		down = down.Add(down.And(subpixelMasks).Equal(halfPixels).ToInt32x4())
		if view.pull != 0 {
			nearness = ones.Div(w.Sub(allFloats(view.pull)).Max(w.Mul(allFloats(leastPulled))))
		}

		v := (*[quad]vertex)(unsafe.Add(to, first*unsafe.Sizeof(vertex{})))
		v[0] = vertex{point{across.GetElem(0), down.GetElem(0), nearness.GetElem(0)}, planeSet(outside.GetElem(0))}
		v[1] = vertex{point{across.GetElem(1), down.GetElem(1), nearness.GetElem(1)}, planeSet(outside.GetElem(1))}
		v[2] = vertex{point{across.GetElem(2), down.GetElem(2), nearness.GetElem(2)}, planeSet(outside.GetElem(2))}
		v[3] = vertex{point{across.GetElem(3), down.GetElem(3), nearness.GetElem(3)}, planeSet(outside.GetElem(3))}
	}
}
