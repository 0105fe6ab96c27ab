package level

import (
	"math"
	"slices"

	"lanternfall/physics"
)

// fitPrism returns a box or prism if the points' two ends along the normal are
// the same convex polygon, and every point lies between them. For a plane, the
// two ends are one.
func fitPrism(points []physics.Vec3, normal physics.Vec3, tolerance float64) *fit {
	low, high := span(points, normal)
	near, far := end(points, normal, low, tolerance), end(points, normal, high, tolerance)
	if len(near) != len(far) || len(near) < 3 || len(near) > physics.MostSides {
		return nil
	}
	along := mean(far).Sub(mean(near))
	var paired []physics.Vec3
	for _, corner := range near {
		i := slices.IndexFunc(far, func(p physics.Vec3) bool { return p.Dist(corner.Add(along)) <= 2*tolerance })
		if i < 0 {
			return nil
		}
		paired = append(paired, far[i])
	}
	if high-low <= tolerance {
		along = physics.Vec3{}
	} else if !between(points, near, along, 2*tolerance) {
		return nil
	}
	f := &fit{along: along, ends: [2][]physics.Vec3{near, paired}, tolerance: tolerance}
	// The diagonals of a parallelogram cross at their middles.
	if len(near) != 4 || near[0].Add(near[2]).Dist(near[1].Add(near[3])) > 2*tolerance {
		f.polygon = near
		return f
	}
	f.center, f.halves = mean(near).Add(along.Scale(0.5)), [3]physics.Vec3{
		near[1].Sub(near[0]).Add(near[2].Sub(near[3])).Scale(0.25),
		near[3].Sub(near[0]).Add(near[2].Sub(near[1])).Scale(0.25),
		along.Scale(0.5),
	}
	return f
}

// end returns the corners of the points that lie at a height along the normal.
func end(points []physics.Vec3, normal physics.Vec3, height, tolerance float64) []physics.Vec3 {
	var level []physics.Vec3
	for _, point := range points {
		if math.Abs(point.Dot(normal)-height) <= tolerance {
			level = append(level, point)
		}
	}
	return corners(outline(level, normal), tolerance)
}

// between reports whether the points are within the walls that a polygon sweeps out.
func between(points, polygon []physics.Vec3, along physics.Vec3, tolerance float64) bool {
	middle := mean(polygon)
	for i, corner := range polygon {
		outward := direction(polygon[(i+1)%len(polygon)].Sub(corner).Cross(along))
		if outward.Dot(middle.Sub(corner)) > 0 {
			outward = outward.Scale(-1)
		}
		if _, reach := span(points, outward); reach > corner.Dot(outward)+tolerance {
			return false
		}
	}
	return true
}

func mean(points []physics.Vec3) (sum physics.Vec3) {
	for _, point := range points {
		sum = sum.Add(point)
	}
	return sum.Scale(1 / float64(len(points)))
}
