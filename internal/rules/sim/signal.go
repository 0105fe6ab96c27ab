package sim

import (
	"slices"

	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

var signalRules = objectRules{onSignal: (*Sim).updateSignals}

// causes has a row for each kind of sender: whether what sets it off is so in this
// tick. The sender's Hold and Ticks then decide how long it stays on.
var causes = map[level.Kind]func(s *Sim, sender *level.Sender) bool{
	level.KindSwitch:     (*Sim).strikesSwitch,
	level.KindGoal:       func(s *Sim, _ *level.Sender) bool { return s.finished },
	level.KindZone:       (*Sim).inZone,
	level.KindFlame:      (*Sim).atFlame,
	level.KindCheckpoint: func(s *Sim, lantern *level.Sender) bool { return s.lit[lantern.Index] },
	level.KindPickup:     func(s *Sim, pickup *level.Sender) bool { return s.Taken(pickup.Index) },
	level.KindPhase: func(s *Sim, phase *level.Sender) bool {
		return s.crowd.Alive(phase.Enemies[0]) && s.crowd.Status(phase.Enemies[0]).Phase == phase.Index
	},
	level.KindGroup: func(s *Sim, group *level.Sender) bool {
		return !slices.ContainsFunc(group.Enemies, func(i int) bool { return !s.Beaten(i) })
	},
}

// Sending is the state of one sender.
type Sending struct {
	Left   int  // ticks until it goes off: 0 if it is off, and −1 if it stays on
	Caused bool // what sets it off is so in this tick
}

// On reports whether the sender is on.
func (s Sending) On() bool { return s.Left != 0 }

// signals is the state of a level's wiring.
type signals struct {
	senders  []Sending
	on       []bool // by signal
	holds    []bool // by condition
	away     []bool // by enemy: it lives, but is not there
	pending  bool   // some solid waits for the hero to get out of its place
	lastBlow int    // the last tick in which the staff was on a switch
	kept     keptSignals
}

func newSignals(lvl *level.Level) signals {
	g := signals{senders: make([]Sending, len(lvl.Senders)), on: make([]bool, len(lvl.Signals)), holds: make([]bool, max(1, len(lvl.Conditions)))}
	g.holds[0], g.away = true, make([]bool, len(lvl.Enemies))
	g.kept = keptSignals{on: make([]bool, len(lvl.Senders)), times: make([]int, len(lvl.Drives))}
	return g
}

// copyInto returns a copy of g in the memory of own.
func (g signals) copyInto(own signals) signals {
	g.senders, g.on = append(own.senders[:0], g.senders...), append(own.on[:0], g.on...)
	g.holds, g.away = append(own.holds[:0], g.holds...), append(own.away[:0], g.away...)
	g.kept.on, g.kept.times = append(own.kept.on[:0], g.kept.on...), append(own.kept.times[:0], g.kept.times...)
	return g
}

// Holds reports whether a condition holds: whether a gate is to be open, or anything else there.
func (s *Sim) Holds(when level.When) bool { return s.signals.holds[when] }

// On reports whether a signal is on.
func (s *Sim) On(signal int) bool { return s.signals.on[signal] }

// Sending returns the state of a sender.
func (s *Sim) Sending(sender int) Sending { return s.signals.senders[sender] }

// updateSignals takes each signal one step. What that changes sets off other
// senders in the next tick at the soonest, so no loop of signals can hold up a tick.
func (s *Sim) updateSignals() {
	changed := false
	for i := range s.signals.senders {
		sender, state := &s.level.Senders[i], &s.signals.senders[i]
		before := *state
		switch state.Caused = causes[sender.Kind](s, sender); {
		case state.Caused && sender.Hold:
			state.Left = max(sender.Ticks, 1)
		case state.Caused && !before.Caused:
			state.Left = ticksOn(sender)
		case state.Left > 0:
			state.Left--
			s.countDown(i)
		}
		changed = changed || state.On() != before.On()
	}
	if changed {
		s.spreadSignals(true)
	} else if s.signals.pending {
		s.placeSolids(true)
	}
	if slices.ContainsFunc(*s.events, func(e event.Event) bool { return e.Kind == event.Checkpoint }) {
		s.keepSignals()
	}
}

// ticksOn returns how long a sender that has just been set off stays on.
func ticksOn(sender *level.Sender) int {
	if sender.Timed() || sender.Hold {
		return max(sender.Ticks, 1)
	}
	return forGood
}

// countDown makes a timer tick twice a second, and four times a second near its end.
func (s *Sim) countDown(i int) {
	const hurry = 2 * physics.TicksPerSecond
	every, left := physics.TicksPerSecond/2, s.signals.senders[i].Left
	if left <= hurry {
		every /= 2
	}
	if left > 0 && left%every == 0 && !slices.ContainsFunc(*s.events, func(e event.Event) bool { return e.Kind == event.Countdown }) {
		sender := &s.level.Senders[i]
		s.events.Add(event.Event{Kind: event.Countdown, Pos: s.Where(sender.Marker), Target: s.level.Signals[sender.Signal].Name, Index: i, Amount: left})
	}
}

// spreadSignals carries the senders' states through to everything that listens.
func (s *Sim) spreadSignals(heroPlaced bool) {
	g := &s.signals
	for i := range s.level.Signals {
		signal := &s.level.Signals[i]
		first := slices.IndexFunc(signal.Senders, func(sender int) bool { return g.senders[sender].On() })
		if on := first >= 0 || s.past.did(signal.Deed); on != g.on[i] {
			if g.on[i] = on; !signal.Light && len(signal.Senders) > 0 {
				s.reportSignal(i, signal.Senders[max(first, 0)])
			}
		}
	}
	for when, terms := range s.level.Conditions {
		g.holds[when] = !slices.ContainsFunc(terms, func(t level.Term) bool { return g.on[t.Signal] == t.Not })
	}
	for _, drive := range s.level.Drives {
		s.world.SetTime(drive.Motion, s.world.Time(drive.Motion), g.holds[drive.When])
	}
	s.placeSolids(heroPlaced)
	s.placeEnemies()
	s.openGoal()
}

func (s *Sim) reportSignal(signal, sender int) {
	e := event.Event{Kind: event.Signal, Pos: s.Where(s.level.Senders[sender].Marker), Target: s.level.Signals[signal].Name, Index: signal, Detail: "off"}
	if s.signals.on[signal] {
		e.Detail = "on"
	}
	s.events.Add(e)
}
