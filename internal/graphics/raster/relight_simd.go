//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "math/bits"

var (
	threes                             = allFloats(3)
	redShares, greenShares, blueShares = allFloats(RedShare), allFloats(GreenShare), allFloats(BlueShare)
	frontRises, frontFloors            = allFloats(FrontRise), allFloats(FrontFloor * 255)
)

// relightStretch is the gloom's part of surface.relight. It takes tiles that have the same light together.
func (f *shading) relightStretch(at unchecked, tiles []lightSet, column, end, row int) {
	for column < end {
		set, next := f.lights&tiles[column>>tileShift], column
		for next < end && f.lights&tiles[next>>tileShift] == set {
			next = (next + tileColumns) &^ (tileColumns - 1)
		}
		count := (min(next, end) - column + quad - 1) &^ (quad - 1)
		if stop := at.from(count); set&allGlades != 0 {
			f.lighting.findClearings(at, stop, set&allGlades, column, row)
			f.drainRoundGlades(at, stop)
		} else if set != 0 {
			f.drain(at, stop)
		}
		at, column = at.from(count), column+count
	}
}

// findClearings is Light.gladesAt.
func (l *lighting) findClearings(start, stop unchecked, glades lightSet, column, row int) {
	for at := start; at.before(stop); at = at.from(quad) {
		*at.floats(clearingSlot), *at.floats(frontSlot) = floats{}, floats{}
	}
	rayX, rayY := alongs{allFloats(l.rayX), allFloats(l.rayPerX)}, allFloats(l.rayY+float32(l.rayPerY*float32(row)))
	for ; glades != 0; glades &= glades - 1 {
		g := &l.Glades[bits.TrailingZeros64(uint64(glades))]
		x, y, z, radius, steepness := allFloats(g.Center.X), allFloats(g.Center.Y), allFloats(g.Center.Z), allFloats(g.Radius), allFloats(g.Steepness)
		columns, bright := allFloats(float32(column)).Add(countingFloats), g.Front
		for at := start; at.before(stop); at, columns = at.from(quad), columns.Add(fours) {
			distance := *at.floats(distanceSlot)
			dx, dy, dz := x.Sub(rayX.at(columns).Mul(distance)), y.Sub(rayY.Mul(distance)), z.Sub(distance)
			depth := radius.Sub(dx.Mul(dx).Add(dy.Mul(dy)).Add(dz.Mul(dz)).Sqrt())
			inside := signed(depth.Mul(steepness)).Max(ints{}).Min(signed(ones))
			if *at.floats(clearingSlot) = floating(signed(*at.floats(clearingSlot)).Max(inside)); bright != 0 {
				left, risen := ones.Sub(floating(inside)), floating(signed(floating(inside).Mul(frontRises)).Min(signed(ones)))
				*at.floats(frontSlot) = floating(signed(*at.floats(frontSlot)).Max(signed(risen.Mul(left).Mul(left).Mul(left).Mul(allFloats(bright)))))
			}
		}
	}
}

func greys(red, green, blue floats) floats {
	return red.Mul(redShares).Add(green.Mul(greenShares)).Add(blue.Mul(blueShares))
}

// drained is one channel as the gloom leaves it.
func drained(value, grey, share, tint floats) floats {
	return value.Add(grey.Mul(tint).Sub(value).Mul(share))
}

func (f *shading) drain(at, stop unchecked) {
	tint := &f.lighting.Tint
	share, tintRed, tintGreen, tintBlue := allFloats(f.gloom), allFloats(tint.R), allFloats(tint.G), allFloats(tint.B)
	for ; at.before(stop); at = at.from(quad) {
		red, green, blue := *at.floats(redSlot), *at.floats(greenSlot), *at.floats(blueSlot)
		grey := greys(red, green, blue)
		*at.floats(redSlot) = drained(red, grey, share, tintRed)
		*at.floats(greenSlot) = drained(green, grey, share, tintGreen)
		*at.floats(blueSlot) = drained(blue, grey, share, tintBlue)
	}
}

func (f *shading) drainRoundGlades(at, stop unchecked) {
	tint, front := &f.lighting.Tint, &f.lighting.Front
	gloom, tintRed, tintGreen, tintBlue := allFloats(f.gloom), allFloats(tint.R), allFloats(tint.G), allFloats(tint.B)
	frontRed, frontGreen, frontBlue := allFloats(front.R), allFloats(front.G), allFloats(front.B)
	for ; at.before(stop); at = at.from(quad) {
		red, green, blue, clearing := *at.floats(redSlot), *at.floats(greenSlot), *at.floats(blueSlot), *at.floats(clearingSlot)
		grey, share := greys(red, green, blue), ones.Sub(clearing.Mul(clearing).Mul(threes.Sub(clearing.Add(clearing)))).Mul(gloom)
		shine := grey.Add(frontFloors).Mul(*at.floats(frontSlot))
		*at.floats(redSlot) = drained(red, grey, share, tintRed).Add(shine.Mul(frontRed))
		*at.floats(greenSlot) = drained(green, grey, share, tintGreen).Add(shine.Mul(frontGreen))
		*at.floats(blueSlot) = drained(blue, grey, share, tintBlue).Add(shine.Mul(frontBlue))
	}
}
