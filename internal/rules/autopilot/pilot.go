package autopilot

import (
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	longestWait  = 90 * physics.TicksPerSecond
	gateToll     = 2.0 // seconds
	mostEffort   = 2
	groupTries   = 3
	mostFailures = 6 // links that may fail before the ground round the hero is looked at more closely
)

// A pilot plans routes on a chart and plays them.
type pilot struct {
	ctx     context.Context
	level   *level.Level
	options Options
	targets []Target
	stops   []Target // the places that puzzles may send the hero to
	chart   *chart
	router  router
	random  *rand.Rand

	start    *moment
	now      *moment
	visited  []*moment        // every moment kept, of any search
	reported map[*moment]bool // those on the route of some result

	target  Target
	effort  int            // how hard each leg is tried; from 1 on, a hurt is borne
	busy    map[string]int // by group: 1 while it is hunted, since its gates cannot be on the way to it
	hunts   map[string]int // by group: times set out after it
	puzzle  puzzle
	racing  bool   // against a timer, so there is no time to turn aside
	ignored []bool // by enemy: not worth another fight

	failures     int             // links struck off since the last closer look
	boldFailures map[passage]int // at this effort
	widened      [][]bool        // by bold rule, then patch: what could be reached when its leaps were last looked for
	beaten       map[string]bool // groups
	givenUp      map[string]int  // hunts, for the groups that the most effort did not beat
	known        verdict         // the last obstacle found

	waiting, trying, staging, probing trial // scratch
}

func newPilot(ctx context.Context, lvl *level.Level, targets []Target, options Options) (*pilot, error) {
	start, err := Start(ctx, lvl, options)
	if err != nil {
		return nil, err
	}
	if options.Withheld != 0 {
		start = start.Clone()
		start.Withhold(options.Withheld)
	}
	p := &pilot{
		ctx: ctx, level: lvl, options: options, targets: targets, stops: stops(lvl), puzzle: newPuzzle(lvl),
		chart:  newChart(ctx, lvl, slices.Concat(targets, stops(lvl)), func(done float64) { options.report(Progress{Stage: Charting, Done: done}) }),
		random: rand.New(rand.NewPCG(1, 2)), ignored: make([]bool, len(lvl.Enemies)),
		start: &moment{sim: start, spot: nowhere, round: notched, staff: new(staff)}, reported: map[*moment]bool{},
		boldFailures: map[passage]int{}, widened: make([][]bool, len(boldLeaps)), beaten: map[string]bool{}, givenUp: map[string]int{},
	}
	if options.Stick != nil {
		p.start.round, p.start.onDevice = options.Stick, true
	}
	p.chart.soaring = soaring{moves: start.Hero().Moves, aids: p.chart.listAids(start), doubts: map[[2]int]int{}, made: map[[2]int]int{}}
	p.router.chart, p.now = p.chart, p.start
	p.visited = append(p.visited, p.start)

	// A spawn may be in the air.
	t := p.trying.start(p.start)
	for t.step(physics.Vec2{}, 0); !t.footed() && !t.lost && !t.sim.Finished() && ctx.Err() == nil; {
		t.step(physics.Vec2{}, 0)
	}
	p.keep(t)
	return p, ctx.Err()
}

// begin readies the pilot for a new target.
func (p *pilot) begin(target Target) {
	p.target, p.effort, p.puzzle = target, 0, newPuzzle(p.level)
	p.busy, p.hunts = map[string]int{}, maps.Clone(p.givenUp)
	p.report(Searching)
}

// keep makes the end of a trial the present moment.
func (p *pilot) keep(t *trial) {
	p.now = &moment{
		sim: t.sim.Clone(), before: t.from, inputs: slices.Clone(t.inputs), trail: slices.Clone(t.trail),
		opened: t.from.opened + t.opened, spot: p.spotOf(t), round: t.from.round,
		changes: t.from.changes + t.changes, staff: t.from.staff, used: t.from.used | t.used,
	}
	if t.from.onDevice {
		p.now.onDevice, p.now.heldJump = true, t.heldJump
	}
	p.visited = append(p.visited, p.now)
	p.report(Searching)
}

func (p *pilot) report(stage Stage) {
	if s := p.now.sim; p.target.Kind != "" {
		p.options.report(Progress{Stage: stage, Target: p.target, Ticks: s.Tick(), Left: s.Where(p.target.Marker).Dist(s.HeroBody().Pos)})
	}
}

func (p *pilot) spotOf(t *trial) int {
	if !t.footed() {
		return nowhere
	}
	return p.chart.locate(t.sim.World(), t.hero.Pos, t.sim.HeroBody().Ground)
}

// nearest returns the moment at which the hero stood closest to a place.
func (p *pilot) nearest(place level.Marker) *moment {
	best, least := p.start, math.Inf(1)
	for _, m := range p.visited {
		if distance := m.sim.HeroBody().Pos.Dist(m.sim.Where(place)); distance < least {
			best, least = m, distance
		}
	}
	return best
}

// A destination is somewhere to go, and how to tell that the hero is there.
type destination struct {
	done   func(*sim.Sim) bool
	wanted func(spot int) bool
	// stale, if set, reports that wanted no longer names the right place.
	stale func() bool
	// aim, if set, is where the wanted spot is. Planning is then quicker, but may miss a ride that would save time.
	aim *physics.Vec3

	need    Need          // of the place itself
	strikes *level.Sender // a switch to swing at, if any
}

// reach takes the hero to one of the targets, or else as far as it can. Unless
// it is stubborn, it does not try harder to get round a structural obstacle.
func (p *pilot) reach(mark int, end *deadEnd, stubborn bool) {
	target := p.targets[mark]
	e := destination{done: target.reached, wanted: func(spot int) bool { return spot == p.chart.marks[mark] }, need: target.need()}
	if mark > 0 || stubborn {
		e.aim = &target.Pos
		p.branch(e)
	}
	for p.ctx.Err() == nil {
		open := target.Kind != Goal || p.now.sim.GoalOpen() || p.level.Goal.Group == "" || p.beat(p.level.Goal.Group)
		if open && p.travel(e) {
			break
		}
		if p.options.unexplained {
			if p.effort > 0 || !p.tryHarder() {
				break
			}
			continue
		}
		// Explain first, in case trying harder takes all the time that is left.
		if latest := p.explain(mark); p.ctx.Err() == nil {
			*end = latest
		}
		if end.obstacle.structural() && !stubborn || !p.tryHarder() {
			break
		}
	}
}

// branch goes back to the moment of any earlier run that is handiest for a destination.
func (p *pilot) branch(e destination) {
	for p.ctx.Err() == nil {
		if _, found := p.planFrom(e, p.visited, func(m *moment) float64 { return -10 * gateToll * float64(m.opened) }); found || !p.widen(e, p.visited) {
			return
		}
	}
}

// tryHarder gives another chance, with more tries, to each link and group that has not had it.
func (p *pilot) tryHarder() bool {
	for p.effort < mostEffort {
		p.effort++
		clear(p.boldFailures)
		retry := len(p.hunts) > len(p.givenUp) || p.puzzle.tried()
		for i := range p.chart.links {
			if l := &p.chart.links[i]; l.failed && l.effort < p.effort && p.chart.roomy(l) {
				l.failed, retry = false, true
			}
		}
		if retry {
			p.hunts, p.puzzle = maps.Clone(p.givenUp), newPuzzle(p.level)
			return true
		}
	}
	for group, hunts := range p.hunts {
		if hunts >= groupTries && !p.beaten[group] {
			p.givenUp[group] = hunts
		}
	}
	return false
}

// travel plans and plays until a destination is done or has gone stale, or no route is left.
func (p *pilot) travel(e destination) bool {
	for p.ctx.Err() == nil {
		if e.done(p.now.sim) || e.stale != nil && e.stale() {
			return true
		}
		if p.failures >= mostFailures {
			p.spread(p.past())
			p.lookCloser(p.now.sim.HeroBody().Pos)
		}
		route, found := p.plan(e, []*moment{p.now})
		if !found {
			route, found = p.planAgain(e)
		}
		route, stretch := p.firstStretch(p.stayHigh(route, e), e)
		switch gate, needs := p.firstShutGate(route), p.unmet(route, stretch); {
		case !found:
			if !p.widen(e, p.past()) {
				return false
			}
		case gate != nowhere:
			p.beat(p.level.Solids[gate].Group)
		case len(needs) > 0:
			if !p.meet(needs) && needs[0] == e.need {
				return false
			}
		case len(route) == 0:
			return true
		default:
			p.pursue(route, stretch)
		}
	}
	return false
}

// planAgain finds a route from an earlier moment, when there is none from the present. If going back would undo the
// sender that it has just set off, as when one long flight passes over its own switch, it first looks harder for a way on.
func (p *pilot) planAgain(e destination) (route []int, found bool) {
	present := []*moment{p.now}
	route, found = p.plan(e, p.past())
	if latest := p.puzzle.latest; !found || latest == nowhere || p.now.sim.Sending(latest).On() || !present[0].sim.Sending(latest).On() {
		return route, found
	}
	for p.now = present[0]; p.ctx.Err() == nil; {
		if route, found = p.plan(e, present); found {
			return route, true
		}
		if !p.widen(e, present) {
			break
		}
	}
	return p.plan(e, p.past())
}

// past lists the moments of the present run, earliest first.
func (p *pilot) past() []*moment {
	var moments []*moment
	for m := p.now; m != nil; m = m.before {
		moments = append(moments, m)
	}
	slices.Reverse(moments)
	return moments
}

// plan finds a route from the best of some moments, and makes that moment the present.
func (p *pilot) plan(e destination, moments []*moment) (route []int, found bool) {
	// A route that went back further than it need would undo fights and waits.
	const undoCost = 0.5
	return p.planFrom(e, moments, func(m *moment) float64 { return -float64(m.sim.Tick()) * physics.TickSeconds * undoCost })
}

// planFrom is plan, with a cost in seconds for setting out from each moment.
func (p *pilot) planFrom(e destination, moments []*moment, cost func(*moment) float64) (route []int, found bool) {
	sources := make([]source, 0, len(moments))
	for _, m := range moments {
		if m.spot != nowhere && !m.sim.Finished() {
			sources = append(sources, source{m.spot, cost(m)})
		}
	}
	route, start := p.router.find(sources, e, p.toll)
	if start == nowhere {
		return nil, false
	}
	p.now = moments[slices.IndexFunc(moments, func(m *moment) bool {
		return m.spot == start && !m.sim.Finished() && cost(m) <= p.router.cost[start]+1e-6
	})]
	return route, true
}

// spread has the router mark every spot that the chart leads to from some moments.
func (p *pilot) spread(moments []*moment) {
	p.plan(destination{wanted: func(int) bool { return false }}, moments)
}

func (p *pilot) gateToll(gate int) float64 {
	switch group := p.level.Solids[gate].Group; {
	case p.now.sim.World().Open(gate):
		return 0
	case p.busy[group] > 0 || p.hunts[group] >= groupTries:
		return math.Inf(1)
	}
	return gateToll
}

func (p *pilot) firstShutGate(route []int) int {
	for _, i := range route {
		if gate := p.chart.links[i].gate; gate != nowhere && !p.now.sim.World().Open(gate) {
			return gate
		}
	}
	return nowhere
}

// widen adds to the chart after a plan from some moments has failed, and reports whether there was anything to try.
func (p *pilot) widen(e destination, moments []*moment) bool {
	// A relic that is left for a later visit most likely takes a flight, and trying every wall first is slow.
	if p.target.Kind == Relic && p.level.WithheldAtFirst != 0 && p.chart.linkSoars(p.reachedPatches()) {
		if _, found := p.plan(e, moments); found {
			return true
		}
	}
	looked := p.lookCloser(p.target.Pos)
	if looked {
		if _, found := p.plan(e, moments); found {
			return true
		}
	}
	// Bolder leaps, from where the plan could get to where it could not.
	reached := p.reachedPatches()
	for i, rule := range boldLeaps {
		if rule.walls && p.chart.towering() && p.chart.linkSoars(reached) {
			return true
		}
		before := p.widened[i]
		p.widened[i] = reached
		if !slices.Equal(before, reached) && p.chart.linkLeaps(rule, func(from, to int) bool {
			tried := max(from, to) < len(before) && before[from] && !before[to]
			return reached[from] && !reached[to] && !tried
		}) {
			return true
		}
	}
	return p.chart.linkSinks(reached) || p.chart.linkSoars(reached) || looked
}

// reachedPatches says of each patch whether the router last got to it.
func (p *pilot) reachedPatches() []bool {
	reached := make([]bool, len(p.chart.patches))
	for i := range reached {
		reached[i] = slices.ContainsFunc(p.chart.patches[i].spots, p.router.reached)
	}
	return reached
}

// lookCloser refines the chart round a place, among the spots that the router last reached.
func (p *pilot) lookCloser(focus physics.Vec3) bool {
	p.failures = 0
	return p.chart.refine(focus, p.router.reached)
}

// spoiled reports whether a trial has gone too badly to keep.
func (p *pilot) spoiled(t *trial) bool {
	return t.lost || t.hurts > min(p.effort, 1) || t.hero.State == player.Dead
}
