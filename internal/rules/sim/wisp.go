package sim

import (
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	wispReturn = 150 // ticks: 2.5 s
	wispRadius = 0.5 // metres that it adds to the staff's reach
)

var wispRules = objectRules{onMeet: (*Sim).takeWisps}

// takeWisps refills the hero from each wisp that it touches or strikes.
func (s *Sim) takeWisps() {
	for i := range s.level.Pickups {
		wisp := &s.level.Pickups[i]
		if wisp.Type != level.Wisp || s.Taken(i) || !s.Holds(wisp.When) || s.rules == 1 {
			continue
		}
		if pos := s.Where(wisp.Marker); s.withinReach(s.hero.Body().Pos, pos) || s.strikesWisp(pos) {
			s.pickups[i] = wispReturn
			s.events.Add(event.Event{Kind: event.Pickup, Pos: pos, Target: wisp.Name, Index: i, Detail: level.Wisp})
			s.hero.TakeWisp(s.events)
		}
	}
}

func (s *Sim) strikesWisp(pos physics.Vec3) bool {
	if _, striking := s.hero.Blow(); !striking {
		return false
	}
	hero := s.hero.Status()
	swing := hero.Attack
	swing.Reach += wispRadius
	return swing.Covers(chest(s.hero.Body().Capsule, hero.Pos), hero.Facing, pos) && s.unobstructed(pos)
}
