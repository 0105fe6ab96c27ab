package sim

import (
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	pokesOut   = 0.25 // metres under a surface that a thing still shows
	postRadius = 1.0  // metres; a solid this close all round a thing is its pedestal or its post
)

// nearestOnSpine returns the point of the hero's axis from which it reaches for a point.
func nearestOnSpine(feet, point physics.Vec3) physics.Vec3 {
	return feet.XZ().At(min(max(point.Y, feet.Y+player.Radius), feet.Y+(player.Height-player.Radius)))
}

// unobstructed reports whether no wall or shut gate stands between the hero and
// a point. The solid that a thing is set into does not count, unless it is a gate.
func (s *Sim) unobstructed(point physics.Vec3) bool {
	hit, blocked := s.world.Ray(nearestOnSpine(s.hero.Body().Pos, point), point)
	if !blocked {
		return true
	}
	if solid := &s.level.Solids[hit.Solid]; solid.Gate || solid.When != 0 && solid.Wall() {
		return false
	}
	around, enclosed := s.enclosing(point, postRadius)
	return hit.Point.Dist(point) <= pokesOut || enclosed && around == hit.Solid
}

// standsAt reports whether the hero's feet are within reach of a lantern or a beacon, with nothing in the way.
func (s *Sim) standsAt(foot physics.Vec3, reach float64) bool {
	const middle = 1 // metres above its foot, which may be sunk in the ground
	return foot.Dist(s.hero.Body().Pos) <= reach && s.unobstructed(foot.Up(middle))
}

// enclosing returns the solid that is within a distance of a point on all four sides, if one is.
func (s *Sim) enclosing(point physics.Vec3, distance float64) (solid int, found bool) {
	for i, side := range [...]physics.Vec3{{X: distance}, {X: -distance}, {Z: distance}, {Z: -distance}} {
		hit, blocked := s.world.Ray(point, point.Add(side))
		if !blocked || i > 0 && hit.Solid != solid {
			return 0, false
		}
		solid = hit.Solid
	}
	return solid, true
}
