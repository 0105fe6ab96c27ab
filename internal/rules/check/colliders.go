package check

import (
	"fmt"
	"math"
	"slices"

	"lanternfall/level"
	"lanternfall/physics"
)

// mostMisfit is how far a collider may stand off its mesh, in metres, before a
// player would feel an invisible wall.
const mostMisfit = 0.7

// checkColliders finds meshes that are far from the box that stands in for them.
func (r *Report) checkColliders() {
	for _, part := range r.Level.Parts {
		if part.Solid < 0 || part.Kind == level.KindTerrain {
			continue
		}
		if at, gap := misfit(r.Level, part); gap > mostMisfit {
			r.warn(part.Name, at, fmt.Sprintf("its mesh is up to %.1f m from the bounding box that it collides as", gap),
				`split it into boxes and wedges, or make its kind "terrain" to collide by triangle, or "decor" not to collide`)
		}
	}
}

// misfit returns the probe on a part's collider that is farthest from its mesh.
func misfit(lvl *level.Level, part level.Part) (at physics.Vec3, gap float64) {
	points := probes(lvl.Solids[part.Solid].Shape)
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(points))
	for face := range lvl.Faces(part) {
		reach := physics.BoundsOf(face.Corners[0], face.Corners[1], face.Corners[2])
		for i, point := range points {
			if gaps[i] > mostMisfit && reach.Grow(gaps[i]).Touches(physics.BoundsOf(point)) {
				gaps[i] = min(gaps[i], distanceToTriangle(point, face.Corners))
			}
		}
	}
	worst := slices.Index(gaps, slices.Max(gaps))
	return points[worst], gaps[worst]
}

// probes returns a shape's corners and the middles of its edges and faces, but
// not the middle of its underside, which makers often leave open.
func probes(shape physics.Shape) (points []physics.Vec3) {
	var corners []physics.Vec3
	var center physics.Vec3
	shape.Edges(func(a, b physics.Vec3) {
		points = append(points, a.Lerp(b, 0.5))
		for _, corner := range []physics.Vec3{a, b} {
			if !slices.Contains(corners, corner) {
				corners, center = append(corners, corner), center.Add(corner)
			}
		}
	})
	center = center.Scale(1 / float64(len(corners)))
	var middles []physics.Vec3
	for i, a := range corners {
		for _, b := range corners[:i] {
			middle := a.Lerp(b, 0.5)
			same := func(p physics.Vec3) bool { return p.Dist(middle) < 1e-4 }
			if !same(center) && !slices.ContainsFunc(points, same) && !slices.ContainsFunc(middles, same) {
				middles = append(middles, middle)
			}
		}
	}
	slices.SortStableFunc(middles, func(a, b physics.Vec3) int { return int(math.Round(1e4 * (a.Y - b.Y))) })
	return slices.Concat(points, corners, middles[min(1, len(middles)):])
}

func distanceToTriangle(p physics.Vec3, corners [3]physics.Vec3) float64 {
	normal := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Unit()
	over, nearest := normal != physics.Vec3{}, math.Inf(1)
	for i, from := range corners {
		edge, offset := corners[(i+1)%3].Sub(from), p.Sub(from)
		over = over && edge.Cross(offset).Dot(normal) >= 0
		along := min(max(offset.Dot(edge)/max(edge.Dot(edge), 1e-18), 0), 1)
		nearest = min(nearest, offset.Dist(edge.Scale(along)))
	}
	if over {
		return math.Abs(p.Sub(corners[0]).Dot(normal))
	}
	return nearest
}
