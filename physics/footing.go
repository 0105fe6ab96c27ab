package physics

// toehold is how far past a riser, in metres, its tread is looked for.
const toehold = 0.1

// UseFirstFooting makes bodies meet each triangle of a mesh by itself, so that a
// riser is a wall and a trough is no ground, and lets nothing be crushed.
// Recordings that were made that way need it.
func (w *World) UseFirstFooting() { w.firstFooting = true }

// supports reports whether a contact holds up a body with its feet at feet.
// A step does so for one who heads onto it, which also catches a jump that
// falls just short of a ledge, and a stair does so either way.
func (m *mover) supports(p *piece, g gap, feet Vec3) bool {
	if !g.edge && Walkable(g.normal) {
		return true
	}
	if g.normal.Y <= 0 || g.point.Y-feet.Y > stepReach {
		return false
	}
	if Walkable(g.normal) {
		return true
	}
	lip := g.edge && p.hull.walkableAt(p.atRest(g.point))
	return (lip || m.Grounded && !m.world.firstFooting && m.endsWithinStep(g, feet)) &&
		(g.normal.XZ().Dot(m.heading) < 0 || m.Grounded && m.floorWithinStepOf(g.point.Y))
}

// endsWithinStep reports whether a steep surface levels off or ends no more
// than a step above the feet, as a leaning riser, a bevel or a ridge does.
func (m *mover) endsWithinStep(g gap, feet Vec3) bool {
	onward, top := g.normal.XZ().Unit().Scale(-1), feet.Y+stepReach
	run := float64((top-g.point.Y)*g.normal.Y)/g.normal.XZ().Len() + toehold
	over := g.point.XZ().Add(onward.Scale(run)).At(top)
	wall, blocked := m.world.Ray(feet.XZ().At(top), over)
	if blocked {
		over = wall.Point.Sub(onward.Scale(thinnest).At(0))
	}
	tread, found := m.world.Ray(over, over.XZ().At(g.point.Y-thinnest))
	if !found {
		return !blocked
	}
	fallsAway := tread.Normal.XZ().Unit().Dot(onward) > 0.5
	return tread.Fraction > 0 && (Walkable(tread.Normal) || fallsAway)
}

// floorWithinStepOf reports whether there is ground straight under the body,
// no more than a step below the given height.
func (m *mover) floorWithinStepOf(height float64) bool {
	hit, found := m.world.Ray(m.Pos.Up(m.Radius), m.Pos.XZ().At(lesser(height, m.Pos.Y+m.Radius)-stepReach))
	return found && Walkable(hit.Normal)
}

// landsOn is supports for a sweep, which passes through steep faces and so may
// meet an edge that is only a seam between them.
func (m *mover) landsOn(p *piece, g gap, feet Vec3) bool {
	if !m.supports(p, g, feet) {
		return false
	}
	for i := 0; g.edge && !m.world.firstFooting && i < len(m.pieces); i++ {
		if nearer, sunk := m.pieces[i].overlap(m.Capsule, feet); sunk && nearer.hides(g) {
			return false
		}
	}
	return true
}

// hides reports whether another contact lies on or behind the surface at this
// one. Of all the triangles of a convex part, the nearest hides the rest, so a
// mesh acts as the boxes and wedges that it looks like.
func (g gap) hides(other gap) bool { return other.point.Sub(g.point).Dot(g.normal) < slack }
