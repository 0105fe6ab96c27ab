package sim

import (
	"lanternfall/combat"
	"lanternfall/level"
	"lanternfall/physics"
)

const hazardKnockback = 6.0 // metres a second

var hazardRules = objectRules{onTick: (*Sim).touchHazards}

// hazardAt returns a hazard that a capsule touches, or nil.
func (s *Sim) hazardAt(c physics.Capsule, feet physics.Vec3) *level.Hazard {
	for i := range s.level.Hazards {
		hazard, pos := &s.level.Hazards[i], feet
		if hazard.Motion != 0 {
			pos = s.world.Pose(hazard.Motion).Undo(feet)
		}
		if hazard.Shape.Touches(c, pos) {
			return hazard
		}
	}
	return nil
}

// touchHazards hurts the hero and throws it back toward firm ground, so that
// one slip into lava need not cost every heart.
func (s *Sim) touchHazards() {
	body := s.hero.Body()
	// A hazard drawn flush with the floor only touches the feet, and must still hurt.
	hazard := s.hazardAt(physics.Capsule{Radius: body.Radius, Height: body.Height + 0.05}, body.Pos.Up(-0.05))
	if hazard == nil {
		return
	}
	hit := combat.Hit{
		Source: hazard.Name, From: body.Pos.Add(body.Pos.Sub(s.firm)),
		Amount: 1, Element: hazard.Element, Knockback: hazardKnockback,
	}
	if s.hero.Take(hit, s.events) {
		s.hero.Toss()
	}
}
