package sim

import (
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// placeSolids opens and shuts the gates, and brings and takes away the other solids, that answer to signals.
// One that would close on the hero waits.
func (s *Sim) placeSolids(heroPlaced bool) {
	s.signals.pending = false
	for _, listener := range s.level.Listeners {
		i := listener.Solid
		if i < 0 {
			continue
		}
		solid := &s.level.Solids[i]
		open := s.Holds(solid.When) == solid.Gate || s.fallen(i)
		if open == s.world.Open(i) {
			continue
		}
		if !open && heroPlaced && s.heroInside(i) {
			s.signals.pending = true
			continue
		}
		if s.world.SetOpen(i, open); !open {
			s.crowd.MakeRoom(s.world, i)
		}
		s.events.Add(event.Event{Kind: solidChange(solid, open), Pos: s.Where(listener.Marker), Target: solid.Name, Index: i})
	}
}

func solidChange(solid *level.Solid, open bool) event.Kind {
	switch {
	case solid.Gate && open:
		return event.Gate
	case solid.Gate:
		return event.Shut
	case open:
		return event.Vanish
	}
	return event.Appear
}

// heroInside reports whether a solid that is gone would take the hero's place. One that
// comes no higher than a step lifts the hero instead.
func (s *Sim) heroInside(index int) bool {
	solid, feet := &s.level.Solids[index], s.hero.Body().Pos
	aboveKnees := physics.Capsule{Radius: player.Radius - 0.05, Height: player.Height - physics.StepHeight - 0.05}
	pose := s.world.Pose(solid.Motion)
	if solid.Shape.TouchesAt(pose, aboveKnees, feet.Up(physics.StepHeight)) {
		return true
	}
	// A mesh is a shell, which may close round the hero without touching it.
	middle, bounds := feet.Up(player.Height/2), solid.Shape.Bounds().Map(pose.Apply)
	if !bounds.Touches(physics.BoundsOf(middle)) {
		return false
	}
	s.world.SetOpen(index, false)
	defer s.world.SetOpen(index, true)
	far := bounds.Min.Dist(bounds.Max)
	for _, side := range [...]physics.Vec3{{X: far}, {X: -far}, {Y: far}, {Z: far}, {Z: -far}} {
		if _, walled := s.world.SweepPast(physics.Capsule{Radius: 0.01}, middle, middle.Add(side), func(other int) bool { return other != index }); !walled {
			return false
		}
	}
	return true
}

// placeEnemies brings enemies to their posts, and takes them away. One that has been beaten stays so.
func (s *Sim) placeEnemies() {
	for i := range s.level.Enemies {
		enemy, away := &s.level.Enemies[i], &s.signals.away[i]
		switch there := s.Holds(enemy.When); {
		case there && *away:
			*away = false
			s.crowd.Revive(i, s.world)
			s.events.Add(event.Event{Kind: event.Appear, Pos: s.crowd.Pos(i), Target: enemy.Name, Index: i, Detail: "enemy"})
		case !there && s.crowd.Alive(i):
			*away = true
			s.crowd.Remove(i)
			s.events.Add(event.Event{Kind: event.Vanish, Pos: s.crowd.Pos(i), Target: enemy.Name, Index: i, Detail: "enemy"})
		}
	}
}

// Beaten reports whether an enemy is dead. One that waits for a signal is neither alive nor beaten.
func (s *Sim) Beaten(enemy int) bool { return !s.crowd.Alive(enemy) && !s.signals.away[enemy] }
