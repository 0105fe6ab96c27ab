package autopilot

import (
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// pursue follows a route whose needs are met, until some signal changes. If it relies on a timer, that is a race.
func (p *pilot) pursue(route []int, e destination) {
	if !p.chart.changes.any {
		p.follow(route, e)
		return
	}
	defer p.aimStaff(e.strikes)()
	changes, failures, stale := p.now.changes, p.failures, e.stale
	leg := e
	leg.stale = func() bool { return p.now.changes != changes || stale != nil && stale() }
	timer, moves := p.timerOf(route, e)
	p.racing = timer != nowhere
	if !p.racing || p.puzzle.senders[timer].lapses == 0 || !p.dash(route, leg) {
		p.follow(route, leg)
	}
	if p.racing = false; timer == nowhere || e.done(p.now.sim) {
		return
	}
	const tooLate = 2.5 * physics.TicksPerSecond // so little is left that a leg which failed is not to blame
	state := p.now.sim.Sending(timer)
	switch failed := p.failures > failures; {
	case failed && (state.Left < tooLate || moves) && state.Left >= 0 && !state.Caused:
		if p.lapse(timer, route, e); p.puzzle.senders[timer].lapses <= mostLapses {
			p.retryLinks()
		}
		if p.puzzle.latest == timer {
			p.now = p.puzzle.before
		} else {
			p.now = p.lastMoment(p.onLastingGround, p.now)
			p.stand(longestWait, func(s *sim.Sim) bool { return !s.Sending(timer).On() })
		}
	case !state.On():
		if rest, found := p.plan(e, []*moment{p.now}); found && slices.ContainsFunc(p.unmet(rest, e), func(n Need) bool { return p.reliesOn(n, timer) }) {
			p.lapse(timer, route, e)
		}
	}
}

func (p *pilot) onLastingGround(m *moment) bool {
	ground := &p.level.Solids[p.chart.spots[m.spot].solid]
	return ground.When == 0 && ground.Motion == 0
}

// timerOf returns the first to go off of the senders that a route relies on, or nowhere, and whether it keeps something moving.
func (p *pilot) timerOf(route []int, e destination) (timer int, moves bool) {
	timer = nowhere
	consider := func(n Need) {
		for _, term := range p.level.Terms(n.When) {
			if longest := p.longestOn(term.Signal); longest != nowhere && term.Not != n.holds() &&
				(timer == nowhere || p.now.sim.Sending(longest).Left < p.now.sim.Sending(timer).Left) {
				timer, moves = longest, n.Role == Mover
			}
		}
	}
	for _, i := range route {
		for _, n := range p.chart.needsOf(i) {
			consider(n)
		}
	}
	consider(e.need)
	return timer, moves
}

// longestOn returns the sender that will keep a signal on the longest, or nowhere if it is off or will stay on.
func (p *pilot) longestOn(signal int) int {
	longest := nowhere
	for _, i := range p.level.Signals[signal].Senders {
		switch state := p.now.sim.Sending(i); {
		case !state.On():
		case !fleeting(&p.level.Senders[i]):
			return nowhere
		case longest == nowhere || state.Left > p.now.sim.Sending(longest).Left:
			longest = i
		}
	}
	return longest
}

func (p *pilot) reliesOn(n Need, sender int) bool {
	return slices.ContainsFunc(p.level.Terms(n.When), func(term level.Term) bool {
		return slices.Contains(p.level.Signals[term.Signal].Senders, sender)
	})
}

// lapse notes that a timer went off too soon, and by about how much.
func (p *pilot) lapse(timer int, route []int, e destination) {
	feet, notes := p.now.sim.HeroBody().Pos, &p.puzzle.senders[timer]
	// What is left of the route, from the spot nearest the hero to the last that relies on the timer.
	left, run, nearest := 0.0, 0.0, feet.Dist(p.chart.spots[p.chart.links[route[0]].from].Pos)
	for _, i := range route {
		l := &p.chart.links[i]
		end := p.chart.spots[l.to].Pos
		if run += p.chart.spots[l.from].Pos.Dist(end); end.Dist(feet) < nearest {
			nearest, run, left = end.Dist(feet), 0, 0
		}
		if p.reliesOn(e.need, timer) || slices.ContainsFunc(p.chart.needsOf(i), func(n Need) bool { return p.reliesOn(n, timer) }) {
			left = run
		}
	}
	missing := left/player.RunSpeed - float64(p.now.sim.Sending(timer).Left)*physics.TickSeconds
	if notes.lapses == 0 || missing < notes.missing {
		notes.missing = missing
	}
	for i := range p.puzzle.senders {
		p.puzzle.senders[i].lapsed = nil
	}
	notes.lapses, notes.lapsed = notes.lapses+1, &feet
}

// dash plays the start of a route as a dodge, which is quicker than running, and reports whether it could.
func (p *pilot) dash(route []int, e destination) bool {
	const shortest, longest = 6, 10 // links
	count := slices.IndexFunc(route, func(i int) bool { return p.chart.links[i].kind != walk })
	if count < 0 {
		count = len(route)
	}
	for links := min(count, longest); links >= shortest; links -= 2 {
		if p.tryWalk(p.chart.links[route[links-1]].to, gait{button: player.Dodge, pressAt: -1}, e) {
			return true
		}
	}
	return false
}
