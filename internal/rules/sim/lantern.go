package sim

import "lanternfall/event"

const lanternReach = 1.5 // metres from the feet

var lanternRules = objectRules{onTick: (*Sim).lightKeptLanterns, onMeet: (*Sim).lightLanterns}

// burning reports whether a lantern is lit, and has not been put out since.
func (s *Sim) burning(i int) bool { return s.lit[i] && !s.crowd.Stolen(i) }

func (s *Sim) lightLanterns() {
	for i := range s.level.Checkpoints {
		lantern := &s.level.Checkpoints[i]
		if pos := s.Where(*lantern); !s.burning(i) && s.level.Lantern(i).LitWhen == 0 && s.Holds(lantern.When) && s.standsAt(pos, lanternReach) {
			s.lit[i], s.lantern, s.facing = true, i, s.hero.Status().Facing
			s.crowd.Relight(i)
			s.events.Add(event.Event{Kind: event.Checkpoint, Pos: pos, Target: lantern.Name, Index: i})
		}
	}
}

// lightKeptLanterns lights those that wait for signals, one at a time, so that each has its own wave.
func (s *Sim) lightKeptLanterns() {
	const every = 24 // ticks
	for i := 0; s.tick%every == 0 && i < len(s.lit); i++ {
		if when := s.level.Lantern(i).LitWhen; when != 0 && !s.burning(i) && s.Holds(when) {
			s.lit[i] = true
			s.crowd.Relight(i)
			return
		}
	}
}
