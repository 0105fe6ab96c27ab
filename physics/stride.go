package physics

import (
	"math"
	"slices"
)

// A gait says how a stride makes room for the body.
type gait uint8

const (
	walking   gait = iota // up onto ground, sideways from the rest
	shuffling             // sideways only
	falling               // as walking, but it slides down a steep trough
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
	var trough Vec2 // the way that it runs, if the body stands in one
	count, pos := 0, to
	for range mostPushes {
		worst, ground, sunk := m.worstOverlap(pos, how)
		g := worst.gap
		switch {
		case !sunk:
			if m.Pos, m.wedged = pos, trough != (Vec2{}); m.wedged {
				m.Vel = trough.Scale(m.Vel.XZ().Dot(trough)).At(m.Vel.Y)
			}
			m.slideAlong(walls[:count], how)
			return true
		case ground:
			pos.Y += m.liftFrom(g)
		case g.distance <= 0 || g.normal.XZ().Len() < 0.01 || how == rising && stopsHead(g):
			return false
		case count > 0 && !m.world.firstFooting && cradles(walls[count-1].gap, g, how):
			pos, trough = m.restBetween(walls[count-1].gap, g, to)
			count--
		default:
			pos = pos.Add(g.normal.XZ().Unit().Scale(m.pushFrom(g)).At(0))
			walls[count] = worst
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
// A wall that the ground hides, as a step's lip hides its riser, is no wall.
func (m *mover) worstOverlap(feet Vec3, how gait) (worst touch, ground, sunk bool) {
	walls, floors := m.world.scratch.walls[:0], m.world.scratch.floors[:0]
	for i := range m.pieces {
		p := &m.pieces[i]
		if g, sunk := p.overlap(m.Capsule, feet); sunk && how != shuffling && m.supports(p, g, feet) {
			floors = append(floors, touch{g, p.solid})
		} else if sunk {
			walls = append(walls, touch{g, p.solid})
		}
	}
	m.world.scratch.walls, m.world.scratch.floors = walls, floors
	walls = slices.DeleteFunc(walls, func(wall touch) bool {
		return !m.world.firstFooting && wall.distance > 0 &&
			slices.ContainsFunc(floors, func(floor touch) bool { return floor.hides(wall.gap) })
	})
	if ground = len(walls) == 0; ground {
		walls = floors
	}
	for _, next := range walls {
		if !sunk || next.distance < worst.distance {
			worst, sunk = next, true
		}
	}
	return worst, ground, sunk
}

// cradles reports whether two walls make a trough that bears the body. Sideways
// pushes would only pass it from one to the other.
func cradles(a, b gap, how gait) bool {
	facing := a.normal.XZ().Unit().Dot(b.normal.XZ().Unit()) < -0.3
	return facing && a.normal.Y >= 0 && b.normal.Y >= 0 && a.normal.Y+b.normal.Y > 0.1 &&
		(how == falling || how == walking && gentle(a.normal.Cross(b.normal).Unit()))
}

// gentle reports whether a line with this direction climbs at 45° or less.
func gentle(line Vec3) bool { return line.XZ().Len() >= walkableY }

// restBetween returns the place beside feet where the body touches both walls
// of a trough, and the way that the trough runs if it is gentle enough to stand in.
func (m *mover) restBetween(a, b gap, feet Vec3) (rest Vec3, way Vec2) {
	line := a.normal.Cross(b.normal).Unit()
	if gentle(line) { // rise straight up, so as not to creep downhill
		way = line.XZ().Unit()
		line = way.At(0)
	}
	// Each wall is cleared by a move that runs along the other one.
	offWall := func(wall, other gap) Vec3 {
		depth := m.Radius - feet.Up(m.Radius).Sub(wall.point).Dot(wall.normal)
		direction := other.normal.Cross(line)
		return direction.Scale(depth / direction.Dot(wall.normal))
	}
	return feet.Add(offWall(a, b)).Add(offWall(b, a)), way
}

func stopsHead(g gap) bool {
	if g.edge {
		return g.normal.Y < 0 && g.normal.XZ().Len() < nudgeOffset
	}
	return g.normal.Y < -walkableY
}

// liftFrom returns how far up the body must go to clear a contact.
func (m *mover) liftFrom(g gap) float64 {
	if !g.edge && Walkable(g.normal) {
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
