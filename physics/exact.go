package physics

import "math"

const (
	tiny     = 1e-12
	gridSize = 1 << 20 // cells a metre
)

// Snap rounds x onto a grid of about a micrometre. It hides the last bits of
// a number computed by code that may round differently on another processor.
func Snap(x float64) float64 {
	return float64(math.Round(x*gridSize)/gridSize) + 0 // adding 0 turns −0 into 0
}

// SinCos is math.Sincos with the same result on every processor.
func SinCos(radians float64) (sin, cos float64) {
	quarters := math.Round(radians / (math.Pi / 2))
	x := radians - float64(quarters*(math.Pi/2))
	square := float64(x * x)

	// Taylor series by Horner's rule, good to the last bit or two within ±45°.
	sin, cos = 1, 1
	for n := 16.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*square)/(n*(n+1))
		cos = 1 - float64(cos*square)/(n*(n-1))
	}
	sin = float64(sin * x)

	switch int64(math.Mod(quarters, 4)) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// angle is math.Atan2 with the same result on every processor.
func angle(y, x float64) float64 {
	if x < 0 {
		return math.Copysign(math.Pi, y) - angle(y, -x)
	}
	if x == 0 && y == 0 {
		return 0
	}
	// Halve the angle until the series converges at once.
	const halvings = 4
	for range halvings {
		x += Vec2{x, y}.Len()
	}
	t := y / x
	square := float64(t * t)
	sum := 0.0
	for n := 13.0; n > 0; n -= 2 {
		sum = 1/n - float64(square*sum)
	}
	return float64(float64(t*sum) * (1 << halvings))
}
