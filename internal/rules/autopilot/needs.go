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
	for _, a := range c.soaring.aidsOf(l) {
		if needs = append(needs, c.changes.movers(c.level, a.Motion)...); a.When != 0 {
			needs = append(needs, Need{Marker: a.Marker, Role: Wanted})
		}
		if a.kind == slab {
			used = append(used, a.index)
		}
	}
	if from.Motion != to.Motion {
		needs = slices.Concat(needs, c.changes.movers(c.level, from.Motion), c.changes.movers(c.level, to.Motion))
	}
	// A leap may go over what is in the way of a low one.
	path := c.pathOf(l, 0)
	inWay := c.inWayOf(l, path, used)
	for lift := 1.0; l.kind == leap && len(inWay) > 0 && path[1].Y+lift <= path[0].Y+2*jumpHeight; lift++ {
		if higher := c.pathOf(l, lift); c.pathClear(higher[0], higher[3], higher[1].Y) && len(c.inWayOf(l, higher, used)) == 0 {
			inWay = nil
		}
	}
	return slices.Compact(append(needs, inWay...))
}

// inWayOf returns the needs for a link's path to be clear of all but the solids that it uses.
func (c *chart) inWayOf(l *link, path []physics.Vec3, used []int) (needs []Need) {
	from, to, used := &c.spots[l.from], &c.spots[l.to], slices.Clone(used)
	passes := func(solid int) bool {
		motion := c.level.Solids[solid].Motion
		return slices.Contains(used, solid) || motion != 0 && (motion == from.Motion || motion == to.Motion)
	}
	meet := func(solid int) {
		if used = append(used, solid); c.level.Solids[solid].When != 0 {
			needs = append(needs, c.solidNeed(solid, false))
		} else {
			needs = append(needs, c.changes.movers(c.level, c.level.Solids[solid].Motion)...)
		}
	}
	for i := 1; i < len(path); {
		if hit, blocked := c.changes.solids.SweepPast(aboveKnees, path[i-1].Up(kneeHeight), path[i].Up(kneeHeight), passes); blocked {
			meet(hit.Solid)
		} else {
			i++
		}
	}
	if inside, sunk := c.changes.solids.Overlaps(aboveKnees, path[len(path)-1].Up(kneeHeight)); sunk && to.headroom == 0 && !passes(inside) {
		meet(inside)
	}
	for _, i := range c.changes.hazards {
		if hazard := &c.level.Hazards[i]; brushes(path, hazard.Shape) {
			needs = append(needs, Need{Marker: level.Marker{Name: hazard.Name, Pos: hazard.Shape.Bounds().Center(), When: hazard.When}, Role: InWay})
		}
	}
	return needs
}

// pathOf returns the corners of the way that the feet go along a link, which for a leap is lifted by so many metres.
func (c *chart) pathOf(l *link, lift float64) []physics.Vec3 {
	start, end := &c.spots[l.from], &c.spots[l.to]
	if l.kind == walk {
		return []physics.Vec3{start.Pos, end.Pos}
	}
	fromPose, toPose := c.bestMeeting(&c.patches[start.patch], &c.patches[end.patch], c.spring(start))
	from := fromPose.Apply(start.Pos)
	to := c.footing(hop{link: *l, start: from, end: toPose.Apply(end.Pos)})
	if end.headroom > 0 {
		to = to.XZ().Toward(from.XZ(), 0.8).At(to.Y) // a target is touched from a little way off
	}
	path := []physics.Vec3{from}
	arc := func(to physics.Vec3) {
		top := max(from.Y+0.3, to.Y) + lift
		path, from = append(path, from.XZ().At(top), to.XZ().At(top), to), to
	}
	for _, a := range c.soaring.aidsOf(l) {
		arc(a.Pos.Up(-min(a.depth, max(0, a.Pos.Y-from.Y))))
		from, path = a.Pos, append(path, a.Pos)
	}
	arc(to)
	return path
}

// contradict reports whether some needs ask one condition both to hold and to fail.
func contradict(needs []Need) bool {
	return slices.ContainsFunc(needs, func(a Need) bool {
		return slices.ContainsFunc(needs, func(b Need) bool { return a.When == b.When && a.holds() != b.holds() })
	})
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

// unmet lists the needs of a route and its destination that are not met now, in order.
func (p *pilot) unmet(route []int, e destination) (needs []Need) {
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

// firstStretch cuts a route short of an unmet need that cannot be met without spoiling the way up to it,
// as where a bridge is there while a timer runs, and the gate beyond it opens when it stops.
func (p *pilot) firstStretch(route []int, e destination) ([]int, destination) {
	var relied []level.Term // how the signals that the way so far asks about stand now
	spoils := func(n Need) bool {
		return slices.ContainsFunc(p.wishes(n), func(wish level.Term) bool {
			return slices.Contains(relied, level.Term{Signal: wish.Signal, Not: !wish.Not})
		})
	}
	stretch := e
	stretch.need = Need{}
	for at, i := range route {
		needs := p.chart.needsOf(i)
		if unmet := slices.IndexFunc(needs, func(n Need) bool { return !p.met(p.now.sim, n, &p.chart.links[i]) }); unmet >= 0 {
			if spoils(needs[unmet]) {
				return route[:at], stretch
			}
			return route, e
		}
		for _, n := range needs {
			for _, term := range p.level.Terms(n.When) {
				if now := (level.Term{Signal: term.Signal, Not: !p.now.sim.On(term.Signal)}); (now == term) == n.holds() && !slices.Contains(relied, now) {
					relied = append(relied, now)
				}
			}
		}
	}
	if !p.met(p.now.sim, e.need, nil) && spoils(e.need) {
		return route, stretch
	}
	return route, e
}
