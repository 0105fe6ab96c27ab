package sky

import (
	"image"
	"image/draw"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

// hangPicture wraps a panorama round the eye, with its middle toward −Z. Each half is a texture
// of its own, so that a picture keeps twice the detail that one texture can hold.
func (s *Sky) hangPicture(picture image.Image) {
	bounds := picture.Bounds()
	width := max(bounds.Dx()/2, 1)
	half := image.NewRGBA(image.Rect(0, 0, width, bounds.Dy()))
	for side, left := range []int{bounds.Min.X, bounds.Max.X - width} {
		draw.Draw(half, half.Rect, image.Black, image.Point{}, draw.Src)
		draw.Draw(half, half.Rect, picture, image.Pt(left, bounds.Min.Y), draw.Over)
		texture, leftYaw := render.NewTexture(half), 360-180*float32(side)
		across, down := texture.Size()
		s.addGrid(texture, steps(leftYaw, leftYaw-180, 18), steps(-90, 90, 18), func(yaw, pitch float32) render.Vertex {
			uv := tetra3d.Vector2{X: inside((leftYaw-yaw)/180, across), Y: inside(0.5+pitch/180, down)}
			return render.Vertex{Position: Direction(yaw, pitch).Scale(domeRadius), UV: uv, Color: sketch.White}
		})
	}
}

// inside keeps a texture coordinate off the edges, where the opposite edge would be filtered in.
func inside(share float32, texels int) float32 {
	margin := min(0.5, 2/float32(texels))
	return margin + share*(1-2*margin)
}
