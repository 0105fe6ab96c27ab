package atlas

import "image"

// swatchSide is the units across a swatch.
const swatchSide = 128

// Swatch paints a square of Water, Lava or Ice that repeats both ways, for levels that bring no texture of their own.
func Swatch(tile Tile) image.Image {
	picture := image.NewPaletted(image.Rect(0, 0, detail*swatchSide, detail*swatchSide), palette())
	fill(picture, picture.Rect, tile, map[Tile]pattern{Water: pool, Lava: lava(swatchSide, swatchSide), Ice: ice(swatchSide)}[tile])
	return picture
}

// pool is still water, with a net of light on it.
func pool(x, y float64) float64 {
	bend := func(seed int) float64 { return 0.3 * TiledNoise(x/8, y/8, swatchSide/8, swatchSide/8, seed) }
	mesh := nearestCell(x/16+bend(30), y/16+bend(31), swatchSide/16, swatchSide/16, 32)
	swell := TiledNoise(x/32, y/32, swatchSide/32, swatchSide/32, 35)
	return 0.46 + 0.08*swell + 0.14*mesh.distance + (0.3+0.22*swell)*Ease(1.2-mesh.border/(0.04+0.14*mesh.distance))
}
