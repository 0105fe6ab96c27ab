package sim

import "lanternfall/event"

const goalReach = 1.5 // metres from the feet

var goalRules = objectRules{onUnlock: (*Sim).openGoal, onMeet: (*Sim).reachGoal}

func (s *Sim) openGoal() {
	goal, was := s.level.Goal, s.goalOpen
	s.goalOpen = goal != nil && s.Holds(goal.When) && (goal.Group == "" || s.defeated(goal.Group))
	if s.goalOpen && !was {
		s.events.Add(event.Event{Kind: event.GoalOpen, Pos: s.Where(goal.Marker), Target: goal.Name})
	}
}

func (s *Sim) reachGoal() {
	if !s.goalOpen {
		return
	}
	goal := s.level.Goal
	if pos := s.Where(goal.Marker); s.standsAt(pos, goalReach) {
		s.finished = true
		s.events.Add(event.Event{Kind: event.Goal, Pos: pos, Target: goal.Name})
	}
}
