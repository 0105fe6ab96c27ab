package sim

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// strikesSwitch reports whether the hero's staff is on a switch, with the element that it needs.
func (s *Sim) strikesSwitch(sw *level.Sender) bool {
	hit, striking := s.hero.Blow()
	if !striking || !s.Holds(sw.When) {
		return false
	}
	pose, bounds, feet := s.world.Pose(sw.Motion), sw.Shape.Bounds(), s.hero.Body().Pos
	if !s.hero.Reaches(physics.Capsule{}, pose.Apply(bounds.Nearest(pose.Undo(feet)))) {
		return false
	}
	from, place := chest(s.hero.Body().Capsule, feet), s.Where(sw.Marker).Up(0.8)
	if sw.Solid != none {
		place = pose.Apply(bounds.Nearest(pose.Undo(from)))
	}
	if first, blocked := s.world.Ray(from, place); blocked && first.Solid != sw.Solid && !s.unobstructed(place) {
		return false
	}
	works := sw.Element == combat.Physical || sw.Element == hit.Element
	if s.tick > s.signals.lastBlow+1 {
		e := event.Event{Kind: event.Switch, Pos: place, Target: sw.Name, Index: sw.Signal, Element: sw.Element}
		if !works {
			e.Detail = "refused"
		}
		s.events.Add(e)
	}
	s.signals.lastBlow = s.tick
	return works
}
