package autopilot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	longestWait = 90 * physics.TicksPerSecond
	gateToll    = 2.0 // seconds
	mostEffort  = 2
	groupTries  = 3
)

// A pilot plans routes on a chart and plays them.
type pilot struct {
	ctx     context.Context
	level   *level.Level
	options Options
	targets []Target
	chart   *chart
	router  router
	random  *rand.Rand

	start   *moment
	now     *moment
	visited []*moment // every moment kept, of any search

	target  Target
	effort  int            // how hard each leg is tried; from 1 on, a hurt is borne
	busy    map[string]int // by group: 1 while it is hunted, since its gates cannot be on the way to it
	hunts   map[string]int // by group: times set out after it
	ignored []bool         // by enemy: not worth another fight

	waiting, trying, probing trial // scratch
}

func newPilot(ctx context.Context, lvl *level.Level, targets []Target, options Options) *pilot {
	p := &pilot{
		ctx: ctx, level: lvl, options: options, targets: targets, chart: newChart(ctx, lvl, targets),
		random: rand.New(rand.NewPCG(1, 2)), ignored: make([]bool, len(lvl.Enemies)),
		start: &moment{sim: sim.New(lvl, sim.Options{}), spot: nowhere, round: notched},
	}
	if options.Stick != nil {
		p.start.round = options.Stick
	}
	p.router.chart, p.now = p.chart, p.start
	p.visited = append(p.visited, p.start)

	// A spawn may be in the air.
	t := p.trying.start(p.start)
	for t.step(physics.Vec2{}, 0); !t.footed() && !t.lost && !t.sim.Finished(); {
		t.step(physics.Vec2{}, 0)
	}
	p.keep(t)
	return p
}

// begin readies the pilot for a new target.
func (p *pilot) begin(target Target) {
	p.target, p.effort = target, 0
	p.busy, p.hunts = map[string]int{}, map[string]int{}
}

// keep makes the end of a trial the present moment.
func (p *pilot) keep(t *trial) {
	p.now = &moment{sim: t.sim.Clone(), before: t.from, inputs: slices.Clone(t.inputs), spot: p.spotOf(t), round: t.from.round}
	p.visited = append(p.visited, p.now)
	if report := p.options.Progress; report != nil && p.target.Kind != "" {
		report(Progress{p.target, t.sim.Tick(), t.sim.Where(p.target.Marker).Dist(t.hero.Pos)})
	}
}

func (p *pilot) spotOf(t *trial) int {
	if !t.footed() {
		return nowhere
	}
	return p.chart.locate(t.sim.World(), t.hero.Pos, t.sim.HeroBody().Ground)
}

// nearest returns the moment at which the hero stood closest to a target.
func (p *pilot) nearest(target Target) *moment {
	best, least := p.start, math.Inf(1)
	for _, m := range p.visited {
		if distance := m.sim.HeroBody().Pos.Dist(m.sim.Where(target.Marker)); distance < least {
			best, least = m, distance
		}
	}
	return best
}

// An errand is somewhere to go.
type errand struct {
	done   func(*sim.Sim) bool
	wanted func(spot int) bool
	// stale, if set, reports that wanted no longer names the right place.
	stale func() bool
}

// reach takes the hero to one of the targets.
func (p *pilot) reach(mark int) bool {
	target := p.targets[mark]
	e := errand{done: target.reached, wanted: func(spot int) bool { return spot == p.chart.marks[mark] }}
	if mark > 0 {
		p.branch(e)
	}
	for {
		open := target.Kind != Goal || p.now.sim.GoalOpen() || p.defeat(p.level.Goal.Group)
		if open && p.travel(e) {
			return true
		}
		if p.ctx.Err() != nil || !p.tryHarder() {
			p.approach(target)
			return false
		}
	}
}

// approach goes as near to a target as the chart allows, to show how far a player would get.
func (p *pilot) approach(target Target) {
	p.effort = 0
	for range 8 {
		p.plan(errand{wanted: func(int) bool { return false }}, p.visited)
		best, least := nowhere, p.nearest(target).sim.HeroBody().Pos.Dist(target.Pos)-1
		for i := range p.chart.spots {
			s := &p.chart.spots[i]
			if distance := s.Pos.Dist(target.Pos); distance < least && s.headroom == 0 && !math.IsInf(p.router.cost[i], 1) {
				best, least = i, distance
			}
		}
		if best == nowhere || p.ctx.Err() != nil {
			return
		}
		e := errand{done: func(*sim.Sim) bool { return false }, wanted: func(spot int) bool { return spot == best }}
		if route, found := p.plan(e, p.visited); found {
			p.follow(route, e)
		}
	}
}

// branch goes back to the moment of any earlier run that is handiest for an errand.
func (p *pilot) branch(e errand) {
	for p.ctx.Err() == nil {
		if _, found := p.plan(e, p.visited); found || !p.widen() {
			return
		}
	}
}

// tryHarder gives every failed link another chance, with more tries each.
func (p *pilot) tryHarder() bool {
	retry := len(p.hunts) > 0
	for i := range p.chart.links {
		retry = retry || p.chart.links[i].failed
	}
	if !retry || p.effort == mostEffort {
		return false
	}
	for i := range p.chart.links {
		p.chart.links[i].failed = false
	}
	p.effort++
	clear(p.hunts)
	return true
}

// travel plans and plays until an errand is done or has gone stale, or no route is left.
func (p *pilot) travel(e errand) bool {
	for p.ctx.Err() == nil {
		if e.done(p.now.sim) || e.stale != nil && e.stale() {
			return true
		}
		route, found := p.plan(e, []*moment{p.now})
		if !found {
			route, found = p.plan(e, p.past())
		}
		switch gate := p.firstShutGate(route); {
		case !found:
			if !p.widen() {
				return false
			}
		case len(route) == 0:
			return true
		case gate != nowhere:
			p.defeat(p.level.Solids[gate].Group)
		default:
			p.follow(route, e)
		}
	}
	return false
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
func (p *pilot) plan(e errand, moments []*moment) (route []int, found bool) {
	// A route that went back further than it need would undo fights and waits.
	const undoCost = 0.5
	latest := 0
	for _, m := range moments {
		latest = max(latest, m.sim.Tick())
	}
	var sources []source
	bySpot := map[int]*moment{}
	for _, m := range moments {
		if other := bySpot[m.spot]; m.spot != nowhere && !m.sim.Finished() && (other == nil || m.sim.Tick() > other.sim.Tick()) {
			bySpot[m.spot] = m
			cost := float64(latest-m.sim.Tick()) * physics.TickSeconds * undoCost
			sources = append(sources, source{m.spot, cost})
		}
	}
	route, start := p.router.find(sources, e.wanted, p.toll)
	if start != nowhere {
		p.now = bySpot[start]
	}
	return route, start != nowhere
}

func (p *pilot) toll(gate int) float64 {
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

// widen adds bolder leaps from where the last plan could get to where it could not.
func (p *pilot) widen() bool {
	reached := make(map[*patch]bool, len(p.chart.patches))
	for i := range p.chart.patches {
		reached[&p.chart.patches[i]] = p.router.reached(&p.chart.patches[i])
	}
	for _, rule := range boldLeaps {
		if p.chart.linkLeaps(rule, func(from, to *patch) bool { return reached[from] && !reached[to] }) {
			return true
		}
	}
	return false
}

// spoiled reports whether a trial has gone too badly to keep.
func (p *pilot) spoiled(t *trial) bool {
	return t.lost || t.hurts > min(p.effort, 1) || t.hero.State == player.Dead
}
