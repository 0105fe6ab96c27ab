package sim

import (
	"slices"

	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

var portalRules = objectRules{onMeet: (*Sim).enterPortals}

// enterPortals only tells of it. Whoever runs the simulation decides whether to leave the level.
func (s *Sim) enterPortals() {
	body, wasClear := s.hero.Body(), s.clearOfPortals
	s.clearOfPortals = true
	for i := range s.level.Portals {
		portal := &s.level.Portals[i]
		if !s.world.Brushed(physics.Solid{Shape: portal.Shape, Motion: portal.Motion}, body.Capsule, body.Pos) || s.replaced(portal) {
			continue
		}
		// A hero who is put in a portal, or round whom one appears, has to step out of it first.
		if s.clearOfPortals = false; wasClear && s.Holds(portal.When) {
			s.events.Add(event.Event{Kind: event.Portal, Pos: s.Where(portal.Marker), Target: portal.Name, Index: i, Detail: portal.Level})
			return
		}
	}
}

// replaced reports whether a portal is away, and another stands in its place. It must not keep the hero out of that one.
func (s *Sim) replaced(portal *level.Portal) bool {
	return !s.Holds(portal.When) && slices.ContainsFunc(s.level.Portals, func(other level.Portal) bool {
		return s.Holds(other.When) && other.Shape.Bounds().Touches(portal.Shape.Bounds())
	})
}
