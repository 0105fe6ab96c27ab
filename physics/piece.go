package physics

// A piece is one convex part of a solid, as it stands now.
type piece struct {
	bounds *Bounds // at rest
	hull   *hull
	facet  *facet // of terrain, until its hull is made: most never need one
	pose   *Pose  // nil when still, or when it is a copy that has been put in place
	solid  int
}

// piecesNear lists the pieces that touch area. The list lasts until the next call.
func (w *World) piecesNear(area Bounds) []piece {
	s := w.scratch
	s.pieces, s.placedInUse = s.pieces[:0], 0
	spare := 0
	for _, i := range w.solidsNear(area) {
		solid := &w.layout.solids[i]
		p, local := piece{hull: solid.Shape.hull, solid: i}, area
		if solid.Motion != 0 {
			if p.pose = &w.poses[solid.Motion]; p.pose.tilted {
				s.addTilted(i, &solid.Shape, p.pose, area)
				continue
			}
			local = p.pose.undoBounds(area)
		}
		if p.hull != nil {
			if p.bounds = &p.hull.bounds; p.bounds.touches(&local) {
				s.pieces = append(s.pieces, p)
			}
			continue
		}
		solid.Shape.terrain.each(local, nil, func(triangle *facet) {
			if spare == len(s.triangles) {
				s.triangles = append(s.triangles, new(hull))
			}
			p.bounds, p.hull, p.facet = &triangle.bounds, s.triangles[spare], triangle
			spare++
			s.pieces = append(s.pieces, p)
		})
	}
	return s.pieces
}

// near reports whether the piece, at rest, may touch an area, and if so readies its hull.
func (p *piece) near(area Bounds) bool {
	if !p.bounds.touches(&area) {
		return false
	}
	if p.facet != nil {
		p.hull.setTriangle(p.facet)
		p.facet = nil
	}
	return true
}

// atRest takes a point of the world into the frame of the piece's hull.
func (p *piece) atRest(point Vec3) Vec3 {
	if p.pose == nil {
		return point
	}
	return p.pose.Undo(point)
}

func (p *piece) placed(g gap) gap {
	if p.pose != nil {
		g.point, g.normal = p.pose.Apply(g.point), p.pose.Turn(g.normal)
	}
	return g
}

// overlap returns the gap to a capsule, if the capsule is sunk into the piece.
func (p *piece) overlap(c Capsule, feet Vec3) (gap, bool) {
	feet = p.atRest(feet)
	if p.facet != nil && p.facet.plainlyMisses(c.spine(feet), c.Radius) || !p.near(c.bounds(feet).Grow(-slack)) {
		return gap{}, false
	}
	g := p.hull.nearest(c.spine(feet), c.Radius, 0)
	return p.placed(g), g.distance < c.Radius-slack
}

func (p *piece) sweep(c Capsule, feet, delta Vec3) (float64, gap, bool) {
	if p.pose != nil {
		feet, delta = p.pose.Undo(feet), p.pose.unturn(delta)
	}
	start := c.bounds(feet)
	if !p.near(start.Union(start.shifted(delta))) {
		return 0, gap{}, false
	}
	fraction, g, hit := p.hull.sweep(c.spine(feet), c.Radius, delta)
	return fraction, p.placed(g), hit
}
