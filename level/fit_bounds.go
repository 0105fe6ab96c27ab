package level

import (
	"cmp"
	"slices"

	"lanternfall/physics"
)

// A turned box replaces the one along the mesh's own axes only if it is this
// much smaller, so that a rock's collider stays as its maker would guess.
const (
	turnedGain = 0.9
	tiltedGain = 0.7
)

// fitBoundingBox returns the mesh's oriented bounding box. Besides the mesh's
// own axes it tries those that its faces and outline suggest, since an applied
// rotation leaves no other trace.
func fitBoundingBox(points, normals []physics.Vec3) *fit {
	best := boxAlong(points, axes)
	plain := best.bulk()
	score := plain
	for _, normal := range append([]physics.Vec3{axes[1]}, normals...) {
		gain := tiltedGain
		if normal.Cross(axes[1]).Len() < 1e-3 {
			gain = turnedGain
		}
		box := boxAlong(points, tightestAxes(outline(points, normal), normal))
		if bulk := box.bulk(); bulk < score && bulk < plain*gain {
			best, score = box, bulk
		}
	}
	return best
}

// tightestAxes turns a frame about the normal to hug an outline. The tightest
// rectangle lies along one of the outline's edges; the longest few are tried.
func tightestAxes(hull []physics.Vec3, normal physics.Vec3) [3]physics.Vec3 {
	const tried = 16
	var edges []physics.Vec3
	for i, corner := range hull {
		edges = append(edges, normal.Cross(hull[(i+1)%len(hull)].Sub(corner)))
	}
	slices.SortStableFunc(edges, func(a, b physics.Vec3) int { return cmp.Compare(b.Dot(b), a.Dot(a)) })
	best, least := axes, 0.0
	for i, edge := range edges[:min(tried, len(edges))] {
		frame := [3]physics.Vec3{direction(edge), normal, direction(edge).Cross(normal)}
		box := boxAlong(hull, frame)
		if area := box.halves[0].Len() * box.halves[2].Len(); edge != (physics.Vec3{}) && (i == 0 || area < least) {
			best, least = frame, area
		}
	}
	return best
}

// boxAlong returns the least box round the points, along three square unit axes.
func boxAlong(points []physics.Vec3, frame [3]physics.Vec3) *fit {
	box := &fit{}
	for i, axis := range frame {
		low, high := span(points, axis)
		box.center = box.center.Add(axis.Scale((low + high) / 2))
		box.halves[i] = axis.Scale((high - low) / 2)
	}
	return box
}

// bulk is a box's volume, padded so that flat ones compare by their area.
func (f *fit) bulk() float64 {
	x, y, z := f.halves[0].Len(), f.halves[1].Len(), f.halves[2].Len()
	padding := max(x, y, z) / 1000
	return (x + padding) * (y + padding) * (z + padding)
}
