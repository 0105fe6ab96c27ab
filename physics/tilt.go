package physics

// A body is always upright, so it cannot be taken into the frame of a solid
// that tilts or stretches. The solid's pieces are brought into the world instead.

// A placedPiece is room for a copy of a hull, or of one triangle, as it stands now.
type placedPiece struct {
	hull     hull
	facet    facet
	triangle hull
}

// addTilted lists the pieces of a solid that touch area.
func (s *scratch) addTilted(solid int, shape *Shape, pose *Pose, area Bounds) {
	if pose.vanished() {
		return
	}
	if shape.hull != nil {
		if h := &s.nextPlaced().hull; h.setPlaced(shape.hull, pose).touches(&area) {
			s.pieces = append(s.pieces, piece{bounds: &h.bounds, hull: h, solid: solid})
		}
		return
	}
	shape.terrain.each(pose.undoBounds(area), nil, func(rest *facet) {
		corners := [3]Vec3{pose.Apply(rest.corners[0]), pose.Apply(rest.corners[1]), pose.Apply(rest.corners[2])}
		if now := (facet{corners, triangleNormal(corners), BoundsOf(corners[0], corners[1:]...)}); now.normal != (Vec3{}) && now.bounds.touches(&area) {
			p := s.nextPlaced()
			p.facet = now
			s.pieces = append(s.pieces, piece{bounds: &p.facet.bounds, hull: &p.triangle, facet: &p.facet, solid: solid})
		}
	})
}

func (s *scratch) nextPlaced() *placedPiece {
	if s.placedInUse == len(s.placed) {
		s.placed = append(s.placed, new(placedPiece))
	}
	s.placedInUse++
	return s.placed[s.placedInUse-1]
}

// setPlaced makes h a copy of another hull in a pose, and returns its bounds.
func (h *hull) setPlaced(rest *hull, pose *Pose) *Bounds {
	h.corners, h.planes, h.faces, h.edges = h.corners[:0], h.planes[:0], rest.faces, rest.edges
	for _, corner := range rest.corners {
		h.corners = append(h.corners, pose.Apply(corner))
	}
	for _, pl := range rest.planes {
		h.planes = append(h.planes, planeThrough(pose.Apply(pl.normal.Scale(pl.offset)), pose.turnNormal(pl.normal)))
	}
	h.bounds = BoundsOf(h.corners[0], h.corners...)
	return &h.bounds
}

// TouchesAt reports whether a capsule overlaps the shape in a pose.
func (s Shape) TouchesAt(pose Pose, c Capsule, feet Vec3) bool {
	if !pose.tilted {
		return s.Touches(c, pose.Undo(feet))
	}
	area := c.bounds(feet)
	if s == (Shape{}) || !s.bounds.Map(pose.Apply).Touches(area) {
		return false
	}
	var near scratch
	near.addTilted(0, &s, &pose, area)
	for i := range near.pieces {
		if p := &near.pieces[i]; p.near(area) && p.hull.nearest(c.spine(feet), c.Radius, 0).distance < c.Radius {
			return true
		}
	}
	return false
}
