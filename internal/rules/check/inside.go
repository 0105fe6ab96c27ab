package check

import (
	"maps"
	"slices"

	"lanternfall/physics"
)

// A mesh collides as a shell, so what is well inside one touches nothing.

// sealedIn returns a closed mesh that holds one place and not another.
func (r *Report) sealedIn(world *physics.World, at, outside physics.Vec3) (solid int, found bool) {
	inner, outer := meshesAbove(world, at), meshesAbove(world, outside)
	for _, solid := range slices.Sorted(maps.Keys(inner)) {
		if inner[solid]%2 == 1 && outer[solid]%2 == 0 && !world.Moves(solid) && !r.Level.Solids[solid].Gate && r.closed(solid) {
			return solid, true
		}
	}
	return 0, false
}

// meshesAbove counts, by solid, the faces straight above a place.
func meshesAbove(world *physics.World, at physics.Vec3) map[int]int {
	faces := map[int]int{}
	// A little to one side, so as not to meet the edge between two faces.
	for _, floor := range world.Floors(at.X+0.00317, at.Z+0.00139, nil) {
		if floor.Top == floor.Bottom && floor.Top > at.Y {
			faces[floor.Solid]++
		}
	}
	return faces
}

// closed reports whether every edge of a mesh has an even number of faces.
func (r *Report) closed(solid int) bool {
	if closed, known := r.closedMeshes[solid]; known {
		return closed
	}
	odd := map[[2]physics.Vec3]bool{}
	for t := range r.Level.Solids[solid].Shape.Triangles() {
		for i, from := range t {
			edge, back := [2]physics.Vec3{from, t[(i+1)%3]}, [2]physics.Vec3{t[(i+1)%3], from}
			if odd[edge] || odd[back] {
				delete(odd, edge)
				delete(odd, back)
			} else {
				odd[edge] = true
			}
		}
	}
	r.closedMeshes[solid] = len(odd) == 0
	return len(odd) == 0
}
