package render

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// sift appends the triangles of a rigid part that may show. Tetra3D's camera
// would drop the rest too, but only after ten times the work.
func sift(kept []*tetra3d.Triangle, part *placedPart, draw *raster.Draw, eye tetra3d.Vector3) []*tetra3d.Triangle {
	mesh := part.model.Mesh()
	positions, triangles := mesh.VertexPositions[part.part.VertexIndexStart:], mesh.Triangles[part.part.TriangleStart:]
	eye = part.transform.Inverted().MultVec(eye)
	x, y, w := &draw.Projection[0], &draw.Projection[1], &draw.Projection[2]
	beyond := func(p *tetra3d.Vector3) uint32 { return planesBeyond(above(x, p), above(y, p), above(w, p), 0) }
	for i := range len(draw.Indices) / 3 {
		corners := draw.Indices[3*i:][:3]
		a, b, c := &positions[corners[0]], &positions[corners[1]], &positions[corners[2]]
		if !draw.TwoSided && b.Sub(*a).Cross(c.Sub(*a)).Dot(eye.Sub(*a)) < 0 {
			continue
		}
		if planes := beyond(a); planes == 0 || planes&beyond(b)&beyond(c) == 0 {
			kept = append(kept, triangles[i])
		}
	}
	return kept
}
