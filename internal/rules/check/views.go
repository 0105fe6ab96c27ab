package check

import (
	"fmt"
	"math"
	"slices"

	"lanternfall/level"
	"lanternfall/physics"
)

const (
	mostInView    = 60_000 // triangles, before back faces are culled
	clumpSize     = 8.0    // metres
	mostViewpoint = 200
)

// A clump is the triangles of one part in one square of the map.
type clump struct {
	at        physics.Vec2
	part      int
	triangles int
}

// checkViews looks all round from places where the hero will be, and reports
// the view with the most triangles if it is too heavy.
func (r *Report) checkViews() {
	clumps := clumpsOf(r.Level)
	if total(clumps) <= mostInView {
		return
	}
	var worst []clump
	var worstFrom level.Marker
	for _, from := range viewpoints(r.Level) {
		if r.outOfTime("views") {
			break
		}
		for turn := range 8 {
			sin, cos := math.Sincos(float64(turn) * math.Pi / 4)
			if seen := r.inView(clumps, from.Pos.XZ(), physics.Vec2{X: sin, Z: cos}); total(seen) > total(worst) {
				worst, worstFrom = seen, from
			}
		}
	}
	if total(worst) <= mostInView {
		return
	}
	byPart := make([]int, len(r.Level.Parts))
	for _, c := range worst {
		byPart[c.part] += c.triangles
	}
	heaviest := slices.Index(byPart, slices.Max(byPart))
	r.warn(worstFrom.Name, worstFrom.Pos,
		fmt.Sprintf("the view from here is too heavy to draw smoothly without a graphics card: %d triangles, %d of them in %s",
			total(worst), byPart[heaviest], r.names.part(r.Level.Parts[heaviest])),
		fmt.Sprintf(`keep a view under %d by simplifying meshes or lowering the scene's "fog_far"`, mostInView))
}

func clumpsOf(lvl *level.Level) (clumps []clump) {
	for i, part := range lvl.Parts {
		squares := map[physics.Vec2]int{}
		for face := range lvl.Faces(part) {
			corner := face.Corners[0].Scale(1 / clumpSize)
			at := physics.Vec2{X: math.Round(corner.X), Z: math.Round(corner.Z)}.Scale(clumpSize)
			if _, known := squares[at]; !known {
				squares[at], clumps = len(clumps), append(clumps, clump{at: at, part: i})
			}
			clumps[squares[at]].triangles++
		}
	}
	return clumps
}

func viewpoints(lvl *level.Level) []level.Marker {
	points := append([]level.Marker{lvl.Spawn.Marker}, lvl.Checkpoints...)
	if lvl.Goal != nil {
		points = append(points, lvl.Goal.Marker)
	}
	for _, e := range lvl.Enemies {
		points = append(points, e.Marker)
	}
	return points[:min(len(points), mostViewpoint)]
}

// inView returns the clumps within a quarter turn and short of the fog, for a camera behind a place.
func (r *Report) inView(clumps []clump, from, ahead physics.Vec2) (seen []clump) {
	eye := from.Sub(ahead.Scale(clumpSize))
	for _, c := range clumps {
		offset := c.at.Sub(eye)
		depth := offset.Dot(ahead)
		if math.Abs(offset.Cross(ahead)) <= depth && (depth <= r.Level.Look.FogFar || r.Level.Parts[c.part].Backdrop) {
			seen = append(seen, c)
		}
	}
	return seen
}

func total(clumps []clump) (triangles int) {
	for _, c := range clumps {
		triangles += c.triangles
	}
	return triangles
}
