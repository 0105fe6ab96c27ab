package autopilot

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

// A route that has an unmet need sends the hero to a sender first. The way there
// may have needs of its own, and so the order of a puzzle unfolds from its end.

const (
	mostTrips  = 12 // to one sender, in one search
	failedTrip = 4  // trips that one which failed counts as
	mostLapses = 3
	shunToll   = 200.0 // seconds
)

// A puzzle is what one search has learnt of a level's senders.
type puzzle struct {
	senders []senderNotes
	shunned []physics.Shape // places that set off something unwanted
	latest  int             // the sender that was set off last, or nowhere
	before  *moment         // just before the trip to it
}

type senderNotes struct {
	busy    bool // the hero is on the way to it, so it cannot help with that way
	trips   int
	undone  int // times that the run was taken back to before it was set off
	worked  bool
	lapses  int           // times that it went off too soon
	lapsed  *physics.Vec3 // where the hero last was then
	missing float64       // the fewest seconds by which it did
}

func newPuzzle(lvl *level.Level) puzzle {
	return puzzle{senders: make([]senderNotes, len(lvl.Senders)), latest: nowhere}
}

// tried reports whether any sender has had a turn, so that trying harder may help.
func (z *puzzle) tried() bool {
	return slices.ContainsFunc(z.senders, func(n senderNotes) bool { return n.trips > 0 })
}

// toll returns the seconds that a link's gate and needs add to it, which are infinite if they cannot be met.
func (p *pilot) toll(index int) (seconds float64) {
	l := &p.chart.links[index]
	if l.gate != nowhere {
		seconds = p.gateToll(l.gate)
	}
	if contradict(p.chart.needsOf(index)) {
		return math.Inf(1)
	}
	for _, n := range p.chart.needsOf(index) {
		if !p.met(p.now.sim, n, l) {
			if seconds += gateToll; !p.possible(n) {
				return math.Inf(1)
			}
		}
	}
	for _, shape := range p.puzzle.shunned {
		if brushes(p.chart.pathOf(l, 0), shape) {
			seconds += shunToll
		}
	}
	return seconds
}

// wishes returns how signals would have to change to meet a need: all of these or, for a condition that must fail, any one.
func (p *pilot) wishes(n Need) (wishes []level.Term) {
	for _, term := range p.level.Terms(n.When) {
		if term.Not = term.Not == n.holds(); p.now.sim.On(term.Signal) == term.Not {
			wishes = append(wishes, term)
		}
	}
	return wishes
}

func (p *pilot) possible(n Need) bool {
	if wishes := p.wishes(n); !n.holds() {
		return slices.ContainsFunc(wishes, p.grantable)
	} else if len(wishes) > 0 {
		return !slices.ContainsFunc(wishes, func(wish level.Term) bool { return !p.grantable(wish) })
	}
	return true
}

func (p *pilot) grantable(wish level.Term) bool {
	senders := p.level.Signals[wish.Signal].Senders
	if !wish.Not {
		return slices.ContainsFunc(senders, p.usable)
	}
	return !slices.ContainsFunc(senders, func(i int) bool {
		return p.now.sim.Sending(i).On() && (p.puzzle.senders[i].busy || p.puzzle.senders[i].undone >= failedTrip)
	})
}

func (p *pilot) usable(sender int) bool {
	notes := &p.puzzle.senders[sender]
	return !notes.busy && notes.trips < mostTrips && notes.lapses < mostLapses && p.level.Senders[sender].Kind != level.KindPhase
}

// lasts returns the most ticks for which a wish stays granted.
func (p *pilot) lasts(wish level.Term) (ticks int) {
	for _, i := range p.level.Signals[wish.Signal].Senders {
		if sender := &p.level.Senders[i]; !fleeting(sender) {
			return math.MaxInt
		} else if !wish.Not {
			ticks = max(ticks, sender.Ticks)
		}
	}
	return ticks
}

// fleeting reports whether a sender goes off again once the hero has left it.
func fleeting(s *level.Sender) bool {
	return s.Timed() || s.Hold && s.Task == level.Reach && s.Kind != level.KindCheckpoint
}

// meet works toward the first of some needs, and reports whether it got anywhere.
func (p *pilot) meet(needs []Need) bool {
	first := needs[0]
	wishes := slices.DeleteFunc(p.wishes(first), func(wish level.Term) bool { return !p.grantable(wish) })
	if len(wishes) == 0 || !p.possible(first) {
		return false
	}
	// What lasts comes before what is timed, and taking something back comes last.
	rank := func(wish level.Term) int {
		if wish.Not && !first.holds() {
			return -1
		}
		return p.lasts(wish)
	}
	wish := slices.MaxFunc(wishes, func(a, b level.Term) int { return cmp.Compare(rank(a), rank(b)) })
	if wish.Not {
		p.withdraw(wish.Signal)
	} else if p.lasts(wish) == math.MaxInt || !p.prepare(needs[1:]) {
		p.send(p.choose(wish.Signal, first.Pos))
	}
	return true
}

// prepare sets off a lasting sender that a later need waits for, if there is one that the hero can get to with no clock running.
func (p *pilot) prepare(later []Need) bool {
	for _, n := range later {
		for _, wish := range p.wishes(n) {
			for _, i := range p.level.Signals[wish.Signal].Senders {
				if wish.Not || !p.usable(i) || fleeting(&p.level.Senders[i]) || p.level.Senders[i].Task == level.Beat {
					continue
				}
				e := p.destinationOf(i)
				if route, found := p.plan(e, []*moment{p.now}); found && !slices.ContainsFunc(p.unmet(route, e), p.timed) {
					p.send(i)
					return true
				}
			}
		}
	}
	return false
}

func (p *pilot) timed(n Need) bool {
	return slices.ContainsFunc(p.wishes(n), func(wish level.Term) bool { return p.lasts(wish) < math.MaxInt })
}

// choose returns the sender to try for a signal that is needed at a place: one
// that has not let the hero down, and of those the nearest to where time last ran out.
func (p *pilot) choose(signal int, place physics.Vec3) int {
	senders := slices.DeleteFunc(slices.Clone(p.level.Signals[signal].Senders), func(i int) bool { return !p.usable(i) })
	for _, i := range p.level.Signals[signal].Senders {
		if lapsed := p.puzzle.senders[i].lapsed; lapsed != nil {
			place = *lapsed
		}
	}
	return slices.MinFunc(senders, func(a, b int) int {
		first, second := &p.puzzle.senders[a], &p.puzzle.senders[b]
		return cmp.Or(first.trips/failedTrip-second.trips/failedTrip, first.lapses-second.lapses,
			cmp.Compare(p.level.Senders[a].Pos.Dist(place), p.level.Senders[b].Pos.Dist(place)))
	})
}

// send has the hero set a sender off.
func (p *pilot) send(index int) {
	sender, notes, before := &p.level.Senders[index], &p.puzzle.senders[index], p.now
	notes.busy = true
	notes.trips++
	if sender.Task == level.Beat {
		p.beat(p.level.Enemies[sender.Enemies[0]].Group)
	} else {
		p.visit(index)
	}
	if notes.busy = false; !p.now.sim.Sending(index).On() {
		notes.trips += failedTrip - 1
		return
	}
	notes.worked, p.puzzle.latest, p.puzzle.before = true, index, p.lastMoment(func(m *moment) bool { return !m.sim.Sending(index).On() }, before)
	p.retryLinks()
}

// retryLinks puts back the links that may have failed only for how the signals then stood.
func (p *pilot) retryLinks() {
	for i := range p.chart.changes.needs {
		if l := &p.chart.links[i]; l.failed && len(p.chart.changes.needs[i]) > 0 {
			l.failed = false
		}
	}
}

// lastMoment returns the latest moment of the present run that passes a test, or else a fallback.
func (p *pilot) lastMoment(test func(*moment) bool, fallback *moment) *moment {
	for m := p.now; m != nil; m = m.before {
		if m.spot != nowhere && test(m) {
			return m
		}
	}
	return fallback
}

// withdraw turns a signal off: it waits for a timer, steps out of a zone, or takes the run back to before it came on.
func (p *pilot) withdraw(signal int) {
	for _, i := range p.level.Signals[signal].Senders {
		sender, notes := &p.level.Senders[i], &p.puzzle.senders[i]
		off := func(s *sim.Sim) bool { return !s.Sending(i).On() }
		if off(p.now.sim) {
			continue
		}
		notes.undone++
		notes.busy = true
		switch {
		case sender.Kind == level.KindPhase:
			p.beat(p.level.Enemies[sender.Enemies[0]].Group)
		case fleeting(sender):
			p.travel(destination{done: off, wanted: func(spot int) bool {
				return p.chart.spots[spot].open() && !p.chart.beside(spot, sender, 2)
			}})
			p.stand(sender.Ticks+1, off)
		default:
			p.now = p.lastMoment(func(m *moment) bool { return off(m.sim) }, p.now)
			if sender.Task == level.Reach {
				p.puzzle.shunned = append(p.puzzle.shunned, reachOf(sender))
			}
		}
		notes.busy = false
	}
}

// stand keeps the hero still until something is so, for at most some ticks. If it does not come to be, nothing is kept.
func (p *pilot) stand(ticks int, until func(*sim.Sim) bool) {
	t := p.trying.start(p.now)
	for ; ticks > 0 && !until(t.sim) && !p.spoiled(t) && !t.sim.Finished() && p.ctx.Err() == nil; ticks-- {
		t.step(physics.Vec2{}, 0)
	}
	if until(t.sim) && !p.spoiled(t) && len(t.inputs) > 0 {
		p.keep(t)
	}
}

// beat defeats a group, and first brings those of it that wait for a signal.
func (p *pilot) beat(group string) bool {
	hunts := p.hunts[group]
	for p.defeat(group) {
		waiting := p.unbeaten(group)
		if waiting == nowhere {
			return true
		}
		p.beaten[group] = false
		p.busy[group]++
		e := destination{need: Need{Marker: p.level.Enemies[waiting].Marker, Role: Wanted}}
		brought := p.meet(p.unmet(nil, e))
		if p.busy[group]--; !brought {
			return false
		}
		p.hunts[group] = hunts // each wave is a fresh hunt
	}
	return false
}

// unbeaten returns an enemy of a group that is alive or has yet to come, or nowhere.
func (p *pilot) unbeaten(group string) int {
	for i := range p.level.Enemies {
		if p.level.Enemies[i].Group == group && !p.now.sim.Beaten(i) {
			return i
		}
	}
	return nowhere
}
