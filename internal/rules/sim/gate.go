package sim

import "lanternfall/event"

var gateRules = objectRules{onUnlock: (*Sim).openGates}

func (s *Sim) openGates() {
	for i := range s.level.Solids {
		if gate := &s.level.Solids[i]; gate.Gate && gate.When == 0 && !s.world.Open(i) && s.defeated(gate.Group) {
			s.world.SetOpen(i, true)
			place := s.world.Pose(gate.Motion).Apply(gate.Shape.Bounds().Center())
			s.events.Add(event.Event{Kind: event.Gate, Pos: place, Target: gate.Name, Index: i})
		}
	}
}
