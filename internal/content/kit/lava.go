package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const (
	// LavaDepth is how far a MeltTrough's lava lies below its quays.
	LavaDepth = 0.8

	moltenTint shape.Color = 0xffe0b0 // of the lava tile, and so of the light that it throws
	furnaceRed shape.Color = 0xff7828
)

// pour returns lava that leaves the origin level, arches so far forward, and drops.
func pour(width, reach, drop float64) shape.Mesh {
	course := []physics.Vec3{{}, {Y: -0.15 * reach, Z: -0.45 * reach}, {Y: -0.8 * reach, Z: -0.85 * reach}}
	for y := course[2].Y; y > -drop; {
		y = max(y-4*max(width, 2), -drop)
		course = append(course, shape.V(0, y, -reach))
	}
	section := []physics.Vec3{{X: -0.5}, {Y: 0.04, Z: -0.2}, {X: 0.5}, {Y: -0.04, Z: 0.2}, {X: -0.5}}
	return shape.Grid(4, len(course)-1, func(side, step, right, down int) shape.Vertex {
		span, corner := min(1, course[step+1].Dist(course[step])/(4*max(width, 2))), section[side+right]
		return shape.Tiled(atlas.Lava, shape.White).At(course[step+down].Add(corner.Scale(width)), corner.X*0.6+0.5, span*float64(down))
	}).Glowing(moltenTint)
}
