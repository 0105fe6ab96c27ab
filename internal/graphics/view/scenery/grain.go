package scenery

import (
	"image"
	"image/color"
	"strings"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// A level of plain boxes is dressed: flat colours get a faint grain, which also
// lets the eye judge speed and distance, and grey things with a job get its colour.

const (
	grainTexels = 128
	grainMetres = 4.0
	grainLevel  = 0.86 // the texture's mean brightness, which the vertices make up for
)

// grain paints a tiling grey texture: 1 is the material's own colour.
type grain struct {
	words []string // in a surface's or a material's name
	shade func(x, y int) float32
}

var (
	grass = grain{[]string{"grass", "moss", "lawn", "leaf"}, func(x, y int) float32 {
		blade := sketch.Noise(x/2, (y+3*(x/2%3))/4%32) - 0.5
		return 0.93 + 0.13*float32(int(3.5*blotches(x, y, 32)+blade*0.7))/3 + 0.05*blade
	}}
	planks = grain{[]string{"wood", "plank", "timber"}, func(x, y int) float32 {
		row := y / 16
		x = (x + 43*row) % grainTexels
		return bevel(x%64, y%16, 64, 16) * (0.92 + 0.12*sketch.Noise(row, x/64) + 0.08*sketch.Noise(y, (x+7*y)/16%8))
	}}
	masonry = grain{[]string{"stone", "rock", "brick"}, func(x, y int) float32 {
		row := y / 16
		x = (x + 16*(row%2)) % grainTexels
		return bevel(x%32, y%16, 32, 16) * (0.92 + 0.12*sketch.Noise(row, x/32) + 0.07*blotches(x, y, 8))
	}}
	tiles = grain{nil, func(x, y int) float32 {
		return 0.5 + 0.5*bevel(x%32, y%32, 32, 32)*(0.93+0.08*float32((x/32+y/32)%2)+0.08*blotches(x, y, 16))
	}}
	grains = []*grain{&grass, &planks, &masonry}
)

// bevel darkens the joints of a block and lights its upper edge.
func bevel(x, y, width, height int) float32 {
	switch {
	case x == width-1 || y == height-1:
		return 0.76
	case y == 0 || x == 0:
		return 1.07
	}
	return 1
}

// blotches is smooth noise from 0 to 1 that tiles, with features of size texels.
func blotches(x, y, size int) float32 {
	at := func(dx, dy int) float32 {
		return sketch.Noise((x/size+dx)%(grainTexels/size), (y/size+dy)%(grainTexels/size)+size)
	}
	u, v := sketch.Ease(0, float32(size), float32(x%size)), sketch.Ease(0, float32(size), float32(y%size))
	return (at(0, 0)*(1-u)+at(1, 0)*u)*(1-v) + (at(0, 1)*(1-u)+at(1, 1)*u)*v
}

func (g *grain) paint() *render.Texture {
	picture := image.NewGray(image.Rect(0, 0, grainTexels, grainTexels))
	for y := range grainTexels {
		for x := range grainTexels {
			picture.SetGray(x, y, color.Gray{Y: uint8(255 * min(grainLevel*g.shade(x, y), 1))})
		}
	}
	return render.NewTexture(picture)
}

// addGrain changes the look of a mesh that has neither a texture nor vertex colours.
func (g *gatherer) addGrain(p *placed, materialName string, c *look) {
	if max(c.color.R, c.color.G, c.color.B)-min(c.color.R, c.color.G, c.color.B) < 0.02 && c.color.R > 0.85 {
		g.colorByJob(p, c)
	}
	if c.glowing || c.backdrop || c.sways || c.transparency != tetra3d.TransparencyModeOpaque {
		return
	}
	c.grain = chooseGrain(c.color, g.surface(p), strings.ToLower(materialName))
	if !p.faceted && (c.grain != &grass || p.closed) { // there is no seamless way to wrap it
		c.grain = nil
		return
	}
	if g.grains[c.grain] == nil {
		g.grains[c.grain] = c.grain.paint()
	}
	c.texture, c.color, c.repeat = g.grains[c.grain], sketch.Dim(c.color, 1/grainLevel), grainMetres
}

func (g *gatherer) surface(p *placed) string {
	if p.Solid < 0 {
		return ""
	}
	return g.level.Solids[p.Solid].Surface
}

// colorByJob colours a part that its maker left white.
func (g *gatherer) colorByJob(p *placed, c *look) {
	switch {
	case p.Hazard >= 0:
		c.color, c.glowing = sketch.TonesOf(g.level.Hazards[p.Hazard].Element, sketch.Danger).Deep, true
	case p.piece.gate:
		c.color = sketch.Hex(0x8f6cc4)
	case p.When != 0 && p.Kind != level.KindSpring:
		c.color = sketch.Hex(0x9fd8e8)
	case p.piece.solid >= 0:
		c.color = sketch.Hex(0xff7d9c)
	case !c.glowing:
		c.color = sketch.Dim(c.color, 0.84) // white would burn out in the sun
	}
}

func chooseGrain(color sketch.Color, names ...string) *grain {
	for _, name := range names {
		for _, grain := range grains {
			for _, word := range grain.words {
				if strings.Contains(name, word) {
					return grain
				}
			}
		}
	}
	if color.G > 1.15*max(color.R, color.B) {
		return &grass
	}
	return &tiles
}

// grainUV lays the grain flat on a vertex's face: level on walls, and along the part's own X on floors.
func grainUV(p *placed, v *bake.Vertex, metres float32) tetra3d.Vector2 {
	normal := v.Normal
	if !p.faceted {
		normal = vec{Y: 1}
	}
	across := vec{X: normal.Z, Z: -normal.X}
	if across.MagnitudeSquared() < 0.01 {
		across = p.world.RowAsVector3(0).Unit()
		if across.Y*across.Y > 0.5 {
			across = p.world.RowAsVector3(2)
		}
	}
	across = across.Unit()
	return tetra3d.Vector2{X: v.Pos.Dot(across) / metres, Y: v.Pos.Dot(normal.Cross(across)) / metres}
}
