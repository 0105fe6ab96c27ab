package sky

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

// Veil makes a sky of one colour, which is the [Moment]'s tint. It hides any other sky, as far as that is opaque.
func Veil() *Sky {
	s := &Sky{Root: render.NewNode("veil")}
	s.addGrid(nil, steps(0, 360, 8), steps(-90, 90, 4), func(yaw, pitch float32) render.Vertex {
		return render.Vertex{Position: Direction(yaw, pitch).Scale(domeRadius / 2), Color: sketch.White}
	})
	s.models[0].Mesh().MeshParts[0].Material.TransparencyMode = tetra3d.TransparencyModeTransparent
	return s
}
