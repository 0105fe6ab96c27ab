package enemy

import (
	"slices"

	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
)

// A route is how an enemy means to get somewhere.
type route struct {
	goal    physics.Vec3 // that the path was, or is to be, found for
	path    navgrid.Path
	direct  bool // a straight line will do, and the path is empty
	found   bool // a search has been made
	wanted  bool // it is waiting its turn for one
	age     int  // ticks since the search
	review  int  // ticks until the next check
	stalled int  // ticks of getting nowhere
	careful bool // it was caught on something, so it cuts no corners for a while
}

// travel takes an enemy one tick toward a goal, and counts the ticks in which it gets nowhere.
func (t *tick) travel(a *actor, goal physics.Vec3, speed float64) {
	r := &a.route
	r.age++
	if r.review--; r.review <= 0 {
		r.review = reviewTicks - (t.Tick+a.index)%3 // so that a crowd's checks spread over the ticks
		t.review(a, goal)
	}
	target, ok := t.nextCorner(a, goal)
	if a.inMove() {
		return
	}
	start := a.body.Pos
	if ok {
		way := target.Sub(start).XZ()
		t.walk(a, physics.Vec2{}.Toward(way.Scale(physics.TicksPerSecond), speed))
		a.face(way.Unit())
	}
	if slow := float64(speed*a.effects.Speed()) * physics.TickSeconds / 3; !within(a.body.Pos, start, slow) {
		r.stalled, a.stuckTicks = 0, max(0, a.stuckTicks-1)
		return
	}
	r.stalled++
	if queueing := a.crowded && (r.direct || r.path.Arrives); !queueing && !r.wanted {
		a.stuckTicks++
	}
}

// nextCorner returns the place to walk at, or begins a jump. Where the path
// ends short of a goal in plain sight, the enemy feels its way straight on.
func (t *tick) nextCorner(a *actor, goal physics.Vec3) (target physics.Vec3, ok bool) {
	r := &a.route
	near := 0.1
	if a.crowded {
		near = 2 * a.body.Radius
	}
	for corners := r.path.Corners(); len(corners) > 0; corners = corners[1:] {
		target = t.Grid().Pos(corners[0].Node)
		if corners[0].Peak > 0 {
			r.path.Advance(1)
			a.jump = navgrid.Jump{From: a.body.Pos, To: target, Peak: float64(corners[0].Peak)}
			t.windUp(a, slices.IndexFunc(a.species.moves, func(m move) bool { return m.flies }))
			return target, false
		}
		if a.body.Pos.XZ().Dist(target.XZ()) > near {
			return target, true
		}
		r.path.Advance(1)
		if len(corners) == 1 {
			r.review = 0
		}
	}
	return goal, r.direct || !r.wanted && (r.path.Arrives && !r.path.Cut || a.sees || a.Motion != 0)
}

// review looks for a straight line or a short cut, and asks for a search if the path will no longer do.
func (t *tick) review(a *actor, goal physics.Vec3) {
	r, pos, grid, rules := &a.route, a.body.Pos, t.Grid(), t.rulesFor(a)
	if r.careful && !r.wanted && r.age < carefulTicks {
		return
	}
	// A line that the grid allows can still brush a corner or a lip, and catch on it.
	caught := r.stalled > stallTicks && !a.crowded && (r.direct || len(r.path.Corners()) > 0)
	r.careful = caught || r.careful && r.wanted
	if !r.careful && within(pos, goal, directRange) && grid.Straight(pos, goal, rules) {
		*r = route{goal: goal, direct: true, review: r.review, stalled: r.stalled}
		return
	}
	r.direct = false
	corners := r.path.Corners()
	if len(corners) > 1 && corners[0].Peak == 0 && corners[1].Peak == 0 && grid.Straight(pos, grid.Pos(corners[1].Node), rules) {
		r.path.Advance(1)
	}

	var want bool
	switch drift := goal.Dist(r.goal); {
	case caught || !r.found || len(corners) == 0 && r.path.Cut:
		want = true
	case !r.path.Arrives:
		want = r.age > retryTicks || drift > 1 && r.age > 2*reviewTicks
	case len(corners) == 0:
		want = drift > 0.5 || r.stalled > stallTicks && r.age > retryTicks
	case r.stalled > stallTicks && r.age > carefulTicks:
		want = !grid.Straight(pos, grid.Pos(corners[0].Node), rules)
	default:
		want = drift > max(1, pos.Dist(goal)/4)
	}
	if want || r.wanted {
		r.wanted, r.goal = true, goal
	}
}

// planRoutes makes the searches that were asked for, in turn, while the budget lasts.
func (t *tick) planRoutes() {
	t.searchCredit = min(t.searchCredit+searchBudget, searchBudget)
	for range t.actors {
		if t.searchCredit <= 0 {
			return
		}
		a := &t.actors[t.nextTurn]
		if t.nextTurn++; t.nextTurn == len(t.actors) {
			t.nextTurn = 0
		}
		if !a.waiting() {
			continue
		}
		rules := t.rulesFor(a)
		rules.Careful = a.route.careful
		path, looked := t.Grid().Find(a.body.Pos, a.route.goal, rules, longestSearch)
		t.searchCredit -= looked + len(t.actors)/4 // sharing costs a little for each enemy
		a.route.follow(path)
		t.share(a)
	}
}

func (a *actor) waiting() bool {
	return a.route.wanted && a.state != Dead && a.state != Leap && a.state != WindUp && a.body.Grounded
}

func (r *route) follow(path navgrid.Path) {
	r.path, r.found, r.wanted, r.age, r.stalled = path, true, false, 0, 0
}

// share lends a new path to all who wait for one to the same goal and can walk
// straight onto it, so that a pack costs one search instead of one each.
func (t *tick) share(finder *actor) {
	grid, corners := t.Grid(), finder.route.path.Corners()
	for i := range t.actors {
		a := &t.actors[i]
		if !a.waiting() || a.route.careful || a.species != finder.species || !within(a.route.goal, finder.route.goal, 1) {
			continue
		}
		for skip := min(len(corners), 3) - 1; skip >= 0; skip-- {
			corner := grid.Pos(corners[skip].Node)
			near := within(a.body.Pos, corner, sharingRange) || within(a.body.Pos, finder.body.Pos, sharingRange)
			// It must not be led away from a goal that it is already nearer to.
			onward := within(a.body.Pos, finder.body.Pos, sharingRange/3) || corner.Dist(a.route.goal) < a.body.Pos.Dist(a.route.goal)
			if near && onward && corners[skip].Peak == 0 && grid.Straight(a.body.Pos, corner, t.rulesFor(a)) {
				a.route.follow(finder.route.path)
				a.route.path.Advance(skip)
				break
			}
		}
	}
}
