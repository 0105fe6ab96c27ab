package canvas

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/content/paint"
)

// Target is an *ebiten.Image or the final screen.
type Target interface {
	Bounds() image.Rectangle
	Fill(color.Color)
	DrawTriangles(vertices []ebiten.Vertex, indices []uint16, src *ebiten.Image, options *ebiten.DrawTrianglesOptions)
}

var (
	quadIndices = []uint16{0, 1, 2, 1, 3, 2}
	sharp       = &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	copying     = &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: ebiten.BlendCopy}
	smooth      = &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true}
)

// Present draws the frame's quads. The sprites share Ebitengine's atlas, so
// it merges them into a few draw calls.
func (c *Canvas) Present(target Target) {
	for _, q := range c.quads {
		if q.sprite.texture == nil {
			q.sprite.texture = ebiten.NewImageFromImage(q.sprite.pixels)
		}
		options := sharp
		if q.smooth {
			options = smooth
		}
		c.draw(target, q, q.sprite.texture, options)
	}
	// Ebitengine clears the window in the way that it was last drawn on, and blending is dear with no graphics card.
	if len(c.quads) > 0 {
		c.draw(target, quad{}, c.quads[0].sprite.texture, copying)
	}
}

// Backdrop covers the target with a picture, multiplied by a tint that may
// vary over it from 0, 0 to 1, 1. Shading the scene as it is copied costs
// nothing, where blending a dark layer over it would touch every pixel again.
func (c *Canvas) Backdrop(target Target, picture *ebiten.Image, tint func(x, y float64) paint.Color, bands image.Point) {
	to, from := target.Bounds().Size(), picture.Bounds().Size()
	options := &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	if to.X%from.X != 0 || to.Y%from.Y != 0 {
		options.Filter = ebiten.FilterPixelated // square pixels with smoothed edges
	}
	for i := range bands.X * bands.Y {
		w, h := 1/float64(bands.X), 1/float64(bands.Y)
		cell := Rect{float64(i%bands.X) * w, float64(i/bands.X) * h, w, h}
		q := quad{src: cell.stretched(from), dst: cell.stretched(to)}
		for corner := range q.tints {
			q.tints[corner] = tint(cell.corner(corner))
		}
		c.draw(target, q, picture, options)
	}
}

func (r Rect) stretched(size image.Point) Rect {
	w, h := float64(size.X), float64(size.Y)
	return Rect{r.X * w, r.Y * h, r.W * w, r.H * h}
}

func (c *Canvas) draw(target Target, q quad, texture *ebiten.Image, options *ebiten.DrawTrianglesOptions) {
	for i, tint := range q.tints {
		x, y := q.dst.corner(i)
		u, v := q.src.corner(i)
		c.vertices[i] = ebiten.Vertex{
			DstX: float32(x), DstY: float32(y), SrcX: float32(u), SrcY: float32(v),
			ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: tint.A,
		}
	}
	target.DrawTriangles(c.vertices[:], quadIndices, texture, options)
}
