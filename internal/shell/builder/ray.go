package builder

import (
	"math"

	"lanternfall/internal/rules/plan"
	"lanternfall/physics"
)

// A ray's direction has length 1.
type ray struct{ from, along physics.Vec3 }

func (r ray) at(distance float64) physics.Vec3 { return r.from.Add(r.along.Scale(distance)) }

// A hit is where a ray meets a part.
type hit struct {
	part          int
	distance      float64
	point, normal physics.Vec3
}

func (h hit) flat() bool { return h.normal.Y > 0.6 }

// cast finds the first solid on a ray, or with grips the first thing of any kind. Parts whose entry in skip is true are passed through.
func (s *site) cast(r ray, skip []bool, grips bool) (first hit, found bool) {
	first.distance = math.Inf(1)
	for i, f := range s.geometries {
		part := s.plan.Parts[i]
		to := part.At.Vec().Sub(r.from)
		if i < len(skip) && skip[i] || to.Cross(r.along).Len() > f.radius()+1 {
			continue
		}
		local := ray{toLocal(part, r.from), plan.Turned(r.along, -part.Turn)}
		if enters, _ := local.meetsBox(f.bounds.Grow(0.2)); enters >= first.distance {
			continue
		}
		if grips && f.grip != nil {
			if distance, outside := local.meetsBox(*f.grip); outside && distance < first.distance {
				first, found = hit{part: i, distance: distance}, true
			}
		}
		for t := range f.solid {
			if distance, normal := local.meetsTriangle(&f.solid[t]); distance < first.distance {
				first, found = hit{part: i, distance: distance, normal: plan.Turned(normal, part.Turn)}, true
			}
		}
	}
	if found {
		first.point = r.at(first.distance)
	}
	return first, found
}

// below finds the ground under a place.
func (s *site) below(place physics.Vec3, skip []bool) (hit, bool) {
	// A ray down the very seam of two triangles could slip between them.
	ground, found := s.cast(ray{place.Add(physics.Vec3{X: 1e-4, Z: 3e-4}), physics.Vec3{Y: -1}}, skip, false)
	ground.point.X, ground.point.Z = place.X, place.Z
	return ground, found
}

// meetsBox returns how far along the ray enters a box, which is infinite if it misses, and whether it starts outside.
func (r ray) meetsBox(b physics.Bounds) (distance float64, outside bool) {
	enter, leave := 0.0, math.Inf(1)
	for _, axis := range [3][4]float64{{r.from.X, r.along.X, b.Min.X, b.Max.X}, {r.from.Y, r.along.Y, b.Min.Y, b.Max.Y}, {r.from.Z, r.along.Z, b.Min.Z, b.Max.Z}} {
		near, far := (axis[2]-axis[0])/axis[1], (axis[3]-axis[0])/axis[1]
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	if !(enter <= leave) {
		return math.Inf(1), true
	}
	return enter, enter > 0
}

// meetsTriangle returns how far along the ray meets a triangle's front, which is infinite if it does not.
func (r ray) meetsTriangle(t *[3]physics.Vec3) (distance float64, normal physics.Vec3) {
	normal = t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	facing := normal.Dot(r.along)
	if distance = t[0].Sub(r.from).Dot(normal) / facing; facing >= 0 || distance < 0 {
		return math.Inf(1), normal
	}
	point := r.at(distance)
	for i, corner := range t {
		if t[(i+1)%3].Sub(corner).Cross(point.Sub(corner)).Dot(normal) < 0 {
			return math.Inf(1), normal
		}
	}
	return distance, normal.Unit()
}

// meetsHeight returns where a ray crosses a height, or a place at that height the way that it points if that is farther than a limit.
func (r ray) meetsHeight(height, limit float64) (point physics.Vec3, distance float64) {
	if distance = (height - r.from.Y) / r.along.Y; !(distance > 0 && distance < limit) {
		distance = limit
	}
	return r.at(distance).XZ().At(height), distance
}
