package autopilot

import (
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

// The chart is drawn as if every wall that answers to signals were gone, and
// every such floor there. What a link then asks of the signals are its needs.

// A Need is something that signals must do before the hero can get on.
type Need struct {
	level.Marker // the object, and the condition that it answers to
	Role         Role
	motion       int // of a Mover
}

// A Role is what an object with a condition is to a route.
type Role uint8

// The roles.
const (
	Door   Role = iota // a gate or a goal that must open
	Wanted             // a floor or a thing that must be there
	InWay              // a solid or a hazard that must go
	Mover              // a platform or a door that must move
)

// holds reports whether the need is for its condition to hold, and not for it to fail.
func (n Need) holds() bool { return n.Role != InWay }

// changes is the part of a chart that knows what answers to signals.
type changes struct {
	any     bool
	solids  *physics.World // only those that come and go, or wait to move, as they first stand
	hazards []int          // those that come and go
	drives  map[int]*level.Drive
	needs   map[int][]Need // by link, once asked for
}

func newChanges(lvl *level.Level) changes {
	c := changes{any: len(lvl.Listeners) > 0, solids: lvl.World(), drives: map[int]*level.Drive{}, needs: map[int][]Need{}}
	for i := range lvl.Drives {
		c.drives[lvl.Drives[i].Motion] = &lvl.Drives[i]
	}
	c.solids.SetTick(0)
	for i, solid := range lvl.Solids {
		c.solids.SetOpen(i, (solid.When == 0 || solid.Motion != 0) && c.movers(lvl, solid.Motion) == nil)
	}
	for i, hazard := range lvl.Hazards {
		if hazard.When != 0 && hazard.Motion == 0 {
			c.hazards = append(c.hazards, i)
		}
	}
	return c
}

// movers returns what a motion and its parents wait for.
func (c *changes) movers(lvl *level.Level, motion int) (needs []Need) {
	for ; motion != 0; motion = lvl.Motions[motion].Parent {
		if drive := c.drives[motion]; drive != nil {
			needs = append(needs, Need{level.Marker{Name: drive.Name, Pos: lvl.Motions[motion].Pivot, When: drive.When}, Mover, motion})
		}
	}
	return needs
}

// solidNeed returns the need for a solid with a condition to be there, or to be gone.
func (c *chart) solidNeed(index int, there bool) Need {
	solid := &c.level.Solids[index]
	need := Need{Marker: level.Marker{Name: solid.Name, Pos: solid.Shape.Bounds().Center(), When: solid.When}, Role: InWay}
	if solid.Gate && !there {
		need.Role = Door
	} else if !solid.Gate && there {
		need.Role = Wanted
	}
	return need
}

// needsOf returns what a link asks of the signals.
func (c *chart) needsOf(index int) []Need {
	if !c.changes.any {
		return nil
	}
	needs, known := c.changes.needs[index]
	if !known {
		needs = c.findNeeds(&c.links[index])
		c.changes.needs[index] = needs
	}
	return needs
}

func (c *chart) findNeeds(l *link) (needs []Need) {
	from, to := &c.spots[l.from], &c.spots[l.to]
	used := []int{from.solid, to.solid}
	if l.kind == climb {
		for _, wall := range c.wallsAround(from.Pos.XZ().At((from.Pos.Y+to.Pos.Y)/2 + 0.5)) {
			used = append(used, wall.Solid)
		}
	}
	for _, solid := range used {
		if solid != nowhere && c.level.Solids[solid].When != 0 {
			needs = append(needs, c.solidNeed(solid, true))
		}
	}
	if from.Motion != to.Motion {
		return slices.Concat(needs, c.changes.movers(c.level, from.Motion), c.changes.movers(c.level, to.Motion))
	}
	path := c.pathOf(l)
	for i := 1; i < len(path); i++ {
		for {
			hit, blocked := c.changes.solids.SweepPast(aboveKnees, path[i-1].Up(kneeHeight), path[i].Up(kneeHeight), func(solid int) bool {
				return slices.Contains(used, solid) || from.Motion != 0 && c.level.Solids[solid].Motion == from.Motion
			})
			if !blocked {
				break
			}
			if used = append(used, hit.Solid); c.level.Solids[hit.Solid].When != 0 {
				needs = append(needs, c.solidNeed(hit.Solid, false))
			} else {
				needs = append(needs, c.changes.movers(c.level, c.level.Solids[hit.Solid].Motion)...)
			}
		}
	}
	if inside, sunk := c.changes.solids.Overlaps(aboveKnees, to.Pos.Up(kneeHeight)); sunk && to.headroom == 0 &&
		!slices.Contains(used, inside) && c.level.Solids[inside].When != 0 {
		needs = append(needs, c.solidNeed(inside, false))
	}
	for _, i := range c.changes.hazards {
		if hazard := &c.level.Hazards[i]; brushes(path, hazard.Shape) {
			needs = append(needs, Need{Marker: level.Marker{Name: hazard.Name, Pos: hazard.Shape.Bounds().Center(), When: hazard.When}, Role: InWay})
		}
	}
	return slices.Compact(needs)
}

// pathOf returns the corners of the way that the feet go along a link.
func (c *chart) pathOf(l *link) []physics.Vec3 {
	from, to := c.spots[l.from].Pos, c.footing(hop{*l, c.spots[l.from].Pos, c.spots[l.to].Pos})
	if l.kind == walk {
		return []physics.Vec3{from, to}
	}
	if c.spots[l.to].headroom > 0 {
		to = to.XZ().Toward(from.XZ(), 0.8).At(to.Y) // a target is touched from a little way off
	}
	top := max(from.Y+0.3, to.Y)
	return []physics.Vec3{from, from.XZ().At(top), to.XZ().At(top), to}
}

// brushes reports whether the hero would come near a shape along a path.
func brushes(path []physics.Vec3, shape physics.Shape) bool {
	if !physics.BoundsOf(path[0], path[1:]...).Grow(wary.Height).Touches(shape.Bounds()) {
		return false
	}
	for i := 1; i < len(path); i++ {
		if slices.ContainsFunc(pointsAlong(path[i-1], path[i], wary.Radius), func(feet physics.Vec3) bool { return shape.Touches(wary, feet.Up(-waryDepth)) }) {
			return true
		}
	}
	return false
}

// layFloors puts the floors that come and go under two places into the still world, until the returned function is called.
func (c *chart) layFloors(places ...physics.Vec3) (lift func()) {
	var laid []int
	for _, feet := range places {
		if !c.changes.any {
			break
		}
		if floor, found := c.built.Ray(feet.Up(kneeHeight), feet.Up(-kneeHeight)); found && floor.Fraction > 0 && c.still.Open(floor.Solid) {
			laid = append(laid, floor.Solid)
			c.still.SetOpen(floor.Solid, false)
		}
	}
	return func() {
		for _, solid := range laid {
			c.still.SetOpen(solid, true)
		}
	}
}

// met reports whether a need of a link, which may be nil, is met in a run.
func (p *pilot) met(s *sim.Sim, n Need, l *link) bool {
	if s.Holds(n.When) == n.holds() {
		return true
	}
	if n.Role != Mover || l == nil {
		return false
	}
	// It may have stopped where it will do.
	from, to := &p.chart.spots[l.from], &p.chart.spots[l.to]
	if from.Motion == to.Motion {
		return s.World().Pose(n.motion) != p.chart.poseAt(n.motion, 0)
	}
	return strain(s.Where(to.Marker).Sub(s.Where(from.Marker)).Up(-to.headroom), p.chart.spring(from)) <= max(l.strain+0.1, 0.3)
}

// unmet lists the needs of a route and its errand that are not met now, in order.
func (p *pilot) unmet(route []int, e errand) (needs []Need) {
	add := func(n Need, l *link) {
		if !p.met(p.now.sim, n, l) && !slices.Contains(needs, n) {
			needs = append(needs, n)
		}
	}
	for _, i := range route {
		for _, n := range p.chart.needsOf(i) {
			add(n, &p.chart.links[i])
		}
	}
	add(e.need, nil)
	return needs
}
