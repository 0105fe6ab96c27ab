package scenetest

import "lanternfall/physics"

// Block returns the box between two opposite corners, for joining with others into one mesh.
func Block(x0, y0, z0, x1, y1, z1 float64) Triangles {
	between := func(low, high, side float64) float64 { return low + (high-low)*(side+1)/2 }
	return Map(Cube(1), func(p physics.Vec3) physics.Vec3 {
		return V(between(x0, x1, p.X), between(y0, y1, p.Y), between(z0, z1, p.Z))
	})
}
