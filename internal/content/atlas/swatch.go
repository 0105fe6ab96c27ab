package atlas

import (
	"image"
	"math"
)

// swatchSide is the units across a swatch.
const swatchSide = 128

// Swatch paints a square of Water, Lava or Ice that repeats both ways, for levels that bring no texture of their own.
func Swatch(tile Tile) image.Image {
	picture := image.NewPaletted(image.Rect(0, 0, detail*swatchSide, detail*swatchSide), palette())
	fill(picture, picture.Rect, tile, map[Tile]pattern{Water: pool, Lava: lava(swatchSide, swatchSide), Ice: ice(swatchSide)}[tile])
	return picture
}

// pool is low waves, with broken lines of light along their crests.
func pool(x, y float64) float64 {
	noise := func(wide, high, seed int) float64 {
		return TiledNoise(x/float64(wide), y/float64(high), swatchSide/wide, swatchSide/high, seed)
	}
	wave := noise(16, 8, 30) + 0.35*noise(8, 4, 31)
	crest := Ease(1.3-math.Abs(wave-0.3)/0.09) * Ease(1.6*noise(16, 16, 32)+0.4)
	return 0.42 + 0.08*noise(32, 32, 35) + 0.12*Ease(2*wave) + 0.5*crest
}
