package level

import (
	"math"
	"slices"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A skin is how a mesh's triangles cover the prism that its points span.
type skin struct {
	openings []side // those with no triangle on them
	hollow   bool   // it has faces that are seen from within
}

// A side is one face of a prism.
type side struct {
	corners []physics.Vec3
	normal  physics.Vec3 // outward
	own     patch
	covered patch // by the mesh's triangles
}

// A patch sums up some triangles in a plane.
type patch struct {
	area   float64
	moment physics.Vec3 // the area times its middle
}

func (p *patch) add(a, b, c, normal physics.Vec3) (facing float64) {
	facing = b.Sub(a).Cross(c.Sub(a)).Dot(normal)
	area := float64(math.Abs(facing) / 2)
	p.area, p.moment = p.area+area, p.moment.Add(a.Add(b).Add(c).Scale(area/3))
	return facing
}

// skinOver returns nil unless each side of the prism is covered wholly or not
// at all. A wall with a doorway spans a box, but is none.
func skinOver(prism *fit, mesh *gltfio.Mesh, rounding float64) *skin {
	sides, outward, inner := prism.sides(), 0.0, false
	for _, primitive := range mesh.Primitives {
		for corners := range slices.Chunk(primitive.Indices, 3) {
			a, b, c := vertex(primitive.Positions[corners[0]]), vertex(primitive.Positions[corners[1]]), vertex(primitive.Positions[corners[2]])
			if on := sideUnder(sides, 2*prism.tolerance, a, b, c); on != nil {
				outward += on.covered.add(a, b, c, on.normal)
			} else {
				inner = true
			}
		}
	}
	result := &skin{hollow: inner || outward < 0}
	for _, s := range sides {
		switch layers := s.layers(rounding); {
		case layers == 0 && !inner:
			result.openings = append(result.openings, s)
		case layers != 1 && layers != 2: // a face may have a twin that looks the other way
			return nil
		}
	}
	return result
}

func (f *fit) sides() (sides []side) {
	near, far := f.ends[0], f.ends[1]
	polygons := [][]physics.Vec3{near}
	if f.along != (physics.Vec3{}) {
		polygons = append(polygons, far)
		for i := range near {
			next := (i + 1) % len(near)
			polygons = append(polygons, []physics.Vec3{near[i], near[next], far[next], far[i]})
		}
	}
	middle := mean(slices.Concat(near, far))
	for _, corners := range polygons {
		s := side{corners: corners}
		for i := 2; i < len(corners); i++ {
			s.normal = s.normal.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
		}
		s.normal = direction(s.normal.Scale(math.Copysign(1, s.normal.Dot(corners[0].Sub(middle)))))
		for i := 2; i < len(corners); i++ {
			s.own.add(corners[0], corners[i-1], corners[i], s.normal)
		}
		sides = append(sides, s)
	}
	return sides
}

// sideUnder returns the side that a triangle lies on, or nil.
func sideUnder(sides []side, tolerance float64, corners ...physics.Vec3) (nearest *side) {
	for i := range sides {
		s := &sides[i]
		low, high := span(corners, s.normal)
		if level := s.corners[0].Dot(s.normal); max(level-low, high-level) <= tolerance {
			nearest, tolerance = s, max(level-low, high-level)
		}
	}
	return nearest
}

// layers returns how many times over the side is covered, or -1 if unevenly.
func (s *side) layers(rounding float64) float64 {
	bounds := physics.BoundsOf(s.corners[0], s.corners...)
	size := bounds.Max.Dist(bounds.Min)
	layers, slack := math.Round(s.covered.area/s.own.area), float64(size*rounding/4)
	extra := s.covered.area - float64(layers*s.own.area)
	// Overlaps could make up for the area of a hole, but hardly for its place too.
	lopsided := s.covered.moment.Sub(s.own.moment.Scale(layers)).Sub(bounds.Center().Scale(extra))
	if math.Abs(extra) <= slack && lopsided.Cross(s.normal).Len() <= slack*size {
		return layers
	}
	return -1
}
