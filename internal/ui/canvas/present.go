package canvas

import "github.com/hajimehoshi/ebiten/v2"

// Target is an *ebiten.Image or the final screen.
type Target interface {
	DrawTriangles(vertices []ebiten.Vertex, indices []uint16, src *ebiten.Image, options *ebiten.DrawTrianglesOptions)
}

var (
	quadIndices = []uint16{0, 1, 2, 1, 3, 2}
	sharp       = &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	smooth      = &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear}
)

// Present draws the frame's quads. The sprites share Ebitengine's atlas, so
// it merges them into a few draw calls.
func (c *Canvas) Present(target Target) {
	vertices := make([]ebiten.Vertex, 4)
	for _, q := range c.quads {
		if q.sprite.texture == nil {
			q.sprite.texture = ebiten.NewImageFromImage(q.sprite.pixels)
		}
		for i, tint := range q.tints {
			x, y := q.dst.corner(i)
			u, v := q.src.corner(i)
			vertices[i] = ebiten.Vertex{
				DstX: float32(x), DstY: float32(y), SrcX: float32(u), SrcY: float32(v),
				ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: tint.A,
			}
		}
		options := sharp
		if q.smooth {
			options = smooth
		}
		target.DrawTriangles(vertices, quadIndices, q.sprite.texture, options)
	}
}
