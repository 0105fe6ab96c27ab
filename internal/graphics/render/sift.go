package render

import (
	"iter"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// A sifter picks the triangles that Tetra3D's camera is given.
type sifter struct {
	kept []*tetra3d.Triangle
	// A Detail has only indices, so these stand for its triangles.
	spare []*tetra3d.Triangle
}

// sift yields the triangles of a draw, so many at a time. Of a rigid part it leaves out those that
// face away or lie out of view. The camera would drop them too, but only after ten times the work.
func (s *sifter) sift(part *placedPart, draw *raster.Draw, eye tetra3d.Vector3, atOnce int) iter.Seq[[]*tetra3d.Triangle] {
	return func(yield func([]*tetra3d.Triangle) bool) {
		mesh, first := part.model.Mesh(), part.part.VertexIndexStart
		positions, own := mesh.VertexPositions[first:], mesh.Triangles[part.part.TriangleStart:]
		rigid := part.skeleton == nil && part.model.VertexTransformFunction == nil
		if rigid && part.transform != tetra3d.NewMatrix4() {
			eye = part.transform.Inverted().MultVec(eye)
		}
		x, y, w := &draw.Projection[0], &draw.Projection[1], &draw.Projection[2]
		beyond := func(p *tetra3d.Vector3) uint32 { return planesBeyond(above(x, p), above(y, p), above(w, p), 0) }
		s.kept = s.kept[:0]
		for i := range len(draw.Indices) / 3 {
			corners := draw.Indices[3*i:][:3]
			if rigid {
				a, b, c := &positions[corners[0]], &positions[corners[1]], &positions[corners[2]]
				if !draw.TwoSided && b.Sub(*a).Cross(c.Sub(*a)).Dot(eye.Sub(*a)) < 0 {
					continue
				}
				if planes := beyond(a); planes != 0 && planes&beyond(b)&beyond(c) != 0 {
					continue
				}
			}
			if part.simplified {
				s.keepSpare(first, corners)
			} else {
				s.kept = append(s.kept, own[i])
			}
			if len(s.kept) == atOnce {
				if !yield(s.kept) {
					return
				}
				s.kept = s.kept[:0]
			}
		}
		if len(s.kept) > 0 {
			yield(s.kept)
		}
	}
}

func (s *sifter) keepSpare(firstVertex int, corners []uint32) {
	if len(s.kept) == len(s.spare) {
		s.spare = append(s.spare, tetra3d.NewTriangle(nil, 0, 0, 0))
	}
	t := s.spare[len(s.kept)]
	t.VertexIndexA, t.VertexIndexB, t.VertexIndexC = firstVertex+int(corners[0]), firstVertex+int(corners[1]), firstVertex+int(corners[2])
	s.kept = append(s.kept, t)
}
