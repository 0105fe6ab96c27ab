package physics

import "math"

// A gait says how a stride makes room for the body.
type gait uint8

const (
	walking   gait = iota // up onto ground, sideways from the rest
	shuffling             // sideways only
	rising                // as walking, but a ceiling stops it
)

const (
	mostPushes = 8

	// A head that meets the edge of a ceiling this far off its middle, as a
	// fraction of the radius, is nudged past instead of stopped.
	nudgeOffset = 0.25
)

// strideTo puts the body at to and pushes it out of whatever it overlaps there.
// If that fails it leaves the body as it was and returns false.
func (m *mover) strideTo(to Vec3, how gait) bool {
	var walls [mostPushes]touch
	count, pos := 0, to
	for range mostPushes {
		p, g, ground := m.worstOverlap(pos, how)
		switch {
		case p == nil:
			m.Pos = pos
			m.slideAlong(walls[:count], how)
			return true
		case ground:
			pos.Y += m.liftFrom(g)
		case g.distance <= 0 || g.normal.XZ().Len() < 0.01 || how == rising && stopsHead(g):
			return false
		default:
			pos = pos.Add(g.normal.XZ().Unit().Scale(m.pushFrom(g)).At(0))
			walls[count] = touch{g, p.solid}
			count++
		}
		// A longer push could cross a thin wall.
		if pos.XZ().Dist(to.XZ()) > 0.8*m.Radius || pos.Y-to.Y > stepReach {
			return false
		}
	}
	return false
}

// worstOverlap returns the deepest wall, or else the deepest ground. Walls come
// first, or the buried top of the lower of two stacked boxes would be a step.
func (m *mover) worstOverlap(feet Vec3, how gait) (worst *piece, worstGap gap, ground bool) {
	for i := range m.pieces {
		p := &m.pieces[i]
		g, sunk := p.overlap(m.Capsule, feet)
		if !sunk {
			continue
		}
		holds := how != shuffling && m.supports(p, g, feet)
		if worst == nil || ground && !holds || ground == holds && g.distance < worstGap.distance {
			worst, worstGap, ground = p, g, holds
		}
	}
	return worst, worstGap, ground
}

func stopsHead(g gap) bool {
	if g.edge {
		return g.normal.Y < 0 && g.normal.XZ().Len() < nudgeOffset
	}
	return g.normal.Y < -walkableY
}

// liftFrom returns how far up the body must go to clear a contact.
func (m *mover) liftFrom(g gap) float64 {
	if !g.edge {
		return (m.Radius - g.distance) / g.normal.Y
	}
	offset := g.normal.Scale(g.distance)
	return otherLeg(m.Radius, offset.XZ().Len()) - offset.Y
}

// pushFrom returns how far sideways the body must go to clear a contact.
func (m *mover) pushFrom(g gap) float64 {
	if !g.edge {
		return (m.Radius - g.distance) / g.normal.XZ().Len()
	}
	offset := g.normal.Scale(g.distance)
	return otherLeg(m.Radius, offset.Y) - offset.XZ().Len()
}

// otherLeg completes a right triangle.
func otherLeg(hypotenuse, leg float64) float64 {
	return math.Sqrt(greater(0, float64(hypotenuse*hypotenuse)-float64(leg*leg)))
}

// slideAlong takes out the velocity that runs into the walls of a stride.
func (m *mover) slideAlong(walls []touch, how gait) {
	vel := m.Vel.XZ()
	for i, wall := range walls {
		if how == rising && wall.normal.Y < 0 {
			continue // a nudge past a corner costs no speed
		}
		m.contacts.Wall, m.contacts.WallNormal, m.contacts.WallSolid = true, wall.normal, wall.solid
		out := wall.normal.XZ().Unit()
		vel = vel.Sub(out.Scale(lesser(0, vel.Dot(out))))
		// Sliding along this wall leads back into another: a crease, so stop.
		for _, earlier := range walls[:i] {
			if vel.Dot(earlier.normal.XZ()) < -1e-3 {
				vel = Vec2{}
			}
		}
	}
	m.Vel = vel.At(m.Vel.Y)
}
