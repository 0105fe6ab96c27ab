package level

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/physics"
)

// outline returns the convex hull of the points as seen along a normal, in
// order round it, by Andrew's monotone chain.
func outline(points []physics.Vec3, normal physics.Vec3) []physics.Vec3 {
	if len(points) < 3 {
		return points
	}
	right := direction(normal.Cross(axes[0]))
	if math.Abs(normal.X) > 0.7 {
		right = direction(normal.Cross(axes[1]))
	}
	up := normal.Cross(right)
	type seen struct {
		flat  physics.Vec2
		index int
	}
	sorted := make([]seen, len(points))
	for i, point := range points {
		sorted[i] = seen{physics.Vec2{X: point.Dot(right), Z: point.Dot(up)}, i}
	}
	slices.SortFunc(sorted, func(a, b seen) int {
		return cmp.Or(cmp.Compare(a.flat.X, b.flat.X), cmp.Compare(a.flat.Z, b.flat.Z), a.index-b.index)
	})
	var hull []physics.Vec3
	for range 2 { // one side out, and the other side back
		var chain []seen
		for _, next := range sorted {
			for n := len(chain); n >= 2 && chain[n-1].flat.Sub(chain[n-2].flat).Cross(next.flat.Sub(chain[n-2].flat)) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, next)
		}
		for _, corner := range chain[:len(chain)-1] {
			hull = append(hull, points[corner.index])
		}
		slices.Reverse(sorted)
	}
	return hull
}

// corners drops the points of a convex outline that lie along its edges, give
// or take the tolerance. It returns nil if there are many more than a prism may have.
func corners(hull []physics.Vec3, tolerance float64) []physics.Vec3 {
	const most = physics.MostSides + 4
	if len(hull) < 3 {
		return hull
	}
	// The point farthest from any other is a true corner. From there, split
	// each stretch at the point farthest from its chord until all are straight.
	start := farthest(hull, hull[0], hull[0])
	ring := slices.Concat(hull[start:], hull[:start+1])
	kept := []int{0, len(ring) - 1}
	for i := 0; i+1 < len(kept); {
		stretch := ring[kept[i] : kept[i+1]+1]
		from, to := stretch[0], stretch[len(stretch)-1]
		if split := farthest(stretch, from, to); offLine(stretch[split], from, to) <= tolerance {
			i++
		} else if kept = slices.Insert(kept, i+1, kept[i]+split); len(kept) > most+1 {
			return nil
		}
	}
	var found []physics.Vec3
	for _, i := range kept[:len(kept)-1] {
		found = append(found, ring[i])
	}
	// Where an edge runs parallel to a chord, the split may fall in its middle.
	for i := 0; i < len(found) && len(found) > 3; {
		if offLine(found[i], found[(i+len(found)-1)%len(found)], found[(i+1)%len(found)]) <= tolerance {
			found = slices.Delete(found, i, i+1)
		} else {
			i++
		}
	}
	return found
}

func farthest(points []physics.Vec3, from, to physics.Vec3) (index int) {
	best := 0.0
	for i, point := range points {
		if distance := offLine(point, from, to); distance > best {
			index, best = i, distance
		}
	}
	return index
}

// offLine returns a point's distance from the line through two others, which may be the same.
func offLine(point, from, to physics.Vec3) float64 {
	offset, line := point.Sub(from), direction(to.Sub(from))
	return offset.Sub(line.Scale(offset.Dot(line))).Len()
}
