package sim

import (
	"slices"
	"strings"

	"lanternfall/combat"
	"lanternfall/level"
)

// keptSignals is how the wiring stood at the last lantern. Death puts back all
// that could bar the way on from there, so the level can be won as it could then.
type keptSignals struct {
	on      []bool         // by sender
	times   []int          // by drive
	element combat.Element // the staff's, if some switch needs it
}

func (s *Sim) keepSignals() {
	kept := &s.signals.kept
	kept.element = combat.Physical
	for i, state := range s.signals.senders {
		sender := &s.level.Senders[i]
		if kept.on[i] = state.On(); sender.Element == s.hero.Status().Element {
			kept.element = sender.Element
		}
	}
	for i, drive := range s.level.Drives {
		kept.times[i] = s.world.Time(drive.Motion)
	}
}

// undoSignals goes back to the signals that were kept. A timer that was running then starts afresh.
func (s *Sim) undoSignals() {
	kept := &s.signals.kept
	for i := range s.level.Senders {
		switch sender, state := &s.level.Senders[i], &s.signals.senders[i]; {
		case !sender.Undone:
		case kept.on[i]:
			state.Left = ticksOn(sender)
		case state.On():
			*state = Sending{}
			s.undoCause(sender)
		}
	}
	for i, drive := range s.level.Drives {
		s.world.SetTime(drive.Motion, kept.times[i], false)
	}
}

// undoCause takes back what set a sender off, so that it can be done again.
func (s *Sim) undoCause(sender *level.Sender) {
	if sender.Kind == level.KindPickup {
		s.putBack(sender.Index)
	}
	for _, i := range sender.Enemies {
		s.signals.away[i] = !s.crowd.Alive(i)
	}
}

// settleSignals brings everything into line with the senders, as the hero starts or returns.
func (s *Sim) settleSignals() {
	for i := range s.level.Senders {
		if sender := &s.level.Senders[i]; sender.Task == level.Beat || sender.Kind == level.KindCheckpoint || sender.Kind == level.KindPickup {
			state := &s.signals.senders[i]
			if state.Caused = causes[sender.Kind](s, sender); state.Caused {
				state.Left = ticksOn(sender)
			} else if sender.Hold {
				state.Left = 0
			}
		}
	}
	s.spreadSignals(false)
}

// senderKeys name the senders in Progress, by their signals. A second sender of one signal gets a count.
func senderKeys(lvl *level.Level) []string {
	return uniqueNames(lvl.Senders, func(s level.Sender) string { return strings.ToLower(lvl.Signals[s.Signal].Name) })
}

func driveKeys(lvl *level.Level) []string {
	return uniqueNames(lvl.Drives, func(d level.Drive) string { return d.Name })
}

// saveSignals adds the wiring to some progress.
func (s *Sim) saveSignals(p *Progress) {
	kept := &s.signals.kept
	p.Signals = listed(senderKeys(s.level), func(i int) bool { return kept.on[i] || s.Sending(i).On() && !s.level.Senders[i].Undone })
	p.Since = listed(senderKeys(s.level), func(i int) bool { return !kept.on[i] && s.Sending(i).On() && s.level.Senders[i].Undone })
	for i, key := range driveKeys(s.level) {
		if kept.times[i] > 0 {
			p.Moved = append(p.Moved, Moved{key, kept.times[i]})
		}
	}
	if kept.element != combat.Physical {
		p.Element = kept.element.String()
	}
}

// restoreSignals is the reverse of saveSignals. It comes after the rest of the progress has been restored.
func (s *Sim) restoreSignals(p *Progress) {
	kept, keys := &s.signals.kept, senderKeys(s.level)
	eachListed(keys, p.Signals, func(i int) { kept.on[i] = true })
	eachListed(keys, slices.Concat(p.Signals, p.Since), func(i int) { s.signals.senders[i].Left = ticksOn(&s.level.Senders[i]) })
	drives := driveKeys(s.level)
	for _, moved := range p.Moved {
		if i := slices.Index(drives, moved.Name); i >= 0 {
			kept.times[i] = min(max(moved.Ticks, 0), mostTicks)
			s.world.SetTime(s.level.Drives[i].Motion, kept.times[i], false)
		}
	}
	kept.element, _ = combat.ParseElement(p.Element)
	if p.Place == nil {
		s.undoSignals()
	}
}
