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

// Lavafall pours lava forward over this brink, and down into smoke.
func (s Spot) Lavafall(width, drop float64) {
	s.decor(s.model("lavafall", func() shape.Mesh { return pour(width, 1.6, drop) }, width, drop)).Set("flow", 0.3).Set("glow", 7)
	s.At(0, -drop, 2).Cloud(width * 0.25)
}

// Gutter runs lava for a length over level ground, and over this brink.
func (s Spot) Gutter(width, length float64) {
	const lift = 0.1
	middle := s.Ahead(0.4 - length/2)
	middle.Up(lift).decor(s.model("gutter lava", func() shape.Mesh {
		return stream(atlas.Lava, width, length, 4).Move(0, 0, length/2).Glowing(moltenTint)
	}, width, length)).Set("flow", 0.08).Set("glow", 4)
	middle.hazardBox("fire", width-0.6, lift, length)
	for _, side := range []float64{-1, 1} {
		middle.At(side*(width/2+0.2), 0.22, 0).Slab(Metal, 0.5, 0.7, length)
	}
	middle.At(0, 0.22, -length/2-0.25).Slab(Metal, width+0.9, 0.7, 0.5)
	s.At(0, lift, 0.4).Lavafall(width, 24)
}
