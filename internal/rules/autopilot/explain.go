package autopilot

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
)

// A deadEnd is what stops a search, and the moment at which the hero stands before it.
type deadEnd struct {
	obstacle *Obstacle
	moment   *moment
	err      error // the context's, if it cut the search short
}

// A verdict is an obstacle, kept so that all the targets behind it share one search for it.
type verdict struct {
	obstacle *Obstacle
	reached  int          // how many spots could be reached at the time
	behind   map[int]bool // spots that it alone cuts off
}

// explain finds the first obstacle on the way to a target, and takes the hero to it.
// The chart may promise more than can be played, and then the true obstacle is an earlier one.
func (p *pilot) explain(mark int) deadEnd {
	defer func(effort int) { p.effort = effort }(p.effort)
	p.effort = 0
	for p.ctx.Err() == nil {
		p.report(Retrying)
		obstacle := p.obstacleBefore(p.chart.marks[mark])
		if obstacle == nil {
			if goal := p.level.Goal; p.target.Kind == Goal && goal.Group != "" && !p.beaten[goal.Group] {
				obstacle = &Obstacle{Kind: ShutGoal, Index: nowhere, At: goal.Pos, Beyond: nowhere}
				p.findGuard(obstacle, goal.Group)
				obstacle.BeforeGuard = p.findCause(obstacle.BeforeGuard, nil)
			}
			if need := p.target.need(); obstacle == nil && !p.possible(need) {
				obstacle = p.findCause(waiting(need, nowhere), nil)
			}
			return deadEnd{obstacle: obstacle}
		}
		obstacle = p.findCause(obstacle, nil)
		e := destination{done: func(*sim.Sim) bool { return false }, wanted: func(spot int) bool { return spot == obstacle.spot }}
		if _, found := p.plan(e, p.visited); found && !p.travel(e) {
			if p.spread(p.visited); !p.router.reached(obstacle.spot) {
				continue
			}
		}
		end := deadEnd{obstacle: obstacle, moment: p.now}
		if obstacle.Kind == ShutGate {
			p.findGuard(obstacle, p.level.Solids[obstacle.Index].Group)
			obstacle.BeforeGuard = p.findCause(obstacle.BeforeGuard, nil)
		}
		return end
	}
	return deadEnd{}
}

// explainInHaste finds obstacles, with no more play, for the searches that ran out
// of time on bold leaps. Those that have not worked by now are taken to be hopeless.
func (p *pilot) explainInHaste(deadEnds []deadEnd) {
	if p.widened[0] == nil {
		return // the plain chart was not used up, so only time was lacking
	}
	for i := range p.chart.links {
		l := &p.chart.links[i]
		l.failed = l.failed || l.strain > easyLeaps.strain
	}
	for i := range deadEnds {
		if end := &deadEnds[i]; p.ctx.Err() == nil && end.obstacle == nil && p.arrival(p.targets[i]) == nil {
			learnt := p.puzzle
			p.begin(p.targets[i])
			p.puzzle = learnt
			p.report(Explaining)
			if end.obstacle = p.findCause(p.obstacleBefore(p.chart.marks[i]), nil); end.obstacle != nil {
				end.moment = p.nearest(p.chart.spots[end.obstacle.spot].Marker)
			}
		}
	}
}

// findGuard names an enemy of a group that was never beaten, and what keeps the hero from it.
func (p *pilot) findGuard(shut *Obstacle, group string) {
	shut.Guard, shut.BeforeGuard = nowhere, nil
	for i, enemy := range p.level.Enemies {
		if enemy.Group != group || slices.ContainsFunc(p.visited, func(m *moment) bool { return m.sim.Beaten(i) }) {
			continue
		}
		if shut.Guard == nowhere {
			shut.Guard = i
		}
		if !slices.ContainsFunc(p.visited, func(m *moment) bool { return m.sim.Holds(enemy.When) }) {
			shut.Guard, shut.BeforeGuard = i, waiting(Need{Marker: enemy.Marker, Role: Wanted}, nowhere)
			return
		}
		if spot := p.spotUnder(i); spot != nowhere {
			if obstacle := p.obstacleBefore(spot); obstacle != nil {
				before := *obstacle // which may be the gate itself
				before.Guard, before.BeforeGuard = nowhere, nil
				shut.Guard, shut.BeforeGuard = i, &before
				return
			}
		}
	}
}

// obstacleBefore returns the first obstacle on the likeliest way to a spot, or nil if the chart leads there.
func (p *pilot) obstacleBefore(goal int) *Obstacle {
	p.spread(p.visited)
	reached := 0
	for i := range p.chart.spots {
		if p.router.reached(i) {
			reached++
		}
	}
	if reached == 0 || p.router.reached(goal) {
		return nil
	}
	beside := goal
	if s := &p.chart.spots[goal]; s.headroom > 0 {
		beside = p.spotBelow(p.now.sim.Where(s.Marker))
		if beside != nowhere && !p.chart.paired[[2]int{p.chart.spots[beside].patch, s.patch}] {
			beside = nowhere
		}
	}
	if p.known.reached != reached || !p.known.behind[beside] {
		p.known = newInquiry(p).run(goal, beside)
		p.known.reached = reached
	}
	return p.known.obstacle
}

// An inquiry searches backward from a spot until it comes to ground that the
// hero can reach. Links are nearly free, and whatever else lies between two
// places can be crossed at its weight, so the way found is the one that is least obstructed.
type inquiry struct {
	*pilot
	into      [][]int // by spot: the links that lead to it
	open      frontier
	steps     []backStep // what the frontier's entries name
	best      backStep   // the lightest so far that sets out from a reached spot
	settled   []bool     // by spot
	looked    []bool     // by patch: its neighbours have been offered
	examiner  *examiner
	neighbour map[int][]source // scratch, by region: its nearest patches
}

// A backStep is a spot, and the first obstacle on the way from there. If hops
// is set, they have yet to be examined, which waits until no lighter way is left.
type backStep struct {
	spot     int
	obstacle *Obstacle
	weight   float64 // of the way from the spot, or from the hops' ends
	hops     func() []hop
}

func newInquiry(p *pilot) *inquiry {
	c := p.chart
	q := &inquiry{
		pilot: p, into: make([][]int, len(c.spots)), settled: make([]bool, len(c.spots)), looked: make([]bool, len(c.patches)),
		best: backStep{weight: math.Inf(1)}, examiner: newExaminer(c), neighbour: map[int][]source{},
	}
	for i := range c.links {
		q.into[c.links[i].to] = append(q.into[c.links[i].to], i)
	}
	return q
}

func (q *inquiry) offer(step backStep, least float64) {
	if !q.settled[step.spot] && step.weight+least < q.best.weight {
		if step.hops == nil && q.router.reached(step.spot) {
			q.best = step
		}
		q.open.put(source{len(q.steps), step.weight + least})
		q.steps = append(q.steps, step)
	}
}

func (q *inquiry) run(goal, beside int) verdict {
	behind := map[int]bool{}
	q.offer(backStep{spot: goal}, 0)
	for len(q.open) > 0 && q.ctx.Err() == nil {
		switch step := q.steps[q.open.take().spot]; {
		case q.settled[step.spot]:
		case step.hops != nil:
			q.examine(step)
		case q.router.reached(step.spot):
			return verdict{obstacle: step.obstacle, behind: behind}
		default:
			q.settled[step.spot] = true
			if step.obstacle == nil && beside != nowhere && q.chart.spots[step.spot].region == q.chart.spots[beside].region {
				behind[step.spot] = true
			}
			q.followLinks(step)
			q.lookAround(step)
		}
	}
	return verdict{obstacle: q.best.obstacle}
}

// examine offers the lightest of a step's hops.
func (q *inquiry) examine(step backStep) {
	best := backStep{weight: math.Inf(1)}
	for _, h := range step.hops() {
		if step.weight+h.start.Dist(h.end)+squeezeWeight >= min(best.weight, q.best.weight) || q.ctx.Err() != nil {
			continue
		}
		if obstacle, weight := q.examiner.examine(h); step.weight+weight < best.weight {
			best = backStep{spot: h.from, obstacle: &obstacle, weight: step.weight + weight}
		}
	}
	if best.obstacle != nil {
		q.offer(best, 0)
	}
}

func (q *inquiry) followLinks(step backStep) {
	c := q.chart
	for _, i := range q.into[step.spot] {
		need, waits := q.hopeless(i)
		switch l := c.links[i]; {
		case waits:
			q.offer(backStep{spot: l.from, obstacle: waiting(need, l.from), weight: step.weight + gateWeight + l.cost/100}, 0)
		case l.gate != nowhere && math.IsInf(q.gateToll(l.gate), 1):
			at := c.spots[l.from].Pos.Lerp(c.spots[l.to].Pos, 0.5)
			gate := &Obstacle{Kind: ShutGate, Index: l.gate, At: at, Beyond: nowhere, Guard: nowhere, spot: l.from}
			q.offer(backStep{spot: l.from, obstacle: gate, weight: step.weight + gateWeight + l.cost/100}, 0)
		case l.failed || contradict(c.needsOf(i)):
			q.offer(backStep{spot: l.from, weight: step.weight, hops: func() []hop {
				return c.crossings(&c.patches[c.spots[l.from].patch], []int{l.from}, l.to)
			}}, 1)
		default:
			q.offer(backStep{spot: l.from, obstacle: step.obstacle, weight: step.weight + l.cost/100}, 0)
		}
	}
}

// lookAround offers the ways to a patch's rim from the nearest patches of each other region.
func (q *inquiry) lookAround(step backStep) {
	const nearest, closeBy = 3, 8.0 // patches; metres within which every way is tried
	c := q.chart
	here := &c.spots[step.spot]
	to := &c.patches[here.patch]
	ends := slices.DeleteFunc(slices.Clone(to.spots), func(i int) bool { return c.spots[i].open() })
	if q.looked[here.patch] || len(ends) == 0 {
		return
	}
	q.looked[here.patch] = true
	clear(q.neighbour)
	for i := range c.patches {
		if s := &c.spots[c.patches[i].spots[0]]; s.region != here.region && s.headroom == 0 && !q.settled[c.patches[i].spots[0]] {
			found := append(q.neighbour[s.region], source{i, apart(&c.patches[i], to)})
			slices.SortStableFunc(found, func(a, b source) int { return cmp.Compare(a.cost, b.cost) })
			q.neighbour[s.region] = found[:min(len(found), nearest)]
		}
	}
	var all []source
	for _, found := range q.neighbour {
		all = append(all, found...)
	}
	slices.SortFunc(all, func(a, b source) int { return a.spot - b.spot })
	for _, near := range all {
		from := &c.patches[near.spot]
		q.offer(backStep{spot: from.spots[0], weight: step.weight, hops: func() (hops []hop) {
			for _, end := range ends {
				hops = append(hops, c.crossings(from, from.spots, end)...)
			}
			slices.SortStableFunc(hops, func(a, b hop) int { return cmp.Compare(a.start.Dist(a.end), b.start.Dist(b.end)) })
			if hops[0].start.Dist(hops[0].end) > closeBy {
				return hops[:1]
			}
			return hops[:min(len(hops), 32)]
		}}, max(0, near.cost)+squeezeWeight)
	}
}

// apart returns about how near two patches ever come. It is negative if they may touch.
func apart(a, b *patch) float64 {
	if a.Motion == b.Motion {
		return a.Pos.Dist(b.Pos) - a.radius - b.radius
	}
	low, high := a.travels.Min.Sub(b.travels.Max), b.travels.Min.Sub(a.travels.Max)
	return physics.Vec3{X: max(0, low.X, high.X), Y: max(0, low.Y, high.Y), Z: max(0, low.Z, high.Z)}.Len()
}

// crossings returns the few shortest hops to a spot from some spots of a patch.
func (c *chart) crossings(from *patch, starts []int, end int) (hops []hop) {
	fromPose, toPose := c.bestMeeting(from, &c.patches[c.spots[end].patch], 0)
	for _, start := range starts {
		hops = append(hops, hop{link{from: start, to: end}, fromPose.Apply(c.spots[start].Pos), toPose.Apply(c.spots[end].Pos)})
	}
	slices.SortStableFunc(hops, func(a, b hop) int { return cmp.Compare(a.start.Dist(a.end), b.start.Dist(b.end)) })
	return hops[:min(len(hops), 4)]
}
