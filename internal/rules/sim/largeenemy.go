package sim

import (
	"cmp"

	"lanternfall/physics"
	"lanternfall/player"
)

const (
	largeRadius  = 0.8  // metres; an enemy this wide is as solid as a wall
	firmestShove = 0.4  // metres a tick: faster than any move of the hero's
	overHead     = 0.25 // metres under its top at which the hero is over an enemy, not in it
)

var largeEnemyRules = objectRules{onTick: (*Sim).keepOutOfLargeEnemies}

// keepOutOfLargeEnemies pushes the hero out of any large enemy's body. Under the first rules it could stand inside.
func (s *Sim) keepOutOfLargeEnemies() {
	if s.Rules() == 1 {
		return
	}
	for i := range s.crowd.Len() {
		if !s.within(i, plungeDepth) {
			continue
		}
		e, hero := s.crowd.Status(i), s.hero.Body().Pos
		out := hero.Sub(e.Pos)
		depth := e.Body.Radius + player.Radius - out.XZ().Len()
		if e.Body.Radius >= largeRadius && depth > 0 && out.Y < e.Body.Height-overHead && out.Y > overHead-player.Height {
			s.shoveAside(cmp.Or(out.XZ().Unit(), e.Facing), min(depth, firmestShove))
		}
	}
}

// shoveAside pushes the hero one way or, where a wall is in that way, along the wall.
func (s *Sim) shoveAside(way physics.Vec2, distance float64) {
	from := s.hero.Body().Pos
	if s.hero.Shove(s.world, way.Scale(distance)); s.hero.Body().Pos.Dist(from) < distance/4 {
		s.hero.Shove(s.world, way.Turn(1, 0).Scale(distance))
	}
}
