package sim

import "lanternfall/event"

func (s *Sim) lightLanterns() {
	feet := s.hero.Body().Pos
	for i := range s.level.Checkpoints {
		lantern := &s.level.Checkpoints[i]
		if pos := s.Where(*lantern); !s.lit[i] && pos.Dist(feet) <= lanternReach {
			s.lit[i], s.lantern, s.facing = true, i, s.hero.Status().Facing
			s.events.Add(event.Event{Kind: event.Checkpoint, Pos: pos, Target: lantern.Name, Index: i})
		}
	}
}

func (s *Sim) readSigns() {
	feet := s.hero.Body().Pos
	nearest, least := none, signReach
	for i := range s.level.Signs {
		if distance := s.Where(s.level.Signs[i].Marker).Dist(feet); distance <= least {
			nearest, least = i, distance
		}
	}
	if nearest != none && nearest != s.sign {
		sign := &s.level.Signs[nearest]
		s.events.Add(event.Event{Kind: event.Sign, Pos: s.Where(sign.Marker), Target: sign.Name, Index: nearest})
	}
	s.sign = nearest
}

func (s *Sim) reachGoal() {
	if !s.goalOpen {
		return
	}
	goal := s.level.Goal
	if pos := s.Where(goal.Marker); pos.Dist(s.hero.Body().Pos) <= goalReach {
		s.finished = true
		s.events.Add(event.Event{Kind: event.Goal, Pos: pos, Target: goal.Name})
	}
}
