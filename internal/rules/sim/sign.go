package sim

import "lanternfall/event"

const signReach = 3.5 // metres from the feet

var signRules = objectRules{onMeet: (*Sim).readSigns}

func (s *Sim) readSigns() {
	feet := s.hero.Body().Pos
	nearest, least := none, signReach
	for i := range s.level.Signs {
		if distance := s.Where(s.level.Signs[i].Marker).Dist(feet); distance <= least && s.Holds(s.level.Signs[i].When) {
			nearest, least = i, distance
		}
	}
	if nearest != none && nearest != s.sign {
		sign := &s.level.Signs[nearest]
		s.events.Add(event.Event{Kind: event.Sign, Pos: s.Where(sign.Marker), Target: sign.Name, Index: nearest})
	}
	s.sign = nearest
}
