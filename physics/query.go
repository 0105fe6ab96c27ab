package physics

import (
	"cmp"
	"slices"
)

// A Hit is where a ray or a sweep first meets a solid.
type Hit struct {
	Fraction float64 // of the way from start to end
	Point    Vec3    // on the solid
	Normal   Vec3
	Solid    int
}

// Ray returns the first solid on the line between two points. A line that
// starts inside a solid hits it at once.
func (w *World) Ray(from, to Vec3) (Hit, bool) { return w.ray(from, to, false) }

// Sees reports whether no solid stands between two points.
func (w *World) Sees(from, to Vec3) bool {
	_, blocked := w.Ray(from, to)
	return !blocked
}

func (w *World) ray(from, to Vec3, pastMovingHulls bool) (first Hit, found bool) {
	first.Fraction = 1
	for _, i := range w.solidsNear(BoundsOf(from, to)) {
		solid := &w.layout.solids[i]
		if pastMovingHulls && solid.Motion != 0 && solid.Shape.hull != nil {
			continue
		}
		pose := &w.poses[solid.Motion]
		start, delta := pose.Undo(from), pose.unturn(to.Sub(from))
		if fraction, normal, hit := solid.Shape.ray(start, delta, first.Fraction); hit {
			first, found = Hit{fraction, from.Lerp(to, fraction), pose.turnNormal(normal), i}, true
		}
	}
	return first, found
}

func (s *Shape) ray(from, delta Vec3, limit float64) (fraction float64, normal Vec3, hit bool) {
	if s.terrain != nil {
		return s.terrain.ray(from, delta, limit)
	}
	enter, leave, normal := s.hull.clip(from, delta)
	return greater(enter, 0), normal, enter <= leave && enter < limit && leave > 0
}

// Sweep returns the first solid that a capsule meets as its feet travel between
// two points. A solid that it starts in counts only if it is moving deeper.
func (w *World) Sweep(c Capsule, from, to Vec3) (Hit, bool) {
	return w.SweepPast(c, from, to, func(int) bool { return false })
}

// SweepPast is Sweep through the solids for which pass returns true.
func (w *World) SweepPast(c Capsule, from, to Vec3, pass func(solid int) bool) (first Hit, found bool) {
	m := mover{Body: Body{Capsule: c, Pos: from}, pieces: w.piecesNear(c.bounds(from).Union(c.bounds(to)))}
	fraction, met, found := m.firstHit(to.Sub(from), func(p *piece, _ gap, _ Vec3) bool { return !pass(p.solid) })
	return Hit{fraction, met.point, met.normal, met.solid}, found
}

// Overlaps returns a solid that a capsule with its feet at pos is sunk into.
// Resting against one does not count.
func (w *World) Overlaps(c Capsule, pos Vec3) (solid int, found bool) {
	pieces := w.piecesNear(c.bounds(pos))
	for i := range pieces {
		if _, sunk := pieces[i].overlap(c, pos); sunk {
			return pieces[i].solid, true
		}
	}
	return 0, false
}

// Penetration returns the shortest move that takes a capsule out of the solid
// that it is deepest in. That may put it into another.
func (w *World) Penetration(c Capsule, pos Vec3) (out Vec3, sunk bool) {
	m := mover{Body: Body{Capsule: c}, world: w, pieces: w.piecesNear(c.bounds(pos))}
	deepest, _, sunk := m.worstOverlap(pos, shuffling)
	return deepest.normal.Scale(c.Radius - deepest.distance), sunk
}

// A Floor is the stretch of a vertical line that lies within one solid.
type Floor struct {
	Top, Bottom float64 // equal for terrain
	Normal      Vec3    // at the top
	Solid       int
}

// Floors appends every solid on the vertical line through x, z, lowest top first.
// The stretches may overlap, and their tops may be too steep to stand on.
func (w *World) Floors(x, z float64, floors []Floor) []Floor {
	start := len(floors)
	column := Bounds{Vec3{x, w.layout.bounds.Min.Y, z}, Vec3{x, w.layout.bounds.Max.Y, z}}
	for _, i := range w.solidsNear(column) {
		solid := &w.layout.solids[i]
		pose := &w.poses[solid.Motion]
		from, down := pose.Undo(Vec3{x, 0, z}), pose.unturn(Vec3{Y: -1})
		if h := solid.Shape.hull; h != nil {
			if enter, leave, normal := h.clip(from, down); enter <= leave {
				floors = append(floors, Floor{-enter, -leave, pose.turnNormal(normal), i})
			}
			continue
		}
		solid.Shape.terrain.each(pose.undoBounds(column), nil, func(triangle *facet) {
			if depth, ok := pierce(&triangle.corners, from, down); ok {
				floors = append(floors, Floor{-depth, -depth, along(pose.turnNormal(triangle.normal), Vec3{Y: 1}), i})
			}
		})
	}
	slices.SortStableFunc(floors[start:], func(a, b Floor) int { return cmp.Compare(a.Top, b.Top) })
	return floors
}
