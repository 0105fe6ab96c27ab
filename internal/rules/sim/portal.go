package sim

import (
	"lanternfall/event"
	"lanternfall/physics"
)

var portalRules = objectRules{onMeet: (*Sim).enterPortals}

// enterPortals only tells of it. Whoever runs the simulation decides whether to leave the level.
func (s *Sim) enterPortals() {
	body, wasClear := s.hero.Body(), s.clearOfPortals
	s.clearOfPortals = true
	for i := range s.level.Portals {
		portal := &s.level.Portals[i]
		if !s.world.Brushed(physics.Solid{Shape: portal.Shape, Motion: portal.Motion}, body.Capsule, body.Pos) {
			continue
		}
		// A hero who is put in a portal, or round whom one appears, has to step out of it first.
		if s.clearOfPortals = false; wasClear && s.Holds(portal.When) {
			s.events.Add(event.Event{Kind: event.Portal, Pos: s.Where(portal.Marker), Target: portal.Name, Index: i, Detail: portal.Level})
			return
		}
	}
}
