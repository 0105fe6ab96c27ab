package sim

import "lanternfall/event"

const lanternReach = 1.5 // metres from the feet

var lanternRules = objectRules{onMeet: (*Sim).lightLanterns}

func (s *Sim) lightLanterns() {
	for i := range s.level.Checkpoints {
		lantern := &s.level.Checkpoints[i]
		if pos := s.Where(*lantern); !s.lit[i] && s.Holds(lantern.When) && s.standsAt(pos, lanternReach) {
			s.lit[i], s.lantern, s.facing = true, i, s.hero.Status().Facing
			s.events.Add(event.Event{Kind: event.Checkpoint, Pos: pos, Target: lantern.Name, Index: i})
		}
	}
}
