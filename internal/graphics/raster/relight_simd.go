//go:build goexperiment.simd && go1.27 && (wasm || arm64) && !purego

package raster

import "math/bits"

var (
	threes                             = allFloats(3)
	redShares, greenShares, blueShares = allFloats(RedShare), allFloats(GreenShare), allFloats(BlueShare)
	frontRises, frontFloors            = allFloats(FrontRise), allFloats(FrontFloor * 255)
	oneBits                            = ones.ToBits().BitsToInt32()
)

// Floats that are not negative are in the same order as their bits; see wholeWithin.

func signed(values floats) ints { return values.ToBits().BitsToInt32() }

func floating(values ints) floats { return values.ToBits().BitsToFloat32() }

// clearings is Light.gladesAt.
func (l *Light) clearings(x, y, z floats, glades lightSet) (clearing, front floats) {
	var mostInside, mostFront ints
	for ; glades != 0; glades &= glades - 1 {
		g := &l.Glades[bits.TrailingZeros64(uint64(glades))]
		dx, dy, dz := allFloats(g.Center.X).Sub(x), allFloats(g.Center.Y).Sub(y), allFloats(g.Center.Z).Sub(z)
		depth := allFloats(g.Radius).Sub(dx.Mul(dx).Add(dy.Mul(dy)).Add(dz.Mul(dz)).Sqrt())
		inside := signed(depth.Mul(allFloats(g.Steepness))).Max(ints{}).Min(oneBits)
		left, risen := ones.Sub(floating(inside)), floating(signed(floating(inside).Mul(frontRises)).Min(oneBits))
		mostInside, mostFront = mostInside.Max(inside), mostFront.Max(signed(risen.Mul(left).Mul(left).Mul(left).Mul(allFloats(g.Front))))
	}
	return floating(mostInside), floating(mostFront)
}

// drained is one channel as the gloom leaves it.
func drained(value, grey, share floats, tint float32) floats {
	return value.Add(grey.Mul(allFloats(tint)).Sub(value).Mul(share))
}
