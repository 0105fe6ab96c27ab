package sim

import (
	"lanternfall/combat"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	hazardKnockback = 6.0  // metres a second
	flushDepth      = 0.05 // metres under the feet, so that a hazard drawn flush with the floor still hurts
)

var hazardRules = objectRules{onTick: (*Sim).touchHazards}

// hazardAt returns a hazard that a capsule touches or that has just swept through it, or nil.
func (s *Sim) hazardAt(c physics.Capsule, feet physics.Vec3) *level.Hazard {
	for i := range s.level.Hazards {
		if hazard := &s.level.Hazards[i]; s.Holds(hazard.When) && s.world.Brushed(physics.Solid{Shape: hazard.Shape, Motion: hazard.Motion}, c, feet) {
			return hazard
		}
	}
	return nil
}

// touchHazards hurts the hero and throws it back toward firm ground, so that
// one slip into lava need not cost every heart.
func (s *Sim) touchHazards() {
	body := s.hero.Body()
	hazard := s.hazardAt(physics.Capsule{Radius: body.Radius, Height: body.Height + flushDepth}, body.Pos.Up(-flushDepth))
	if hazard == nil {
		return
	}
	hit := combat.Hit{
		Source: hazard.Name, From: body.Pos.Add(body.Pos.Sub(s.Where(s.firm))),
		Amount: 1, Element: hazard.Element, Knockback: hazardKnockback,
	}
	if s.hero.Take(hit, s.events) {
		s.hero.Toss()
	}
}
