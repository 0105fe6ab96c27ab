// Package atlas paints the one texture that every level shares.
//
// Nearly every tile is a pattern of light and shade with no hue of its own.
// Vertex colours supply the hue, so one picture serves every level's palette.
package atlas

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
)

// The size of the atlas, in pixels.
const (
	Width  = 512
	Height = 256
)

// Tile is one pattern's rectangle in the atlas, in pixels.
type Tile struct{ X, Y, W, H int }

// The tiles. Water and Lava run the full height of the atlas, so that they
// wrap round when the game scrolls them. Fringe and Tuft have holes.
var (
	Grass   = Tile{0, 0, 128, 128}
	Rock    = Tile{128, 0, 128, 128}
	Dirt    = Tile{256, 0, 128, 128}
	Brick   = Tile{0, 128, 64, 64}
	Paving  = Tile{64, 128, 64, 64}
	Planks  = Tile{128, 128, 64, 64}
	Plaster = Tile{192, 128, 64, 64}
	Shingle = Tile{256, 128, 64, 64}
	Metal   = Tile{320, 128, 64, 64}
	Leaves  = Tile{0, 192, 64, 64}
	Bark    = Tile{64, 192, 64, 64}
	Ice     = Tile{128, 192, 64, 64}
	Sail    = Tile{192, 192, 64, 64}
	Fringe  = Tile{256, 192, 64, 32}
	Tuft    = Tile{256, 224, 64, 32}
	Carving = Tile{320, 192, 64, 32}
	Plain   = Tile{320, 224, 64, 32}
	Water   = Tile{384, 0, 64, 256}
	Lava    = Tile{448, 0, 64, 256}
)

// UV turns a place in the tile (0 to 1 each way, v down) into atlas
// coordinates. It stays a pixel inside, so a neighbour never bleeds in.
func (t Tile) UV(u, v float64) [2]float64 {
	x := float64(t.X) + 1 + u*float64(t.W-2)
	y := float64(t.Y) + 1 + v*float64(t.H-2)
	if t.H == Height {
		y = v * Height
	}
	return [2]float64{x / Width, y / Height}
}

// The palette is a hole, then two ramps from dark to light.
const (
	hole      = 0
	rampSteps = 14
	shadeRamp = 1
	fireRamp  = shadeRamp + rampSteps
)

// palette's shade ramp runs from cool to warm, as a painter's shadows do.
func palette() color.Palette {
	colors := color.Palette{color.NRGBA{R: 220, G: 220, B: 220}}
	colors = append(colors, ramp([3]float64{104, 108, 138}, [3]float64{190, 194, 204}, [3]float64{255, 255, 246})...)
	return append(colors, ramp([3]float64{120, 22, 30}, [3]float64{250, 104, 24}, [3]float64{255, 236, 130})...)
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

// Paint draws the atlas.
func Paint() *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, Width, Height), palette())
	for _, job := range []struct {
		tile    Tile
		pattern pattern
		ramp    uint8
	}{
		{Grass, grass, shadeRamp}, {Rock, rock, shadeRamp}, {Dirt, dirt, shadeRamp},
		{Brick, brick, shadeRamp}, {Paving, paving, shadeRamp}, {Planks, planks, shadeRamp},
		{Plaster, plaster, shadeRamp}, {Shingle, shingle, shadeRamp}, {Metal, metal, shadeRamp},
		{Leaves, leaves, shadeRamp}, {Bark, bark, shadeRamp}, {Ice, ice, shadeRamp},
		{Sail, sail, shadeRamp}, {Fringe, fringe, shadeRamp}, {Tuft, tuft, shadeRamp},
		{Carving, carving, shadeRamp}, {Plain, plain, shadeRamp},
		{Water, water, shadeRamp}, {Lava, lava, fireRamp},
	} {
		for y := range job.tile.H {
			for x := range job.tile.W {
				index := uint8(hole)
				if light := job.pattern(float64(x), float64(y)); light != unpainted {
					index = job.ramp + uint8(min(max(light, 0), 1)*(rampSteps-1)+0.5)
				}
				picture.SetColorIndex(job.tile.X+x, job.tile.Y+y, index)
			}
		}
	}
	return picture
}

// PNG returns the atlas as a file.
func PNG() ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, Paint()); err != nil {
		return nil, fmt.Errorf("encode the atlas: %w", err)
	}
	return file.Bytes(), nil
}
