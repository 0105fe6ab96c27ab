// Package atlas paints the one texture that every level shares.
//
// Nearly every tile is a pattern of light and shade with no hue of its own.
// Vertex colours supply the hue, so one picture serves every level's palette.
package atlas

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
)

// The size of the atlas, in the units that tiles are laid out and drawn in.
const (
	Width  = 512
	Height = 256
)

// detail is the pixels to a unit, each way: enough for a close view at 1080 lines.
const detail = 2

// Tile is one pattern of the atlas.
type Tile int

// The tiles. Water and Lava run the full height of the atlas, so that they
// wrap round when the game scrolls them. Fringe and Tuft have holes.
const (
	Plain Tile = iota
	Grass
	Rock
	Dirt
	Brick
	Paving
	Planks
	Plaster
	Shingle
	Metal
	Leaves
	Bark
	Ice
	Sail
	Fringe
	Tuft
	Carving
	Water
	Lava
)

// tiles gives each one's rectangle, in units, and what is drawn in it.
var tiles = [...]struct {
	x, y, width, height int
	pattern             pattern
}{
	Plain:   {320, 224, 64, 32, plain},
	Grass:   {0, 0, 128, 128, grass},
	Rock:    {128, 0, 128, 128, rock},
	Dirt:    {256, 0, 128, 128, dirt},
	Brick:   {0, 128, 64, 64, brick},
	Paving:  {64, 128, 64, 64, paving},
	Planks:  {128, 128, 64, 64, planks},
	Plaster: {192, 128, 64, 64, plaster},
	Shingle: {256, 128, 64, 64, shingle},
	Metal:   {320, 128, 64, 64, metal},
	Leaves:  {0, 192, 64, 64, leaves},
	Bark:    {64, 192, 64, 64, bark},
	Ice:     {128, 192, 64, 64, ice(64)},
	Sail:    {192, 192, 64, 64, sail},
	Fringe:  {256, 192, 64, 32, fringe},
	Tuft:    {256, 224, 64, 32, tuft},
	Carving: {320, 192, 64, 32, carving},
	Water:   {384, 0, 64, 256, water},
	Lava:    {448, 0, 64, 256, lava(64, 256)},
}

// Scale returns how many times as wide as a tile of bricks this one is.
func (t Tile) Scale() float64 { return float64(tiles[t].width) / float64(tiles[Brick].width) }

// Repeats reports whether the tile shows things of a known size, which must not be stretched.
func (t Tile) Repeats() bool {
	return t == Brick || t == Paving || t == Planks || t == Shingle || t == Metal
}

// UV turns a place in the tile (0 to 1 each way, v down) into atlas
// coordinates. It stays a unit inside, so a neighbour never bleeds in.
func (t Tile) UV(u, v float64) [2]float64 {
	if t == Plain {
		u, v = 0.5, 0.5 // lets neighbouring faces share a vertex
	}
	if t == Tuft {
		u, v = 0.5+(u-0.5)*tuftShare, 0.9-(1-v)*tuftShare
	}
	tile := tiles[t]
	x := float64(tile.x) + 1 + u*float64(tile.width-2)
	y := float64(tile.y) + 1 + v*float64(tile.height-2)
	if tile.height == Height {
		y = v * Height
	}
	return [2]float64{x / Width, y / Height}
}

// The palette is a hole, then two ramps from dark to light.
const (
	hole      = 0
	rampSteps = 28
	shadeRamp = 1
	fireRamp  = shadeRamp + rampSteps
)

// palette's shade ramp runs from cool to warm, as a painter's shadows do.
func palette() color.Palette {
	colors := color.Palette{color.NRGBA{R: 220, G: 220, B: 220}}
	colors = append(colors, ramp([3]float64{104, 108, 138}, [3]float64{190, 194, 204}, [3]float64{255, 255, 246})...)
	return append(colors, ramp([3]float64{62, 20, 36}, [3]float64{244, 78, 18}, [3]float64{255, 240, 140})...)
}

func ramp(dark, middle, light [3]float64) color.Palette {
	var colors color.Palette
	for step := range rampSteps {
		from, to, t := dark, middle, 2*float64(step)/(rampSteps-1)
		if t > 1 {
			from, to, t = middle, light, t-1
		}
		channel := func(i int) uint8 { return uint8(from[i] + (to[i]-from[i])*t) }
		colors = append(colors, color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: 255})
	}
	return colors
}

// A pattern gives a pixel's lightness from 0 to 1, or unpainted for a hole.
type pattern func(x, y float64) float64

const unpainted = -100

// smoothed is the mean of a pattern over one pixel, so that its edges are not stepped. A hole is never blurred.
func (p pattern) smoothed(x, y float64) float64 {
	sum := 0.0
	for _, offset := range [...][2]float64{{1, 3}, {5, 1}, {7, 5}, {3, 7}} {
		light := p(x+offset[0]/8/detail, y+offset[1]/8/detail)
		if light == unpainted {
			return p(x, y)
		}
		sum += light
	}
	return sum / 4
}

// Paint draws the atlas.
func Paint() *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, detail*Width, detail*Height), palette())
	for name, tile := range tiles {
		fill(picture, image.Rect(detail*tile.x, detail*tile.y, detail*(tile.x+tile.width), detail*(tile.y+tile.height)), Tile(name), tile.pattern.smoothed)
	}
	return picture
}

// fill draws a pattern in a box, in a tile's colours.
func fill(picture *image.Paletted, box image.Rectangle, tile Tile, paint pattern) {
	ramp := uint8(shadeRamp)
	if tile == Lava {
		ramp = fireRamp
	}
	for y := range box.Dy() {
		for x := range box.Dx() {
			index := uint8(hole)
			if light := paint(float64(x)/detail, float64(y)/detail); light != unpainted {
				index = ramp + uint8(min(max(light, 0), 1)*(rampSteps-1)+0.5)
			}
			picture.SetColorIndex(box.Min.X+x, box.Min.Y+y, index)
		}
	}
}

// PNG returns the atlas as a file, which must not be changed.
var PNG = sync.OnceValues(func() ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&file, Paint())
	return file.Bytes(), err
})
