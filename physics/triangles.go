package physics

import "iter"

// Triangles yields the triangles of a shape that collides as a mesh, at rest.
// A box or a prism has none.
func (s Shape) Triangles() iter.Seq[[3]Vec3] {
	return func(yield func([3]Vec3) bool) {
		if s.terrain == nil {
			return
		}
		for i := range s.terrain.triangles {
			if !yield(s.terrain.triangles[i].corners) {
				return
			}
		}
	}
}
