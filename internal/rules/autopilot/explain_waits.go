package autopilot

import (
	"slices"

	"lanternfall/combat"
	"lanternfall/level"
	"lanternfall/physics"
)

// A Wait is why a need was never met.
type Wait struct {
	Need   Need
	Signal int // that it waits for
	Sender int // the one that is to blame, or −1
	Why    Reason

	Seconds float64   // for TooShort: about how long the hero needs
	Before  *Obstacle // for OutOfReach and NoElement: what keeps the hero from it, if anything was found
	Loops   bool      // this wait was met earlier in the same chain, and is not explained again
}

// A Reason is why a signal did not do what a route needed.
type Reason uint8

// The reasons.
const (
	NoSender   Reason = iota // nothing sends it
	OutOfReach               // the hero never set its sender off
	NoElement                // nor got the element for it
	TooShort                 // it goes off too soon
	OnlyHeld                 // it goes off when the hero leaves
	StaysOn                  // it must be off
	Conflicts                // it came on, but not together with the rest
)

// waiting returns a need as an obstacle, which has yet to be explained.
func waiting(n Need, spot int) *Obstacle {
	return &Obstacle{Kind: Waiting, Index: nowhere, At: n.Pos, Beyond: nowhere, Guard: nowhere, Wait: &Wait{Need: n}, spot: spot}
}

// hopeless returns a need of a link that the search has given up on.
func (p *pilot) hopeless(index int) (Need, bool) {
	for _, n := range p.chart.needsOf(index) {
		if !p.met(p.now.sim, n, &p.chart.links[index]) && !p.possible(n) {
			return n, true
		}
	}
	return Need{}, false
}

// findCause returns an obstacle with the reason why it waits filled in. The chain holds the needs that led to it.
func (p *pilot) findCause(o *Obstacle, chain []Need) *Obstacle {
	const longestChain = 8
	if o == nil || o.Kind != Waiting {
		return o
	}
	explained, wait := *o, Wait{Need: o.Wait.Need, Sender: nowhere, Why: Conflicts}
	explained.Wait = &wait
	if wait.Loops = slices.Contains(chain, wait.Need); wait.Loops {
		return &explained
	}
	wish := p.blockingWish(wait.Need)
	wait.Signal = wish.Signal
	senders := p.level.Signals[wish.Signal].Senders
	if len(senders) == 0 {
		wait.Why = NoSender
		return &explained
	}
	wait.Sender = senders[max(0, slices.IndexFunc(senders, func(i int) bool {
		return p.puzzle.senders[i].lapses > 0 || wish.Not && p.now.sim.Sending(i).On()
	}))]
	sender, notes := &p.level.Senders[wait.Sender], &p.puzzle.senders[wait.Sender]
	switch {
	case wish.Not:
		wait.Why = StaysOn
	case notes.worked && sender.Timed():
		wait.Why, wait.Seconds = TooShort, float64(sender.Ticks)*physics.TickSeconds+max(notes.missing, 0)
	case notes.worked && fleeting(sender):
		wait.Why = OnlyHeld
	case !notes.worked:
		var before *Obstacle
		if wait.Why, before = p.keptFrom(wait.Sender); len(chain) < longestChain {
			wait.Before = p.findCause(before, append(chain, wait.Need))
		}
	}
	return &explained
}

// blockingWish returns the change of a signal that a need was given up for.
func (p *pilot) blockingWish(n Need) level.Term {
	wishes := append(p.wishes(n), p.level.Terms(n.When)...)
	if i := slices.IndexFunc(wishes, func(wish level.Term) bool { return !wish.Not && !p.grantable(wish) }); i >= 0 {
		return wishes[i]
	}
	return wishes[0]
}

// keptFrom returns what stopped the hero setting a sender off.
func (p *pilot) keptFrom(index int) (Reason, *Obstacle) {
	sender := &p.level.Senders[index]
	ever := func(test func(m *moment) bool) bool { return slices.ContainsFunc(p.visited, test) }
	if sender.Task == level.Beat {
		var shut Obstacle
		p.findGuard(&shut, p.level.Enemies[sender.Enemies[0]].Group)
		return OutOfReach, shut.BeforeGuard
	}
	if !ever(func(m *moment) bool { return m.sim.Holds(sender.When) }) {
		return OutOfReach, waiting(Need{Marker: sender.Marker, Role: Wanted}, nowhere)
	}
	if sender.Element != combat.Physical && !ever(func(m *moment) bool { return m.sim.Hero().Element == sender.Element }) {
		if sources := p.sourcesOf(sender.Element); len(sources) > 0 {
			return NoElement, p.obstacleBefore(p.stopMark(sources[0]))
		}
		return NoElement, nil
	}
	return OutOfReach, p.obstacleBefore(p.stopMark(index))
}
